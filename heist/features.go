package heist

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/features"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// AppendFeatures appends the view as numbers for a learning agent. With P
// players and C codes, and R = C-P+1, the layout is:
//
//	P, P, P  one-hot: the viewer, the seat to move, the seat whose turn it is
//	6        one-hot: the phase, in the order of its constants
//	10       one-hot: the dial
//	1        1 if turns pass to the left
//	1, 1     Round / Config.Rounds, and Turns / Config.MaxTurns or 0
//	25, 25   how many of each card, -9 to +9 then the specials, in hand and in the discards
//	1, 1     DrawCount, SpareCount
//
// and then for each seat:
//
//	3        HandCount, Skips, Points
//	R × 13   for each slot: it exists, is cracked, is chosen; one-hot of its value if known
//
// and last, only with Config.MustMove:
//
//	10       one-hot: Barred
//
// A view with an invalid number of players appends nothing.
func (v View) AppendFeatures(dst []float32) []float32 {
	l, ok := v.Config.layout()
	if !ok {
		return dst
	}
	dst, all := features.Grow(dst, l.size())
	table := tableFeatures{
		viewer: v.Seat, toMove: v.ToMove, turn: v.Turn, phase: v.Phase, dial: v.Dial, direction: v.Direction,
		round: features.Ratio(v.Round, max(v.Config.Rounds, 1)), turns: features.Ratio(v.Turns, v.Config.MaxTurns),
		drawCount: v.DrawCount, spareCount: v.SpareCount, barred: noBar.position(),
	}
	if v.Barred != nil {
		table.barred = *v.Barred
	}
	hand, discards, seats := l.writeTable(all, &table)
	features.Tally(hand, v.Hand, firstCard)
	features.Tally(discards, v.Discard, firstCard)
	for i := range l.players {
		seat := features.At(v.Seats, i)
		row := l.writeSeat(&seats, seat.HandCount, seat.Skips, seat.Points, seat.Chosen)
		for slot, c := range seat.Codes[:min(len(seat.Codes), l.slots)] {
			writeCode(row, slot, c.Cracked, c.Value)
		}
	}
	return dst
}

// AppendFeatures appends what [View.AppendFeatures] does for seat's view,
// without making the view. It allocates nothing if dst has the room.
func (s State) AppendFeatures(dst []float32, seat int) []float32 { return s.appendFeatures(dst, seat) }

func (s *State) appendFeatures(dst []float32, viewer int) []float32 {
	if s.rules == nil {
		return dst
	}
	viewer = turns.Viewer(viewer, int(s.players))
	l := s.layout()
	dst, all := features.Grow(dst, l.size())
	hand, discards, seats := l.writeTable(all, &tableFeatures{
		viewer: viewer, toMove: s.toMove(), turn: int(s.turn), phase: s.phase, dial: int(s.dial), direction: s.direction,
		round: features.Ratio(int(s.round), int(s.rounds)), turns: features.Ratio(int(s.limit.Ended), int(s.limit.Max)),
		drawCount: s.piles.DrawLen(), spareCount: len(s.spares()), barred: s.barred.position(),
	})
	if viewer != Spectator {
		s.rules.tools.Tally(hand, s.hands[viewer])
	}
	features.Tally(discards, s.piles.Discards(), firstCard)
	for seat := range s.players {
		row := l.writeSeat(&seats, s.hands[seat].Len(), int(s.skips[seat]), int(s.points[seat]), int(s.rows.chosen[seat]))
		for slot, c := range s.rows.of(seat) {
			writeCode(row, slot, c.cracked(), c.valueFor(viewer))
		}
	}
	return dst
}

// AppendFullFeatures appends what [View.AppendFeatures] does, and then which
// rivals have seen each code. For each seat:
//
//	R × P    for each slot: 1 for each seat in its SeenBy
//
// Two views of one config that have the same full vector differ only in the
// order of their discards.
func (v View) AppendFullFeatures(dst []float32) []float32 {
	l, ok := v.Config.layout()
	if !ok {
		return dst
	}
	dst, seen := features.Grow(v.AppendFeatures(dst), l.seenSize())
	for i := range l.players {
		row := features.At(v.Seats, i).Codes
		for slot, c := range row[:min(len(row), l.slots)] {
			l.writeSeenBy(seen, i, slot, c.SeenBy)
		}
	}
	return dst
}

// AppendFullFeatures appends what [View.AppendFullFeatures] does for seat's
// view, without making the view. It allocates nothing if dst has the room.
func (s State) AppendFullFeatures(dst []float32, seat int) []float32 {
	if s.rules == nil {
		return dst
	}
	l := s.layout()
	dst, seen := features.Grow(s.appendFeatures(dst, seat), l.seenSize())
	for holder := range s.players {
		for slot, c := range s.rows.of(holder) {
			l.writeSeenBy(seen, int(holder), slot, c.seenBy(holder))
		}
	}
	return dst
}

// layout says where each feature lies. Views and states both write through it.
type layout struct {
	players, slots int
	barredSize     int // 0 without MustMove
}

const (
	cardKinds = int(Bamboozled-firstCard) + 1
	phases    = int(PhaseOver)
	seatSize  = 3 // before its slots
)

// The features of one slot.
const (
	slotExists = iota
	slotCracked
	slotChosen
	slotValue
	slotSize = slotValue + dialSize
)

func newLayout(players, codes int, mustMove bool) layout {
	l := layout{players: players, slots: max(codes-players+1, 0)}
	if mustMove {
		l.barredSize = dialSize
	}
	return l
}

func (s *State) layout() layout { return newLayout(int(s.players), s.rules.nCodes, s.mustMove) }

func (cfg Config) layout() (layout, bool) {
	codes := defaultRules.nCodes
	if cfg.Codes != nil {
		codes = min(len(cfg.Codes), maxCodes)
	}
	return newLayout(cfg.Players, codes, cfg.MustMove), 2 <= cfg.Players && cfg.Players <= maxPlayers
}

func (l layout) size() int {
	return 3*l.players + phases + dialSize + 3 + 2*cardKinds + 2 + l.seatsSize() + l.barredSize
}

func (l layout) seatsSize() int { return l.players * (seatSize + l.slots*slotSize) }

func (l layout) seenSize() int { return l.players * l.slots * l.players }

// tableFeatures is what the vector says of the whole table, but for its cards.
type tableFeatures struct {
	viewer, toMove, turn  int
	dial, barred          int
	drawCount, spareCount int
	round, turns          float32
	phase                 Phase
	direction             Direction
}

// writeTable writes t, and returns the parts of the vector that are left to fill.
func (l layout) writeTable(all features.Vector, t *tableFeatures) (hand, discards, seats features.Vector) {
	all.Take(l.players).Hot(t.viewer)
	all.Take(l.players).Hot(t.toMove)
	all.Take(l.players).Hot(t.turn)
	all.Take(phases).Hot(int(t.phase) - 1)
	all.Take(dialSize).Hot(t.dial)
	all.Take(1).Flag(0, t.direction == Left)
	progress := all.Take(2)
	progress[0], progress[1] = t.round, t.turns
	hand = all.Take(cardKinds)
	discards = all.Take(cardKinds)
	piles := all.Take(2)
	piles[0], piles[1] = float32(t.drawCount), float32(t.spareCount)
	seats = all.Take(l.seatsSize())
	all.Take(l.barredSize).Hot(t.barred)
	return hand, discards, seats
}

// writeSeat writes the next of the seats, and returns the part for its codes.
func (l layout) writeSeat(seats *features.Vector, handCount, skips, points, chosen int) (row features.Vector) {
	counts := seats.Take(seatSize)
	counts[0], counts[1], counts[2] = float32(handCount), float32(skips), float32(points)
	row = seats.Take(l.slots * slotSize)
	if 0 <= chosen && chosen < l.slots {
		row[chosen*slotSize+slotChosen] = 1
	}
	return row
}

func writeCode(row features.Vector, slot int, cracked bool, value int) {
	part := row[slot*slotSize:][:slotSize]
	part[slotExists] = 1
	part.Flag(slotCracked, cracked)
	part[slotValue:].Hot(value)
}

func (l layout) writeSeenBy(seen features.Vector, holder, slot int, seats heistgames.Seats) {
	part := seen[(holder*l.slots+slot)*l.players:]
	for seat := range l.players {
		part.Flag(seat, seats.Has(seat))
	}
}

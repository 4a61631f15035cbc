package heist

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/features"
)

// layout says where each feature lies. Views and states both write through it.
// A vector has three one-hots of a seat, the table, each seat, and the bar.
type layout struct {
	players, slots int
	barSize        int // 0 without MustMove
}

// cardKinds is fixed with the layout, which leaves out any card added later.
const cardKinds = int(Bamboozled-firstCard) + 1

// Where the table's features start.
const (
	tablePhase      = 0
	tableDial       = tablePhase + int(PhaseOver)
	tableLeft       = tableDial + dialSize
	tableRound      = tableLeft + 1
	tableTurns      = tableRound + 1
	tableHand       = tableTurns + 1
	tableDiscards   = tableHand + cardKinds
	tableDrawCount  = tableDiscards + cardKinds
	tableSpareCount = tableDrawCount + 1
	tableSize       = tableSpareCount + 1
)

// Where a seat's features start.
const (
	seatHandCount = iota
	seatSkips
	seatPoints
	seatSlots
)

// Where a slot's features start.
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
		l.barSize = dialSize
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

func (l layout) seatStart(seat int) int {
	return 3*l.players + tableSize + seat*(seatSlots+l.slots*slotSize)
}

func (l layout) size() int { return l.seatStart(l.players) + l.barSize }

// seenSize is what the full vector adds.
func (l layout) seenSize() int { return l.players * l.slots * l.players }

func (l layout) table(all features.Vector) features.Vector { return all[3*l.players:][:tableSize] }

func (l layout) hand(all features.Vector) features.Vector {
	return l.table(all)[tableHand:tableDiscards]
}

func (l layout) discards(all features.Vector) features.Vector {
	return l.table(all)[tableDiscards:tableDrawCount]
}

// tableFeatures is what the vector says of the whole table, but for its cards.
type tableFeatures struct {
	viewer, toMove, turn  int
	dial, barred          int
	drawCount, spareCount int
	round, turns          float32
	phase                 Phase
	direction             Direction
}

func (l layout) writeTable(all features.Vector, t *tableFeatures) {
	all.HotSeats(l.players, t.viewer, t.toMove, t.turn)
	table := l.table(all)
	table[tablePhase:tableDial].Hot(int(t.phase) - 1)
	table[tableDial:tableLeft].Hot(t.dial)
	table[tableLeft] = features.Bit(t.direction == Left)
	table[tableRound] = t.round
	table[tableTurns] = t.turns
	table[tableDrawCount] = float32(t.drawCount)
	table[tableSpareCount] = float32(t.spareCount)
	all[l.seatStart(l.players):].Hot(t.barred)
}

// writeSeat writes all of a seat but its codes, and returns the part for those.
func (l layout) writeSeat(all features.Vector, seat, handCount, skips, points, chosen int) (row features.Vector) {
	part := all[l.seatStart(seat):]
	row = part[seatSlots:]
	part[seatHandCount] = float32(handCount)
	part[seatSkips] = float32(skips)
	part[seatPoints] = float32(points)
	if 0 <= chosen && chosen < l.slots {
		row[chosen*slotSize+slotChosen] = 1
	}
	return row
}

// writeRow is not inlined, so that its loop stays in registers.
//
//go:noinline
func writeRow(row features.Vector, codes []code, viewer sight) {
	for slot, c := range codes {
		start := slot * slotSize
		row[start+slotExists] = 1
		row[start+slotCracked] = features.Bit(c.cracked())
		row[start+slotValue+int(c.value)] = features.Bit(viewer.sees(c))
	}
}

func (l layout) writeSeenBy(seen features.Vector, holder, slot int, seats heistgames.Seats) {
	if seats == 0 {
		return
	}
	part := seen[(holder*l.slots+slot)*l.players:][:l.players]
	for seat := range part {
		part[seat] = features.Bit(seats.Has(seat))
	}
}

// FeatureLayout names the parts of [View.AppendFeatures] under the state's config.
func (s State) FeatureLayout() heistgames.FeatureLayout { return s.featureTable().Layout }

// FullFeatureLayout names the parts of [View.AppendFullFeatures] under the state's config.
func (s State) FullFeatureLayout() heistgames.FeatureLayout {
	t := s.featureTable()
	for seat := range int(s.players) {
		t.Flags(features.OfSeat(seat, "seen_by"), s.longestRow()*int(s.players), "For each slot, a flag for each other seat that has held its code")
	}
	return t.Layout
}

func (s *State) featureTable() (t features.Table) {
	if s.rules == nil {
		return t
	}
	copies := features.Copies(s.rules.copies[:cardKinds])
	t.Seats(int(s.players))
	t.Flags("phase", int(PhaseOver), "One-hot: the phase")
	t.Flags("dial", dialSize, "One-hot: the dial")
	t.Flags("left", 1, "Turns pass to the left")
	t.Flags("round", 1, "The round, as a share of all rounds")
	t.Flags("turns", 1, "The turns that have ended, as a share of maxTurns; 0 without it")
	t.Counts("hand", copies, "How many of each card the viewer holds")
	t.Counts("discards", copies, "How many of each card are discarded")
	t.Count("draw_count", s.rules.tools.All().Len(), "Cards in the draw pile")
	t.Count("spare_count", s.mostSpares(), "Spare codes")
	for seat := range int(s.players) {
		t.Count(features.OfSeat(seat, "hand_count"), maxHand, "Cards in its hand")
		t.Count(features.OfSeat(seat, "skips"), copies[Skip-firstCard], "Skips before it")
		t.Count(features.OfSeat(seat, "points"), s.mostPoints(), "Its points")
		t.Flags(features.OfSeat(seat, "codes"), s.longestRow()*slotSize,
			"13 for each slot: it exists, is cracked, is chosen; one-hot of its value if known")
	}
	if s.mustMove {
		t.Flags("barred", dialSize, "Only with mustMove. One-hot: the position that would crack nothing")
	}
	return t
}

func (s *State) mostSpares() int { return s.rules.nCodes - int(s.players)*int(s.rowLength) }

func (s *State) mostPoints() int {
	if s.rounds < 2 {
		return 0
	}
	return int(s.rounds) * s.rules.nCodes
}

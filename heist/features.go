package heist

import (
	"github.com/heistgames/heistgames/internal/game/features"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// AppendFeatures appends the view as numbers for a learning agent.
// [State.FeatureLayout] names them. A view with an invalid number of players
// appends nothing.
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
	l.writeTable(all, &table)
	features.Tally(l.hand(all), v.Hand, firstCard)
	features.Tally(l.discards(all), v.Discard, firstCard)
	for i := range l.players {
		seat := features.At(v.Seats, i)
		row := l.writeSeat(all, i, seat.HandCount, seat.Skips, seat.Points, seat.Chosen)
		var room [maxCodes]code
		codes := room[:min(len(seat.Codes), l.slots)]
		for slot := range codes {
			codes[slot] = seat.Codes[slot].shownTo(0)
		}
		writeRow(row, codes, sightOf(0))
	}
	return dst
}

// shownTo returns a view's code as a state holds it, known to seat unless hidden.
func (c Code) shownTo(seat uint8) code {
	var held code
	if 0 <= c.Value && c.Value < dialSize {
		held.value = uint8(c.Value)
		held.showTo(seat)
	}
	if c.Cracked {
		held.crack()
	}
	return held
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
	l.writeTable(all, &tableFeatures{
		viewer: viewer, toMove: s.toMove(), turn: int(s.turn), phase: s.phase, dial: int(s.dial), direction: s.direction,
		round: features.Ratio(int(s.round), int(s.rounds)), turns: features.Ratio(int(s.limit.Ended), int(s.limit.Max)),
		drawCount: s.piles.DrawLen(), spareCount: len(s.spares()), barred: s.barred.position(),
	})
	if viewer != Spectator {
		s.rules.tools.Tally(l.hand(all), s.hands[viewer])
	}
	features.Tally(l.discards(all), s.piles.Discards(), firstCard)
	for seat := range s.players {
		row := l.writeSeat(all, int(seat), s.hands[seat].Len(), int(s.skips[seat]), int(s.points[seat]), int(s.rows.chosen[seat]))
		writeRow(row, s.rows.of(seat), sightOf(viewer))
	}
	return dst
}

// AppendFullFeatures appends what [View.AppendFeatures] does, and then which
// rivals have seen each code. [State.FullFeatureLayout] names them.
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

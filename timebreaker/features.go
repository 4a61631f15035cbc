package timebreaker

import (
	"github.com/heistgames/heistgames/internal/game/features"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// AppendFeatures appends the view as numbers for a learning agent.
// [State.FeatureLayout] names them. A view with an invalid number of players
// appends nothing.
func (v View) AppendFeatures(dst []float32) []float32 {
	l := newLayout(v.Config.Players, v.Config.LateDump)
	if l.players < 2 || l.players > maxPlayers {
		return dst
	}
	dst, all := features.Grow(dst, l.size())
	l.writeTable(all, &tableFeatures{
		viewer: v.Seat, toMove: v.ToMove, turn: v.Turn, phase: v.Phase, turns: features.Ratio(v.Turns, v.Config.MaxTurns),
		drawCount: v.DrawCount, dumped: v.Dumped, follows: v.Follows, breaker: v.Breaker, hasDumped: v.HasDumped,
	})
	tiles := l.tiles(all)
	for cell, tile := range v.Grid[:min(len(v.Grid), tileCount)] {
		if allTiles.hasNamed(tile) {
			tiles.place(uint8(tile), cell/gridSide, cell%gridSide)
		}
	}
	for _, tile := range v.Crashed {
		if allTiles.hasNamed(tile) {
			tiles.crash(uint8(tile))
		}
	}
	features.Tally(l.pile(all, pileHand), v.Hand, firstCard)
	features.Tally(l.pile(all, pileDiscards), v.Discard, firstCard)
	features.Tally(l.pile(all, pileTable), v.Table, firstCard)
	features.Tally(l.pile(all, pileOwed), v.Owed, firstCard)
	if v.Window != nil {
		l.writeWindow(all, v.Window.Play, v.Window.Opener, v.Window.Stops)
	}
	for i := range l.players {
		seat := features.At(v.Seats, i)
		shown := l.writeSeat(all, i, seat.HandCount, seat.Custody, seat.Tile)
		features.Tally(shown, seat.Shown, firstCard)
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
	deck, l := &s.rules.deck, newLayout(int(s.players), s.lateDump)
	dst, all := features.Grow(dst, l.size())
	l.writeTable(all, &tableFeatures{
		viewer: viewer, toMove: s.toMove(), turn: int(s.turn), phase: s.phase, turns: features.Ratio(int(s.limit.Ended), int(s.limit.Max)),
		drawCount: s.piles.DrawLen(), dumped: int(s.dumped), follows: int(s.follows), breaker: int(s.breaker), hasDumped: s.hasDumped,
	})
	s.grid.writeFeatures(l.tiles(all))
	if viewer != Spectator {
		deck.Tally(l.pile(all, pileHand), s.hands[viewer])
	}
	features.Tally(l.pile(all, pileDiscards), s.piles.Discards(), firstCard)
	features.Tally(l.pile(all, pileTable), s.piles.OnTable(), firstCard)
	deck.Tally(l.pile(all, pileOwed), s.owed)
	if s.phase == PhaseWindow {
		l.writeWindow(all, s.waiting, int(s.opener), int(s.stops))
	}
	for seat := range s.players {
		shown := l.writeSeat(all, int(seat), s.hands[seat].Len(), s.custody.has(seat), int(s.pawns[seat]))
		deck.Tally(shown, s.shown[seat])
	}
	return dst
}

// writeFeatures is not inlined, so that its loops stay in registers.
//
//go:noinline
func (g *grid) writeFeatures(tiles *tileFeatures) {
	for row := range gridSide {
		for column := range gridSide {
			tiles.place(g.tiles[row*gridSide+column], row, column)
		}
	}
	for gates := g.crashed; gates != 0; gates = gates.rest() {
		tiles.crash(gates.first())
	}
}

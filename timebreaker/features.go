package timebreaker

import (
	"github.com/heistgames/heistgames/internal/game/features"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// AppendFeatures appends the view as numbers for a learning agent. Cards run
// from jump-0 to jump-24 and then in the order of their constants. With P
// players the layout is:
//
//	P, P, P  one-hot: the viewer, the seat to move, the seat whose turn it is
//	9        one-hot: the phase, from PhaseStart to PhaseOver
//	4        Turns / Config.MaxTurns or 0, DrawCount, Dumped, Follows
//	25       one-hot: the cube's tile
//	25 × 11  for each tile: it has crashed; one-hot of its row; one-hot of its column
//	4 × 40   how many of each card are in hand, the discards, the table, and owed
//	40, 40   one-hot, in a window: the card played, the steering card
//	4, 25, P one-hot, in a window: the direction, tile or seat that the play names
//	P, 1     in a window: one-hot of the opener; 1 if the stops are odd
//
// and then for each seat:
//
//	2        HandCount, Custody
//	25       one-hot: its tile
//	40       how many of each card it has shown
//
// and last, only with Config.LateDump:
//
//	2, 1     one-hot: PhaseLate or PhaseLateDumping; HasDumped
//
// A view with an invalid number of players appends nothing.
func (v View) AppendFeatures(dst []float32) []float32 {
	l := newLayout(v.Config.Players, v.Config.LateDump)
	if l.players < 2 || l.players > maxPlayers {
		return dst
	}
	dst, all := features.Grow(dst, l.size())
	p := l.writeTable(all, &tableFeatures{
		viewer: v.Seat, toMove: v.ToMove, turn: v.Turn, phase: v.Phase, turns: features.Ratio(v.Turns, v.Config.MaxTurns),
		drawCount: v.DrawCount, dumped: v.Dumped, follows: v.Follows, breaker: v.Breaker, hasDumped: v.HasDumped,
	})
	for cell, tile := range v.Grid[:min(len(v.Grid), tileCount)] {
		if allTiles.hasNamed(tile) {
			writeCell(p.tiles, tile, cell/gridSide, cell%gridSide)
		}
	}
	for _, tile := range v.Crashed {
		if allTiles.hasNamed(tile) {
			writeCrash(p.tiles, tile)
		}
	}
	features.Tally(p.hand, v.Hand, firstCard)
	features.Tally(p.discards, v.Discard, firstCard)
	features.Tally(p.table, v.Table, firstCard)
	features.Tally(p.owed, v.Owed, firstCard)
	if v.Window != nil {
		l.writeWindow(p.window, v.Window.Play, v.Window.Opener, v.Window.Stops)
	}
	for i := range l.players {
		seat := features.At(v.Seats, i)
		shown := writeSeat(&p.seats, seat.HandCount, seat.Custody, seat.Tile)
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
	p := l.writeTable(all, &tableFeatures{
		viewer: viewer, toMove: s.toMove(), turn: int(s.turn), phase: s.phase, turns: features.Ratio(int(s.limit.Ended), int(s.limit.Max)),
		drawCount: s.piles.DrawLen(), dumped: int(s.dumped), follows: int(s.follows), breaker: int(s.breaker), hasDumped: s.hasDumped,
	})
	for row := range gridSide {
		for column := range gridSide {
			writeCell(p.tiles, int(s.grid.tiles[row*gridSide+column]), row, column)
		}
	}
	for gates := s.grid.crashed; gates != 0; gates = gates.rest() {
		writeCrash(p.tiles, int(gates.first()))
	}
	if viewer != Spectator {
		deck.Tally(p.hand, s.hands[viewer])
	}
	features.Tally(p.discards, s.piles.Discards(), firstCard)
	features.Tally(p.table, s.piles.OnTable(), firstCard)
	deck.Tally(p.owed, s.owed)
	if s.phase == PhaseWindow {
		l.writeWindow(p.window, s.waiting, int(s.opener), int(s.stops))
	}
	for seat := range s.players {
		shown := writeSeat(&p.seats, s.hands[seat].Len(), s.custody.has(seat), int(s.pawns[seat]))
		deck.Tally(shown, s.shown[seat])
	}
	return dst
}

// layout says where each feature lies. Views and states both write through it.
type layout struct {
	players  int
	lateSize int // 0 without LateDump
}

const (
	cardKinds = int(StopTime-firstCard) + 1
	phases    = int(PhaseOver)
	ways      = int(Right)
	tileSize  = 1 + 2*gridSide
	seatSize  = 2 + tileCount + cardKinds
)

func newLayout(players int, lateDump bool) layout {
	if lateDump {
		return layout{players: players, lateSize: 3}
	}
	return layout{players: players}
}

func (l layout) size() int {
	return 3*l.players + phases + 4 + tileCount + tileCount*tileSize + 4*cardKinds + l.windowSize() + l.players*seatSize + l.lateSize
}

func (l layout) windowSize() int { return 2*cardKinds + ways + tileCount + 2*l.players + 1 }

// tableFeatures is what the vector says of the whole table in single numbers.
type tableFeatures struct {
	viewer, toMove, turn       int
	drawCount, dumped, follows int
	breaker                    int
	turns                      float32
	phase                      Phase
	hasDumped                  bool
}

// vectorParts are the parts of a vector that hold lists.
type vectorParts struct {
	tiles, hand, discards, table, owed, window, seats features.Vector
}

// writeTable writes t, and returns the parts that are left to fill.
func (l layout) writeTable(all features.Vector, t *tableFeatures) (p vectorParts) {
	all.Take(l.players).Hot(t.viewer)
	all.Take(l.players).Hot(t.toMove)
	all.Take(l.players).Hot(t.turn)
	all.Take(phases).Hot(int(t.phase) - 1)
	counts := all.Take(4)
	counts[0], counts[1], counts[2], counts[3] = t.turns, float32(t.drawCount), float32(t.dumped), float32(t.follows)
	all.Take(tileCount).Hot(t.breaker)
	p.tiles = all.Take(tileCount * tileSize)
	p.hand = all.Take(cardKinds)
	p.discards = all.Take(cardKinds)
	p.table = all.Take(cardKinds)
	p.owed = all.Take(cardKinds)
	p.window = all.Take(l.windowSize())
	p.seats = all.Take(l.players * seatSize)
	if l.lateSize > 0 {
		all.Take(2).Hot(int(t.phase) - int(PhaseLate))
		all.Take(1).Flag(0, t.hasDumped)
	}
	return p
}

func writeCrash(tiles features.Vector, tile int) { tiles[tile*tileSize] = 1 }

func writeCell(tiles features.Vector, tile, row, column int) {
	tiles[tile*tileSize+1+row] = 1
	tiles[tile*tileSize+1+gridSide+column] = 1
}

func (l layout) writeWindow(window features.Vector, play Action, opener, stops int) {
	window.Take(cardKinds).Hot(int(play.Card()) - int(firstCard))
	window.Take(cardKinds).Hot(int(play.SteeringCard()) - int(firstCard))
	direction := window.Take(ways)
	tile := window.Take(tileCount)
	seat := window.Take(l.players)
	switch play.target() {
	case onDirection:
		direction.Hot(int(play.arg()) - int(Up))
	case onTile:
		tile.Hot(int(play.arg()))
	case onSeat:
		seat.Hot(int(play.arg()))
	}
	window.Take(l.players).Hot(opener)
	window.Take(1).Flag(0, stops%2 == 1)
}

// writeSeat writes the next of the seats, and returns the part for its shown cards.
func writeSeat(seats *features.Vector, handCount int, custody bool, tile int) (shown features.Vector) {
	seats.Take(1)[0] = float32(handCount)
	seats.Take(1).Flag(0, custody)
	seats.Take(tileCount).Hot(tile)
	return seats.Take(cardKinds)
}

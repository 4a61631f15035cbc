package timebot

import (
	"math/bits"

	tb "github.com/heistgames/heistgames/timebreaker"
)

const (
	side      = 5
	tileCount = side * side
	allTiles  = tileSet(1<<tileCount - 1)
)

// tile is the TRA or a gate.
type tile uint8

// tileSet is a set of tiles.
type tileSet uint32

func (t tile) set() tileSet       { return 1 << t }
func (s tileSet) has(t tile) bool { return s&t.set() != 0 }
func (s tileSet) first() tile     { return tile(bits.TrailingZeros32(uint32(s))) }
func (s tileSet) rest() tileSet   { return s & (s - 1) }

const tra tile = tb.TRA

// grid is what no card changes: where the tiles lie and the arrows lead.
type grid struct {
	beside     [tileCount][tb.Right + 1]tile // the next cell each way, wrapping
	touching   [tileCount]tileSet            // the same, without wrapping
	green, red [tileCount]tile
	strict     bool
}

func gridOf(v *tb.View) *grid {
	g := &grid{strict: v.Config.StrictAdjacency}
	offsets := [...][2]int{tb.Up: {-1, 0}, tb.Down: {1, 0}, tb.Left: {0, -1}, tb.Right: {0, 1}}
	for cell, t := range v.Grid {
		for d := tb.Up; d <= tb.Right; d++ {
			row, column := cell/side+offsets[d][0], cell%side+offsets[d][1]
			next := tile(v.Grid[(row+side)%side*side+(column+side)%side])
			g.beside[t][d] = next
			if min(row, column) >= 0 && max(row, column) < side {
				g.touching[t] |= next.set()
			}
		}
		if t != tb.TRA {
			to := v.Config.GreenArrow(t)
			g.green[t], g.red[to] = tile(to), tile(t)
		}
	}
	return g
}

// board is the grid with some gates crashed. It answers for positions that
// the player only imagines, about which no State can be asked.
type board struct {
	*grid
	crashed tileSet
}

// landing returns where an arrow or a Jump that aims at t ends.
func (b board) landing(t tile) tile {
	if b.crashed.has(t) {
		return tra
	}
	return t
}

func (b board) step(from tile, d tb.Direction) tile {
	to := b.beside[from][d]
	for b.crashed.has(to) {
		to = b.beside[to][d]
	}
	return to
}

func (b board) across(from tile) tileSet {
	return (b.step(from, tb.Left).set() | b.step(from, tb.Right).set()) &^ from.set()
}

func (b board) upOrDown(from tile) tileSet {
	return (b.step(from, tb.Up).set() | b.step(from, tb.Down).set()) &^ from.set()
}

func (b board) adjacent(to tile) tileSet {
	if b.strict {
		return b.touching[to] &^ b.crashed
	}
	return b.across(to) | b.upOrDown(to)
}

// arrows returns where one follow can lead.
func (b board) arrows(from tile) tileSet {
	if from != tra {
		return b.landing(b.green[from]).set()
	}
	if b.touching[tra]&b.crashed != 0 {
		return b.touching[tra]&^b.crashed | tra.set()
	}
	return b.touching[tra]
}

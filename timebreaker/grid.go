package timebreaker

import (
	"bytes"
	"math/bits"

	"github.com/heistgames/heistgames/internal/game/notation"
)

// TRA is the tile in the middle of the grid. The gates are tiles 1 to 24.
const TRA = 0

const (
	gridSide  = 5
	tileCount = gridSide * gridSide
	gateCount = tileCount - 1
	traCell   = tileCount / 2
)

// Direction is a way across the grid.
type Direction uint8

// The four directions.
const (
	Up Direction = iota + 1
	Down
	Left
	Right
)

var directionNames = notation.Names[Direction]{What: "direction", Words: []string{"", "up", "down", "left", "right"}}

// String returns the direction's name, such as "up".
func (d Direction) String() string { return directionNames.String(d) }

// MarshalText returns the direction's name.
func (d Direction) MarshalText() ([]byte, error) { return directionNames.Marshal(d) }

// UnmarshalText reads a direction's name.
func (d *Direction) UnmarshalText(text []byte) error { return directionNames.Unmarshal(d, text) }

// tileSet is a set of tiles.
type tileSet uint32

const (
	allTiles tileSet = 1<<tileCount - 1
	allGates         = allTiles &^ (1 << TRA)
)

func (t tileSet) has(tile uint8) bool        { return t>>tile&1 != 0 }
func (t tileSet) with(tile uint8) tileSet    { return t | 1<<tile }
func (t tileSet) without(tile uint8) tileSet { return t &^ (1 << tile) }
func (t tileSet) first() uint8               { return uint8(bits.TrailingZeros32(uint32(t))) }
func (t tileSet) rest() tileSet              { return t & (t - 1) }

// hasNamed is has for a number that a user gave.
func (t tileSet) hasNamed(tile int) bool { return tile >= 0 && tile < tileCount && t.has(uint8(tile)) }

func (t tileSet) list() []int {
	list := make([]int, 0, bits.OnesCount32(uint32(t)))
	for ; t != 0; t = t.rest() {
		list = append(list, int(t.first()))
	}
	return list
}

// nextCell gives the cell beside each cell in each direction, wrapping at the edges.
var nextCell = func() (next [Right + 1][tileCount]uint8) {
	for cell := range uint8(tileCount) {
		rowStart, column := cell-cell%gridSide, cell%gridSide
		next[Up][cell] = (cell + tileCount - gridSide) % tileCount
		next[Down][cell] = (cell + gridSide) % tileCount
		next[Left][cell] = rowStart + (column+gridSide-1)%gridSide
		next[Right][cell] = rowStart + (column+1)%gridSide
	}
	return next
}()

// wraps reports whether the way from cell in that direction crosses the edge.
func wraps(cell uint8, d Direction) bool {
	if d == Up || d == Left {
		return nextCell[d][cell] > cell
	}
	return nextCell[d][cell] < cell
}

// grid is the tiles as they lie, row by row.
type grid struct {
	crashed tileSet
	tiles   [tileCount]uint8
	cramped bool // some row or column has at most one open tile
	strict  bool // Config.StrictAdjacency
}

func (g *grid) open() tileSet { return allTiles &^ g.crashed }

func (g *grid) cellOf(tile uint8) uint8 { return uint8(bytes.IndexByte(g.tiles[:], tile)) }

// step returns the first open tile from cell in that direction. It may be the cell's own.
func (g *grid) step(cell uint8, d Direction) uint8 {
	for {
		cell = nextCell[d][cell]
		if !g.crashed.has(g.tiles[cell]) {
			return g.tiles[cell]
		}
	}
}

// canStep reports whether a step from an open tile reaches another.
func (g *grid) canStep(tile uint8, d Direction) bool {
	return !g.cramped || g.neighbour(tile, d) != tile
}

func (g *grid) neighbour(tile uint8, d Direction) uint8 { return g.step(g.cellOf(tile), d) }

func (g *grid) crash(gate uint8) {
	g.crashed = g.crashed.with(gate)
	cell := g.cellOf(gate)
	for _, d := range [...]Direction{Down, Right} {
		crashed := 0
		for range gridSide {
			cell = nextCell[d][cell]
			if g.crashed.has(g.tiles[cell]) {
				crashed++
			}
		}
		g.cramped = g.cramped || crashed >= gridSide-1
	}
}

// adjacent returns the other tiles that one step reaches, or if strict, the
// open tiles that touch.
func (g *grid) adjacent(tile uint8) tileSet {
	var near tileSet
	cell := g.cellOf(tile)
	for d := Up; d <= Right; d++ {
		switch {
		case !g.strict:
			near = near.with(g.step(cell, d))
		case !wraps(cell, d):
			near = near.with(g.tiles[nextCell[d][cell]])
		}
	}
	return (near & g.open()).without(tile)
}

// landing returns where an arrow or a Jump to tile ends.
func (g *grid) landing(tile uint8) uint8 {
	if g.crashed.has(tile) {
		return TRA
	}
	return tile
}

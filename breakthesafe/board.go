package breakthesafe

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/heistgames/heistgames/internal/game/intern"
)

// Board is a checked [Layout] with its geometry worked out. It never changes,
// so goroutines share it freely. [NewBoard] and [State.Board] return one.
type Board struct {
	layout    Layout
	nodes     []nodeInfo // the spaces in reading order, then the rooms by letter
	spaces    node
	index     [placeLimit]node // by Place: its node plus 1, or 0
	links     [][]link
	distances []uint16 // by node and node
	routes    [patrolCount]route
	secrets   [secretRooms]node
	passages  []node // the rooms that have a passage, or may get one

	start, jail, outOfJail node
}

// node numbers the places of one board from 0.
type node uint16

type nodeInfo struct {
	place  Place
	kind   RoomKind // 0 for a space
	secret uint8    // which of the secret rooms it is
}

// link is one step to a neighbour.
type link struct {
	to      node
	heading uint8
}

// The headings. Their order decides which of two equal walks an agent takes.
const (
	north uint8 = iota
	west
	east
	south
)

var (
	headings = [...][2]int{north: {0, -1}, west: {-1, 0}, east: {1, 0}, south: {0, 1}} // as columns and rows
	opposite = [...]uint8{north: south, west: east, east: west, south: north}
)

const unreachable = 1<<16 - 1

// nodeSet is a set of the nodes of one board.
type nodeSet []uint64

func (s nodeSet) has(n node) bool { return s[n/64]>>(n%64)&1 != 0 }
func (s nodeSet) add(n node)      { s[n/64] |= 1 << (n % 64) }
func (s nodeSet) remove(n node)   { s[n/64] &^= 1 << (n % 64) }

func (s nodeSet) addAll(other nodeSet) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s nodeSet) all() iter.Seq[node] {
	return func(yield func(node) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(node(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

func (b *Board) setWords() int { return (len(b.nodes) + 63) / 64 }

func (b *Board) newSet() nodeSet { return make(nodeSet, b.setWords()) }

func (b *Board) find(p Place) (node, bool) {
	if p >= placeLimit || b.index[p] == 0 {
		return 0, false
	}
	return b.index[p] - 1, true
}

func (b *Board) isCorridor(p Place) bool { return p.isSpace() && b.index[p] != 0 }

func (b *Board) distance(from, to node) int { return int(b.distances[int(to)*len(b.nodes)+int(from)]) }

func (b *Board) places(nodes iter.Seq[node]) []Place {
	list := []Place{}
	for n := range nodes {
		list = append(list, b.nodes[n].place)
	}
	return list
}

// boards holds the boards in use, by their layouts' content.
var boards intern.Table[string, Board]

// NewBoard checks a layout and works out its geometry. Given nil, as in a
// Config that has no Board, it returns the default. Equal layouts give the same
// Board for as long as it, or a state that plays on it, is in use. Its error
// matches [ErrInvalidConfig] and gives the row and column of the fault.
func NewBoard(layout *Layout) (*Board, error) {
	if layout == nil {
		return defaultBoard(), nil
	}
	return internBoard(layout)
}

func internBoard(layout *Layout) (*Board, error) {
	return boards.Get(layout.key(), func() (*Board, error) { return buildBoard(layout) })
}

// Equal reports whether b and c have the same layout. It is for go-cmp.
func (b *Board) Equal(c *Board) bool {
	return b == c || b != nil && c != nil && b.layout.key() == c.layout.key()
}

// Layout returns a copy of the board's data.
func (b *Board) Layout() *Layout { return b.layout.clone() }

// Size returns the number of columns and rows.
func (b *Board) Size() (columns, rows int) {
	if len(b.layout.Map) == 0 {
		return 0, 0
	}
	return len(b.layout.Map[0]), len(b.layout.Map)
}

// Cell returns the space or room at a column and row, both counted from 0, and
// whether the cell is a door. A wall, or a cell off the map, is the zero Place.
func (b *Board) Cell(column, row int) (place Place, door bool) {
	columns, rows := b.Size()
	if column < 0 || column >= columns || row < 0 || row >= rows {
		return 0, false
	}
	cell := b.layout.Map[row][column]
	if cell == '.' {
		return Space(column, row), false
	}
	return Room(rune(cell)), isDoor(rune(cell))
}

// isDoor reports whether a cell of a map is a small letter.
func isDoor(cell rune) bool { return 'a' <= cell && cell <= 'z' }

// Spaces returns the corridor spaces in reading order.
func (b *Board) Spaces() []Place { return placesOf(b.nodes[:b.spaces]) }

// Rooms returns the rooms in the order of their letters.
func (b *Board) Rooms() []Place { return placesOf(b.nodes[b.spaces:]) }

func placesOf(nodes []nodeInfo) []Place {
	list := make([]Place, len(nodes))
	for i, n := range nodes {
		list[i] = n.place
	}
	return list
}

// Room returns a room's name and kind, or the zero RoomLayout for any other place.
func (b *Board) Room(p Place) RoomLayout { return b.layout.Rooms[p] }

// OutOfJail returns the space where freed agents stand.
func (b *Board) OutOfJail() Place { return b.layout.OutOfJail }

// Neighbours returns the places one step from p: spaces beside it, and rooms
// or spaces through a door.
func (b *Board) Neighbours(p Place) []Place {
	list := []Place{}
	n, onBoard := b.find(p)
	if onBoard {
		for _, l := range b.links[n] {
			list = append(list, b.nodes[l.to].place)
		}
	}
	slices.Sort(list)
	return slices.Compact(list)
}

// Distance returns the steps of the shortest walk between two places, through
// no other room. It reports false if there is no such walk.
func (b *Board) Distance(from, to Place) (int, bool) {
	start, okFrom := b.find(from)
	end, okTo := b.find(to)
	if !okFrom || !okTo || b.distance(start, end) == unreachable {
		return 0, false
	}
	return b.distance(start, end), true
}

// Route returns the space of each step of a patrol's lap, from its Awake space.
func (b *Board) Route(p Patrol) []Place {
	if !patrolNames.Has(p) {
		return nil
	}
	return append([]Place{}, b.routeOf(p).places...)
}

// Range returns the spaces in which a patrol at that step of its route catches
// an agent. Steps wrap round the lap, either way.
func (b *Board) Range(p Patrol, step int) []Place {
	if !patrolNames.Has(p) || b.nodes == nil {
		return nil
	}
	r := b.routeOf(p)
	return b.places(r.ranges[r.wrap(step)].all())
}

package breakthesafe

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

const maxSpaces = 512

func buildBoard(layout *Layout) (*Board, error) {
	rows := len(layout.Map)
	if rows == 0 || rows > maxSide {
		return nil, errs.Config("board.map", "has %d rows; want 1 to %d", rows, maxSide)
	}
	b := &Board{layout: *layout.clone()}
	for _, step := range []func() error{b.checkMap, b.addSpaces, b.addRooms, b.addLinks, b.checkReach, b.addRoutes} {
		err := step()
		if err != nil {
			return nil, err
		}
	}
	return b, nil
}

// cellFault names a cell as a person counts it, from 1.
func cellFault(field string, column, row int, format string, args ...any) error {
	return errs.Config("board."+field, "row %d, column %d (%s%d): %s", row+1, column+1, columnName(column), row+1, fmt.Sprintf(format, args...))
}

// placeFault is cellFault at a space, or at the first cell of a room.
func (b *Board) placeFault(field string, p Place, format string, args ...any) error {
	column, row, isSpace := p.Space()
	if isSpace {
		return cellFault(field, column, row, format, args...)
	}
	for row, cells := range b.layout.Map {
		column := strings.Index(strings.ToLower(cells), p.String())
		if column >= 0 && p.isRoom() {
			return cellFault(field, column, row, format, args...)
		}
	}
	return errs.Config("board."+field, format, args...)
}

func (b *Board) checkMap() error {
	rows := b.layout.Map
	for row := range rows {
		rows[row] = cleanRow(rows[row])
		for column, cell := range rows[row] {
			if column == maxSide {
				return cellFault("map", column, row, "a row has at most %d cells", maxSide)
			}
			if cell != '.' && cell != '#' && Room(cell) == 0 {
				return cellFault("map", column, row, `%q is not ".", "#" or a letter`, cell)
			}
		}
		n, want := len(rows[row]), len(rows[0])
		if n != want {
			return cellFault("map", min(n, want), row, "the row has %d cells and the first has %d", n, want)
		}
	}
	return nil
}

func (b *Board) addNode(info nodeInfo) node {
	b.nodes = append(b.nodes, info)
	b.index[info.place] = node(len(b.nodes))
	return node(len(b.nodes) - 1)
}

func (b *Board) addSpaces() error {
	for row, cells := range b.layout.Map {
		for column, cell := range cells {
			room, described := b.layout.Rooms[Room(cell)]
			switch {
			case cell == '#':
			case cell == '.' && len(b.nodes) == maxSpaces:
				return cellFault("map", column, row, "a board has at most %d spaces", maxSpaces)
			case cell == '.':
				b.addNode(nodeInfo{place: Space(column, row)})
			case !described:
				return cellFault("map", column, row, "room %v is not in rooms", Room(cell))
			case isDoor(cell) && roomKindNames.Has(room.Kind) && !room.Kind.hasDoor():
				return cellFault("map", column, row, "the %v has no door", room.Kind)
			}
		}
	}
	b.spaces = node(len(b.nodes))
	if b.layout.OutOfJail == 0 {
		return errs.Config("board.outOfJail", "is missing; want a corridor space")
	}
	if !b.isCorridor(b.layout.OutOfJail) {
		return b.placeFault("outOfJail", b.layout.OutOfJail, "%v is not a corridor space", b.layout.OutOfJail)
	}
	b.outOfJail, _ = b.find(b.layout.OutOfJail)
	return nil
}

// roomCounts gives how many rooms of a kind a board has, where that is fixed.
var roomCounts = [RoomKennel + 1]int{RoomStart: 1, RoomSecret: secretRooms, RoomJail: 1, RoomDesk: 1, RoomKennel: 1}

func (b *Board) addRooms() error {
	var counts [len(roomCounts)]int
	cells := strings.ToLower(strings.Join(b.layout.Map, ""))
	for _, p := range slices.Sorted(maps.Keys(b.layout.Rooms)) {
		room, field := b.layout.Rooms[p], "rooms."+p.String()
		err := notation.CheckLabel(room.Name)
		switch {
		case !p.isRoom() || !strings.Contains(cells, p.String()):
			return errs.Config("board."+field, "is not the letter of a room on the map")
		case err != nil:
			return b.placeFault(field+".name", p, "%v", err)
		case !roomKindNames.Has(room.Kind):
			return b.placeFault(field+".kind", p, "the room has no kind")
		case roomCounts[room.Kind] > 0 && counts[room.Kind] == roomCounts[room.Kind]:
			return b.placeFault(field+".kind", p, "one %v room too many: a board has %d", room.Kind, roomCounts[room.Kind])
		}
		b.addRoom(nodeInfo{place: p, kind: room.Kind}, counts[room.Kind])
		counts[room.Kind]++
	}
	for kind, want := range roomCounts {
		if counts[kind] < want {
			return errs.Config("board.rooms", "%d are of kind %v; want %d", counts[kind], RoomKind(kind), want)
		}
	}
	return nil
}

func (b *Board) addRoom(info nodeInfo, nthOfKind int) {
	n := b.addNode(info)
	switch info.kind {
	case RoomStart:
		b.start = n
	case RoomJail:
		b.jail = n
	case RoomPassage:
		b.passages = append(b.passages, n)
	case RoomSecret:
		b.passages = append(b.passages, n)
		b.nodes[n].secret = uint8(nthOfKind)
		b.secrets[nthOfKind] = n
	}
}

func (b *Board) addLinks() error {
	b.links = make([][]link, len(b.nodes))
	for n := range b.spaces {
		column, row, _ := b.nodes[n].place.Space()
		for heading, by := range headings {
			p, door := b.Cell(column+by[0], row+by[1])
			next, _ := b.find(p)
			if door || p.isSpace() {
				b.links[n] = append(b.links[n], link{next, uint8(heading)})
				if door {
					b.links[next] = append(b.links[next], link{n, opposite[heading]})
				}
			}
		}
	}
	b.distances = make([]uint16, len(b.nodes)*len(b.nodes))
	queue := make([]node, 0, len(b.nodes))
	for n := range b.nodes {
		b.measure(b.distances[n*len(b.nodes):][:len(b.nodes)], append(queue, node(n)), false)
	}
	return nil
}

// measure fills steps by a breadth-first search from the one node in queue.
func (b *Board) measure(steps []uint16, queue []node, throughRooms bool) {
	for n := range steps {
		steps[n] = unreachable
	}
	steps[queue[0]] = 0
	for i := 0; i < len(queue); i++ {
		for _, l := range b.links[queue[i]] {
			if steps[l.to] != unreachable {
				continue
			}
			steps[l.to] = steps[queue[i]] + 1
			if l.to < b.spaces || throughRooms {
				queue = append(queue, l.to)
			}
		}
	}
}

// checkReach allows any number of turns, so an agent may cross a room on the way.
func (b *Board) checkReach() error {
	for n := b.spaces; int(n) < len(b.nodes); n++ {
		room := b.nodes[n]
		if room.kind.hasDoor() && len(b.links[n]) == 0 {
			return b.placeFault("map", room.place, "room %v cannot be reached: it has no door onto a corridor", room.place)
		}
	}
	steps := make([]uint16, len(b.nodes))
	b.measure(steps, []node{b.start}, true)
	for n, info := range b.nodes {
		if steps[n] == unreachable && info.kind.hasDoor() {
			return b.placeFault("map", info.place, "%v cannot be reached on foot from the start room", info.place)
		}
	}
	return nil
}

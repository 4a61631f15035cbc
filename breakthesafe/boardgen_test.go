package breakthesafe_test

import (
	"bytes"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

// layouts generates valid boards with loops, dead ends, open halls, rooms with
// several doors, corridors behind rooms and columns past z. Routes may double
// back and cross their Awake space.
var layouts = rapid.Custom(func(t *rapid.T) *bts.Layout {
	var (
		width   = rapid.IntRange(7, 15).Draw(t, "width")
		height  = rapid.IntRange(7, 12).Draw(t, "height")
		margin  = rapid.SampledFrom([]int{0, 0, 21, 49}).Draw(t, "margin")
		strokes = rapid.IntRange(4, 16).Draw(t, "strokes")
		halls   = rapid.IntRange(0, 2).Draw(t, "halls")
		rng     = rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "shape"), 0))
	)
	for {
		d := draft{rng: rng, margin: margin}
		for range height {
			d.rows = append(d.rows, bytes.Repeat([]byte("#"), margin+width))
		}
		d.dig(strokes, halls)
		if rooms, ok := d.placeRooms(); ok {
			layout := &bts.Layout{
				Rooms: rooms, OutOfJail: pick(rng, d.spaces).place(), Guard: d.route(), Dog: d.route(),
			}
			for _, row := range d.rows {
				layout.Map = append(layout.Map, string(row))
			}
			return layout
		}
	}
})

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

func (c cell) place() bts.Place { return bts.Space(c.x, c.y) }

// draft is a board being generated. Its first margin columns stay wall.
type draft struct {
	rng    *rand.Rand
	margin int
	rows   [][]byte
	spaces []cell // the main corridor, which is connected
}

func (d *draft) is(c cell, symbol byte) bool {
	return c.y >= 0 && c.y < len(d.rows) && c.x >= d.margin && c.x < len(d.rows[0]) && d.rows[c.y][c.x] == symbol
}

func (d *draft) open(c cell) {
	if d.is(c, '#') {
		d.rows[c.y][c.x] = '.'
		d.spaces = append(d.spaces, c)
	}
}

func (d *draft) dig(strokes, halls int) {
	d.open(cell{d.margin + 3, 3})
	for range strokes {
		here, way := pick(d.rng, d.spaces), pick(d.rng, compass)
		for range 2 + d.rng.IntN(9) {
			here = here.plus(way)
			d.open(here)
		}
	}
	for range halls {
		corner, width := pick(d.rng, d.spaces), 2+d.rng.IntN(3)
		for i := range width * (2 + d.rng.IntN(2)) {
			d.open(corner.plus(cell{i % width, i / width}))
		}
	}
}

// placeRooms reports false if the corridor has too little wall beside it.
func (d *draft) placeRooms() (map[bts.Place]bts.RoomLayout, bool) {
	kinds := append(slices.Repeat([]bts.RoomKind{bts.RoomSecret}, 8), bts.RoomStart, bts.RoomJail, bts.RoomDesk, bts.RoomKennel)
	for range d.rng.IntN(6) {
		kinds = append(kinds, pick(d.rng, []bts.RoomKind{bts.RoomPassage, bts.RoomPassage, bts.RoomRelease, bts.RoomRelease, bts.RoomPlain}))
	}
	rooms := map[bts.Place]bts.RoomLayout{}
	letters := d.rng.Perm(26)
	var doors []cell
	for i, kind := range kinds {
		symbol, cells := byte('a'+letters[i]), 1+d.rng.IntN(5)/3
		rooms[bts.Room(rune(symbol))] = bts.RoomLayout{Name: "Room", Kind: kind}
		closed := kind == bts.RoomJail || kind == bts.RoomDesk || kind == bts.RoomKennel
		if closed {
			symbol -= 'a' - 'A'
		}
		for tries := 0; cells > 0; tries++ {
			if tries == 50 {
				return nil, false
			}
			if c := pick(d.rng, d.spaces).plus(pick(d.rng, compass)); d.is(c, '#') {
				d.rows[c.y][c.x] = symbol
				cells--
				if !closed {
					doors = append(doors, c)
				}
			}
		}
	}
	for range d.rng.IntN(4) { // a space that may be reached only through a room
		if c := pick(d.rng, doors).plus(pick(d.rng, compass)); d.is(c, '#') {
			d.rows[c.y][c.x] = '.'
		}
	}
	return rooms, true
}

// route wanders off in straight legs, and comes home by the shortest way.
func (d *draft) route() []bts.Place {
	awake := pick(d.rng, d.spaces)
	corners := []cell{awake}
	for legs := 1 + d.rng.IntN(6); len(corners) <= legs; {
		from, way := corners[len(corners)-1], pick(d.rng, compass)
		to := from
		for n := 1 + d.rng.IntN(10); n > 0 && d.is(to.plus(way), '.'); n-- {
			to = to.plus(way)
		}
		if to != from {
			corners = append(corners, to)
		}
	}
	homeward := map[cell]cell{awake: awake}
	for queue := []cell{awake}; len(queue) > 0; queue = queue[1:] {
		for _, way := range compass {
			next := queue[0].plus(way)
			if _, seen := homeward[next]; !seen && d.is(next, '.') {
				homeward[next] = queue[0]
				queue = append(queue, next)
			}
		}
	}
	for here := corners[len(corners)-1]; here != awake; here = homeward[here] {
		corners = append(corners, homeward[here])
	}
	var route []bts.Place
	for _, c := range corners[:len(corners)-1] {
		route = append(route, c.place())
	}
	return route
}

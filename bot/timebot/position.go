package timebot

import tb "github.com/heistgames/heistgames/timebreaker"

const maxSeats = 5

// position is the table as one player imagines it. It has no custody: an
// arrest is free, so a pawn that is with the cube is taken to tow it.
type position struct {
	board
	hand        hand // the player's own
	pawns       [maxSeats]tile
	seats       uint8
	cube        tile
	surrendered bool
}

func (p *position) over() bool { return p.cube == tra }

// travel moves a seat's own pawn.
func (p *position) travel(seat int, to tile) {
	if p.pawns[seat] == p.cube {
		p.cube = to
	}
	p.pawns[seat] = to
}

func (p *position) flee(to tile) { p.cube, p.surrendered = to, to == tra }

func (p *position) crash(gate tile) {
	p.crashed |= gate.set()
	for seat, t := range p.pawns {
		p.pawns[seat] = p.landing(t)
	}
}

// company returns the tiles of the other pawns.
func (p *position) company(seat int) tileSet {
	var tiles tileSet
	for other, t := range p.pawns[:p.seats] {
		if other != seat {
			tiles |= t.set()
		}
	}
	return tiles
}

// doubleTime returns where two arrows take a pawn from a tile.
func (p *position) doubleTime(from tile) tileSet {
	var ends tileSet
	for halfway := p.arrows(from); halfway != 0; halfway = halfway.rest() {
		if halfway.first() == tra && from == p.cube {
			return tra.set() // the first arrow wins
		}
		ends |= p.arrows(halfway.first())
	}
	return ends
}

// reach returns the tiles to which a card can take a seat's own pawn.
func (p *position) reach(seat int, c tb.Card) tileSet {
	from := p.pawns[seat]
	if t, ok := c.Jump(); ok {
		if tile(t) == from {
			return allTiles &^ p.crashed &^ from.set()
		}
		return p.landing(tile(t)).set()
	}
	switch c {
	case tb.MoveH:
		return p.across(from)
	case tb.MoveV:
		return p.upOrDown(from)
	case tb.MoveAny:
		return p.across(from) | p.upOrDown(from)
	case tb.ReturnToHQ:
		return tra.set()
	case tb.TagAlong:
		return p.company(seat)
	case tb.DesperateGrab:
		return p.cube.set()
	case tb.NearYetFar:
		return p.adjacent(p.cube)
	case tb.DoubleTime:
		return p.doubleTime(from)
	case tb.BackItUp:
		if from != tra {
			return p.landing(p.red[from]).set()
		}
	}
	return 0
}

// tickets is the inverse of reach: the cards that take a seat's pawn to another tile.
func (p *position) tickets(seat int, to tile) cardSet {
	from := p.pawns[seat]
	cards := jumpsTo(to.set() | from.set())
	add := func(more cardSet, ends tileSet) {
		if ends.has(to) {
			cards |= more
		}
	}
	add(only(tb.MoveH)|only(tb.MoveAny), p.across(from))
	add(only(tb.MoveV)|only(tb.MoveAny), p.upOrDown(from))
	add(only(tb.ReturnToHQ)|jumpsTo(p.crashed), tra.set())
	add(only(tb.TagAlong), p.company(seat))
	add(only(tb.DesperateGrab), p.cube.set())
	add(only(tb.DoubleTime), p.doubleTime(from))
	if to != p.cube {
		add(only(tb.NearYetFar), p.adjacent(p.cube))
	}
	if from != tra {
		add(only(tb.BackItUp), p.landing(p.red[from]).set())
	}
	return cards
}

// aim returns where a follow or the play of card c sends a piece that is on from.
func (p *position) aim(a tb.Action, c tb.Card, from tile) tile {
	if t, ok := a.Tile(); ok {
		return tile(t)
	}
	if t, ok := c.Jump(); ok {
		return p.landing(tile(t))
	}
	if seat, ok := a.Seat(); ok {
		return p.pawns[seat]
	}
	d, directed := a.Direction()
	switch {
	case directed && moveCards.has(c):
		return p.step(from, d)
	case directed:
		return p.landing(p.beside[from][d])
	case c == tb.DesperateGrab:
		return p.cube
	case c == tb.BackItUp:
		return p.landing(p.red[from])
	}
	return p.landing(p.green[from])
}

// after returns the position once a seat's follow or play has worked. It
// leaves the hand alone, and the choices that Double Time and Quantum Leap bring.
func (p position) after(seat int, a tb.Action) position {
	switch c := a.Card(); c {
	case tb.DoubleTime, tb.QuantumLeap:
	case tb.ReturnToHQ:
		if target, _ := a.Seat(); target == seat {
			p.travel(seat, tra)
		} else {
			p.pawns[target] = tra
		}
	case tb.JoinMe:
		for other := range p.seats {
			p.pawns[other] = p.pawns[seat]
		}
	case tb.CrashAGate:
		p.crash(p.aim(a, c, p.cube))
	case tb.OnTheMove:
		p.flee(p.aim(a, a.SteeringCard(), p.cube))
	case tb.ShutAndRun:
		left := p.cube
		p.flee(p.aim(a, c, left))
		p.crash(left)
	default:
		p.travel(seat, p.aim(a, c, p.pawns[seat]))
	}
	return p
}

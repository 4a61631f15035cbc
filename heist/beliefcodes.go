package heist

import (
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/belief"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// valueSet is a set of positions of the dial.
type valueSet uint16

func (v valueSet) has(value uint8) bool      { return v>>value&1 != 0 }
func (v valueSet) with(value uint8) valueSet { return v | 1<<value }

// misses holds, by seat and slot, the values that each code is known not to have.
type misses [maxPlayers][maxCodes]valueSet

// follow takes in an entry within a round.
func (m *misses) follow(before *State, entry *Entry, after *State) error {
	if entry.Action == End() && !tells(entry, EventCracked) && before.endCouldCrack() {
		m.note(before, before.turn)
	}
	for _, e := range entry.Events {
		if e.Kind == EventRowsPassed {
			m.pass(e.Direction, int(after.players))
		}
	}
	for seat := range after.players {
		for slot, c := range after.rows.of(seat) {
			if c.knownTo(entry.View.Seat) && m[seat][slot].has(c.value) {
				return belief.Misfit("a code shows a value that it has missed")
			}
		}
	}
	return nil
}

// noteFirst takes in the miss of a first entry. Under MustMove that proves
// nothing, since the view no longer tells how the turn was played.
func (m *misses) noteFirst(entry *Entry, after *State) {
	if entry.Action != End() || tells(entry, EventCracked) || after.mustMove {
		return
	}
	if 0 <= entry.Seat && entry.Seat < int(after.players) && after.rows.chosen[entry.Seat] != noChoice {
		m.note(after, uint8(entry.Seat))
	}
}

func (m *misses) note(s *State, seat uint8) {
	missed := &m[seat][s.rows.chosen[seat]]
	*missed = missed.with(s.dial)
}

func (m *misses) pass(side Direction, players int) {
	old := *m
	for seat := range players {
		if side == Left {
			m[(seat+1)%players] = old[seat]
		} else {
			m[seat] = old[(seat+1)%players]
		}
	}
}

// endCouldCrack reports whether end would crack the chosen code, were that what
// the dial shows.
func (s *State) endCouldCrack() bool { return s.phase == PhasePlayed && !s.barred.blocks(s.dial) }

// codePuzzle is the codes that a viewer cannot see, and what it knows of them.
type codePuzzle struct {
	unseen [dialSize]uint8    // how many there are of each value
	places [maxCodes]uint8    // where they lie in rows.codes, those with misses first
	missed [maxCodes]valueSet // in the order of places
	hidden int                // how many places there are
	tried  int                // and how many of them have misses
}

func (s *State) codePuzzle(viewer int, m *misses) codePuzzle {
	var byPlace [maxCodes]valueSet
	for seat := range s.players {
		copy(byPlace[s.rows.start[seat]:s.rows.start[seat+1]], m[seat][:])
	}
	var p codePuzzle
	var untried []uint8
	for place, c := range s.rows.codes[:s.rules.nCodes] {
		if c.knownTo(viewer) {
			continue
		}
		p.unseen[c.value]++
		if byPlace[place] == 0 {
			untried = append(untried, uint8(place))
			continue
		}
		p.places[p.tried], p.missed[p.tried] = uint8(place), byPlace[place]
		p.tried++
	}
	p.hidden = p.tried + copy(p.places[p.tried:], untried)
	return p
}

// codeOdds counts the solutions of a puzzle, so that one can be drawn exactly
// and without a retry. The places with misses are filled in order. How many
// ways there are to finish then depends only on how many copies of each value
// have been used, and those numbers are the digits of an index into ways.
type codeOdds struct {
	codePuzzle
	stride [dialSize]int // what one more copy of a value adds to the index
	ways   []float64     // -1 where no filling leads
}

// update returns the odds for p, which are o's own if p is o's puzzle. o may be nil.
func (o *codeOdds) update(p codePuzzle) (*codeOdds, error) {
	if o != nil && o.codePuzzle == p {
		return o, nil
	}
	next := &codeOdds{codePuzzle: p}
	size := 1
	for value, copies := range p.unseen {
		next.stride[value] = size
		size *= min(int(copies), p.tried) + 1
	}
	next.ways = slices.Repeat([]float64{-1}, size)
	if next.count(0, 0, &p.unseen) == 0 {
		return nil, belief.Misfit("no deal of the codes has missed so often")
	}
	return next, nil
}

// count returns the ways to fill the tried places from the given one on, with
// the copies that are left.
func (o *codeOdds) count(place, index int, left *[dialSize]uint8) float64 {
	if o.ways[index] >= 0 {
		return o.ways[index]
	}
	ways := 0.0
	if place == o.tried {
		ways = 1
	}
	for value := range uint8(dialSize) {
		if place < o.tried && left[value] > 0 && !o.missed[place].has(value) {
			left[value]--
			after := o.count(place+1, index+o.stride[value], left)
			left[value]++
			ways += float64(left[value]) * after
		}
	}
	o.ways[index] = ways
	return ways
}

var everyValue = []uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}

// deal gives the hidden codes of r new values.
func (o *codeOdds) deal(rng *dice.RNG, r *rows) {
	left, index := o.unseen, 0
	for i, place := range o.places[:o.tried] {
		var weights [dialSize]float64
		for value, copies := range left {
			if copies > 0 && !o.missed[i].has(uint8(value)) {
				weights[value] = float64(copies) * o.ways[index+o.stride[value]]
			}
		}
		value := luck.Weighted(rng, everyValue, func(value uint8) float64 { return weights[value] })
		r.codes[place].value = value
		left[value]--
		index += o.stride[value]
	}
	var room [maxCodes]uint8
	rest := room[:0]
	for value, copies := range left {
		for range copies {
			rest = append(rest, uint8(value))
		}
	}
	dice.Shuffle(rng, rest)
	for i, place := range o.places[o.tried:o.hidden] {
		r.codes[place].value = rest[i]
	}
}

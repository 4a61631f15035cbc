package belief

import (
	"cmp"
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
)

const (
	maxCodes   = 24
	codeValues = 10
)

// Values is a set of values that a code can have.
type Values uint16

// Has reports whether value is in the set.
func (v Values) Has(value uint8) bool { return v>>value&1 != 0 }

// Misses holds, by seat and slot, the values that each code is known not to have.
type Misses [maxSeats][maxCodes]Values

// pass moves every row so many seats clockwise.
func (m *Misses) pass(seats, players uint8) {
	old := *m
	for seat := range players {
		m[(seat+seats)%players] = old[seat]
	}
}

// Code is a code that the viewer cannot see.
type Code struct {
	Place   uint8 // where the game keeps it
	StandIn uint8 // the stand-ins are the unseen values, in any order
	Missed  Values
}

// Codes deals the unseen codes with their exact odds. It never changes.
type Codes struct {
	hidden []Code // those with misses first
	odds   *codeOdds
}

// Update returns the Codes for hidden, which it keeps. It counts again only if
// the puzzle is a new one, wherever its codes lie.
func (c Codes) Update(hidden []Code) (Codes, error) {
	slices.SortStableFunc(hidden, func(a, b Code) int { return cmp.Compare(b.Missed, a.Missed) })
	var p codePuzzle
	for i, code := range hidden {
		p.unseen[code.StandIn]++
		if code.Missed != 0 {
			p.missed[i], p.tried = code.Missed, i+1
		}
	}
	if c.odds == nil || c.odds.codePuzzle != p {
		c.odds = countOdds(p)
	}
	if c.odds.ways[0] == 0 {
		return Codes{}, Misfit("no deal of the codes has missed so often")
	}
	return Codes{hidden, c.odds}, nil
}

// codePuzzle is all that the odds depend on.
type codePuzzle struct {
	unseen [codeValues]uint8 // how many there are of each value
	missed [maxCodes]Values
	tried  int // how many codes have misses
}

// codeOdds counts the solutions of a puzzle, so that one can be drawn exactly
// and without a retry. The codes with misses are filled in order. How many
// ways there are to finish then depends only on how many copies of each value
// have been used, and those numbers are the digits of an index into ways.
type codeOdds struct {
	codePuzzle
	stride [codeValues]int // what one more copy of a value adds to the index
	ways   []float64       // -1 where no filling leads
}

func countOdds(p codePuzzle) *codeOdds {
	o, size := &codeOdds{codePuzzle: p}, 1
	for value, copies := range p.unseen {
		o.stride[value] = size
		size *= min(int(copies), p.tried) + 1
	}
	o.ways = slices.Repeat([]float64{-1}, size)
	o.count(0, 0, &p.unseen)
	return o
}

// count returns the ways to fill the tried codes from the given one on, with
// the copies that are left.
func (o *codeOdds) count(code, index int, left *[codeValues]uint8) float64 {
	if o.ways[index] >= 0 {
		return o.ways[index]
	}
	ways := 0.0
	if code == o.tried {
		ways = 1
	}
	for value := range uint8(codeValues) {
		if code < o.tried && left[value] > 0 && !o.missed[code].Has(value) {
			left[value]--
			after := o.count(code+1, index+o.stride[value], left)
			left[value]++
			ways += float64(left[value]) * after
		}
	}
	o.ways[index] = ways
	return ways
}

var everyValue = []uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}

// Deal calls set with a random value for the place of each unseen code.
func (c Codes) Deal(rng *dice.RNG, set func(place, value uint8)) {
	o := c.odds
	left, index := o.unseen, 0
	for _, code := range c.hidden[:o.tried] {
		var weights [codeValues]float64
		for value, copies := range left {
			if copies > 0 && !code.Missed.Has(uint8(value)) {
				weights[value] = float64(copies) * o.ways[index+o.stride[value]]
			}
		}
		value := luck.Weighted(rng, everyValue, func(value uint8) float64 { return weights[value] })
		set(code.Place, value)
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
	for i, code := range c.hidden[o.tried:] {
		set(code.Place, rest[i])
	}
}

package bot

import (
	"slices"
	"sort"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// chanceOf returns the odds of whatever state *s holds at the time of asking,
// or nil if the game has none.
func chanceOf[A, S any](s *S) heistgames.OddsState[A] {
	c, _ := any(s).(heistgames.OddsState[A])
	return c
}

func isThrow[A any](c heistgames.OddsState[A], a A) bool { return c != nil && c.Odds(a) > 0 }

// move is one choice: an action, or all the throws of the dice taken as one.
type move[A comparable] struct {
	action A // for throws, the first of them
	throws bool
}

func (m move[A]) isThrows() bool { return m.throws }

// cup lists moves and draws throws. Dice may have hundreds of throws, the same
// on every turn, so it keeps the odds of the last list that ended in them.
type cup[A comparable] struct {
	chance heistgames.OddsState[A] // nil if the game has none

	throws []A       // the end of a list of actions, from its first throw
	odds   []float64 // of each
	totals []float64 // of each and those before it
	pure   bool      // all of them are throws
	fickle bool      // the game has given the same throws other odds
}

// appendMoves appends the moves of a list of actions, and loads the cup with
// its throws.
func (c *cup[A]) appendMoves(dst []move[A], legal []A) []move[A] {
	for i, a := range legal {
		if isThrow(c.chance, a) {
			c.load(legal[i:])
			return c.appendOthers(append(dst, move[A]{a, true}))
		}
		dst = append(dst, move[A]{action: a})
	}
	return dst
}

func (c *cup[A]) appendOthers(dst []move[A]) []move[A] {
	if c.pure {
		return dst
	}
	for i, a := range c.throws {
		if c.odds[i] == 0 {
			dst = append(dst, move[A]{action: a})
		}
	}
	return dst
}

func (c *cup[A]) load(throws []A) {
	if c.pure && !c.fickle && slices.Equal(throws, c.throws) {
		return
	}
	c.throws = append(c.throws[:0], throws...)
	c.weigh()
}

func (c *cup[A]) weigh() {
	c.odds, c.totals = c.odds[:0], c.totals[:0]
	total := 0.0
	for _, a := range c.throws {
		odds := c.chance.Odds(a)
		total += odds
		c.odds, c.totals = append(c.odds, odds), append(c.totals, total)
	}
	c.pure = !slices.Contains(c.odds, 0)
}

// throw draws one of the loaded throws by its odds.
func (c *cup[A]) throw(rng *dice.RNG) A {
	last := len(c.totals) - 1
	mark := c.totals[last] * luck.Fraction(rng)
	i := sort.Search(last, func(i int) bool { return c.totals[i] > mark })
	if !c.fickle && c.chance.Odds(c.throws[i]) != c.odds[i] {
		c.fickle = true
		c.weigh()
		return c.throw(rng)
	}
	return c.throws[i]
}

package suite

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// Seen is one thing that chance decided, in the words of a [heistgames.Draw].
type Seen struct {
	What string
	Seat int
	Name string
}

// Among returns the index of the option that was seen, or -1.
func (s Seen) Among(options []heistgames.Option) int {
	return slices.IndexFunc(options, func(o heistgames.Option) bool { return o.Name == s.Name })
}

// Chance tests a game's Deal and ApplyWith against its seeded games.
type Chance[C any, S State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	Game      Game[C, S, A, E, V]
	Deal      func(C, uint64, heistgames.Dealer) (S, []E, error)
	ApplyWith func(S, A, heistgames.Dealer) (S, []E, error)

	// Seen reads from a step what chance decided in it, in order. For the deal,
	// before is the zero State.
	Seen func(before, after S, events []E) []Seen
}

// Run runs every test of named chance.
func (c Chance[C, S, A, E, V]) Run(t *testing.T) {
	t.Run("NoDealerIsTheSeed", c.testNoDealer)
	t.Run("RepeatedDrawsRepeatTheGame", c.testRepeat)
	t.Run("SeedsFallByTheOdds", c.testOdds)
	t.Run("TheOddsPlayAsSeedsDo", c.testDistribution)
	t.Run("AFailureChangesNothing", c.testFailure)
}

// move is the deal, or an action, of a seeded game.
type move[S, E any] struct {
	before, after S
	events        []E
	seen          []Seen
	// with makes the move again from a state, or for the deal from a seed.
	with func(from S, seed uint64, dealer heistgames.Dealer) (S, []E, error)
}

// seeded returns the moves of a random game without a dealer.
func (c Chance[C, S, A, E, V]) seeded(cfg C, seed uint64, limit int) []move[S, E] {
	states, actions := c.Game.play(cfg, seed, limit)
	_, events, _ := c.Deal(cfg, seed, nil)
	moves := []move[S, E]{{after: states[0], events: events, with: func(_ S, seed uint64, d heistgames.Dealer) (S, []E, error) {
		return c.Deal(cfg, seed, d)
	}}}
	for i, a := range actions {
		_, events, _ = states[i].Apply(a)
		moves = append(moves, move[S, E]{before: states[i], after: states[i+1], events: events, with: func(s S, _ uint64, d heistgames.Dealer) (S, []E, error) {
			return c.ApplyWith(s, a, d)
		}})
	}
	for i, m := range moves {
		moves[i].seen = c.Seen(m.before, m.after, m.events)
	}
	return moves
}

// eachGame visits that many seeded games of each config.
func (c Chance[C, S, A, E, V]) eachGame(games uint64, limit int, visit func(seed uint64, moves []move[S, E])) {
	for i, text := range c.Game.Configs {
		cfg := c.Game.Config(text)
		for game := range games {
			seed := uint64(i)*games + game
			visit(seed, c.seeded(cfg, seed, limit))
		}
	}
}

// repeat makes the move with a dealer that repeats its draws, and returns the
// state and each draw's options.
func (m move[S, E]) repeat(t *testing.T, from S, seed uint64) (S, [][]heistgames.Option) {
	t.Helper()
	var offered [][]heistgames.Option
	after, events, err := m.with(from, seed, func(d heistgames.Draw) (int, error) {
		if len(offered) == len(m.seen) {
			t.Fatalf("the dealer is asked for %v, and only %v is seen in %v", d, m.seen, m.events)
		}
		want := m.seen[len(offered)]
		if d.What != want.What || d.Seat != want.Seat {
			t.Fatalf("the dealer is asked for %v; want %v", d, want)
		}
		offered = append(offered, slices.Clone(d.Options))
		return want.Among(d.Options), nil
	})
	if err != nil || len(offered) != len(m.seen) || !reflect.DeepEqual(events, m.events) {
		t.Fatalf("%d of the draws %v give %v; want %v; error: %v", len(offered), m.seen, events, m.events, err)
	}
	return after, offered
}

func (c Chance[C, S, A, E, V]) testNoDealer(t *testing.T) {
	c.eachGame(2, 600, func(seed uint64, moves []move[S, E]) {
		for _, m := range moves {
			after, events, err := m.with(m.before, seed, nil)
			if err != nil || after != m.after || !reflect.DeepEqual(events, m.events) {
				t.Fatalf("a nil dealer gives %v; want %v; error: %v", events, m.events, err)
			}
		}
	})
}

// testRepeat repeats each game on two other seeds, so that a draw which the
// dealer is not asked for, or an order that the shuffle gives, shows.
func (c Chance[C, S, A, E, V]) testRepeat(t *testing.T) {
	c.eachGame(2, 600, func(seed uint64, moves []move[S, E]) {
		var one, other S
		for _, m := range moves {
			var options, otherOptions [][]heistgames.Option
			one, options = m.repeat(t, one, seed+1000)
			other, otherOptions = m.repeat(t, other, seed+2000)
			if !reflect.DeepEqual(options, otherOptions) {
				t.Fatalf("the options depend on the seed:\n%v\n%v", options, otherOptions)
			}
			mover := m.after.ToMove()
			if !reflect.DeepEqual(one.View(mover), m.after.View(mover)) {
				t.Fatalf("the same draws give\n%v\nwant\n%v", one.View(mover), m.after.View(mover))
			}
		}
	})
}

// testOdds counts how often each option falls in seeded games, against the sum
// of the odds that it was given. The counts are kept apart for long and short
// odds, so that errors which cancel over a whole pile still show.
func (c Chance[C, S, A, E, V]) testOdds(t *testing.T) {
	type key struct {
		what, name string
		band       int
	}
	type tally struct{ surplus, variance float64 }
	tallies := map[key]tally{}
	c.eachGame(15, 300, func(seed uint64, moves []move[S, E]) {
		var s S
		for _, m := range moves {
			var offered [][]heistgames.Option
			s, offered = m.repeat(t, s, seed)
			for i, options := range offered {
				checkOptions(t, options)
				for _, o := range options {
					k := key{m.seen[i].What, o.Name, math.Ilogb(o.Odds)}
					sum := tallies[k]
					sum.surplus -= o.Odds
					sum.variance += o.Odds * (1 - o.Odds)
					if o.Name == m.seen[i].Name {
						sum.surplus++
					}
					tallies[k] = sum
				}
			}
		}
	})
	var chiSquared, freedom float64
	for _, sum := range tallies {
		if sum.variance >= 5 {
			chiSquared += sum.surplus * sum.surplus / sum.variance
			freedom++
		}
	}
	if freedom < 10 || chiSquared > freedom+4*math.Sqrt(2*freedom) {
		t.Errorf("chi-squared is %.0f with %.0f degrees of freedom", chiSquared, freedom)
	}
}

func checkOptions(t *testing.T, options []heistgames.Option) {
	t.Helper()
	total := 0.0
	for i, o := range options {
		total += o.Odds
		if o.Odds <= 0 || slices.ContainsFunc(options[:i], func(p heistgames.Option) bool { return p.Name == o.Name }) {
			t.Fatalf("%q is repeated or impossible in %v", o.Name, options)
		}
	}
	if math.Abs(total-1) > 1e-9 {
		t.Fatalf("the odds of %v sum to %v", options, total)
	}
}

// ByTheOdds returns a dealer that picks as chance would.
func ByTheOdds(rng *dice.RNG) heistgames.Dealer {
	return func(d heistgames.Draw) (int, error) {
		picked := luck.Weighted(rng, d.Options, func(o heistgames.Option) float64 { return o.Odds })
		return slices.Index(d.Options, picked), nil
	}
}

// testDistribution compares what comes up in random games of many seeds with
// what does in games of one seed whose dealer picks by the odds.
func (c Chance[C, S, A, E, V]) testDistribution(t *testing.T) {
	const games, limit = 400, 40
	cfg, rng := c.Game.Config(c.Game.Configs[0]), dice.New(3)
	counts := map[Seen][2]float64{}
	for game := range uint64(2 * games) {
		side, seed, dealer := game%2, game, heistgames.Dealer(nil)
		if side == 1 {
			seed, dealer = 0, ByTheOdds(&rng)
		}
		var before S
		s, events, err := c.Deal(cfg, seed, dealer)
		for n := 0; err == nil && n < limit && !s.Over(); n++ {
			for _, seen := range c.Seen(before, s, events) {
				count := counts[seen]
				count[side]++
				counts[seen] = count
			}
			legal := s.Legal()
			before = s
			s, events, err = c.ApplyWith(s, legal[rng.IntN(len(legal))], dealer)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	chiSquared, freedom := 0.0, float64(len(counts))
	for _, n := range counts {
		chiSquared += (n[0] - n[1]) * (n[0] - n[1]) / (n[0] + n[1])
	}
	if freedom < 10 || chiSquared > freedom+4*math.Sqrt(2*freedom) {
		t.Errorf("chi-squared is %.0f with %.0f degrees of freedom", chiSquared, freedom)
	}
}

func (c Chance[C, S, A, E, V]) testFailure(t *testing.T) {
	errStop := errors.New("stop")
	c.eachGame(1, 600, func(seed uint64, moves []move[S, E]) {
		for _, m := range moves {
			for failAt := range m.seen {
				for _, failure := range []struct {
					dealer heistgames.Dealer
					want   error
				}{
					{func(heistgames.Draw) (int, error) { return 0, errStop }, errStop},
					{func(heistgames.Draw) (int, error) { return -1, nil }, heistgames.ErrIllegalAction},
					{func(d heistgames.Draw) (int, error) { return len(d.Options), nil }, heistgames.ErrIllegalAction},
				} {
					asked := 0
					after, events, err := m.with(m.before, seed, func(d heistgames.Draw) (int, error) {
						asked++
						if asked > failAt {
							return failure.dealer(d)
						}
						return m.seen[asked-1].Among(d.Options), nil
					})
					if !errors.Is(err, failure.want) || after != m.before || len(events) > 0 || asked != failAt+1 {
						t.Fatalf("a failure at draw %d of %v gives %v after %d draws, with error %v", failAt, m.seen, events, asked, err)
					}
				}
			}
		}
	})
}

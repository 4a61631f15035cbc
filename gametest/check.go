package gametest

import (
	"cmp"
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// Options sizes a [Check] or a [CheckTree]. The zero value of each field gives its default.
type Options struct {
	Seed       uint64 // the first game's seed; the others count up from it
	Games      int    // random games, besides one for each fixed policy; 5
	MaxActions int    // where a game that has not ended is left; 1,000
	Stride     int    // inspect one state in this many, and the first and last; 1

	// Erasers are the kinds of event, as their JSON names them, after which a
	// view may no longer hold what other events of that action showed. The
	// default is "reshuffled".
	Erasers []string
}

func (o Options) withDefaults() Options {
	o.Games, o.MaxActions = cmp.Or(max(o.Games, 0), 5), cmp.Or(max(o.MaxActions, 0), 1000)
	if o.Erasers == nil {
		o.Erasers = []string{"reshuffled"}
	}
	return o
}

// Check tests a game against the contract, as in
//
//	gametest.Check(t, heist.New, heist.Actions, cfg, gametest.Options{})
//
// It plays random games, and one each that always takes the first action, the
// last, or a "pass" or "end". At each state it checks:
//
//   - turn: Over, ToMove, Legal, Outcome and Score agree.
//   - legal: an action is listed exactly when Apply accepts it, and has an id.
//   - apply: Apply, Next and Playout agree, and repeat.
//   - immutable: no call changes a state, and nothing returned shares its memory.
//   - json: events and views survive JSON.
//   - save: a loaded save is Equal and has the same future.
//   - secrecy: changing only secrets changes nothing that a seat is told.
//   - sample: samples are valid, vary, keep the view, and owe nothing to the secrets.
//   - features: a view's vector has a fixed length.
//
// Where the game has the optional interfaces of package heistgames, it also checks:
//
//   - config: a state's Config deals the same game.
//   - features: each vector has a fixed length and fits its layout, and the full
//     one begins with the plain one.
//   - append: AppendApply agrees with Apply, and the state's features with its view's.
//   - dealer: ApplyWith with a nil dealer is Apply, and with one that fails changes nothing.
//   - odds: only listed actions have Odds, and any that do sum to 1.
//   - points: every seat has Points or none does, and no seat out of range.
//   - clock: Remaining is never below zero.
//   - words: each event and outcome has a text, Narrate leaves out what is
//     Routine, and Describe tells the legal actions apart.
//
// Once, it checks the notation of every action, that New repeats, and the zero
// values. A failure names the check, and gives a seed and a shortened list of
// actions that repeat it. The same options always play the same games.
func Check[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]](
	t rapid.TB, newGame func(C, uint64) (S, error), actions func(C) ([]A, error), cfg C, opts Options,
) {
	t.Helper()
	opts = opts.withDefaults()
	k := kit[S, A, E, V]{
		opts:        opts,
		newGame:     func(seed uint64) (S, error) { return newGame(cfg, seed) },
		actions:     func() ([]A, error) { return actions(cfg) },
		checkConfig: func() error { return checkConfig(newGame, cfg, opts.Seed) },
	}
	if err := k.run(); err != nil {
		t.Fatalf("gametest: %v", err)
	}
}

// kit is one run of Check.
type kit[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	opts        Options
	newGame     func(seed uint64) (S, error)
	actions     func() ([]A, error)
	checkConfig func() error

	all     []A                    // every action with an id
	opening [vectorKinds][]float32 // the features of the first view
	layouts [vectorKinds]heistgames.FeatureLayout
}

// check inspects one state. Its random choices come from rng alone.
type check[S any] struct {
	name    string
	inspect func(s S, rng *dice.RNG) error
}

// checks lists those that rely on others after them.
func (k *kit[S, A, E, V]) checks() []check[S] {
	return []check[S]{
		{"turn", k.checkTurn}, {"immutable", k.checkImmutable}, {"legal", k.checkLegal}, {"apply", k.checkApply},
		{"json", k.checkJSON}, {"save", k.checkSave}, {"secrecy", k.checkSecrecy}, {"sample", k.checkSample},
		{"features", k.checkFeatures}, {"append", k.checkAppendApply}, {"append", k.checkStateFeatures},
		{"dealer", k.checkDealer}, {"odds", k.checkOdds}, {"points", k.checkPoints},
		{"clock", k.checkRemaining}, {"relative", k.checkRelative}, {"words", k.checkWords},
	}
}

// on runs a check with a generator that depends on the seed alone, so that a
// state fails in the same way however it was reached.
func (c check[S]) on(s S, seed uint64) error {
	rng := dice.New(seed)
	return guard(func() error { return c.inspect(s, &rng) })
}

// guard turns a panic into an error.
func guard(f func() error) (err error) {
	defer func() {
		r := recover()
		if r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	return f()
}

// policy picks an index into a list of actions that is not empty.
type policy[A any] func(legal []A, rng *dice.RNG) int

func policies[A any](random int) []policy[A] {
	first := func([]A, *dice.RNG) int { return 0 }
	last := func(legal []A, _ *dice.RNG) int { return len(legal) - 1 }
	uniform := func(legal []A, rng *dice.RNG) int { return rng.IntN(len(legal)) }
	passive := func(legal []A, rng *dice.RNG) int {
		i := slices.IndexFunc(legal, func(a A) bool { return fmt.Sprint(a) == "pass" || fmt.Sprint(a) == "end" })
		if i >= 0 {
			return i
		}
		return uniform(legal, rng)
	}
	return append(slices.Repeat([]policy[A]{uniform}, random), first, last, passive)
}

func (k *kit[S, A, E, V]) run() error {
	for _, once := range []struct {
		name string
		run  func() error
	}{{"new", k.checkNew}, {"config", k.checkConfig}, {"notation", k.checkNotation}, {"zero", k.checkZero}, {"zero", k.checkZeroAdditions}} {
		if err := guard(once.run); err != nil {
			return fmt.Errorf("%s: %w", once.name, err)
		}
	}
	for i, pick := range policies[A](k.opts.Games) {
		if err := k.play(k.opts.Seed+uint64(i), pick); err != nil {
			return err
		}
	}
	return nil
}

func (k *kit[S, A, E, V]) play(seed uint64, pick policy[A]) error {
	s, err := k.newGame(seed)
	if err != nil {
		return fmt.Errorf("new: %w", err)
	}
	rng := dice.New(^seed)
	var played []A
	for {
		var a A
		var next S
		stuck := guard(func() (err error) {
			legal := s.Legal()
			if len(legal) == 0 {
				return heistgames.ErrGameOver
			}
			a = legal[pick(legal, &rng)]
			next, err = s.Next(a)
			return err
		})
		last := stuck != nil || len(played) == k.opts.MaxActions
		if last || len(played) == 0 || rng.IntN(k.opts.Stride) == 0 {
			for _, c := range k.checks() {
				inspection := rng.Uint64()
				if err := c.on(s, inspection); err != nil {
					return k.shrink(failure[S, A]{Trace[S, A]{Seed: seed, Actions: played}, c, inspection, err})
				}
			}
		}
		if last {
			return nil
		}
		s, played = next, append(played, a)
	}
}

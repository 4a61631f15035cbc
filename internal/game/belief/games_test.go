package belief_test

import (
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
	"github.com/heistgames/heistgames/tree"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type state[S any, A comparable, E, V any] interface {
	heistgames.State[S, A, E, V]
	tree.State[S, A, E]
}

type mind[S, A, E, V any] interface {
	Observe(heistgames.Entry[A, E, V]) error
	Sample(*dice.RNG) (S, error)
}

// game is what the tests need of each game.
type game[C any, S state[S, A, E, V], A comparable, E heistgames.Event[E], V any] struct {
	parse   func([]byte) (C, error)
	deal    func(C, uint64, heistgames.Dealer) (S, []E, error)
	belief  func() mind[S, A, E, V]
	clone   func(mind[S, A, E, V]) mind[S, A, E, V]
	secrets func(S) string // less the order of what nobody has seen
}

func (g game[C, S, A, E, V]) config(text string) C { return must(g.parse([]byte(text))) }

func (g game[C, S, A, E, V]) start(config string, seed uint64) S {
	s, _, err := g.deal(g.config(config), seed, nil)
	return must(s, err)
}

// play returns a match of at most limit actions.
func (g game[C, S, A, E, V]) play(config string, seed uint64, pick policy, limit int) *heistgames.Match[S, A, E, V] {
	match, rng := heistgames.NewMatch(g.start(config, seed)), dice.New(seed+1<<32)
	for match.Index() < limit && !match.State().Over() {
		if err := match.Apply(choose(pick, match.State().Legal(), &rng)); err != nil {
			panic(err)
		}
	}
	return match
}

// watch returns a belief that has seen the entries from first to last.
func (g game[C, S, A, E, V]) watch(match *heistgames.Match[S, A, E, V], seat, first, last int) mind[S, A, E, V] {
	b := g.belief()
	for i := first; i <= last; i++ {
		must(0, b.Observe(entryOf(match, seat, i)))
	}
	return b
}

func entryOf[S state[S, A, E, V], A comparable, E heistgames.Event[E], V any](
	match *heistgames.Match[S, A, E, V], seat, index int,
) heistgames.Entry[A, E, V] {
	entry, _ := match.Entry(seat, index)
	return entry
}

// policy says how a test's players choose.
type policy struct {
	name    string
	prefer  []string // if one of these is legal,
	percent int      // it is taken so often
	byOrder bool     // otherwise the first action, so that high cards are never played
}

var (
	random   = policy{name: "random"}
	sparing  = policy{name: "sparing", prefer: []string{"end", "follow"}, percent: 50}
	oneCard  = policy{name: "one card a turn", prefer: []string{"end"}, percent: 100}
	hoarding = policy{name: "hoarding", prefer: []string{"end"}, percent: 100, byOrder: true}
	leaping  = policy{name: "leaping", prefer: []string{"play quantum-leap", "pass"}, percent: 80}
)

func choose[A any](p policy, legal []A, rng *dice.RNG) A {
	i := slices.IndexFunc(legal, func(a A) bool { return slices.Contains(p.prefer, fmt.Sprint(a)) })
	switch {
	case i >= 0 && rng.IntN(100) < p.percent:
		return legal[i]
	case p.byOrder && rng.IntN(20) > 0:
		return legal[0]
	}
	return legal[rng.IntN(len(legal))]
}

func cloneOf[B any](b any) *B {
	copied := *b.(*B)
	return &copied
}

func sorted[T ~uint8 | ~int](list []T) string {
	text := make([]byte, len(list), len(list)+1)
	for i, item := range list {
		text[i] = byte(item)
	}
	slices.Sort(text)
	return string(append(text, '|'))
}

type (
	heistMind = mind[heist.State, heist.Action, heist.Event, heist.View]
	timeMind  = mind[timebreaker.State, timebreaker.Action, timebreaker.Event, timebreaker.View]
	safeMind  = mind[breakthesafe.State, breakthesafe.Action, breakthesafe.Event, breakthesafe.View]
)

var heistGame = game[heist.Config, heist.State, heist.Action, heist.Event, heist.View]{
	parse:   heist.ParseConfig,
	deal:    heist.Deal,
	belief:  func() heistMind { return new(heist.Belief) },
	clone:   func(b heistMind) heistMind { return cloneOf[heist.Belief](b) },
	secrets: func(s heist.State) string { return heistCodes(s) + heistTools(s) },
}

func heistCodes(s heist.State) string {
	var text []byte
	for _, seat := range s.Snapshot().Seats {
		for _, code := range seat.Codes {
			text = append(text, '0'+byte(code.Value))
		}
	}
	return string(text)
}

func heistTools(s heist.State) string {
	snap := s.Snapshot()
	text := sorted(snap.Draw)
	for _, seat := range snap.Seats {
		text += sorted(seat.Hand)
	}
	return text
}

var timeGame = game[timebreaker.Config, timebreaker.State, timebreaker.Action, timebreaker.Event, timebreaker.View]{
	parse:  timebreaker.ParseConfig,
	deal:   timebreaker.Deal,
	belief: func() timeMind { return new(timebreaker.Belief) },
	clone:  func(b timeMind) timeMind { return cloneOf[timebreaker.Belief](b) },
	secrets: func(s timebreaker.State) string {
		snap := s.Snapshot()
		text := sorted(snap.Draw)
		for _, seat := range snap.Seats {
			text += sorted(seat.Hand)
		}
		return text
	},
}

var safeGame = game[breakthesafe.Config, breakthesafe.State, breakthesafe.Action, breakthesafe.Event, breakthesafe.View]{
	parse:   breakthesafe.ParseConfig,
	deal:    breakthesafe.Deal,
	belief:  func() safeMind { return new(breakthesafe.Belief) },
	clone:   func(b safeMind) safeMind { return cloneOf[breakthesafe.Belief](b) },
	secrets: func(breakthesafe.State) string { return "" },
}

package harness

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
)

// State is a game's state, whose snapshot is a P.
type State[S, P any, A comparable, E, V any] interface {
	heistgames.State[S, A, E, V]
	Snapshot() P
	ApplyWith(A, heistgames.Dealer) (S, []E, error)
}

// Word is a small value that has a notation: an action, or a kind of event.
type Word interface {
	comparable
	fmt.Stringer
}

// Event is a game's event.
type Event[E any] interface {
	Word
	heistgames.Event[E]
}

// Game is a card game under test, with its config, state, snapshot, action,
// event, view and kind of event.
type Game[C any, S State[S, P, A, E, V], P any, A Word, E Event[E], V heistgames.View[S], K Word] struct {
	New         func(C, uint64) (S, error)
	Restore     func(P) (S, error)
	ParseState  func([]byte) (S, error)
	ParseAction func(string) (A, error)
	KindOf      func(E) K

	Plans    *rapid.Generator[Plan[C, S, P, A]]
	Position func(string) P            // builds the position of a [Scenario]
	Facts    func(S) map[string]string // what its script can check
}

// Plan is a generated game. The seed deals it and picks its actions.
type Plan[C, S, P, A any] struct {
	Config C
	Seed   uint64
	Length int // the most actions to play
	Style  Style[S, P, A]
}

// Style steers play toward the rules that uniform play seldom meets.
type Style[S, P, A any] interface {
	Weight(s S, snap *P, a A) int
}

// Step is one action of a game, with the states and snapshots around it.
type Step[S, P, A, E any, K comparable] struct {
	Before, After S
	Was, Now      P
	Action        A
	Events        []E
	kindOf        func(E) K
}

// Count returns how many of the step's events are of that kind.
func (s Step[S, P, A, E, K]) Count(kind K) (n int) {
	for _, e := range s.Events {
		if s.kindOf(e) == kind {
			n++
		}
	}
	return n
}

// Has reports whether the step has an event of that kind.
func (s Step[S, P, A, E, K]) Has(kind K) bool { return s.Count(kind) > 0 }

// Run is one generated game under test. A failure lists the actions so far.
type Run[C any, S State[S, P, A, E, V], P any, A Word, E, V any, K comparable] struct {
	Failer
	Plan[C, S, P, A]
	Start  S
	Played []A

	kindOf  func(E) K
	reached map[string]bool
}

// Fatalf fails the test, and says how to play the game again.
func (r *Run[C, S, P, A, E, V, K]) Fatalf(format string, args ...any) {
	r.Helper()
	r.Failer.Fatalf("%s\n%+v\nafter: %s", fmt.Sprintf(format, args...), r.Plan, strings.Join(Names(r.Played), ", "))
}

// Reach notes whether a rare case has come up.
func (r *Run[C, S, P, A, E, V, K]) Reach(rareCase string, now bool) {
	r.reached[rareCase] = r.reached[rareCase] || now
}

// Hold fails unless the property holds.
func (r *Run[C, S, P, A, E, V, K]) Hold(property string, holds bool) {
	if !holds {
		r.Helper()
		r.Fatalf("broken: %s", property)
	}
}

// Steps plays the game.
func (r *Run[C, S, P, A, E, V, K]) Steps(yield func(Step[S, P, A, E, K]) bool) {
	rng := rand.New(rand.NewPCG(r.Seed, 1))
	s := Step[S, P, A, E, K]{After: r.Start, Now: r.Start.Snapshot(), kindOf: r.kindOf}
	for len(r.Played) < r.Length && !s.After.Over() {
		s.Before, s.Was = s.After, s.Now
		s.Action = r.pick(s.Before, s.Was, rng)
		r.Played = append(r.Played, s.Action)
		var err error
		s.After, s.Events, err = s.Before.Apply(s.Action)
		if err != nil {
			r.Fatalf("a listed action was refused: %v", err)
		}
		s.Now = s.After.Snapshot()
		if !yield(s) {
			return
		}
	}
}

func (r *Run[C, S, P, A, E, V, K]) pick(s S, snap P, rng *rand.Rand) (picked A) {
	total := 0
	for _, a := range s.Legal() {
		weight := r.Style.Weight(s, &snap, a)
		total += weight
		if rng.IntN(total) < weight {
			picked = a
		}
	}
	return picked
}

// ForAll checks a property on generated games. If rapid's games miss a case
// that the property passes to Reach, it plays more until all have come up, so
// no seed can skip one.
func (g Game[C, S, P, A, E, V, K]) ForAll(t *testing.T, property func(*Run[C, S, P, A, E, V, K])) {
	reached := map[string]bool{}
	check := func(t Failer, plan Plan[C, S, P, A]) {
		start, err := g.New(plan.Config, plan.Seed)
		if err != nil {
			t.Fatalf("New(%+v): %v", plan.Config, err)
		}
		property(&Run[C, S, P, A, E, V, K]{Failer: t, Plan: plan, Start: start, kindOf: g.KindOf, reached: reached})
	}
	rapid.Check(t, func(t *rapid.T) { check(t, g.Plans.Draw(t, "game")) })
	for extra := 0; !t.Failed(); extra++ {
		missed := maps.Clone(reached)
		maps.DeleteFunc(missed, func(_ string, seen bool) bool { return seen })
		if len(missed) == 0 && len(reached) > 0 {
			t.Logf("reached %d rare cases with %d extra games", len(reached), extra)
			return
		}
		if extra == 5000 {
			t.Fatalf("never reached: %q", slices.Sorted(maps.Keys(missed)))
		}
		check(t, g.Plans.Example(extra))
	}
}

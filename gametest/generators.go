package gametest

import (
	"cmp"
	"fmt"
	"strings"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// Trace is a seed and the actions played from it.
type Trace[S, A any] struct {
	Seed    uint64
	Actions []A
	States  []S // States[i] is the state before Actions[i]; the last is the state after them all
}

// State returns the state after the last action.
func (t Trace[S, A]) State() S {
	if len(t.States) == 0 {
		var none S
		return none
	}
	return t.States[len(t.States)-1]
}

func (t *Trace[S, A]) add(a A, next S) {
	t.Actions, t.States = append(t.Actions, a), append(t.States, next)
}

// String gives the seed and the actions in notation.
func (t Trace[S, A]) String() string {
	words := make([]string, len(t.Actions))
	for i, a := range t.Actions {
		words[i] = fmt.Sprint(a)
	}
	return fmt.Sprintf("seed %d, actions [%s]", t.Seed, strings.Join(words, ", "))
}

// GoString is String, since rapid reports what it drew with %#v.
func (t Trace[S, A]) GoString() string { return t.String() }

// Events returns what happened in a trace, secrets included: Events(t)[i] holds
// the events of t.Actions[i].
func Events[S heistgames.State[S, A, E, V], A comparable, E, V any](t Trace[S, A]) [][]E {
	events := make([][]E, min(len(t.Actions), len(t.States)))
	for i := range events {
		_, events[i], _ = t.States[i].Apply(t.Actions[i])
	}
	return events
}

const (
	defaultLimit     = 10_000 // where a game that does not end is left
	longestReachable = 600
)

// Reachable generates games that stop at any point, one or two hundred actions
// in on average, as in Reachable(heist.New, cfg).
//
// Let the property look at every state of the trace. A failure then shrinks
// until it needs every action that is left.
func Reachable[C any, S heistgames.State[S, A, E, V], A comparable, E, V any](
	newGame func(C, uint64) (S, error), cfg C,
) *rapid.Generator[Trace[S, A]] {
	return games(newGame, cfg, longestReachable, func(t *rapid.T, trace *Trace[S, A], length int, rng *dice.RNG) {
		length = min(length, rng.IntN(1+rng.IntN(longestReachable)))
		playAtRandom(t, trace, length, rng)
	})
}

// WholeGames generates games that are played to the end, or to limit actions
// if they do not end. A limit below 1 is 10,000.
//
// A failure shrinks only to such games, so it keeps the actions that lead to the end.
func WholeGames[C any, S heistgames.State[S, A, E, V], A comparable, E, V any](
	newGame func(C, uint64) (S, error), cfg C, limit int,
) *rapid.Generator[Trace[S, A]] {
	limit = cmp.Or(max(limit, 0), defaultLimit)
	whole := func(trace Trace[S, A]) bool { return len(trace.Actions) == limit || len(trace.State().Legal()) == 0 }
	return games(newGame, cfg, limit, playAtRandom[S, A, E, V]).Filter(whole)
}

// games generates what play adds to a new game, up to a length, less the actions
// that shrinking drops.
func games[C any, S heistgames.State[S, A, E, V], A comparable, E, V any](
	newGame func(C, uint64) (S, error), cfg C, limit int, play func(t *rapid.T, trace *Trace[S, A], length int, rng *dice.RNG),
) *rapid.Generator[Trace[S, A]] {
	return rapid.Custom(func(t *rapid.T) Trace[S, A] {
		edits := newEditor(t)
		seed, rng, length := edits.seedsAndLength(limit)
		first, err := newGame(cfg, seed)
		if err != nil {
			t.Fatalf("gametest: %v", err)
		}
		trace := Trace[S, A]{Seed: seed, States: []S{first}}
		play(t, &trace, length, &rng)
		thin(edits, &trace, true)
		thin(edits, &trace, false)
		return trace
	})
}

func playAtRandom[S heistgames.State[S, A, E, V], A comparable, E, V any](t *rapid.T, trace *Trace[S, A], length int, rng *dice.RNG) {
	extend(t, trace, length, func(legal []A) A { return legal[rng.IntN(len(legal))] })
}

// extend plays what choose picks, until the trace has length actions or none is legal.
func extend[S heistgames.State[S, A, E, V], A comparable, E, V any](t *rapid.T, trace *Trace[S, A], length int, choose func(legal []A) A) {
	for len(trace.Actions) < length {
		legal := trace.State().Legal()
		if len(legal) == 0 {
			return
		}
		a := choose(legal)
		next, err := trace.State().Next(a)
		if err != nil {
			t.Fatalf("gametest: after %v the listed action %q is refused: %v", trace, fmt.Sprint(a), err)
		}
		trace.add(a, next)
	}
}

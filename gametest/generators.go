package gametest

import (
	"cmp"
	"fmt"
	"slices"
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

// defaultLimit is where a game that does not end is left.
const defaultLimit = 10_000

// Reachable generates games that stop at any point, one or two hundred actions
// in on average, as in Reachable(heist.New, cfg). A failure shrinks to a short
// list of actions, most of all if the property looks at every state of the trace.
func Reachable[C any, S heistgames.State[S, A, E, V], A comparable, E, V any](
	newGame func(C, uint64) (S, error), cfg C,
) *rapid.Generator[Trace[S, A]] {
	// Nested lists are long on average, and rapid can delete whole runs of them.
	// Only the innermost may be empty, so a game with no action is possible but rare.
	runs := rapid.SliceOfN(rapid.SliceOfN(rapid.SliceOf(rapid.Uint16()), 1, -1), 1, -1)
	return rapid.Custom(func(t *rapid.T) Trace[S, A] {
		trace := start(t, newGame, cfg)
		picks := slices.Concat(slices.Concat(runs.Draw(t, "picks")...)...)
		extend(t, &trace, len(picks), func(legal []A) A { return legal[int(picks[len(trace.Actions)])%len(legal)] })
		return trace
	})
}

// WholeGames generates games that are played to the end, or to limit actions
// if they do not end. A limit below 1 is 10,000.
func WholeGames[C any, S heistgames.State[S, A, E, V], A comparable, E, V any](
	newGame func(C, uint64) (S, error), cfg C, limit int,
) *rapid.Generator[Trace[S, A]] {
	limit = cmp.Or(max(limit, 0), defaultLimit)
	openings := Reachable(newGame, cfg)
	return rapid.Custom(func(t *rapid.T) Trace[S, A] {
		trace := openings.Draw(t, "opening")
		if len(trace.Actions) > limit {
			trace.Actions, trace.States = trace.Actions[:limit], trace.States[:limit+1]
		}
		rng := dice.New(rapid.Uint64().Draw(t, "rest"))
		extend(t, &trace, limit, func(legal []A) A { return legal[rng.IntN(len(legal))] })
		return trace
	})
}

// start draws a seed and deals its game.
func start[C any, S heistgames.State[S, A, E, V], A comparable, E, V any](t *rapid.T, newGame func(C, uint64) (S, error), cfg C) Trace[S, A] {
	seed := rapid.Uint64().Draw(t, "seed")
	first, err := newGame(cfg, seed)
	if err != nil {
		t.Fatalf("gametest: %v", err)
	}
	return Trace[S, A]{Seed: seed, States: []S{first}}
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
		trace.Actions, trace.States = append(trace.Actions, a), append(trace.States, next)
	}
}

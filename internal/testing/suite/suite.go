// Package suite holds the tests that each of this module's games runs alike
// and that gametest cannot ask of every game: allocations, sizes, files as
// people type them, and fuzzing. Only tests import it.
package suite

import (
	"encoding/json"
	"math"
	"os"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// State is the contract, and what all of this module's games add to it.
type State[S any, A comparable, E, V any] interface {
	heistgames.State[S, A, E, V]
	heistgames.AppendApplyState[S, A, E]
	heistgames.FeaturesState
	Compact
	AppendLegalIDs(dst []int32) []int32
}

// Game is one game's entry points, and configs that cover its options.
type Game[C any, S State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	New         func(C, uint64) (S, error)
	Actions     func(C) ([]A, error)
	ParseConfig func([]byte) (C, error)
	ParseState  func([]byte) (S, error)
	ParseAction func(string) (A, error)
	Configs     []string // JSON; the first has four players and no other option
}

// Thorough reports whether HEISTGAMES_THOROUGH asks for the long run, in which
// gametest inspects every state of more games.
func Thorough() bool { return os.Getenv("HEISTGAMES_THOROUGH") != "" }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func encode(v any) []byte { return must(json.Marshal(v)) }

// Config parses one of the game's configs.
func (g Game[C, S, A, E, V]) Config(text string) C { return must(g.ParseConfig([]byte(text))) }

// play returns the states and actions of a random game.
func (g Game[C, S, A, E, V]) play(cfg C, seed uint64, limit int) (states []S, actions []A) {
	rng := dice.New(seed)
	for s := must(g.New(cfg, seed)); ; {
		states = append(states, s)
		if s.Over() || len(actions) == limit {
			return states, actions
		}
		legal := s.Legal()
		actions = append(actions, legal[rng.IntN(len(legal))])
		s = must(s.Next(actions[len(actions)-1]))
	}
}

// Run runs every test of the suite.
func (g Game[C, S, A, E, V]) Run(t *testing.T) {
	t.Run("StateIsASmallValue", g.testLayout)
	t.Run("Allocations", g.testAllocations)
	t.Run("PlayoutIsUniform", g.testPlayout)
	t.Run("Equal", g.testEqual)
	t.Run("AppendApply", g.testAppendApply)
	t.Run("StateFeatures", g.testFeatures)
	t.Run("LegalIDs", g.testLegalIDs)
	t.Run("Encodings", g.testEncodings)
	t.Run("Refusals", g.testRefusals)
}

func (g Game[C, S, A, E, V]) testLayout(t *testing.T) {
	state := reflect.TypeFor[S]()
	if state.Size() > 256 {
		t.Errorf("State has %d bytes; want at most 256", state.Size())
	}
	if n := references(state); n > 1 {
		t.Errorf("State has %d references; want at most one pointer", n)
	}
}

func references(t reflect.Type) (n int) {
	switch t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			n += references(t.Field(i).Type)
		}
	case reflect.Array:
		n = t.Len() * references(t.Elem())
	case reflect.Pointer, reflect.Slice, reflect.Map, reflect.String, reflect.Interface, reflect.Func, reflect.Chan:
		n = 1
	}
	return n
}

func (g Game[C, S, A, E, V]) testAllocations(t *testing.T) {
	cfg, rng, room := g.Config(g.Configs[0]), dice.New(1), make([]A, 0, 1000)
	events, features, ids := make([]E, 0, 100), make([]float32, 0, 2000), make([]int32, 0, 1000)
	var states []S
	var actions []A
	for seed := range uint64(20) {
		s, a := g.play(cfg, seed, 1000)
		states, actions = append(states, s[:len(a)]...), append(actions, a...)
	}
	for _, call := range []struct {
		name string
		most float64
		run  func(s S, a A)
	}{
		{"New", 0, func(S, A) { _, _ = g.New(cfg, rng.Uint64()) }},
		{"AppendLegal", 0, func(s S, _ A) { s.AppendLegal(room) }},
		{"AppendLegalIDs", 0, func(s S, _ A) { s.AppendLegalIDs(ids) }},
		{"Next", 0, func(s S, a A) { _, _ = s.Next(a) }},
		{"AppendApply", 0, func(s S, a A) { _, _, _ = s.AppendApply(events, a) }},
		{"AppendFeatures", 0, func(s S, _ A) { s.AppendFeatures(features, s.ToMove()) }},
		{"Playout", 0, func(s S, _ A) { s.Playout(&rng, 20) }},
		{"Resample", 0, func(s S, _ A) { s.Resample(s.ToMove(), &rng) }},
		{"Apply", 1.2, func(s S, a A) { _, _, _ = s.Apply(a) }},
	} {
		// The runtime counts the whole process, so take the calmest of a few passes.
		total := math.Inf(1)
		for pass := 0; pass < 3 && total > call.most*float64(len(states)); pass++ {
			total = min(total, testing.AllocsPerRun(1, func() {
				for i, s := range states {
					call.run(s, actions[i])
				}
			}))
		}
		if each := total / float64(len(states)); each > call.most {
			t.Errorf("%s allocates %.3f times a call; want at most %v", call.name, each, call.most)
		}
	}
}

// testPlayout sums a chi-squared statistic over many states, grouping the
// actions that lead to one state.
func (g Game[C, S, A, E, V]) testPlayout(t *testing.T) {
	const perAction = 60
	rng := dice.New(2)
	var chiSquared, freedom float64
	for seed, text := range g.Configs {
		states, actions := g.play(g.Config(text), uint64(seed), 40)
		for _, s := range states[:len(actions)] {
			legal, want, got := s.Legal(), map[S]float64{}, map[S]float64{}
			if len(legal) == 1 {
				before := rng
				s.Playout(&rng, 1)
				if rng != before {
					t.Fatalf("a forced move draws a number:\n%v", s)
				}
				continue
			}
			for _, a := range legal {
				want[must(s.Next(a))] += perAction
			}
			for range perAction * len(legal) {
				next, _ := s.Playout(&rng, 1)
				got[next]++
			}
			for next, expected := range want {
				if got[next] == 0 {
					t.Fatalf("Playout never takes one of %v:\n%v", legal, s)
				}
				chiSquared += (got[next] - expected) * (got[next] - expected) / expected
			}
			freedom += float64(len(want) - 1)
		}
	}
	if sigmas := (chiSquared - freedom) / math.Sqrt(2*freedom); !(math.Abs(sigmas) < 4) {
		t.Errorf("chi-squared is %.0f with %.0f degrees of freedom, %.1f deviations from uniform", chiSquared, freedom, sigmas)
	}
}

func (g Game[C, S, A, E, V]) testEqual(t *testing.T) {
	var firsts []S
	for _, text := range g.Configs {
		states, _ := g.play(g.Config(text), 1, 3)
		s := states[0]
		runtime.GC()
		for how, twin := range map[string]S{"dealt": must(g.New(g.Config(text), 1)), "loaded": must(g.ParseState(encode(s)))} {
			if s != twin || !s.Equal(twin) {
				t.Errorf("%s: the state differs from itself %s again", text, how)
			}
		}
		if must(s.View(0).Sample(nil)) != s.Resample(0, nil) {
			t.Errorf("%s: a sample is not == to the resample", text)
		}
		var zero S
		if slices.ContainsFunc(slices.Concat(firsts, states[1:], []S{zero, must(g.New(g.Config(text), 2))}), s.Equal) {
			t.Errorf("%s: the deal is Equal to a different state", text)
		}
		firsts = append(firsts, s)
	}
}

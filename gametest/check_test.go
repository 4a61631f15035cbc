package gametest_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/gametest"
	"github.com/heistgames/heistgames/internal/testing/testseed"
)

func TestMain(m *testing.M) { testseed.Main(m) }

// recorder stands in for a test that is meant to fail.
type recorder struct {
	testing.TB
	text   strings.Builder
	failed bool
}

func (r *recorder) Logf(format string, args ...any)   { fmt.Fprintf(&r.text, format+"\n", args...) }
func (r *recorder) Errorf(format string, args ...any) { r.Logf(format, args...); r.Fail() }
func (r *recorder) Fatalf(format string, args ...any) { r.Logf(format, args...); r.FailNow() }
func (r *recorder) Fail()                             { r.failed = true }
func (r *recorder) FailNow()                          { r.Fail(); runtime.Goexit() }
func (r *recorder) Failed() bool                      { return r.failed }

// failureOf returns the output of a test, or "" if it passes.
func failureOf(t *testing.T, test func(rapid.TB)) string {
	r, done := &recorder{TB: t}, make(chan struct{})
	go func() {
		defer close(done)
		test(r)
	}()
	if <-done; !r.failed {
		return ""
	}
	return r.text.String()
}

func checkToy(t *testing.T, f fault, opts gametest.Options) string {
	return failureOf(t, func(t rapid.TB) { gametest.Check(t, newToy, toyActions, f, opts) })
}

func TestASoundGamePasses(t *testing.T) {
	gametest.Check(t, newToy, toyActions, "", gametest.Options{MaxActions: 60})
}

func TestEachCheckFailsForItsFault(t *testing.T) {
	for f, want := range map[fault][2]string{
		"ignores its seed":                    {"new", "two different games"},
		"action with two ids":                 {"new", "two ids"},
		"notation does not parse":             {"notation", `"shout" does not parse`},
		"stuck":                               {"turn", "0 legal actions"},
		"loser scores":                        {"turn", "seat 0 scores 1"},
		"copies share a pile":                 {"immutable", "changes it"},
		"view shares memory":                  {"immutable", "changes it"},
		"panics":                              {"immutable", "panic: planted"},
		"listed twice":                        {"legal", "listed twice"},
		"append overwrites":                   {"legal", "AppendLegal"},
		"action without an id":                {"legal", "no id"},
		"listed but refused":                  {"legal", "listed, and refused"},
		"accepted but not listed":             {"legal", "not listed, and is accepted"},
		"wrong error":                         {"legal", "does not match"},
		"refusal changes the state":           {"legal", "changes the state"},
		"Apply differs from Next":             {"apply", "another by Next"},
		"Playout has its own rules":           {"apply", "no legal action gives"},
		"event loses a field":                 {"json", "loses something"},
		"save forgets the turn":               {"save", "not Equal"},
		"save forgets the generator":          {"save", "not Equal"},
		"save and Equal forget the generator": {"save", "another future"},
		"a reachable state is refused":        {"save", "does not load"},
		"breaks after a long run of passes":   {"save", "does not load"},
		"view tells a secret":                 {"secrecy", "the view"},
		"any seat sees a hand":                {"secrecy", "out of range"},
		"mover depends on a secret":           {"secrecy", "another seat is to move"},
		"String tells a secret":               {"secrecy", "prints or logs"},
		"log tells the seed":                  {"secrecy", "prints or logs"},
		"legal order tells a secret":          {"secrecy", "the legal actions"},
		"error tells a secret":                {"secrecy", "the error"},
		"event tells a secret":                {"secrecy", "its events"},
		"event count tells a secret":          {"secrecy", "its events"},
		"Resample keeps the true cards":       {"sample", "Resample gives"},
		"Resample keeps the generator":        {"sample", "Resample gives"},
		"samples never vary":                  {"sample", "same wrong guess"},
		"samples are invalid":                 {"sample", "not valid"},
		"features grow":                       {"features", "grows to 4"},
		"AppendApply overwrites":              {"append", "loses what its list held"},
		"AppendApply has its own rules":       {"append", "another by AppendApply"},
		"AppendApply keeps a stale event":     {"append", "by Apply and"},
		"state's features tell a secret":      {"append", "and its view"},
		"state's features keep stale numbers": {"append", "and its view"},
		"nil dealer differs":                  {"dealer", "with a nil dealer"},
		"dealer's error is lost":              {"dealer", "does not come back"},
		"failed dealer changes the state":     {"dealer", "changes the state"},
		"two actions have one label":          {"words", "both described"},
		"label needs every name":              {"words", "panic"},
		"config forgets a field":              {"config", "deals another game"},
		"full features grow":                  {"features", "grows to 5 with the full vector"},
		"full features start otherwise":       {"features", "does not begin with"},
		"state's full features differ":        {"append", "and its view"},
		"state's compact features differ":     {"append", "and its view"},
		"layout has a gap":                    {"features", "does not start at 1"},
		"layout is short":                     {"features", "it has 1 features"},
		"bound is too low":                    {"features", `"count" is 3`},
		"odds fall short":                     {"odds", "sum to 0.5"},
		"odds below zero":                     {"odds", "has the odds -1"},
		"only one seat can be named":          {"relative", "not among the actions"},
		"clock overruns":                      {"clock", "has -1s left"},
		"points for any seat":                 {"points", "seat -1 has: true"},
		"routine event is narrated":           {"words", "is routine: true"},
		"outcome has no text":                 {"words", "the outcome has the text"},
		"event has no text":                   {"words", `the text ""`},
	} {
		t.Run(string(f), func(t *testing.T) {
			got := checkToy(t, f, gametest.Options{Games: 20, MaxActions: 60})
			if !strings.HasPrefix(got, "gametest: "+want[0]+": ") || !strings.Contains(got, want[1]) {
				t.Errorf("want check %q to say %q, got:\n%s", want[0], want[1], got)
			}
		})
	}
}

func TestAFailureShrinksToTheShortestGame(t *testing.T) {
	for seed := range uint64(10) {
		got := checkToy(t, "listed twice", gametest.Options{Seed: seed, Stride: 3})
		if !strings.HasSuffix(got, "actions [add one, add one, add one]\n") {
			t.Errorf("the fault needs a count of 3 and nothing else, got:\n%s", got)
		}
	}
}

func TestErasersExcuseAnEvent(t *testing.T) {
	if got := checkToy(t, "event tells a secret", gametest.Options{MaxActions: 60, Erasers: []string{"shouted"}}); got != "" {
		t.Error(got)
	}
}

func TestAUsersPropertyShrinksToNotation(t *testing.T) {
	shrinkFully(t)
	got := failureOf(t, func(t rapid.TB) {
		rapid.Check(t, func(t *rapid.T) {
			for _, s := range gametest.Reachable(newToy, "").Draw(t, "game").States {
				if s.count == 2 {
					t.Fatal("the count reached 2")
				}
			}
		})
	})
	if !strings.Contains(got, "game: seed 0, actions [add one, add one]") {
		t.Errorf("want the two actions that reach 2, got:\n%s", got)
	}
}

func TestTracesReplay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit := rapid.IntRange(0, 12).Draw(t, "limit")
		whole := gametest.WholeGames(newToy, "", limit).Draw(t, "whole")
		if n := len(whole.Actions); limit > 0 && n > limit || !whole.State().Over() && n != limit {
			t.Fatalf("stopped after %d actions with a limit of %d", n, limit)
		}
		for _, trace := range []gametest.Trace[toy, move]{whole, gametest.Reachable(newToy, "").Draw(t, "part")} {
			s, _ := newToy("", trace.Seed)
			for i, a := range trace.Actions {
				if !s.Equal(trace.States[i]) {
					t.Fatalf("state %d is not the one that the actions reach", i)
				}
				s, _ = s.Next(a)
			}
			if !s.Equal(trace.State()) {
				t.Fatal("the last state is not the one that the actions reach")
			}
		}
	})
}

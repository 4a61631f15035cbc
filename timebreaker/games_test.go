package timebreaker_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/timebreaker"
)

// game is a generated game. The seed deals it and picks its actions.
type game struct {
	Config timebreaker.Config
	Seed   uint64
	Length int // the most actions to play
	Chase  int // the weight of an action that reaches or arrests the cube
	Finish int // the weight of one that may end the game
}

var games = rapid.Custom(func(t *rapid.T) game {
	cfg := timebreaker.Config{
		Players:         rapid.IntRange(2, 5).Draw(t, "players"),
		MaxTurns:        rapid.SampledFrom([]int{0, 0, 0, 1, 7, 20}).Draw(t, "maxTurns"),
		AutoArrest:      rapid.IntRange(0, 2).Draw(t, "autoArrest") == 2,
		StrictAdjacency: rapid.Bool().Draw(t, "strictAdjacency"),
		LateDump:        rapid.IntRange(0, 2).Draw(t, "lateDump") == 2,
	}
	cfg.First = rapid.IntRange(0, cfg.Players-1).Draw(t, "first")
	if rapid.Bool().Draw(t, "arrows") {
		cfg.Green = rapid.Permutation(span(1, 24)).Draw(t, "green")
	}
	if rapid.IntRange(0, 5).Draw(t, "deck") < 5 {
		cfg.Cards = drawDeck(t, cfg.Players)
	}
	return game{
		Config: cfg,
		Seed:   rapid.Uint64().Draw(t, "seed"),
		Length: rapid.SampledFrom([]int{120, 120, 60, 10}).Draw(t, "length"),
		Chase:  rapid.SampledFrom([]int{100, 10}).Draw(t, "chase"),
		Finish: rapid.SampledFrom([]int{1, 1, 30}).Draw(t, "finish"),
	}
})

// drawDeck favours small decks of few kinds, in which piles run out and cards meet.
func drawDeck(t *rapid.T, players int) map[timebreaker.Card]int {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "kinds"), 0))
	var kinds []timebreaker.Card
	for range 1 + rng.IntN(9) {
		kinds = append(kinds, timebreaker.MoveH+timebreaker.Card(rng.IntN(14)))
	}
	if rng.IntN(3) == 0 {
		kinds = append(kinds, timebreaker.OnTheMove, timebreaker.MoveAny, timebreaker.CrashAGate)
	}
	deck := map[timebreaker.Card]int{}
	jumps := rng.IntN(3)
	for range 3*players + rapid.SampledFrom([]int{6, 0, 1, 15, 41}).Draw(t, "spare") {
		if rng.IntN(4) < jumps {
			deck[timebreaker.Jump(rng.IntN(25))]++
		} else {
			deck[kinds[rng.IntN(len(kinds))]]++
		}
	}
	deck[timebreaker.StopTime] = rapid.SampledFrom([]int{3, 0, 1, 8}).Draw(t, "stopTimes")
	return deck
}

func span(first, last int) (numbers []int) {
	for n := first; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// weight steers play toward the cube, since uniform play seldom meets it.
func (g game) weight(s timebreaker.State, snap *timebreaker.Snapshot, a timebreaker.Action) int {
	to, moves := s.Destination(a)
	_, namesTile := a.Tile()
	breaker := a.Card() == timebreaker.OnTheMove || a.Card() == timebreaker.ShutAndRun
	switch {
	case moves && to == timebreaker.TRA && (breaker || snap.Seats[snap.Turn].Custody):
		return g.Finish
	case moves && to == snap.Breaker, a == timebreaker.Arrest(), a.Kind() == timebreaker.ActionDump:
		return g.Chase
	case namesTile && !breaker, a.Kind() == timebreaker.ActionFollow:
		return 3
	}
	return 10
}

// failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func same[T any](t failer, what string, want, got T) {
	t.Helper()
	if reflect.DeepEqual(want, got) { // go-cmp is too slow for every step of every game
		return
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// names returns the notation of each item.
func names[T fmt.Stringer](items []T) (words []string) {
	for _, item := range items {
		words = append(words, item.String())
	}
	return words
}

// step is one action of a game, with the snapshots around it.
type step struct {
	before, after timebreaker.State
	was, now      timebreaker.Snapshot
	action        timebreaker.Action
	events        []timebreaker.Event
}

func (s step) count(kind timebreaker.EventKind) (n int) {
	for _, e := range s.events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func (s step) has(kind timebreaker.EventKind) bool { return s.count(kind) > 0 }

// run is one generated game under test. A failure lists the actions so far.
type run struct {
	failer
	game
	start   timebreaker.State
	played  []timebreaker.Action
	reached map[string]bool
}

func (r *run) Fatalf(format string, args ...any) {
	r.Helper()
	r.failer.Fatalf("%s\n%+v\nafter: %s", fmt.Sprintf(format, args...), r.game, strings.Join(names(r.played), ", "))
}

// reach notes whether a rare case has come up.
func (r *run) reach(rareCase string, now bool) {
	r.reached[rareCase] = r.reached[rareCase] || now
}

func (r *run) hold(property string, holds bool) {
	if !holds {
		r.Helper()
		r.Fatalf("broken: %s", property)
	}
}

// steps plays the game.
func (r *run) steps(yield func(step) bool) {
	rng := rand.New(rand.NewPCG(r.Seed, 1))
	s := step{after: r.start, now: r.start.Snapshot()}
	for len(r.played) < r.Length && !s.after.Over() {
		s = step{before: s.after, was: s.now, action: r.pick(s.after, s.now, rng)}
		r.played = append(r.played, s.action)
		var err error
		if s.after, s.events, err = s.before.Apply(s.action); err != nil {
			r.Fatalf("a listed action was refused: %v", err)
		}
		if s.now = s.after.Snapshot(); !yield(s) {
			return
		}
	}
}

func (g game) pick(s timebreaker.State, snap timebreaker.Snapshot, rng *rand.Rand) (picked timebreaker.Action) {
	total := 0
	for _, a := range s.Legal() {
		weight := g.weight(s, &snap, a)
		if total += weight; rng.IntN(total) < weight {
			picked = a
		}
	}
	return picked
}

// forAllGames checks a property on generated games. If rapid's games miss a
// case that the property passes to reach, it plays more until all have come up,
// so no seed can skip one.
func forAllGames(t *testing.T, property func(*run)) {
	reached := map[string]bool{}
	check := func(t failer, g game) {
		start, err := timebreaker.New(g.Config, g.Seed)
		if err != nil {
			t.Fatalf("New(%+v): %v", g.Config, err)
		}
		property(&run{failer: t, game: g, start: start, reached: reached})
	}
	rapid.Check(t, func(t *rapid.T) { check(t, games.Draw(t, "game")) })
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
		check(t, games.Example(extra))
	}
}

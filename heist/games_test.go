package heist_test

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

	"github.com/heistgames/heistgames/heist"
)

// game is a generated game. The seed deals it and picks its actions.
type game struct {
	Config heist.Config
	Seed   uint64
	Length int // the most actions to play
	Aim    int // the weight of an action that brings a crack about
}

// rowLength is the number of codes dealt to each thief, by the number of thieves.
var rowLength = []int{2: 5, 3: 5, 4: 4, 5: 3, 6: 3}

func handSizeOf(cfg heist.Config) int {
	if cfg.HandSize > 0 {
		return cfg.HandSize
	}
	return 5
}

func rowLengthOf(cfg heist.Config) int {
	if cfg.RowLength > 0 {
		return cfg.RowLength
	}
	return rowLength[cfg.Players]
}

var games = rapid.Custom(func(t *rapid.T) game {
	cfg := heist.Config{
		Players:  rapid.IntRange(2, 6).Draw(t, "players"),
		MaxTurns: rapid.SampledFrom([]int{0, 0, 0, 1, 11, 13, 30}).Draw(t, "maxTurns"),
		Rounds:   rapid.SampledFrom([]int{2, 0, 1, 5}).Draw(t, "rounds"),
	}
	cfg.First = rapid.IntRange(0, cfg.Players-1).Draw(t, "first")
	if rapid.Bool().Draw(t, "houseRules") {
		cfg.HandSize, cfg.RowLength = rapid.IntRange(0, 5).Draw(t, "handSize"), rapid.IntRange(0, 3).Draw(t, "rowLength")
		cfg.MustMove, cfg.KeepChoice = rapid.Bool().Draw(t, "mustMove"), rapid.Bool().Draw(t, "keepChoice")
	}
	if rapid.IntRange(0, 5).Draw(t, "decks") < 5 {
		cfg.Tools, cfg.Codes = drawDecks(t, cfg)
	}
	return game{
		Config: cfg,
		Seed:   rapid.Uint64().Draw(t, "seed"),
		Length: rapid.SampledFrom([]int{110, 110, 50, 10}).Draw(t, "length"),
		Aim:    rapid.SampledFrom([]int{100, 100, 1}).Draw(t, "aim"),
	}
})

// drawDecks favours small decks, in which piles run out, and decks of fives,
// with which rounds end soon.
func drawDecks(t *rapid.T, cfg heist.Config) (tools map[heist.Card]int, codes []int) {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "cards"), 0))
	unit := rapid.SampledFrom([]int{5, 1}).Draw(t, "unit")
	tools = map[heist.Card]int{heist.Number(0): rng.IntN(3)}
	for range handSizeOf(cfg)*cfg.Players + rapid.SampledFrom([]int{1, 2, 8}).Draw(t, "spareNumbers") {
		tools[heist.Number((1+rng.IntN(9/unit))*unit*(1-2*rng.IntN(2)))]++
	}
	for range rng.IntN(7) {
		tools[heist.Wild+heist.Card(rng.IntN(6))] += 1 + rng.IntN(4)
	}
	for range rowLengthOf(cfg)*cfg.Players + rapid.IntRange(0, 6).Draw(t, "spareCodes") {
		codes = append(codes, rng.IntN(10/unit)*unit)
	}
	return tools, codes
}

// weight steers play toward cracks, since uniform play seldom ends a round.
func (g game) weight(_ heist.State, snap *heist.Snapshot, a heist.Action) int {
	me := snap.Seats[snap.Turn]
	if a.Kind() == heist.ActionChoose {
		return 1
	}
	code := me.Codes[me.Chosen].Value
	amount, turns := a.Amount()
	switch {
	case a == heist.End() && snap.Dial == code, turns && (snap.Dial+amount+10)%10 == code:
		return g.Aim
	case a == heist.End():
		return 5
	}
	return 1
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
	before, after heist.State
	was, now      heist.Snapshot
	action        heist.Action
	events        []heist.Event
}

func (s step) count(kind heist.EventKind) (n int) {
	for _, e := range s.events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func (s step) has(kind heist.EventKind) bool { return s.count(kind) > 0 }

// run is one generated game under test. A failure lists the actions so far.
type run struct {
	failer
	game
	start   heist.State
	played  []heist.Action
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

func (g game) pick(s heist.State, snap heist.Snapshot, rng *rand.Rand) (picked heist.Action) {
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
		start, err := heist.New(g.Config, g.Seed)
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

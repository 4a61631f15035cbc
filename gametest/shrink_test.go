package gametest_test

import (
	"context"
	"flag"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/gametest"
)

// setFlag sets one of rapid's flags until the test ends.
func setFlag(t *testing.T, name, value string) {
	old := flag.Lookup(name).Value.String()
	set := func(value string) {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	set(value)
	t.Cleanup(func() { set(old) })
}

// shrinkFully gives a planted failure time to shrink on a busy machine, and saves no file for it.
func shrinkFully(t *testing.T) {
	setFlag(t, "rapid.nofailfile", "true")
	setFlag(t, "rapid.shrinktime", "5m")
}

// shrunk returns the game that rapid reports for a property which fails.
func shrunk[S, A any](t *testing.T, games *rapid.Generator[gametest.Trace[S, A]], fails func(gametest.Trace[S, A]) bool) (last gametest.Trace[S, A]) {
	shrinkFully(t)
	report := failureOf(t, func(t rapid.TB) {
		rapid.Check(t, func(t *rapid.T) {
			if last = games.Draw(t, "game"); fails(last) {
				t.Fatal("planted")
			}
		})
	})
	if report == "" {
		t.Fatal("the property never fails")
	}
	return last
}

func TestEachGeneratorDropsEveryNeedlessAction(t *testing.T) {
	dawdler := func(_ context.Context, _ toyView, _ []move, rng *dice.RNG) (move, error) {
		return []move{"pass", "pass", "draw", "draw", "add one"}[rng.IntN(5)], nil
	}
	for name, games := range map[string]*rapid.Generator[gametest.Trace[toy, move]]{
		"Reachable":  gametest.Reachable(newToy, ""),
		"WholeGames": gametest.WholeGames(newToy, "", 100),
		"Steered":    gametest.Steered(newToy, "", dawdler, 100),
	} {
		got := shrunk(t, games, func(game gametest.Trace[toy, move]) bool { return game.State().count >= 5 })
		want := slices.Repeat([]move{"add one"}, 5)
		if name == "WholeGames" {
			want = append(want, "add one") // it stays whole
		}
		if diff := cmp.Diff(want, got.Actions); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

type safeTrace = gametest.Trace[breakthesafe.State, breakthesafe.Action]

// caughtFromAfar is what a Guard who saw only six spaces would never do.
func caughtFromAfar(game safeTrace) bool {
	for i, events := range gametest.Events(game) {
		for _, e := range events {
			if e.Kind != breakthesafe.EventCaught || e.Patrol != breakthesafe.Guard {
				continue
			}
			s := game.States[i+1]
			steps, _ := s.Board().Distance(s.Board().Route(e.Patrol)[s.View(0).Guard.Step], e.From)
			if steps > 6 {
				return true
			}
		}
	}
	return false
}

func TestARealFailureShrinksToActionsThatItNeeds(t *testing.T) {
	setFlag(t, "rapid.seed", "1")
	game := shrunk(t, gametest.Reachable(breakthesafe.New, safeConfig), caughtFromAfar)
	if len(game.Actions) > 30 {
		t.Errorf("%d actions are left: %v", len(game.Actions), game)
	}
	for drop := range game.Actions {
		rest := safeTrace{States: game.States[:1:1]}
		for i, a := range game.Actions {
			if next, err := rest.State().Next(a); err == nil && i != drop {
				rest.Actions, rest.States = append(rest.Actions, a), append(rest.States, next)
			}
		}
		if caughtFromAfar(rest) {
			t.Errorf("action %d is needless in %v", drop, game)
		}
	}
	t.Log(game)
}

func TestEventsGoByAction(t *testing.T) {
	first, _ := newToy("", 1)
	second, _ := first.Next("pass")
	third, _ := second.Next("draw")
	game := gametest.Trace[toy, move]{Actions: []move{"pass", "draw"}, States: []toy{first, second, third}}
	want := [][]toyEvent{nil, {{Kind: "drew", Seat: 1, Value: third.secrets[1]}}}
	if diff := cmp.Diff(want, gametest.Events(game)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

package timebreaker_test

import (
	"fmt"

	"github.com/heistgames/heistgames/internal/testing/harness"
	"github.com/heistgames/heistgames/timebreaker"
)

// The harness, by short names.

type (
	plan     = harness.Plan[timebreaker.Config, timebreaker.State, timebreaker.Snapshot, timebreaker.Action]
	step     = harness.Step[timebreaker.State, timebreaker.Snapshot, timebreaker.Action, timebreaker.Event, timebreaker.EventKind]
	run      = harness.Run[timebreaker.Config, timebreaker.State, timebreaker.Snapshot, timebreaker.Action, timebreaker.Event, timebreaker.View, timebreaker.EventKind]
	scenario = harness.Scenario
)

var game = harness.Game[timebreaker.Config, timebreaker.State, timebreaker.Snapshot, timebreaker.Action, timebreaker.Event, timebreaker.View, timebreaker.EventKind]{
	New: timebreaker.New, Restore: timebreaker.Restore, ParseState: timebreaker.ParseState, ParseAction: timebreaker.ParseAction,
	KindOf: func(e timebreaker.Event) timebreaker.EventKind { return e.Kind },
	Plans:  plans, Position: snapshotOf, Facts: facts,
}

var (
	forAllGames, play, runScenarios, checkRefusal = game.ForAll, game.Play, game.RunScenarios, game.CheckRefusal
	cardsOf, number, numbers                      = harness.Parse[timebreaker.Card], harness.Number, harness.Numbers
	sorted, ones, refused                         = harness.Sorted, harness.Ones, harness.Refused
)

func must[T any](value T, err error) T { return harness.Must(value, err) }

func names[T fmt.Stringer](items []T) []string { return harness.Names(items) }

func same[T any](t harness.Failer, what string, want, got T) {
	t.Helper()
	harness.Same(t, what, want, got)
}

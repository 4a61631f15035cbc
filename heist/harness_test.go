package heist_test

import (
	"fmt"

	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/harness"
)

// The harness, by short names.

type (
	plan     = harness.Plan[heist.Config, heist.State, heist.Snapshot, heist.Action]
	step     = harness.Step[heist.State, heist.Snapshot, heist.Action, heist.Event, heist.EventKind]
	run      = harness.Run[heist.Config, heist.State, heist.Snapshot, heist.Action, heist.Event, heist.View, heist.EventKind]
	scenario = harness.Scenario
)

var game = harness.Game[heist.Config, heist.State, heist.Snapshot, heist.Action, heist.Event, heist.View, heist.EventKind]{
	New: heist.New, Restore: heist.Restore, ParseState: heist.ParseState, ParseAction: heist.ParseAction,
	KindOf: func(e heist.Event) heist.EventKind { return e.Kind },
	Plans:  plans, Position: snapshotOf, Facts: facts,
}

var (
	forAllGames, play, runScenarios, checkRefusal = game.ForAll, game.Play, game.RunScenarios, game.CheckRefusal
	cardsOf, number, numbers                      = harness.Parse[heist.Card], harness.Number, harness.Numbers
	sorted, ones, refused                         = harness.Sorted, harness.Ones, harness.Refused
)

func must[T any](value T, err error) T { return harness.Must(value, err) }

func names[T fmt.Stringer](items []T) []string { return harness.Names(items) }

func same[T any](t harness.Failer, what string, want, got T) {
	t.Helper()
	harness.Same(t, what, want, got)
}

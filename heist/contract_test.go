package heist_test

import (
	"fmt"
	"testing"

	"github.com/heistgames/heistgames/gametest"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/suite"
	"github.com/heistgames/heistgames/internal/testing/testseed"
)

func TestMain(m *testing.M) { testseed.Main(m) }

// The configs cover every player count and every option.
var contractSuite = suite.Game[heist.Config, heist.State, heist.Action, heist.Event, heist.View]{
	New:         heist.New,
	Actions:     heist.Actions,
	ParseConfig: heist.ParseConfig,
	ParseState:  heist.ParseState,
	ParseAction: heist.ParseAction,
	Configs: []string{
		`{"players": 4}`,
		`{"players": 2, "first": 1}`,
		`{"players": 3, "rounds": 5}`,
		`{"players": 5, "maxTurns": 12}`,
		`{"players": 6, "first": 5, "rounds": 2, "maxTurns": 400}`,
		`{"players": 2, "rounds": 3, "tools": {"+1": 6, "-9": 5, "alarm": 2, "skip": 3, "bamboozled": 3}, "codes": [0, 0, 1, 1, 1, 2, 2, 9, 9, 9, 9, 9]}`,
		`{"players": 3, "handSize": 3, "rowLength": 2, "mustMove": true, "keepChoice": true}`,
		`{"players": 2, "rounds": 3, "handSize": 1, "rowLength": 1, "tools": {"+5": 3, "alarm": 1, "bamboozled": 1}, "codes": [0, 5, 5]}`,
	},
}

func TestContract(t *testing.T) {
	opts := gametest.Options{Games: 2, MaxActions: 500, Stride: 20}
	if suite.Thorough() {
		opts = gametest.Options{Games: 4}
	}
	for i, text := range contractSuite.Configs {
		t.Run(fmt.Sprint("config", i), func(t *testing.T) {
			gametest.Check(t, heist.New, heist.Actions, contractSuite.Config(text), opts)
		})
	}
}

func TestSharedSuite(t *testing.T) { contractSuite.Run(t) }

func TestSamplesOweNothingToTheDeal(t *testing.T) { contractSuite.CheckSampleSeed(t) }

package timebreaker_test

import (
	"fmt"
	"testing"

	"github.com/heistgames/heistgames/gametest"
	"github.com/heistgames/heistgames/internal/testing/suite"
	"github.com/heistgames/heistgames/internal/testing/testseed"
	"github.com/heistgames/heistgames/timebreaker"
)

func TestMain(m *testing.M) { testseed.Main(m) }

// The configs cover every player count and every option.
var contractSuite = suite.Game[timebreaker.Config, timebreaker.State, timebreaker.Action, timebreaker.Event, timebreaker.View]{
	New:         timebreaker.New,
	Actions:     timebreaker.Actions,
	ParseConfig: timebreaker.ParseConfig,
	ParseState:  timebreaker.ParseState,
	ParseAction: timebreaker.ParseAction,
	Configs: []string{
		`{"players": 4}`,
		`{"players": 2, "first": 1, "autoArrest": true}`,
		`{"players": 3, "strictAdjacency": true}`,
		`{"players": 5, "first": 4, "maxTurns": 9}`,
		`{"players": 2, "cards": {"stop-time": 5, "quantum-leap": 3, "on-the-move": 2, "jump-0": 1, "move-h": 1, "desperate-grab": 1, "crash-a-gate": 2}}`,
		`{"players": 3, "green": [1, 3, 2, 5, 6, 7, 8, 9, 10, 11, 12, 4, 24, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23],
			"labels": ["é", "<b>", "\u001b[2J", "", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x"]}`,
		`{"players": 3, "lateDump": true}`,
	},
}

func TestContract(t *testing.T) {
	opts := gametest.Options{Games: 2, MaxActions: 500, Stride: 20}
	if suite.Thorough() {
		opts = gametest.Options{Games: 4}
	}
	for i, text := range contractSuite.Configs {
		t.Run(fmt.Sprint("config", i), func(t *testing.T) {
			gametest.Check(t, timebreaker.New, timebreaker.Actions, contractSuite.Config(text), opts)
		})
	}
}

func TestSharedSuite(t *testing.T) { contractSuite.Run(t) }

func TestSamplesOweNothingToTheDeal(t *testing.T) { contractSuite.CheckSampleSeed(t) }

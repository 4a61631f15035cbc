package breakthesafe_test

import (
	"fmt"
	"testing"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/gametest"
	"github.com/heistgames/heistgames/internal/testing/suite"
	"github.com/heistgames/heistgames/internal/testing/testseed"
)

func TestMain(m *testing.M) { testseed.Main(m) }

// The configs cover every player count and every option.
var contractSuite = suite.Game[breakthesafe.Config, breakthesafe.State, breakthesafe.Action, breakthesafe.Event, breakthesafe.View]{
	New:         breakthesafe.New,
	Actions:     breakthesafe.Actions,
	ParseConfig: breakthesafe.ParseConfig,
	ParseState:  breakthesafe.ParseState,
	ParseAction: breakthesafe.ParseAction,
	Configs: []string{
		`{"players": 4}`,
		`{"players": 2, "minutes": 3, "turnSeconds": 7, "sweep": true}`,
		`{"players": 3, "stopShort": true, "realTime": true}`,
		`{"players": 2, "manualDice": true, "agentDie": ["3", "3", "20", "guard", "dog", "unlock"], "patrolDie": [1, 20]}`,
		`{"players": 3, "minutes": 9, "board": {
			"map": ["abcdefgh#", ".........", "s.##.#Z.p", ".........", "JKQr.##q#"],
			"rooms": {"a": {"kind": "secret"}, "b": {"kind": "secret"}, "c": {"kind": "secret"}, "d": {"kind": "secret"},
				"e": {"kind": "secret"}, "f": {"kind": "secret"}, "g": {"kind": "secret"}, "h": {"kind": "secret"},
				"s": {"name": "\u001b[2J", "kind": "start"}, "p": {"kind": "passage"}, "q": {"kind": "passage"}, "r": {"kind": "release"},
				"j": {"kind": "jail"}, "k": {"kind": "kennel"}, "z": {"kind": "desk"}},
			"outOfJail": "e5", "guard": ["b2", "e2", "e4", "b4"], "dog": ["i2", "h2"]}}`,
	},
}

func TestContract(t *testing.T) {
	opts := gametest.Options{Games: 2, MaxActions: 500, Stride: 20}
	if suite.Thorough() {
		opts = gametest.Options{Games: 4}
	}
	for i, text := range contractSuite.Configs {
		t.Run(fmt.Sprint("config", i), func(t *testing.T) {
			gametest.Check(t, breakthesafe.New, breakthesafe.Actions, contractSuite.Config(text), opts)
		})
	}
}

func TestSharedSuite(t *testing.T) { contractSuite.Run(t) }

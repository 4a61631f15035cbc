package catalog_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

// Everyone sees how long a decision took, and which action it was. So two deals
// that look alike to a spectator, and share an action, must have one timing.
func TestTimingFollowsFromPublicFacts(t *testing.T) {
	// Small hands and decks of few kinds often leave a single action.
	checks := map[string]func(*testing.T, catalog.Game){
		"heist": timingCheck[heist.State](
			`{}`, `{"handSize":1}`, `{"handSize":2,"tools":{"+2":15,"-2":15}}`, `{"tools":{"+1":28,"wild":2},"mustMove":true}`),
		"timebreaker": timingCheck[timebreaker.State](
			`{"lateDump":true}`, `{"cards":{"quantum-leap":12,"stop-time":12,"on-the-move":6,"move-h":6,"double-time":4}}`),
		"breakthesafe": timingCheck[breakthesafe.State](`{}`),
	}
	for _, g := range catalog.Games() {
		t.Run(g.Name(), func(t *testing.T) {
			if checks[g.Name()] == nil {
				t.Fatal("this game's timing has no check")
			}
			checks[g.Name()](t, g)
		})
	}
}

type redealt[S any] interface {
	Over() bool
	ToMove() int
	Playout(rng *dice.RNG, limit int) (S, int)
	Resample(seat int, rng *dice.RNG) S
}

func timingCheck[S redealt[S]](configs ...string) func(*testing.T, catalog.Game) {
	return func(t *testing.T, g catalog.Game) {
		asked := func(s S) catalog.Entry {
			entry, _ := must(g.Load(must(json.Marshal(s)))).Entry(s.ToMove(), 0)
			return entry
		}
		rng, unasked := dice.New(1), 0
		for _, config := range configs {
			for seed := range uint64(6) {
				s := must(g.New([]byte(config), 2, seed)).State().(S)
				for step := 0; step < 100 && !s.Over(); step++ {
					one, other := asked(s), asked(s.Resample(heistgames.Spectator, &rng))
					shared := slices.ContainsFunc(one.Legal, func(a string) bool { return slices.Contains(other.Legal, a) })
					if shared && one.Timing != other.Timing {
						t.Fatalf("with %s a host waits differently for %v and for %v in\n%v", config, one.Legal, other.Legal, s)
					}
					if shared && one.Timing != catalog.Choice {
						unasked++
					}
					s, _ = s.Playout(&rng, 1)
				}
			}
		}
		if unasked == 0 {
			t.Error("no decision came up that a host takes unasked")
		}
	}
}

package catalog_test

import (
	"encoding/json"
	"testing"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/timebreaker"
)

// All can see how long a window or a late dump takes, so neither may depend on the hand.
func TestTimeBreakerWaitsAlikeForEveryHand(t *testing.T) {
	g, rng := named("timebreaker"), dice.New(1)
	timing := func(s timebreaker.State) catalog.Timing {
		entry, _ := must(g.Load(must(json.Marshal(s)))).Entry(s.ToMove(), 0)
		return entry.Timing
	}
	differing := map[timebreaker.Phase]int{} // how often two hands had other actions
	for seed := range uint64(20) {
		s := must(timebreaker.New(timebreaker.Config{Players: 2, LateDump: true, MaxTurns: 60}, seed))
		for ; !s.Over(); s, _ = s.Playout(&rng, 1) {
			phase, other := s.View(0).Phase, s.Resample(timebreaker.Spectator, &rng)
			if phase != timebreaker.PhaseWindow && phase != timebreaker.PhaseLate || len(s.Legal()) == len(other.Legal()) {
				continue
			}
			differing[phase]++
			if timing(s) != timing(other) {
				t.Fatalf("in phase %v a host waits differently for %v and for %v", phase, s.Legal(), other.Legal())
			}
		}
	}
	if len(differing) != 2 {
		t.Errorf("want both phases to come up, got %v", differing)
	}
}

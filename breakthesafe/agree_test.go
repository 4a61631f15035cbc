package breakthesafe_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

// diff is cmp.Diff, but quick for equal values.
func diff[T any](want, got T) string {
	if reflect.DeepEqual(want, got) {
		return ""
	}
	return cmp.Diff(want, got)
}

var rareCases = []string{
	"win", "last key", "time up by a turn", "time up by a tick",
	"another freed by unlock", "another freed by lock-pick", "another freed by a room",
	"three on the weight", "another stunned", "skipped", "skipped in jail",
	"passage from a passage room", "passage from a secret room",
	"caught on the way", "mover caught by a patrol", "caught by the sweep alone",
	"backward past the Awake space", "reversed patrol sent home", "stop on the Awake space in mid-lap",
	"send of 1", "send of 2", "jet-board after roll", "radio-jammer deciding", "dog-whistle deciding",
	"telephone before roll", "telephone deciding", "telephone after roll",
	"bone before roll", "bone deciding", "bone after roll",
	"disarm poison-gas", "disarm killer-bees", "disarm heat-sensor", "disarm barbed-wire",
	"disarm laser-web", "disarm glass-case", "disarm ring-of-fire", "disarm weight",
	"reveal key", "reveal passage", "reveal stun", "reveal empty",
}

func TestEngineAgreesWithModel(t *testing.T) {
	checkReaching(t, plans(150), rareCases, func(t failer, p plan, note func(string)) {
		g := p.start(t, note)
		g.run(t, func(legal []string) { g.compare(t, legal) }, nil)

		var saved position
		if err := json.Unmarshal(must(json.Marshal(g.state)), &saved); err != nil {
			t.Fatalf("%v", err)
		}
		for _, seat := range saved.Seats {
			slices.Sort(seat.Tools)
		}
		if d := diff(g.model.position, saved); d != "" {
			t.Fatalf("after %q: JSON (-model +engine):\n%s", g.history, d)
		}
	})
}

// Careful play on the default board, from the deal to the end, until a team wins.
func TestWholeGamesAgreeWithModel(t *testing.T) {
	for players := 2; players <= 4; players++ {
		for seed, won := uint64(0), false; !won; seed++ {
			if seed == 30 {
				t.Fatalf("%d agents never won", players)
			}
			g := plan{Config: bts.Config{Players: players, Minutes: 60}, Seed: seed, Care: 10, Length: -1}.start(t, func(string) {})
			g.run(t, func(legal []string) { g.compare(t, legal) }, nil)
			won = g.model.stage == "won"
		}
	}
}

func (g *game) compare(t failer, legal []string) {
	t.Helper()
	m := g.model
	if d := diff(m.position, positionOf(g.state.Snapshot())); d != "" {
		t.Fatalf("after %q: snapshot (-model +engine):\n%s", g.history, d)
	}
	if got := sortedNames(g.state.Legal()); !slices.Equal(legal, got) {
		t.Fatalf("after %q: legal (-model +engine):\n%s", g.history, cmp.Diff(legal, got))
	}
	if g.state.ToMove() != m.toMove() || g.state.Over() != m.over() {
		t.Fatalf("after %q: seat %d to move, want %d", g.history, g.state.ToMove(), m.toMove())
	}
	for seat := range m.Seats {
		if (g.state.Score(seat) == 1) != (m.stage == "won") {
			t.Fatalf("after %q: seat %d scores %v in stage %q", g.history, seat, g.state.Score(seat), m.stage)
		}
	}
	if m.Roll != nil && (!slices.Contains(m.agentDie, m.Roll.Agent) || !slices.Contains(m.patrolDie, m.Roll.Patrol)) {
		t.Fatalf("after %q: the dice have no such faces", g.history)
	}
}

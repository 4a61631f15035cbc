package catalog_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/tree"
)

// Seat 0 ends its turn with the dial on 4, and cracks nothing.
const smallHeist = `{"players": 2, "rowLength": 1, "handSize": 1, "codes": [4, 5, 6], "tools": {"+1": 20}}`

func firstCode(s catalog.State) int {
	return s.Typed().(heist.State).Snapshot().Seats[0].Codes[0].Value
}

func TestASamplerHeedsThePastIfTheGameHasABelief(t *testing.T) {
	for _, c := range []struct {
		game catalog.Game
		want []int
	}{{named("heist"), []int{5}}, {mine(), []int{4, 5}}} {
		snapshot := must(c.game.NewState([]byte(smallHeist), 0, 1)).Typed().(heist.State).Snapshot()
		snapshot.Dial, snapshot.SpareCodes = 3, []int{4}
		snapshot.Seats[0].Codes[0].Value, snapshot.Seats[1].Codes[0].Value = 5, 6
		m := must(c.game.Load(must(json.Marshal(must(heist.Restore(snapshot))))))
		sample, rng := m.Sampler(1), dice.New(1)
		codes := func() (seen []int) {
			for range 40 {
				seen = append(seen, firstCode(must(sample(&rng))))
			}
			slices.Sort(seen)
			return slices.Compact(seen)
		}
		if got := codes(); !slices.Equal(got, []int{4, 5}) {
			t.Errorf("%v: at first the code is among %v", c.game, got)
		}
		must(0, m.Apply("play +1"))
		must(0, m.Apply("end"))
		if got := codes(); !slices.Equal(got, c.want) {
			t.Errorf("%v: after a miss the code is among %v; want %v", c.game, got, c.want)
		}
	}
}

func TestANodesSampleHeedsThePast(t *testing.T) {
	node, rng := must(named("heist").Tree([]byte(smallHeist), 0)), dice.New(1)
	dial := func() int { return mustState(node).View(0).(heist.View).Dial }
	node = must(must(node.Child(1)).Child(1)) // codes 5 and 6
	for node.ToMove() == tree.Chance {
		node = must(node.Child(0))
	}
	for dial() != 4 {
		node = must(node.Child(0))
	}
	missed := mustState(node).View(0).(heist.View).Turn
	for node.ToMove() == missed || node.ToMove() == tree.Chance {
		node = must(node.Child(node.Len() - 1))
	}
	want := mustState(node).Typed().(heist.State).Snapshot().SpareCodes
	for range 40 {
		node = must(node.Resample(1-missed, &rng)) // a sample of a sample forgets nothing
		if got := mustState(node).Typed().(heist.State).Snapshot().SpareCodes; !slices.Equal(got, []int{4}) {
			t.Fatalf("the spare is %v; want %v", got, want)
		}
	}
}

func mustState(node catalog.Node) catalog.State {
	s, _ := node.State()
	return s
}

func TestANodesSampleKeepsOneSeatsKeyAndView(t *testing.T) {
	for _, game := range append(catalog.Games(), mine()) {
		node, rng := must(game.Tree(nil, 3)), dice.New(1)
		_, err := node.Resample(0, &rng)
		wantError(t, err, heistgames.ErrInvalidState, "chance node")
		for step := 0; step < 300 && node.Len() > 0; step++ {
			if node.ToMove() != tree.Chance && step%7 == 0 {
				seat := rng.IntN(4) - 1
				sample := must(node.Resample(seat, &rng))
				if diff := cmp.Diff(node.ViewString(seat), sample.ViewString(seat)); diff != "" || sample.Key(seat) != node.Key(seat) {
					t.Fatalf("%v, step %d: seat %d can tell the sample:\n%s", game, step, seat, diff)
				}
				if rival := (seat + 1) % 3; sample.ViewString(rival) != node.ViewString(rival) && sample.Key(rival) == node.Key(rival) {
					t.Fatalf("%v, step %d: seat %d has one key for two views", game, step, rival)
				}
				node = sample
			}
			node = must(node.Child(rng.IntN(node.Len())))
		}
	}
}

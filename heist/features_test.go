package heist_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

func TestViewFeatures(t *testing.T) {
	const (
		minus9, wild, reverse, alarm   = 0, 19, 21, 22
		exists, cracked, chosen, value = 0, 1, 2, 3
		emptySlots                     = (20 - 3 + 1 - 2) * 13
	)
	want := slices.Concat(
		ones(3, 1), ones(3, 2), ones(3, 0), ones(6, 3), ones(10, 6), []float32{0, 0.5, 0},
		ones(25, minus9, wild), ones(25, reverse, alarm), []float32{16, 14},
		[]float32{1, 0, 0}, ones(13, exists), ones(13, exists, chosen), ones(emptySlots),
		[]float32{2, 0, 3}, ones(13, exists, chosen, value+1), ones(13, exists, cracked, value+7), ones(emptySlots),
		[]float32{1, 1, 0}, ones(13, exists, value+3), ones(13, exists, value+4), ones(emptySlots),
	)
	v := play(t, viewed, viewedScript).View(1)
	same(t, "the features", want, v.AppendFeatures(nil))

	// The rows have passed left once, so each uncracked code was seen by the seat before.
	want = slices.Concat(want, ones(18*3, 2, 3+2), ones(18*3, 0), ones(18*3, 1, 3+1))
	same(t, "the full features", want, v.AppendFullFeatures(nil))
}

func TestMustMoveAddsTheBarToTheFeatures(t *testing.T) {
	const position = "dial=4; hand0=+1"
	want := append(play(t, position, "play +1").AppendFeatures(nil, 0), ones(10, 4)...)
	same(t, "the features", want, play(t, "option=mustMove;"+position, "play +1").AppendFeatures(nil, 0))
}

func TestAStatesFullFeaturesAreItsViews(t *testing.T) {
	forAllGames(t, func(r *run) {
		var got []float32
		for s := range r.Steps {
			seat := len(r.Played)%(r.Config.Players+2) - 1
			got = s.After.AppendFullFeatures(got[:0], seat)
			r.Hold("the full features are the view's", slices.Equal(got, s.After.View(seat).AppendFullFeatures(nil)))
			r.Reach("rows pass", s.Has(heist.EventRowsPassed))
		}
	})
	s, room := play(t, viewed, viewedScript), make([]float32, 0, 2000)
	same(t, "allocations", 0.0, testing.AllocsPerRun(10, func() { s.AppendFullFeatures(room, 1) }))
}

// The game is small, so that the same vector comes up by many ways.
func TestFullFeaturesLoseOnlyTheOrderOfTheDiscards(t *testing.T) {
	cfg := must(heist.ParseConfig([]byte(`{"players": 3, "handSize": 2, "rowLength": 1, "rounds": 2, "maxTurns": 5, "mustMove": true,
		"tools": {"+5": 7, "alarm": 3, "skip": 1, "reverse": 1, "bamboozled": 1}, "codes": [0, 5, 5, 5]}`)))
	rng := dice.New(1)
	byFull, byShort := map[string]string{}, map[string]string{}
	repeats, lostByShort := 0, 0
	for seed := range uint64(300) {
		for s := must(heist.New(cfg, seed)); !s.Over(); {
			s, _ = s.Playout(&rng, 1)
			v := s.View(int(seed%2) - 1)
			full, short := fmt.Sprint(v.AppendFullFeatures(nil)), fmt.Sprint(v.AppendFeatures(nil))
			slices.Sort(v.Discard)
			view := string(must(json.Marshal(v)))
			if earlier, ok := byFull[full]; ok {
				same(t, "views with one full vector", earlier, view)
				repeats++
			}
			if earlier, ok := byShort[short]; ok && earlier != view {
				lostByShort++
			}
			byFull[full], byShort[short] = view, view
		}
	}
	if repeats < 500 || lostByShort == 0 {
		t.Errorf("too weak a test: %d vectors came again, and the short one confused %d views", repeats, lostByShort)
	}
}

func TestPinnedFullFeatures(t *testing.T) {
	const name = "../testdata/format1/heist/after-alarm"
	s := must(heist.ParseState(must(os.ReadFile(name + ".save.json"))))
	got := string(must(json.Marshal(s.AppendFullFeatures(nil, 0)))) + "\n"
	same(t, "the vector", string(must(os.ReadFile(name+".full-features.json"))), got)
}

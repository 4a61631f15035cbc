package env_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/env"
)

func TestAGameIsCutShortAtTheLearnersDecision(t *testing.T) {
	for _, name := range gameNames {
		b, rng, cut := open(name, `{"players": 2}`, env.Options{Size: 8, Bots: []string{"random", ""}, MaxActions: 30}), dice.New(1), 0
		for range 60 {
			check(b.Step(randomIDs(b, &rng)))
			for game := range b.Size() {
				if !b.Truncated()[game] && !b.Terminated()[game] {
					continue
				}
				end, want := found(b.LastEpisode(game)).State(), make([]bool, b.NumActions())
				for _, id := range must(end.AppendLegalIDs(nil)) {
					want[id] = true
				}
				if !slices.Equal(rowOf(b, b.LastMasks(), game), want) || int(b.LastMovers()[game]) != end.ToMove() {
					t.Fatalf("%s: the last mask or mover is not that of\n%v", name, end)
				}
				if b.Truncated()[game] {
					cut++
					if end.ToMove() != 1 || !slices.Equal(rowOf(b, b.LastFeatures(), game), end.AppendFeatures(nil, 1)) {
						t.Fatalf("%s is cut at\n%v", name, end)
					}
				}
			}
		}
		if cut == 0 {
			t.Errorf("no game of %s was cut short", name)
		}
	}
}

func TestEveryDealIsCountedOnce(t *testing.T) {
	const size = 4
	opts := env.Options{Size: size, Bots: []string{"new", ""}}
	b, rng := open("heist", `{"players": 2, "rowLength": 1}`, opts), dice.New(1)
	deals, wins, passed := make([]int, size), make([]float32, size), 0
	for range 50 {
		for game := range size {
			passed += int(b.PassedOver()[game])
			deals[game] += int(b.PassedOver()[game])
			wins[game] += rowOf(b, b.PassedOverScores(), game)[0]
			if b.Terminated()[game] {
				deals[game]++
				wins[game]++ // by one seat or the other
			}
			if seed := found(b.Episode(game)).Seed(); seed != uint64(game+size*deals[game]) || int(wins[game]) != deals[game] {
				t.Fatalf("game %d is at seed %d after %d deals and %v wins", game, seed, deals[game], wins[game])
			}
		}
		check(b.Step(randomIDs(b, &rng)))
	}
	if passed == 0 {
		t.Error("no deal was passed over")
	}
}

func TestABatchPastItsBytesIsRefused(t *testing.T) {
	game := must(catalog.Lookup("heist"))
	_, err := env.New(game, nil, env.Options{Size: 1000, MaxBytes: 1 << 20})
	wantError(t, err, heistgames.ErrInvalidConfig, "maxBytes allows 1 MiB")
	_, err = env.New(game, nil, env.Options{MaxBytes: -1})
	wantError(t, err, heistgames.ErrInvalidConfig, "maxBytes")
	must(env.New(game, nil, env.Options{Size: 100, MaxBytes: 1 << 20}))
}

func TestAGameCanWait(t *testing.T) {
	wantError(t, open("heist", four, env.Options{}).Step([]int32{env.Wait}), heistgames.ErrIllegalAction, "id -1")
	b := open("heist", four, env.Options{Size: 2, AllowWait: true})
	before, features := found(b.Episode(0)).State(), make([]float32, len(b.Features()))
	check(b.StepInto(features, []int32{env.Wait, 0}))
	if !found(b.Episode(0)).State().Equal(before) || !slices.Equal(b.Movers(), []int32{0, 1}) || !slices.Equal(features, b.Features()) {
		t.Errorf("the movers are %v, and the game that waited is\n%v", b.Movers(), found(b.Episode(0)).State())
	}
}

func TestABatchStartsFromGivenStates(t *testing.T) {
	game, rng := must(catalog.Lookup("timebreaker")), dice.New(1)
	middle, _ := must(game.NewState(nil, 4, 7)).Playout(&rng, 20)
	loaded := must(catalog.LoadState(must(middle.MarshalJSON())))
	end, _ := middle.Playout(&rng, 1e6)
	opts := env.Options{Size: 3, Record: true}
	b, twin := open("timebreaker", four, opts), open("timebreaker", four, opts)
	for words, states := range map[string][]catalog.State{
		"want 3, got 1":                            {middle},
		"game 1: invalid state: game":              {middle, nil, middle},
		"game 2: invalid state: game":              {middle, middle, must(must(catalog.Lookup("heist")).NewState(nil, 4, 1))},
		"game 2: invalid state: config: the state": {middle, middle, must(game.NewState([]byte(`{"lateDump": true}`), 4, 1))},
	} {
		wantError(t, b.StartFrom(states, 0), heistgames.ErrInvalidState, words)
	}
	if !sameRows(b, twin) {
		t.Fatal("a refusal changed the batch")
	}
	check(b.StartFrom([]catalog.State{middle, loaded, end}, 10))
	want := fmt.Sprint([]int{0, 0, 1}, []float64{end.Score(0), end.Score(1), end.Score(2), end.Score(3)}, 15)
	if got := fmt.Sprint(b.PassedOver(), rowOf(b, b.PassedOverScores(), 2), found(b.Episode(2)).Seed()); got != want {
		t.Errorf("the finished state gives %s; want %s", got, want)
	}
	ids := randomIDs(b, &rng)
	check(b.Step(ids))
	for i, id := range ids[:2] {
		episode, next := found(b.Episode(i)), must(middle.Next(b.Actions()[id]))
		if diff := cmp.Diff([]catalog.State{next, next}, []catalog.State{episode.State(), must(catalog.LoadState(must(episode.Record())))}); diff != "" {
			t.Error(diff)
		}
	}
	check(twin.Restore(must(b.Save())))
	playAlike(t, b, twin, 50)
}

package bot_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames/bot"
)

func TestRateIsWilsons(t *testing.T) {
	// The bounds are the roots in p of (wins/games - p)² = 1.96² p(1-p)/games.
	for _, test := range []struct {
		wins, games int64
		low, high   float64
	}{
		{50, 100, 0.4038, 0.5962},
		{81, 263, 0.2553, 0.3662},
		{0, 20, 0, 0.1611},
		{20, 20, 0.8389, 1},
		{0, 0, 0, 1},
	} {
		rate, low, high := bot.Result{Games: test.games, Wins: []int64{test.wins}}.Rate(0)
		if rate != float64(test.wins)/float64(max(1, test.games)) || !(math.Abs(low-test.low) < 1e-4 && math.Abs(high-test.high) < 1e-4) {
			t.Errorf("%+v: got %v, %v to %v", test, rate, low, high)
		}
	}
	for _, missing := range []int{-1, 2} {
		if rate, low, high := tenSeeds(0).Rate(missing); rate != 0 || low != 0 || high != 1 {
			t.Errorf("bot %d: got %v, %v to %v", missing, rate, low, high)
		}
	}
}

func tenSeeds(first uint64) bot.Result {
	return bot.Result{Seeds: seeds(first, first+9), MaxActions: 50, Games: 20, Unfinished: 1, NoWinner: 2, Actions: 300, Wins: []int64{10, 7}}
}

func TestMergeAddsUpInAnyOrder(t *testing.T) {
	first := tenSeeds(20)
	var total bot.Result
	for _, part := range []bot.Result{first, tenSeeds(50), {}, tenSeeds(0), tenSeeds(10)} {
		var read bot.Result
		if err := json.Unmarshal(must(json.Marshal(total)), &read); err != nil {
			t.Fatal(err)
		}
		total = must(part.Merge(read))
	}
	want := bot.Result{
		Seeds: append(seeds(0, 29), seeds(50, 59)...), MaxActions: 50,
		Games: 80, Unfinished: 4, NoWinner: 8, Actions: 1200, Wins: []int64{40, 28},
	}
	if diff := cmp.Diff(want, total); diff != "" {
		t.Error(diff)
	}
	must(first.Merge(tenSeeds(30)))
	if diff := cmp.Diff(tenSeeds(20), first); diff != "" {
		t.Errorf("Merge changed its receiver: %s", diff)
	}
}

func TestMergeRefuses(t *testing.T) {
	for want, spoil := range map[string]func(*bot.Result){
		"seed 9 is counted twice":  func(r *bot.Result) { r.Seeds = seeds(9, 18) },
		"seed 14 is counted twice": func(r *bot.Result) { r.Seeds = append(seeds(10, 14), seeds(14, 18)...) },
		"at 50 and at 60 actions":  func(r *bot.Result) { r.MaxActions = 60 },
		"of 2 and of 1 bots":       func(r *bot.Result) { r.Seeds, r.Wins = seeds(10, 29), []int64{17} },
		"negative":                 func(r *bot.Result) { r.NoWinner = -1 },
		"backwards":                func(r *bot.Result) { r.Seeds = seeds(19, 10) },
		"more seeds":               func(r *bot.Result) { r.Seeds = seeds(0, math.MaxUint64) },
		"do not make 21 games":     func(r *bot.Result) { r.Games = 21 },
		"with 0 bots":              func(r *bot.Result) { r.Wins = nil },
		"exceed 20 games":          func(r *bot.Result) { r.Unfinished = 19 },
		"18 wins of 17":            func(r *bot.Result) { r.Wins[0] = 18 },
		"won by no bot":            func(r *bot.Result) { r.Wins[0] = 9 },
		"too large":                func(r *bot.Result) { r.Actions = math.MaxInt64 },
	} {
		other := tenSeeds(10)
		spoil(&other)
		got, err := tenSeeds(0).Merge(other)
		if err == nil || !strings.Contains(err.Error(), want) || !cmp.Equal(got, tenSeeds(0)) {
			t.Errorf("got %+v, %v; want the receiver and %q", got, err, want)
		}
	}
}

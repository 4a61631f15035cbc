package bot_test

import (
	"encoding/json"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot"
)

func TestLengthsKeepThreeDigits(t *testing.T) {
	var total bot.Result
	for i, actions := range []int{7, 999, 1009, 54_321} {
		part := must(bot.Tournament(t.Context(), newToy, pickAWinner, bot.TournamentOptions{FirstSeed: uint64(i), Seeds: 1, MaxActions: actions}, always("start")))
		part.MaxActions = 100_000
		total = must(total.Merge(part))
	}
	for share, want := range map[float64]int{0: 7, 0.25: 7, 0.26: 999, 0.5: 999, 0.75: 1000, 1: 54_300} {
		if got := total.Detail.Length(share); got != want {
			t.Errorf("Length(%v) is %d, want %d", share, got, want)
		}
	}
	if got := (bot.Detail{}).Length(0.5); got != 0 {
		t.Errorf("no games have a median of %d", got)
	}
}

func pinned(t *testing.T, name string) (r bot.Result) {
	t.Helper()
	data := must(os.ReadFile("testdata/" + name + ".result.json"))
	must(0, json.Unmarshal(data, &r))
	var before, after any
	must(0, json.Unmarshal(data, &before))
	must(0, json.Unmarshal(must(json.Marshal(r)), &after))
	if diff := cmp.Diff(before, after); diff != "" && name != "plain-high" { // which gains its exact text
		t.Errorf("%s does not open whole: %s", name, diff)
	}
	return r
}

func TestPinnedResultsOpenAndMerge(t *testing.T) {
	var total bot.Result
	wins := make([]int64, 3)
	for _, name := range []string{"plain", "detailed", "plain-high", "detailed-high"} {
		part := pinned(t, name)
		total = must(total.Merge(part))
		for i := range wins {
			wins[i] += part.Wins[i]
		}
	}
	wantSeeds := append(seeds(0, 39), seeds(math.MaxUint64-9, math.MaxUint64)...)
	if !cmp.Equal(total.Seeds, wantSeeds) || total.Games != 150 || total.Detail.Games != 75 || !cmp.Equal(total.Wins, wins) {
		t.Errorf("got %+v", total)
	}
	if diff := cmp.Diff(pinned(t, "detailed").Detail, must(pinned(t, "plain").Merge(pinned(t, "detailed"))).Detail); diff != "" {
		t.Error(diff)
	}
}

func TestMergeSharesNoDetail(t *testing.T) {
	part := pinned(t, "detailed")
	sum := must(bot.Result{}.Merge(part))
	clear(sum.Detail.Lengths)
	clear(sum.Detail.BotSeeds[0])
	if diff := cmp.Diff(pinned(t, "detailed"), part); diff != "" {
		t.Error(diff)
	}
}

func TestMergeRefusesADetailThatDoesNotFit(t *testing.T) {
	for i, test := range []struct {
		want  string
		spoil func(*bot.Detail)
	}{
		{"no whole seeds", func(d *bot.Detail) { d.Games = 0 }},
		{"no whole seeds", func(d *bot.Detail) { d.Games = 63 }},
		{"no whole seeds", func(d *bot.Detail) { d.Games = 59 }},
		{"lists do not fit", func(d *bot.Detail) { d.BotSeeds = nil }},
		{"lists do not fit", func(d *bot.Detail) { d.SeatWins, d.SeatSeeds = d.SeatWins[1:], d.SeatSeeds[1:] }},
		{"give bot 1 its", func(d *bot.Detail) { d.BotSeeds[1] = nil }},
		{"give bot 0 its", func(d *bot.Detail) { d.BotSeeds[0] = []int64{20, 0, 0, 0} }},
		{"give bot 2 its", func(d *bot.Detail) { d.BotSeeds[2] = []int64{math.MaxInt64, math.MaxInt64, 22, 0} }},
		{"give seat 2 its", func(d *bot.Detail) { d.SeatWins[2]++ }},
		{"give seat 0 its", func(d *bot.Detail) { d.SeatWins[0], d.SeatSeeds[0] = -1, nil }},
		{"endings", func(d *bot.Detail) { d.Endings["other"] = 1 }},
		{"endings", func(d *bot.Detail) { d.Endings = nil }},
		{"lengths", func(d *bot.Detail) { d.Lengths[1], d.Lengths[2] = 1, -1 }},
		{"length outside", func(d *bot.Detail) { d.Lengths = map[int]int64{-5: 60} }},
	} {
		r := pinned(t, "detailed")
		test.spoil(&r.Detail)
		if _, err := r.Merge(bot.Result{}); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("case %d: got %v, want %q", i, err, test.want)
		}
	}
	one := func(rules *toyRules, seed uint64) bot.Result {
		return must(bot.Tournament(t.Context(), newToy, rules, bot.TournamentOptions{FirstSeed: seed, Seeds: 1}, bot.Random[toyView]()))
	}
	if _, err := one(pickAWinner, 0).Merge(one(longShot, 1)); err == nil || !strings.Contains(err.Error(), "of 3 and of 2 seats") {
		t.Errorf("got %v", err)
	}
}

func TestSeedsSurviveAToolThatRounds(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		seed := rapid.OneOf(rapid.Uint64(), rapid.Uint64Range(1<<53-3, 1<<53+3))
		want := bot.SeedRange{First: seed.Draw(rt, "first"), Last: seed.Draw(rt, "last")}
		written := must(json.Marshal(want))

		var numbersOnly struct{ First, Last uint64 }
		must(0, json.Unmarshal(written, &numbersOnly))
		var floats any
		must(0, json.Unmarshal(written, &floats))
		var got bot.SeedRange
		must(0, json.Unmarshal(must(json.Marshal(floats)), &got))
		if got != want || bot.SeedRange(numbersOnly) != want {
			rt.Errorf("%s was read as %v, and by its numbers as %v", written, got, numbersOnly)
		}
	})
	for _, text := range []string{
		`{"first": 1, "last": 2, "exact": "1-3"}`, `{"first": 1, "last": 2, "exact": "1"}`,
		`{"first": 1, "last": 1.8e19}`, `{"first": -1, "last": 2}`, `{"first": "one"}`,
	} {
		var got bot.SeedRange
		if json.Unmarshal([]byte(text), &got) == nil {
			t.Errorf("%s was read as %v", text, got)
		}
	}
}

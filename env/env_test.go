package env_test

import (
	"errors"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/env"
)

func TestARefusedStepNamesTheGameAndChangesNothing(t *testing.T) {
	opts := env.Options{Size: 3, Seed: 1, Workers: 2}
	b, twin := open("heist", four, opts), open("heist", four, opts)
	end := int32(slices.Index(b.Actions(), "end"))
	for words, ids := range map[string][]int32{
		"game 2 has no id: want 3 ids, got 2":     {0, 0},
		"game 0 has no id":                        nil,
		"there is no game 3: want 3 ids, got 4":   {0, 0, 0, 0},
		"game 1: illegal action: id -1 is not":    {0, -1, 0},
		"game 2: illegal action: id 9999 is not":  {0, 0, 9999},
		`"end": illegal action: seat 0 must choo`: {0, 0, end},
	} {
		wantError(t, b.Step(ids), heistgames.ErrIllegalAction, words)
	}
	wantError(t, b.StepInto(make([]float32, 7), []int32{0, 0, 0}), nil, "got 7")
	playAlike(t, twin, b, 10)
}

func TestBadOptions(t *testing.T) {
	heist := must(catalog.Lookup("heist"))
	for words, opts := range map[string]env.Options{
		"size: -1":             {Size: -1},
		"size: 65537":          {Size: 1<<16 + 1},
		"players: 7":           {Players: 7},
		"workers: -2":          {Workers: -2},
		"maxActions: -1":       {MaxActions: -1},
		"shaping: NaN":         {Shaping: math.NaN()},
		"each of 4 seats":      {Bots: []string{"", "new"}},
		"every seat has a bot": {Bots: []string{"new", "new", "new", "new"}},
		`seat 2: unknown bot`:  {Bots: []string{"", "new", "old", "new"}},
		"1000 deals in a row":  {Bots: []string{"new", "new", "new", ""}, MaxActions: 2},
	} {
		_, err := env.New(heist, []byte(four), opts)
		wantError(t, err, heistgames.ErrInvalidConfig, words)
	}
	_, err := env.New(heist, []byte(`{"players": 9}`), env.Options{})
	wantError(t, err, heistgames.ErrInvalidConfig, "players")
	_, err = env.New(heist, nil, env.Options{Bots: []string{"", "old"}})
	wantError(t, err, catalog.ErrUnknownBot, `"old"`)
	_, err = env.New(catalog.Game{}, []byte(four), env.Options{})
	wantError(t, err, catalog.ErrUnknownGame, "zero Game")
}

func TestHowManyPlay(t *testing.T) {
	three := []string{"", "new", "new"}
	for _, c := range []struct {
		config []byte
		opts   env.Options
		want   int
	}{
		{nil, env.Options{}, 4},
		{nil, env.Options{Players: 2}, 2},
		{[]byte(`{"rounds": 2}`), env.Options{Bots: three}, 3},
		{[]byte(`{"players": 5}`), env.Options{}, 5},
		{[]byte(`{"players": 5}`), env.Options{Players: 3, Bots: three}, 3},
	} {
		if got := must(env.New(must(catalog.Lookup("heist")), c.config, c.opts)).Players(); got != c.want {
			t.Errorf("%s with %+v seats %d; want %d", c.config, c.opts, got, c.want)
		}
	}
}

func TestTheZeroBatch(t *testing.T) {
	var b env.Batch
	_, unsaved := b.Save()
	for _, err := range []error{b.Step(nil), b.StepInto(nil, nil), b.Reset(1), b.Restore(nil), unsaved} {
		wantError(t, err, heistgames.ErrInvalidState, "zero Batch")
	}
	none, has := b.Episode(0)
	_, err := none.Record()
	wantError(t, err, heistgames.ErrInvalidState, "zero Episode")
	if none.Seed() != 0 || none.Outcome().Reason != "" || none.AppendFeatures(nil, 0) != nil || none.ViewString(0) != "" {
		t.Error("the zero Episode has a game")
	}
	_, had := b.LastEpisode(0)
	if has || had || b.Size() != 0 || b.Features() != nil {
		t.Error("the zero Batch has a game")
	}
}

var withBots = env.Options{
	Size: 5, Seed: 3, Bots: []string{"new", "", "random", "search:2"},
	SkipForced: true, Shaping: 1, MaxActions: 150, Record: true,
}

func TestAnyNumberOfWorkersGivesOneResult(t *testing.T) {
	for _, name := range gameNames {
		for _, workers := range []int{2, 64} {
			opts := withBots
			opts.Workers = workers
			if playAlike(t, open(name, four, withBots), open(name, four, opts), 40) == 0 {
				t.Errorf("%s: no game ended", name)
			}
		}
	}
}

func TestResetIsNew(t *testing.T) {
	used, rng := open("heist", four, withBots), dice.New(1)
	for range 40 {
		check(used.Step(randomIDs(used, &rng)))
	}
	opts := withBots
	opts.Seed = 99
	fresh := open("heist", four, opts)
	check(used.Reset(99))
	if _, had := used.LastEpisode(0); had || results(used) != results(fresh) {
		t.Error("a reset kept something of the earlier games")
	}
	playAlike(t, used, fresh, 40)
}

func TestStepInto(t *testing.T) {
	opts, rng := env.Options{Size: 4, MaxActions: 9}, dice.New(1)
	b, twin := open("timebreaker", four, opts), open("timebreaker", four, opts)
	mine := slices.Repeat([]float32{7}, len(b.Features()))
	for range 20 {
		ids := randomIDs(b, &rng)
		check(errors.Join(b.StepInto(mine, ids), twin.Step(ids)))
		if !slices.Equal(mine, twin.Features()) || !sameRows(b, twin) {
			t.Fatal("StepInto differs from Step")
		}
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	for _, name := range gameNames {
		for _, opts := range []env.Options{
			{Size: 8},
			{Size: 8, CompactFeatures: true, MaxActions: 100},
			{Size: 8, SkipForced: true, Shaping: 1, FullFeatures: true, MaxActions: 100, Workers: 2},
		} {
			b, rng := open(name, four, opts), dice.New(1)
			script := make([][]int32, 400)
			for i := range script {
				script[i] = randomIDs(b, &rng)
				check(b.Step(script[i]))
			}
			const forTheReset = 10
			total := testing.AllocsPerRun(1, func() {
				check(b.Reset(0))
				for _, ids := range script {
					check(b.Step(ids))
				}
			})
			if total > forTheReset {
				t.Errorf("%s, %+v: %d steps allocate %v times", name, opts, len(script), total)
			}
		}
	}
}

func TestFeaturesKeepToTheirBounds(t *testing.T) {
	for name, configs := range map[string][]string{
		"heist": {
			four, `{"players": 2, "rounds": 3, "maxTurns": 400}`,
			`{"players": 2, "tools": {"+1": 30, "skip": 20, "bamboozled": 9}, "codes": [1,1,1,1,1,1,1,1,1,1,2,2,2]}`,
		},
		"timebreaker":  {four, `{"players": 2, "maxTurns": 50}`},
		"breakthesafe": {`{"players": 2}`, `{"players": 3, "manualDice": true}`},
	} {
		for i, config := range configs {
			b, rng := open(name, config, env.Options{Size: 4, FullFeatures: i > 0}), dice.New(1)
			low, high := b.Bounds()
			if slices.Min(low) != 0 || slices.Max(low) != 0 || slices.Min(high) < 1 || slices.Max(high) > 64 {
				t.Errorf("%s %s: the bounds are not those of flags and counts: %v", name, config, high)
			}
			for range 800 {
				check(b.Step(randomIDs(b, &rng)))
				for _, features := range [][]float32{b.Features(), b.LastFeatures()} {
					for row := range slices.Chunk(features, b.NumFeatures()) {
						for f, value := range row {
							if value < low[f] || value > high[f] {
								t.Fatalf("%s %s: feature %d is %v, above %v", name, config, f, value, high[f])
							}
						}
					}
				}
			}
		}
	}
}

// episodes plays at random and visits the first n games to end, with seat 0's return.
func episodes(b *env.Batch, n int, visit func(last env.Episode, total float32)) {
	rng, total := dice.New(1), float32(0)
	for n > 0 {
		check(b.Step(randomIDs(b, &rng)))
		total += b.Rewards()[0]
		if b.Terminated()[0] || b.Truncated()[0] {
			visit(found(b.LastEpisode(0)), total)
			total = 0
			n--
		}
	}
}

func TestBotsPlayTheOtherSeatsAndTheirGamesReplay(t *testing.T) {
	for _, name := range gameNames[:2] {
		b, botWins := open(name, `{"players": 2}`, env.Options{Bots: []string{"", "new"}, Record: true}), 0
		episodes(b, 30, func(last env.Episode, total float32) {
			match := must(catalog.Load(must(last.Record())))
			if match.Outcome() != last.Outcome() || match.ToMove() != -1 || b.Movers()[0] != 0 {
				t.Fatalf("%s: the record ends with %v; want %v", name, match.Outcome(), last.Outcome())
			}
			if last.Outcome().Winners.Has(0) != (total == 1) {
				t.Fatalf("%s: the learner got %v, and %v", name, total, last.Outcome())
			}
			if last.Outcome().Winners.Has(1) {
				botWins++
			}
		})
		if botWins < 22 {
			t.Errorf("%s: the bot won %d of 30 games against random play", name, botWins)
		}
	}
}

func TestABotCannotChooseItsDice(t *testing.T) {
	opts := env.Options{Bots: []string{"", "new"}, Record: true}
	throws := map[string]bool{}
	episodes(open("breakthesafe", `{"players": 2, "manualDice": true}`, opts), 10, func(last env.Episode, _ float32) {
		match := must(catalog.Load(must(last.Record())))
		for index := range match.Index() {
			entry := found(match.Entry(0, index))
			if entry.Seat == 1 && strings.HasPrefix(entry.Action, "roll") {
				throws[entry.Action] = true
			}
		}
	})
	if len(throws) < 50 {
		t.Errorf("the bot threw %d of the 60 outcomes", len(throws))
	}
}

func TestShapingTellsRandomGamesOfBreakTheSafeApart(t *testing.T) {
	returns := map[float32]bool{}
	episodes(open("breakthesafe", four, env.Options{Shaping: 1}), 20, func(last env.Episode, total float32) {
		if last.Outcome().Winners != 0 || total <= -1 || total >= 1 {
			t.Errorf("%v, with the return %v", last.Outcome(), total)
		}
		returns[total] = true
	})
	if len(returns) < 15 {
		t.Errorf("20 lost games have only %d different returns", len(returns))
	}
}

func TestARestoredBatchGoesOnAlike(t *testing.T) {
	for _, name := range gameNames {
		b, rng := open(name, four, withBots), dice.New(2)
		for range 50 {
			check(b.Step(randomIDs(b, &rng)))
		}
		opts := withBots
		opts.Seed = 1000
		twin := open(name, four, opts)
		check(twin.Restore(must(b.Save())))
		if !sameRows(b, twin) || !slices.Equal(must(found(b.LastEpisode(4)).Record()), must(found(twin.LastEpisode(4)).Record())) {
			t.Errorf("%s: the restored batch differs", name)
		}
		playAlike(t, b, twin, 40)
	}
}

func TestCheckpoints(t *testing.T) {
	pinned := string(must(os.ReadFile("testdata/format1.checkpoint.json")))
	b := open("heist", `{"players": 2}`, env.Options{Size: 2, MaxActions: 3, Record: true})
	check(b.Restore([]byte(pinned)))

	// The file was written after these steps.
	twin := open("heist", `{"players": 2}`, env.Options{Size: 2, MaxActions: 3, Record: true, Seed: math.MaxUint64 - 9})
	for range 4 {
		check(twin.Step([]int32{legalIDs(twin, 0)[0], legalIDs(twin, 1)[1]}))
	}
	for _, c := range []struct{ old, bad, words string }{
		{`"format":1`, `"format":2`, "upgrade"},
		{`"heist"`, `"chess"`, `"chess"`},
		{`"players":2`, `"players":3`, "another config"},
		{`"games":[`, `"games":[{},`, "the save has 3"},
		{`"ids":[1]`, `"ids":[-5]`, "game 1: illegal action: id -5"},
		{`"ids":[1]`, `"ids":[1,1,1]`, "game 1: action 3"},
		{`}]}`, ``, "unexpected end"},
	} {
		wantError(t, b.Restore([]byte(strings.Replace(pinned, c.old, c.bad, 1))), heistgames.ErrInvalidState, c.words)
	}
	if !slices.Equal(must(b.Save()), must(twin.Save())) || !sameRows(b, twin) {
		t.Errorf("the pinned checkpoint opens as %s; want %s", must(b.Save()), must(twin.Save()))
	}

	forgetful := open("heist", four, env.Options{})
	_, err := forgetful.Save()
	wantError(t, err, nil, "option Record")
	_, err = found(forgetful.Episode(0)).Record()
	wantError(t, err, nil, "option Record")
}

func TestTheExpertsKeepUpWithABatch(t *testing.T) {
	for _, name := range gameNames {
		opts := env.Options{Bots: []string{"expert", ""}, MaxActions: 12, Record: true}
		b, twin := open(name, `{"players": 2}`, opts), open(name, `{"players": 2}`, opts)
		playAlike(t, b, twin, 3)
		check(twin.Restore(must(b.Save())))
		if playAlike(t, b, twin, 12) == 0 {
			t.Errorf("%s: no game ended", name)
		}
	}
}

func TestACheckpointOpensUnderAnyWayToWriteItsConfig(t *testing.T) {
	ways := []string{`{"players":2}`, `{"players":2,"rounds":1}`, `{"players":2,"handSize":5,"codes":[9,9,8,8,7,7,6,6,5,5,4,4,3,3,2,2,1,1]}`}
	for _, made := range ways {
		save := must(open("heist", made, env.Options{Record: true}).Save())
		released := regexp.MustCompile(`"config":\{.*?\}`).ReplaceAll(save, []byte(`"config":`+made))
		for _, config := range ways {
			b := open("heist", config, env.Options{Record: true})
			if err := errors.Join(b.Restore(save), b.Restore(released)); err != nil {
				t.Errorf("made under %s and restored under %s: %v", made, config, err)
			}
		}
		err := open("heist", `{"players":2,"rounds":2}`, env.Options{}).Restore(save)
		wantError(t, err, heistgames.ErrInvalidState, "another config")
	}
}

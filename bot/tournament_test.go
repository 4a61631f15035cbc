package bot_test

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

type (
	toyBot   = bot.Bot[toyView, string]
	heistBot = bot.Bot[heist.View, heist.Action]
)

func always(action string) toyBot {
	return func(context.Context, toyView, []string, *dice.RNG) (string, error) { return action, nil }
}

func seeds(first, last uint64) []bot.SeedRange { return []bot.SeedRange{{First: first, Last: last}} }

// gamesOf plays a tournament of toy games, and returns each game too.
func gamesOf(t *testing.T, rules *toyRules, opts bot.TournamentOptions, bots ...toyBot) (result bot.Result, games []bot.GameResult) {
	opts.EachGame = func(g bot.GameResult) error {
		games = append(games, g)
		return nil
	}
	result = must(bot.Tournament(t.Context(), newToy, rules, opts, bots...))
	return result, games
}

func TestTournamentCounts(t *testing.T) {
	opts := bot.TournamentOptions{FirstSeed: 5, Seeds: 10, MaxActions: 7}
	// The bot in seat 0 names the winner. Bot 1 follows bot 0 in some seeds, and bot 2 in the others.
	var ones, twos int64
	_, games := gamesOf(t, pickAWinner, opts, always("0"), always("0"), always("0"))
	for g := range slices.Chunk(games, 3) {
		if g[0].Bots[1] == 1 {
			ones++
		} else {
			twos++
		}
	}
	type endings = map[heistgames.Reason]int64
	for _, test := range []struct {
		name string
		bots []toyBot
		want bot.Result
	}{
		{"every bot has every seat", []toyBot{always("0"), always("0"), always("0")},
			bot.Result{Games: 30, Actions: 30, Wins: []int64{10, 10, 10}, Detail: bot.Detail{
				SeatWins: []int64{30, 0, 0}, Endings: endings{"end": 30}, Lengths: map[int]int64{1: 30},
				BotSeeds:  [][]int64{{0, 10, 0, 0}, {0, 10, 0, 0}, {0, 10, 0, 0}},
				SeatSeeds: [][]int64{{0, 0, 0, 10}, {10, 0, 0, 0}, {10, 0, 0, 0}},
			}}},
		{"a win goes to the bot in the seat", []toyBot{always("1"), always("0"), always("2")},
			bot.Result{Games: 30, Actions: 30, Wins: []int64{twos, 3*ones + twos, twos}, Detail: bot.Detail{
				SeatWins: []int64{10, 10, 10}, Endings: endings{"end": 30}, Lengths: map[int]int64{1: 30},
				BotSeeds:  [][]int64{{ones, twos, 0, 0}, {0, twos, 0, ones}, {ones, twos, 0, 0}},
				SeatSeeds: [][]int64{{0, 10, 0, 0}, {0, 10, 0, 0}, {0, 10, 0, 0}},
			}}},
		{"shared, winnerless and endless games", []toyBot{always("0 and 1"), always("nobody"), always("start")},
			bot.Result{Games: 30, Actions: 90, NoWinner: 10, Unfinished: 10, Wins: []int64{10, ones, twos}, Detail: bot.Detail{
				SeatWins: []int64{10, 10, 0}, Endings: endings{"end": 20}, Lengths: map[int]int64{1: 20, 7: 10},
				BotSeeds:  [][]int64{{0, 10, 0, 0}, {twos, ones, 0, 0}, {ones, twos, 0, 0}},
				SeatSeeds: [][]int64{{0, 10, 0, 0}, {0, 10, 0, 0}, {10, 0, 0, 0}},
			}}},
		{"one bot has all the seats", []toyBot{always("0 and 1")},
			bot.Result{Games: 10, Actions: 10, Wins: []int64{10}, Detail: bot.Detail{
				SeatWins: []int64{10, 10, 0}, Endings: endings{"end": 10}, Lengths: map[int]int64{1: 10},
				BotSeeds: [][]int64{{0, 10}}, SeatSeeds: [][]int64{{0, 10}, {0, 10}, {10, 0}},
			}}},
	} {
		t.Run(test.name, func(t *testing.T) {
			got := must(bot.Tournament(t.Context(), newToy, pickAWinner, opts, test.bots...))
			test.want.Seeds, test.want.MaxActions, test.want.Detail.Games = seeds(5, 14), 7, test.want.Games
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestEverySeatingComesUpAlike(t *testing.T) {
	rules := &toyRules{players: 4, positions: pickAWinner.positions}
	result, games := gamesOf(t, rules, bot.TournamentOptions{Seeds: 1200}, always("1"), always("nobody"), always("nobody"), always("nobody"))
	seen := map[[4]int]int{}
	for i, g := range games {
		seen[[4]int(g.Bots)]++
		first := games[i-g.Rotation].Bots
		if g.Seed != uint64(i/4) || g.Rotation != i%4 || g.Bots[g.Rotation] != 0 || g.Bots[(g.Rotation+1)%4] != first[1] {
			t.Fatalf("game %d is %+v, and its seed began with %v", i, g, first)
		}
	}
	for seating, n := range seen {
		if len(seen) != 24 || n < 160 || n > 240 {
			t.Errorf("of %d seatings, %v came up %d times; want 24, about 200 times each", len(seen), seating, n)
		}
	}
	if copies := result.Wins[1:]; slices.Min(copies) < 350 {
		t.Errorf("bot 0 gives each game to its neighbour, and three copies won %v", copies)
	}
}

func TestEachGameIsToldWhole(t *testing.T) {
	_, got := gamesOf(t, pickAWinner, bot.TournamentOptions{FirstSeed: 3, Seeds: 1}, always("2"))
	_, endless := gamesOf(t, pickAWinner, bot.TournamentOptions{Seeds: 1, MaxActions: 4}, always("start"))
	want := []bot.GameResult{
		{Seed: 3, Bots: []int{0, 0, 0}, Actions: 1, Over: true, State: toy{rules: pickAWinner, at: "2"},
			Outcome: heistgames.Outcome{Winners: heistgames.SeatsOf(2), Reason: "end"}},
		{Bots: []int{0, 0, 0}, Actions: 4, State: toy{rules: pickAWinner, at: "start"}},
	}
	if diff := cmp.Diff(want, append(got, endless...)); diff != "" {
		t.Error(diff)
	}
}

func TestEachGameCanStopTheTournamentButNotSpoilIt(t *testing.T) {
	enough := errors.New("enough")
	got, err := randomHeist(t.Context(), bot.TournamentOptions{Seeds: math.MaxInt, EachGame: func(g bot.GameResult) error {
		clear(g.Bots)
		if g.Seed == 20 && g.Rotation == 1 {
			return enough
		}
		return nil
	}})
	if diff := cmp.Diff(must(randomHeist(t.Context(), bot.TournamentOptions{Seeds: 20})), got); diff != "" || !errors.Is(err, enough) {
		t.Error(err, diff)
	}
}

func TestTournamentDefaultsAreFinite(t *testing.T) {
	if got := must(bot.Tournament(t.Context(), newToy, pickAWinner, bot.TournamentOptions{}, always("0"))); got.Games != 1000 {
		t.Errorf("%d games, want 1,000", got.Games)
	}
	got := must(bot.Tournament(t.Context(), newToy, pickAWinner, bot.TournamentOptions{Seeds: 1}, always("start")))
	if got.Unfinished != 1 || got.Actions != 100_000 {
		t.Errorf("an endless game gave %+v", got)
	}
}

func TestGameWonOnTheLastAllowedActionIsWon(t *testing.T) {
	opts := bot.TournamentOptions{FirstSeed: math.MaxUint64, Seeds: 1, MaxActions: 1}
	if got := must(bot.Tournament(t.Context(), newToy, pickAWinner, opts, always("0"))); got.Unfinished != 0 || got.Wins[0] != 1 {
		t.Errorf("got %+v", got)
	}
}

func randomHeist(ctx context.Context, opts bot.TournamentOptions) (bot.Result, error) {
	random := bot.Random[heist.View]()
	return bot.Tournament(ctx, heist.New, heist.Config{Players: 2, MaxTurns: 60}, opts, random, random)
}

func TestResultIsTheSameHoweverTheWorkIsSplit(t *testing.T) {
	want := must(randomHeist(t.Context(), bot.TournamentOptions{Seeds: 80, Workers: 1}))
	for _, workers := range []int{2, 7} {
		if diff := cmp.Diff(want, must(randomHeist(t.Context(), bot.TournamentOptions{Seeds: 80, Workers: workers}))); diff != "" {
			t.Errorf("%d workers: %s", workers, diff)
		}
	}
	late := must(randomHeist(t.Context(), bot.TournamentOptions{FirstSeed: 30, Seeds: 50}))
	if diff := cmp.Diff(want, must(late.Merge(must(randomHeist(t.Context(), bot.TournamentOptions{Seeds: 30}))))); diff != "" {
		t.Errorf("merged: %s", diff)
	}
}

func TestWorkersPlayAtOnce(t *testing.T) {
	var arrived sync.WaitGroup
	arrived.Add(3)
	waits := func(context.Context, toyView, []string, *dice.RNG) (string, error) {
		arrived.Done()
		arrived.Wait()
		return "0", nil
	}
	if got := must(bot.Tournament(t.Context(), newToy, pickAWinner, bot.TournamentOptions{Seeds: 1, Workers: 3}, waits, waits, waits)); got.Games != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestCancelKeepsWholeSeeds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	got, err := randomHeist(ctx, bot.TournamentOptions{FirstSeed: 9, Seeds: math.MaxInt, Workers: 2, Progress: func(done int) {
		if calls++; done != calls {
			t.Errorf("call %d of Progress says %d", calls, done)
		}
		if done == 10 {
			cancel()
		}
	}})
	var failure *bot.GameError
	if !errors.Is(err, context.Canceled) || errors.As(err, &failure) || calls < 10 {
		t.Fatalf("got %v after %d seeds", err, calls)
	}
	if diff := cmp.Diff(must(randomHeist(t.Context(), bot.TournamentOptions{FirstSeed: 9, Seeds: calls})), got); diff != "" {
		t.Error(diff)
	}
}

func TestMoveMadeAfterCancelIsNotCounted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	hurried := func(context.Context, toyView, []string, *dice.RNG) (string, error) {
		cancel()
		return "0", nil
	}
	if got, err := bot.Tournament(ctx, newToy, pickAWinner, bot.TournamentOptions{}, hurried); got.Games != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFailureNamesTheSeedThatRepeatsIt(t *testing.T) {
	errOwn := errors.New("gave up")
	for _, test := range []struct {
		name  string
		fault func(legal []heist.Action) (heist.Action, error)
		is    error
		says  string
	}{
		{"error", func([]heist.Action) (heist.Action, error) { return heist.End(), errOwn }, errOwn, "gave up"},
		{"panic", func([]heist.Action) (heist.Action, error) { panic("oops") }, nil, "panic: oops"},
		{"panic with an error", func([]heist.Action) (heist.Action, error) { panic(errOwn) }, errOwn, "panic: gave up"},
		{"Goexit", func(l []heist.Action) (heist.Action, error) { runtime.Goexit(); return l[0], nil }, nil, "Goexit"},
		{"illegal move", func([]heist.Action) (heist.Action, error) { return heist.Choose(99), nil }, heist.ErrIllegalAction, "choose 99"},
	} {
		t.Run(test.name, func(t *testing.T) {
			random := bot.Random[heist.View]()
			var flaky heistBot = func(ctx context.Context, view heist.View, legal []heist.Action, rng *dice.RNG) (heist.Action, error) {
				if rng.IntN(1500) == 0 {
					return test.fault(legal)
				}
				return random(ctx, view, legal, rng)
			}
			play := func(opts bot.TournamentOptions) (bot.Result, *bot.GameError) {
				result, err := bot.Tournament(t.Context(), heist.New, heist.Config{Players: 2}, opts, random, flaky)
				var failure *bot.GameError
				if !errors.As(err, &failure) {
					t.Fatalf("got %v", err)
				}
				return result, failure
			}
			result, failure := play(bot.TournamentOptions{FirstSeed: 100, Workers: 4})
			if failure.Bot != 1 || failure.Seat != 1-failure.Rotation || result.Games != 2*int64(failure.Seed-100) {
				t.Errorf("got %+v after %d games", failure, result.Games)
			}
			if !strings.Contains(failure.Error(), test.says) || test.is != nil && !errors.Is(failure, test.is) {
				t.Errorf("got %v", failure)
			}
			if strings.HasPrefix(test.name, "panic") != strings.Contains(failure.Stack, "tournament_test.go") {
				t.Errorf("the stack is %q", failure.Stack)
			}
			if _, again := play(bot.TournamentOptions{FirstSeed: failure.Seed, Seeds: 1, Workers: 1}); again.Error() != failure.Error() {
				t.Errorf("%v was repeated as %v", failure, again)
			}
		})
	}
}

func TestBotCannotTickEvenByChangingTheList(t *testing.T) {
	ticks := func(_ context.Context, _ breakthesafe.View, legal []breakthesafe.Action, _ *dice.RNG) (breakthesafe.Action, error) {
		legal[0] = must(breakthesafe.ParseAction("tick 1s"))
		return legal[0], nil
	}
	_, err := bot.Tournament(t.Context(), breakthesafe.New, breakthesafe.Config{Players: 2, RealTime: true}, bot.TournamentOptions{Seeds: 1}, ticks)
	if !errors.Is(err, heistgames.ErrIllegalAction) {
		t.Errorf("got %v", err)
	}
}

func TestBotCannotPickItsThrow(t *testing.T) {
	got := must(bot.Tournament(t.Context(), newToy, longShot, bot.TournamentOptions{Seeds: 2000}, always("hit")))
	if hits := got.Wins[0]; hits < 150 || hits > 250 {
		t.Errorf("%d hits in 2,000 throws, want about 200", hits)
	}
}

func TestEveryGameHasItsOwnNumbers(t *testing.T) {
	drawn := map[uint64]bool{}
	for seed := range uint64(50) {
		deal := dice.New(seed)
		drawn[deal.Uint64()] = true
	}
	draws := func(_ context.Context, _ toyView, _ []string, rng *dice.RNG) (string, error) {
		drawn[rng.Uint64()] = true
		return "0", nil
	}
	must(bot.Tournament(t.Context(), newToy, pickAWinner, bot.TournamentOptions{Seeds: 50, Workers: 1}, draws, draws, draws))
	if len(drawn) != 50+150 {
		t.Errorf("50 deals and 150 games drew %d different numbers", len(drawn))
	}
}

func TestTournamentRefusesBadInput(t *testing.T) {
	random := bot.Random[heist.View]()
	for _, test := range []struct {
		players int
		opts    bot.TournamentOptions
		bots    []heistBot
		want    string
	}{
		{1, bot.TournamentOptions{}, []heistBot{random}, "players"},
		{3, bot.TournamentOptions{}, nil, "0 bots for 3 seats"},
		{3, bot.TournamentOptions{}, []heistBot{random, random}, "2 bots for 3 seats"},
		{2, bot.TournamentOptions{}, []heistBot{random, nil}, "bot 1 is nil"},
		{2, bot.TournamentOptions{Seeds: -1}, []heistBot{random}, "Seeds"},
		{2, bot.TournamentOptions{MaxActions: -1}, []heistBot{random}, "MaxActions"},
		{2, bot.TournamentOptions{Workers: math.MaxInt}, []heistBot{random}, "Workers"},
		{2, bot.TournamentOptions{FirstSeed: math.MaxUint64, Seeds: 2}, []heistBot{random}, "past the last seed"},
	} {
		_, err := bot.Tournament(t.Context(), heist.New, heist.Config{Players: test.players}, test.opts, test.bots...)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestKeptActionsReplayEachGame(t *testing.T) {
	result := must(randomHeist(t.Context(), bot.TournamentOptions{Seeds: 70, Workers: 1, KeepActions: true, EachGame: func(g bot.GameResult) error {
		s := must(heist.New(heist.Config{Players: 2, MaxTurns: 60}, g.Seed))
		for _, action := range g.Played {
			s = must(s.Next(must(heist.ParseAction(action))))
		}
		if !s.Over() || !s.Equal(g.State.(heist.State)) {
			t.Errorf("the %d actions of seed %d lead to\n%v", len(g.Played), g.Seed, s)
		}
		return nil
	}}))
	if result.Games != 140 {
		t.Errorf("%d games", result.Games)
	}
}

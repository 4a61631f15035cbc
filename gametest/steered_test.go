package gametest_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot/safebot"
	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/gametest"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

var (
	timeConfig = timebreaker.Config{Players: 3}
	safeConfig = breakthesafe.Config{Players: 4}
)

func inCustody(s timebreaker.State) bool {
	return slices.ContainsFunc(s.View(0).Seats, func(seat timebreaker.SeatView) bool { return seat.Custody })
}

func hasEveryKey(s breakthesafe.State) bool {
	keys := 0
	for _, seat := range s.View(0).Seats {
		keys += seat.Keys
	}
	return keys == 4
}

// percentReaching returns how many in a hundred of n games have such a state.
func percentReaching[S, A any](games *rapid.Generator[gametest.Trace[S, A]], n int, such func(S) bool) float64 {
	reached := 0
	for i := range n {
		if slices.ContainsFunc(games.Example(i).States, such) {
			reached++
		}
	}
	return 100 * float64(reached) / float64(n)
}

func TestFewReachableGamesHaveNoAction(t *testing.T) {
	games, empty := gametest.Reachable(newToy, ""), 0
	for i := range 500 {
		if len(games.Example(i).Actions) == 0 {
			empty++
		}
	}
	if empty > 10 {
		t.Errorf("%d of 500 games have no action; want at most 2%%", empty)
	}
}

func TestMostSteeredGamesReachTheLateRules(t *testing.T) {
	custody := percentReaching(gametest.Steered(timebreaker.New, timeConfig, timebot.New(), 0), 20, inCustody)
	lastKey := percentReaching(gametest.Steered(breakthesafe.New, safeConfig, safebot.New(), 0), 10, hasEveryKey)
	if custody <= 50 || lastKey <= 50 {
		t.Errorf("%v%% reach custody and %v%% the last key", custody, lastKey)
	}
}

// BenchmarkLateRules reports how many of each generator's games get to them.
func BenchmarkLateRules(b *testing.B) {
	report := func(name string, times *rapid.Generator[gametest.Trace[timebreaker.State, timebreaker.Action]],
		safes *rapid.Generator[gametest.Trace[breakthesafe.State, breakthesafe.Action]],
	) {
		b.Run(name, func(b *testing.B) {
			b.ReportMetric(percentReaching(times, b.N, inCustody), "%custody")
			b.ReportMetric(percentReaching(safes, b.N, hasEveryKey), "%last-key")
		})
	}
	report("Reachable", gametest.Reachable(timebreaker.New, timeConfig), gametest.Reachable(breakthesafe.New, safeConfig))
	report("WholeGames", gametest.WholeGames(timebreaker.New, timeConfig, 0), gametest.WholeGames(breakthesafe.New, safeConfig, 0))
	report("Steered",
		gametest.Steered(timebreaker.New, timeConfig, timebot.New(), 0), gametest.Steered(breakthesafe.New, safeConfig, safebot.New(), 0))
}

// steeredFailure returns what rapid says of toy games, steered by a bot that
// always gives one answer, whose count must stay below a number.
func steeredFailure(t *testing.T, answer move, answerErr error, below int) string {
	shrinkFully(t)
	games := gametest.Steered(newToy, "", func(context.Context, toyView, []move, *dice.RNG) (move, error) { return answer, answerErr }, 0)
	return failureOf(t, func(t rapid.TB) {
		rapid.Check(t, func(t *rapid.T) {
			if slices.ContainsFunc(games.Draw(t, "game").States, func(s toy) bool { return s.count >= below }) {
				t.Fatal("the count is too high")
			}
		})
	})
}

func TestASteeredFailureShrinks(t *testing.T) {
	for want, got := range map[string]string{
		"game: seed 0, actions []":                                   steeredFailure(t, "add one", nil, 0),
		"game: seed 0, actions [add one, add one, add one, add one]": steeredFailure(t, "add one", nil, 4),
		`the bot chooses "shout", which is not listed`:               steeredFailure(t, "shout", nil, 9),
		"after seed 0, actions [] the bot fails: no idea":            steeredFailure(t, "pass", errors.New("no idea"), 9),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("want %q, got:\n%s", want, got)
		}
	}
}

func TestSteeredGamesStrayAndKeepToTheLimit(t *testing.T) {
	games := gametest.Steered(newToy, "", func(context.Context, toyView, []move, *dice.RNG) (move, error) { return "pass", nil }, 30)
	var all []move
	for i := range 20 {
		game := games.Example(i)
		all = append(all, game.Actions...)
		if len(game.Actions) > 30 || len(game.States) != len(game.Actions)+1 {
			t.Errorf("%v has %d states", game, len(game.States))
		}
	}
	if !slices.Contains(all, "draw") || !slices.Contains(all, "add one") {
		t.Errorf("the games never stray from the bot: %v", all)
	}
}

// go-cmp panics on an unexported field, unless its type has an Equal method.
func TestGoCmpTakesWhatTheGamesReturn(t *testing.T) {
	values := func(seed uint64) []any {
		rng := dice.New(seed)
		h := gametest.WholeGames(heist.New, heist.Config{Players: 2}, 50).Example(int(seed))
		tb := gametest.WholeGames(timebreaker.New, timeConfig, 50).Example(int(seed))
		cfg := breakthesafe.Config{Players: 2, Board: breakthesafe.DefaultLayout()}
		cfg.Board.Rooms['u'] = breakthesafe.RoomLayout{Name: strings.Repeat("!", int(seed)), Kind: breakthesafe.RoomPlain}
		safe := gametest.WholeGames(breakthesafe.New, cfg, 50).Example(int(seed))
		var events []breakthesafe.Event
		for i, a := range safe.Actions {
			_, events, _ = safe.States[i].AppendApply(events, a)
		}
		return []any{
			rng, &rng, safe.State().Board(), events, h, tb, safe,
			h.State().View(0), tb.State().View(0), safe.State().View(0),
			h.State().Snapshot(), tb.State().Snapshot(), safe.State().Snapshot(),
		}
	}
	same, other := values(1), values(2)
	for i, v := range values(1) {
		if cmp.Diff(v, same[i]) != "" || cmp.Diff(v, other[i]) == "" {
			t.Errorf("go-cmp is wrong about a %T", v)
		}
	}
}

package timebot_test

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/internal/forced"
	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/dice"
	tb "github.com/heistgames/heistgames/timebreaker"
)

// hidesAWin reports whether a search with no shortcuts finds a win time after
// time, and the players never do. Any one search may take a line that a rare deal
// or reply refutes.
func hidesAWin(s tb.State, rng *dice.RNG) bool {
	for range 12 {
		s = s.Resample(s.ToMove(), rng)
		if _, sees := timebot.ForcedWin(s, rng); sees {
			return false
		}
		if _, wins := forced.Win(s, s.Legal(), forced.Shortcuts[tb.State, tb.Action]{}, rng); !wins {
			return false
		}
	}
	return true
}

func TestPublicFactsHideNoForcedWin(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		cfg := tb.Config{
			Players:    rapid.IntRange(2, 4).Draw(rt, "players"),
			AutoArrest: rapid.Bool().Draw(rt, "autoArrest"), LateDump: rapid.Bool().Draw(rt, "lateDump"),
		}
		var game []tb.State
		recorded := func(ctx context.Context, v tb.View, legal []tb.Action, rng *dice.RNG) (tb.Action, error) {
			if len(legal) > 1 && legal[0] != tb.Arrest() {
				game = append(game, must(v.Sample(rng)))
			}
			return players["New"](ctx, v, legal, rng)
		}
		seed := uint64(rapid.Uint32().Draw(rt, "seed"))
		must(bot.Tournament(t.Context(), tb.New, cfg, bot.TournamentOptions{FirstSeed: seed, Seeds: 1, Workers: 1}, recorded))
		rng := dice.New(seed)
		for _, s := range game[max(len(game)-4, 0):] {
			if v := s.View(s.ToMove()); hidesAWin(s, &rng) {
				rt.Fatalf("a win is hidden in phase %v, with discards %v:\n%v", v.Phase, v.Discard, v)
			}
		}
	})
}

func TestBothPreferTheWinThatGivesRivalsNoTurn(t *testing.T) {
	// Two arrows lead from gate 15 into the crashed 17, and no rival can spoil that.
	// A turn for each takes two actions, and Double Time three.
	discards := slices.Concat(
		slices.Repeat([]tb.Card{tb.StopTime, tb.OnTheMove, tb.CrashAGate}, 3),
		[]tb.Card{tb.ReturnToHQ, tb.ShutAndRun, tb.ShutAndRun, tb.JoinMe, tb.QuantumLeap},
	)
	start := after(must(tb.Arrange(tb.Config{Players: 2}, 1, tb.Position{
		Breaker: 15, Crashed: []int{17}, At: map[int]int{0: 15, 1: 3}, Discard: discards,
		Hands: map[int][]tb.Card{0: {tb.DoubleTime}},
	})), "arrest")
	for name, b := range players {
		s := start
		for s.ToMove() == 0 {
			s = must(s.Next(must(b(t.Context(), s.View(0), s.Legal(), nil))))
		}
		if s.Score(0) != 1 {
			t.Errorf("%s gave its rival a turn:\n%v", name, s)
		}
	}
}

// BenchmarkGame times whole games of four New players on one core.
func BenchmarkGame(b *testing.B) {
	b.ReportAllocs()
	must(bot.Tournament(b.Context(), tb.New, tb.Config{Players: 4}, bot.TournamentOptions{Seeds: b.N, Workers: 1}, timebot.New()))
}

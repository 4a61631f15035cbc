package heistbot_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/bot/internal/forced"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// searchFinds reports whether a search with no shortcuts finds a win time after
// time. Now and then one takes a line that a rare deal or reply refutes.
func searchFinds(s heist.State, rng *dice.RNG) bool {
	for range 4 {
		s = s.Resample(s.ToMove(), rng)
		if _, wins := forced.Win(s, s.Legal(), forced.Shortcuts[heist.State, heist.Action]{}, rng); !wins {
			return false
		}
	}
	return true
}

func TestPublicFactsHideNoForcedWin(t *testing.T) {
	checked := func(ctx context.Context, v heist.View, legal []heist.Action, rng *dice.RNG) (heist.Action, error) {
		s, sees := heistbot.Endgame(v, legal, rng)
		if !sees && len(legal) > 1 && searchFinds(s, rng) {
			return heist.Action{}, fmt.Errorf("a win is hidden in phase %v, with discards %v:\n%v", v.Phase, v.Discard, v)
		}
		return players["New"](ctx, v, legal, rng)
	}
	rapid.Check(t, func(rt *rapid.T) {
		cfg := heist.Config{
			Players: rapid.IntRange(2, 4).Draw(rt, "players"), RowLength: rapid.IntRange(2, 3).Draw(rt, "rowLength"),
			MustMove: rapid.Bool().Draw(rt, "mustMove"), KeepChoice: rapid.Bool().Draw(rt, "keepChoice"),
		}
		cfg.Codes = heist.DefaultCodes()[:cfg.Players*cfg.RowLength+rapid.IntRange(0, 2).Draw(rt, "spares")]
		cfg.Codes[0] = rapid.SampledFrom([]int{9, 5, 0}).Draw(rt, "code")
		opts := bot.TournamentOptions{FirstSeed: uint64(rapid.Uint32().Draw(rt, "seed")), Seeds: 1, Workers: 1}
		if _, err := bot.Tournament(t.Context(), heist.New, cfg, opts, checked); err != nil {
			rt.Fatal(err)
		}
	})
}

func TestBothPreferTheWinThatGivesRivalsNoTurn(t *testing.T) {
	// Ending the turn cracks a 0, and whatever the rival plays, Zeroed and an end
	// crack the other. That is three actions. With the Skip first it is four.
	cfg := heist.Config{
		Codes: slices.Repeat([]int{0}, 10),
		Tools: map[heist.Card]int{heist.Number(1): 20, heist.Number(0): 1, heist.Zeroed: 1, heist.Skip: 1},
	}
	start := must(must(heist.Restore(setUp(cfg, "0 zeroed skip", 2, 5))).Next(heist.Play(heist.Number(0))))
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
	must(bot.Tournament(b.Context(), heist.New, heist.Config{Players: 4}, bot.TournamentOptions{Seeds: b.N, Workers: 1}, heistbot.New()))
}

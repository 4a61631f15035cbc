package timebot_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/internal/forced"
	"github.com/heistgames/heistgames/bot/internal/oracle"
	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/testing/harness"
	tb "github.com/heistgames/heistgames/timebreaker"
)

// searchWins reports whether a search with no shortcuts finds a win that holds in play.
func searchWins(s tb.State, rng *dice.RNG) bool {
	search := func(s tb.State) tb.Action {
		if a, wins := forced.Win(s, s.Legal(), forced.Shortcuts[tb.State, tb.Action]{}, rng); wins {
			return a
		}
		return tb.Action{}
	}
	return oracle.AlwaysWins(s, search, players["New"], rng)
}

func TestPublicFactsHideNoForcedWin(t *testing.T) {
	const checkedActions = 8
	rapid.Check(t, func(rt *rapid.T) {
		seed := rapid.Uint64().Draw(rt, "seed")
		cards, rng := tb.DefaultCards(), dice.New(seed)
		cards[tb.StopTime], cards[tb.DoubleTime] = rng.IntN(4), 1+rng.IntN(6)
		if rapid.Bool().Draw(rt, "no spoilers") {
			cards[tb.ReturnToHQ], cards[tb.OnTheMove], cards[tb.ShutAndRun] = 0, 0, 0
		}
		s := nearTheEnd(rt, cards)
		if seed%4 == 0 {
			s = must(tb.New(tb.Config{Players: 2 + rng.IntN(4)}, seed))
		}
		var game []tb.State
		for !s.Over() {
			game = append(game, s)
			s = must(s.Next(must(players["New"](t.Context(), s.View(s.ToMove()), s.Legal(), &rng))))
		}
		for _, s := range game[max(len(game)-checkedActions, 0):] {
			v, legal := s.View(s.ToMove()), s.Legal()
			_, sees := timebot.ForcedWin(s, &rng)
			if !sees && len(legal) > 1 && legal[0] != tb.Arrest() && searchWins(s, &rng) {
				rt.Fatalf("a win is hidden in phase %v, with discards %v:\n%v", v.Phase, v.Discard, v)
			}
		}
	})
}

func TestBothPreferTheWinThatGivesRivalsNoTurn(t *testing.T) {
	// Two arrows lead from gate 15 into the crashed 17. With no spoiler left, to
	// follow one in each of two turns is forced too, and an action shorter than Double Time.
	stops := slices.Repeat([]tb.Card{tb.StopTime}, 3)
	spoilers := harness.Parse[tb.Card]("on-the-move on-the-move on-the-move shut-and-run shut-and-run return-to-hq join-me quantum-leap")
	for _, discards := range [][]tb.Card{stops, slices.Concat(stops, spoilers, slices.Repeat([]tb.Card{tb.CrashAGate}, 3))} {
		start := must(tb.Arrange(tb.Config{Players: 2}, 1, tb.Position{
			Breaker: 15, Crashed: []int{17}, At: map[int]int{0: 15, 1: 3}, Custody: map[int]bool{0: true},
			Hands: map[int][]tb.Card{0: {tb.DoubleTime}}, Discard: discards,
		}))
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
}

// BenchmarkGame times whole games of four New players on one core.
func BenchmarkGame(b *testing.B) {
	b.ReportAllocs()
	must(bot.Tournament(b.Context(), tb.New, tb.Config{Players: 4}, bot.TournamentOptions{Seeds: b.N, Workers: 1}, timebot.New()))
}

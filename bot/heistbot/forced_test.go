package heistbot_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/bot/internal/forced"
	"github.com/heistgames/heistgames/bot/internal/oracle"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// searchWins reports whether a search with no shortcuts finds a win that holds in play.
func searchWins(s heist.State, rng *dice.RNG) bool {
	search := func(s heist.State) heist.Action {
		if a, wins := forced.Win(s, s.Legal(), forced.Shortcuts[heist.State, heist.Action]{}, rng); wins {
			return a
		}
		return heist.Action{}
	}
	return oracle.AlwaysWins(s, search, players["New"], rng)
}

// wellArmed draws a position with the default numbers, in which seat 0 holds
// most of the special cards that there are.
func wellArmed(t *rapid.T) heist.State {
	cfg := heist.Config{Tools: heist.DefaultTools(), MustMove: rapid.Bool().Draw(t, "mustMove"), KeepChoice: rapid.Bool().Draw(t, "keepChoice")}
	hand := rapid.Permutation(strings.Fields("zeroed wild +1 +2 -3 -4 alarm alarm skip skip")).Draw(t, "hand")[:5]
	for _, card := range []heist.Card{heist.Alarm, heist.Skip, heist.Bamboozled} {
		cfg.Tools[card] = strings.Count(strings.Join(hand, " "), card.String()) + rapid.IntRange(0, 7).Draw(t, "more")/7
	}
	rivals := rapid.SliceOfN(rapid.IntRange(1, 4), 1, 3).Draw(t, "rivals' codes left")
	snap := setUp(cfg, strings.Join(hand, " "), append([]int{rapid.IntRange(1, 2).Draw(t, "codes left")}, rivals...)...)
	snap.Dial = rapid.IntRange(0, 9).Draw(t, "dial")
	for _, seat := range snap.Seats[1:] {
		if rapid.Bool().Draw(t, "seen") {
			seat.Codes[0].SeenBy = heistgames.SeatsOf(0)
		}
	}
	return must(heist.Restore(snap))
}

func TestPublicFactsHideNoForcedWin(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		seed := rapid.Uint64().Draw(rt, "seed")
		s, rng := wellArmed(rt), dice.New(seed)
		if seed%4 == 0 {
			s = must(heist.New(heist.Config{Players: s.Players(), Rounds: rng.IntN(3), RowLength: rng.IntN(4)}, seed))
		}
		for !s.Over() {
			v, legal := s.View(s.ToMove()), s.Legal()
			round, sees := heistbot.Endgame(v, legal, &rng)
			if !sees && searchWins(round, &rng) {
				rt.Fatalf("a win is hidden in phase %v, with discards %v:\n%v", v.Phase, v.Discard, v)
			}
			s = must(s.Next(must(players["New"](t.Context(), v, legal, &rng))))
		}
	})
}

func TestAWinPastARivalsTurnNeedsAWayFromEveryDial(t *testing.T) {
	// The first +3 cracks one of two 3s. The rival can do nothing but turn the dial.
	cfg := heist.Config{Codes: slices.Repeat([]int{3}, 10), Tools: heist.DefaultTools()}
	cfg.Tools[heist.Alarm], cfg.Tools[heist.Skip] = 0, 0
	for hand, want := range map[string]bool{"+3 zeroed +3": true, "+3 zeroed +4": false} {
		s, rng := must(must(heist.Restore(setUp(cfg, hand, 2, 5))).Next(heist.Play(heist.Number(3)))), dice.New(1)
		if _, got := heistbot.Endgame(s.View(0), s.Legal(), &rng); got != want {
			t.Errorf("with %s, seeing a win is %v", hand, got)
		}
	}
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

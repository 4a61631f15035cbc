package heistbot_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/harness"
	"github.com/heistgames/heistgames/internal/testing/testseed"
)

func TestMain(m *testing.M) { testseed.Main(m) }

var players = map[string]bot.Bot[heist.View, heist.Action]{"New": heistbot.New(), "Expert": heistbot.Expert()}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// position starts seat 0's turn with the dial at 0 and that hand. Each seat has
// so many codes left, and every code is the one given.
func position(hand string, code int, left ...int) heist.State {
	return must(heist.Restore(setUp(heist.Config{Codes: slices.Repeat([]int{code}, 18)}, hand, left...)))
}

// setUp is position for any config, before it is restored.
func setUp(cfg heist.Config, hand string, left ...int) heist.Snapshot {
	cfg.Players = len(left)
	hands := map[int][]heist.Card{0: harness.Parse[heist.Card](hand)}
	snap := must(heist.Arrange(cfg, 1, heist.Position{Hands: hands})).Snapshot()
	for i, seat := range snap.Seats {
		for slot := left[i]; slot < len(seat.Codes); slot++ {
			seat.Codes[slot].Cracked = true
		}
	}
	return snap
}

// playTurn returns the state after seat 0's turn, and the cards that it played.
func playTurn(t *testing.T, b bot.Bot[heist.View, heist.Action], s heist.State) (heist.State, string) {
	rng := dice.New(1)
	var plays []string
	for !s.Over() && s.View(0).Turn == 0 {
		a := must(b(t.Context(), s.View(s.ToMove()), s.Legal(), &rng))
		s = must(s.Next(a))
		if a == heist.End() {
			break
		}
		if a.Kind() == heist.ActionPlay {
			plays = append(plays, strings.TrimPrefix(a.String(), "play "))
		}
	}
	return s, strings.Join(plays, ", ")
}

func TestBothTakeAWinInHand(t *testing.T) {
	for _, test := range []struct {
		hand string
		code int
	}{
		{"+1 -3 skip", 7},
		{"+1 +1 +1 +1 +2", 6},
		{"wild wild", 6},
		{"+3 zeroed alarm", 0},
		{"+3 -3", 0},
		{"+4 reverse", 0},
		{"+5 wild -1", 2},
	} {
		for name, b := range players {
			if s, plays := playTurn(t, b, position(test.hand, test.code, 1, 1)); s.Score(0) != 1 {
				t.Errorf("%s played %s of %s, and missed code %d", name, plays, test.hand, test.code)
			}
		}
	}
}

func TestRulesOfThumb(t *testing.T) {
	for _, test := range []struct {
		name string
		s    heist.State
		want string
	}{
		{"keeps the wild if a number will do", position("wild +2 +5", 2, 4, 4), "+2"},
		{"pays two cards for a code", position("+1 +2 +5 +5 +5", 3, 4, 4), "+1, +2"},
		{"does not empty its hand early", position("+1 +1 +1 +1 reverse", 4, 5, 5), "reverse"},
		{"skips the leader", position("skip +1", 5, 4, 4, 1, 4), "skip 2"},
		{"bamboozles the leader", position("bamboozled +1", 5, 4, 4, 4, 2), "bamboozled 3"},
		{"takes the row on its right", position("alarm +1", 5, 4, 4, 4, 1), "alarm left"},
		{"takes the row on its left", position("alarm +1", 5, 4, 1, 4, 4), "alarm right"},
		{"keeps the alarm while ahead", position("alarm +1", 5, 2, 4), "+1"},
	} {
		if _, got := playTurn(t, heistbot.New(), test.s); got != test.want {
			t.Errorf("%s: played %s, want %s", test.name, got, test.want)
		}
	}
}

func TestExpertBreaksARuleOfThumbWhenItPays(t *testing.T) {
	// The opponent is one code from winning. New cracks with the +3 and lets it
	// move; a skip as well buys a turn to crack the last code first.
	s := position("+3 skip +1 -1 +2", 3, 2, 1)
	if _, got := playTurn(t, heistbot.New(), s); got != "+3" {
		t.Fatalf("New played %s", got)
	}
	if _, got := playTurn(t, heistbot.Expert(), s); !strings.Contains(got, "+3") || !strings.Contains(got, "skip 1") {
		t.Errorf("played %s, want the +3 and the skip", got)
	}
}

func TestNewBeatsRandomPlayers(t *testing.T) {
	random := bot.Random[heist.View]()
	result := must(bot.Tournament(t.Context(), heist.New, heist.Config{Players: 4}, bot.TournamentOptions{Seeds: 600}, heistbot.New(), random, random, random))
	if rate, _, _ := result.Rate(0); rate < 0.85 {
		t.Errorf("won %.1f%%, want 85%%", 100*rate)
	}
}

// anyPosition draws a game in progress, of any config.
func anyPosition(t *rapid.T) heist.State {
	cfg := heist.Config{Players: rapid.IntRange(2, 6).Draw(t, "players"), Rounds: rapid.IntRange(0, 3).Draw(t, "rounds")}
	cfg.HandSize, cfg.RowLength = rapid.IntRange(0, 5).Draw(t, "handSize"), rapid.IntRange(0, 3).Draw(t, "rowLength")
	cfg.MustMove, cfg.KeepChoice = rapid.Bool().Draw(t, "mustMove"), rapid.Bool().Draw(t, "keepChoice")
	if rapid.Bool().Draw(t, "custom") {
		cfg.Codes = rapid.SliceOfN(rapid.IntRange(0, 9), 18, 24).Draw(t, "codes")
		cfg.Tools = map[heist.Card]int{heist.Number(rapid.IntRange(1, 9).Draw(t, "number")): 5*cfg.Players + 1}
		for _, card := range []heist.Card{heist.Number(-9), heist.Number(0), heist.Wild, heist.Zeroed, heist.Reverse, heist.Alarm, heist.Skip, heist.Bamboozled} {
			cfg.Tools[card] = rapid.IntRange(0, 4).Draw(t, card.String())
		}
	}
	s := must(heist.New(cfg, rapid.Uint64().Draw(t, "seed")))
	rng := dice.New(1)
	for range rapid.IntRange(0, 150).Draw(t, "actions") {
		if next, _ := s.Playout(&rng, 1); !next.Over() {
			s = next
		}
	}
	for len(s.Legal()) == 1 && rng.IntN(50) > 0 {
		if next, _ := s.Playout(&rng, 1); !next.Over() {
			s = next
		}
	}
	return s
}

func TestPlayIsLegalAndRepeats(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		s := anyPosition(rt)
		for name, b := range players {
			legal, rng := s.Legal(), dice.New(0)
			a, err := b(t.Context(), s.View(s.ToMove()), legal, &rng)
			if err != nil || !slices.Contains(legal, a) || !slices.Equal(legal, s.Legal()) {
				rt.Fatalf("%s returned %v, %v of %v", name, a, err, legal)
			}
			if again := must(b(t.Context(), s.View(s.ToMove()), legal, nil)); again != a {
				rt.Fatalf("%s chose %v, and then %v with a nil rng", name, a, again)
			}
		}
	})
}

func TestBadInput(t *testing.T) {
	s := position("+1 wild alarm skip zeroed", 5, 3, 2, 4)
	spoilers := []func(*heist.View, int){
		func(v *heist.View, _ int) { *v = heist.View{} },
		func(v *heist.View, n int) { *v = s.View(n % 3 * 2) },
		func(v *heist.View, n int) { v.Seat, v.ToMove = n, n },
		func(v *heist.View, n int) { v.Dial = n },
		func(v *heist.View, n int) { v.Direction = heist.Direction(n) },
		func(v *heist.View, n int) { v.Phase = heist.Phase(n) },
		func(v *heist.View, n int) { v.Hand = slices.Repeat([]heist.Card{heist.Card(n)}, max(n, 0)) },
		func(v *heist.View, n int) { v.Seats = slices.Repeat(v.Seats[:1], max(n, 0)) },
		func(v *heist.View, n int) { v.Seats[0].Chosen = n },
		func(v *heist.View, n int) { v.Seats[1].Chosen = n },
		func(v *heist.View, n int) { v.Seats[1].HandCount = n },
		func(v *heist.View, n int) { v.Seats[0].Codes[0].Value = n },
	}
	for name, b := range players {
		if _, err := b(t.Context(), s.View(0), nil, nil); !errors.Is(err, bot.ErrNoActions) {
			t.Errorf("%s: an empty list gave %v", name, err)
		}
		if _, err := b(t.Context(), s.View(0), append(s.Legal(), heist.PlaySkip(9)), nil); !errors.Is(err, heist.ErrIllegalAction) {
			t.Errorf("%s: an illegal action in the list gave %v", name, err)
		}
		for i, spoil := range spoilers {
			for _, n := range []int{-31, 10, 200} {
				view := s.View(0)
				spoil(&view, n)
				if a, err := b(t.Context(), view, s.Legal(), nil); !errors.Is(err, heist.ErrInvalidState) {
					t.Errorf("%s, spoiler %d with %d: got %v, %v", name, i, n, a, err)
				}
			}
		}
	}
}

func TestExpertOutOfTimePlaysAsNew(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	expert := heistbot.Expert()
	hurried := func(_ context.Context, view heist.View, legal []heist.Action, rng *dice.RNG) (heist.Action, error) {
		return expert(ctx, view, legal, rng)
	}
	if _, got := playTurn(t, hurried, position("+3 skip +1 -1 +2", 3, 2, 1)); got != "+3" {
		t.Errorf("played %s, want +3", got)
	}
}

// BenchmarkDecision times the unforced decisions of four-player games.
func BenchmarkDecision(b *testing.B) {
	for _, name := range []string{"New", "Expert"} {
		b.Run(name, func(b *testing.B) {
			var s heist.State
			var total, longest time.Duration
			rng := dice.New(1)
			for b.Loop() {
				for len(s.Legal()) < 2 {
					if s, _ = s.Playout(&rng, 1); s.Over() {
						s = must(heist.New(heist.Config{Players: 4}, rng.Uint64()))
					}
				}
				view, legal, start := s.View(s.ToMove()), s.Legal(), time.Now()
				a := must(players[name](b.Context(), view, legal, &rng))
				took := time.Since(start)
				total, longest = total+took, max(longest, took)
				s = must(s.Next(a))
			}
			b.ReportMetric(float64(total)/float64(b.N), "ns/op")
			b.ReportMetric(longest.Seconds()*1000, "longest-ms")
		})
	}
}

package timebot_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/testing/harness"
	"github.com/heistgames/heistgames/internal/testing/testseed"
	tb "github.com/heistgames/heistgames/timebreaker"
)

func TestMain(m *testing.M) { testseed.Main(m) }

var players = map[string]bot.Bot[tb.View, tb.Action]{"New": timebot.New(), "Expert": timebot.Expert()}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type seat struct {
	tile int
	hand string
}

// position starts seat 0's turn, with the default deck, on this grid:
//
//	 1  2  3  4  5
//	 6  7  8  9 10
//	11 12  0 13 14
//	15 16 17 18 19
//	20 21 22 23 24
func position(cube int, crashed []int, seats ...seat) tb.State {
	p := tb.Position{Breaker: cube, Crashed: crashed, At: map[int]int{}, Hands: map[int][]tb.Card{}}
	p.Grid = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24}
	for i, given := range seats {
		p.At[i], p.Hands[i] = given.tile, harness.Parse[tb.Card](given.hand)
	}
	return must(tb.Arrange(tb.Config{Players: len(seats)}, 1, p))
}

func after(s tb.State, actions ...string) tb.State {
	for _, text := range actions {
		s = must(s.Next(must(tb.ParseAction(text))))
	}
	return s
}

func TestBothTakeAWinInHand(t *testing.T) {
	for _, test := range []struct {
		tile    int
		crashed []int
		hand    string
	}{
		{12, nil, "move-v move-h"},
		{3, []int{8}, "move-v"},
		{1, nil, "jump-9 jump-0"},
		{1, nil, "jump-1"},
		{1, nil, "return-to-hq shut-and-run"},
		{1, []int{20}, "jump-20"},
		{1, []int{2}, "move-any"},
		{1, []int{3}, "double-time"},
		{1, []int{24}, "back-it-up"},
	} {
		for name, b := range players {
			s := position(test.tile, test.crashed, seat{test.tile, test.hand}, seat{tile: 19})
			for s.ToMove() == 0 {
				s = must(s.Next(must(b(t.Context(), s.View(0), s.Legal(), nil))))
			}
			if s.Score(0) != 1 {
				t.Errorf("%s missed the win from tile %d with %s:\n%v", name, test.tile, test.hand, s)
			}
		}
	}
}

func TestRulesOfThumb(t *testing.T) {
	towing := func(tile int) tb.State {
		return after(position(tile, nil, seat{tile, "move-h"}, seat{19, "stop-time"}), "arrest", "play move-h right")
	}
	for _, test := range []struct {
		name string
		s    tb.State
		want string
	}{
		{"jumps to the cube", position(5, nil, seat{0, "jump-20 jump-5 join-me"}, seat{tile: 19}), "play jump-5"},
		{"takes an arrow before a card", position(5, nil, seat{4, "jump-5"}, seat{tile: 19}), "follow"},
		{"sends back a rival who is about to win", position(5, []int{6}, seat{20, "return-to-hq"}, seat{tile: 5}), "play return-to-hq 1"},
		{"stops a winning card", towing(12), "stop"},
		{"saves a Stop Time", after(position(5, nil, seat{20, "move-h"}, seat{19, "stop-time"}), "play move-h right"), "pass"},
		{"stops the stop of its own win", after(position(12, nil, seat{12, "move-h stop-time"}, seat{19, "stop-time"}), "arrest", "play move-h right", "stop"), "stop"},
	} {
		if got := must(timebot.New()(t.Context(), test.s.View(test.s.ToMove()), test.s.Legal(), nil)); got.String() != test.want {
			t.Errorf("%s: played %v, want %s", test.name, got, test.want)
		}
	}
}

func TestNewBeatsRandomPlayers(t *testing.T) {
	random := bot.Random[tb.View]()
	result := must(bot.Tournament(t.Context(), tb.New, tb.Config{Players: 4}, bot.TournamentOptions{Seeds: 400}, timebot.New(), random, random, random))
	if rate, _, _ := result.Rate(0); rate < 0.9 {
		t.Errorf("won %.1f%%, want 90%%", 100*rate)
	}
}

// anyPosition draws a game in progress, of any config.
func anyPosition(t *rapid.T) tb.State {
	cfg := tb.Config{
		Players:    rapid.IntRange(2, 5).Draw(t, "players"),
		LateDump:   rapid.Bool().Draw(t, "lateDump"),
		AutoArrest: rapid.Bool().Draw(t, "autoArrest"), StrictAdjacency: rapid.Bool().Draw(t, "strictAdjacency"),
	}
	if rapid.Bool().Draw(t, "custom") {
		cfg.Cards = map[tb.Card]int{tb.Jump(rapid.IntRange(0, 24).Draw(t, "jump")): 3 * cfg.Players}
		for card := tb.MoveH; card <= tb.StopTime; card++ {
			cfg.Cards[card] = rapid.IntRange(0, 3).Draw(t, card.String())
		}
		for gate := range 24 {
			cfg.Green = append(cfg.Green, gate+1)
		}
		cfg.Green = rapid.Permutation(cfg.Green).Draw(t, "green")
	}
	s, rng := must(tb.New(cfg, rapid.Uint64().Draw(t, "seed"))), dice.New(1)
	for n := rapid.IntRange(0, 300).Draw(t, "actions"); n > 0 || len(s.Legal()) == 1 && n > -20; n-- {
		if next, _ := s.Playout(&rng, 1); !next.Over() {
			s = next
		}
	}
	return s
}

func TestPlayIsLegalAndRepeats(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		s, b := anyPosition(rt), players["New"]
		if rapid.IntRange(0, 9).Draw(rt, "expert, one time in some") == 9 {
			b = players["Expert"]
		}
		view, legal, rng := s.View(s.ToMove()), s.Legal(), dice.New(0)
		a, err := b(t.Context(), view, legal, &rng)
		if err != nil || !slices.Contains(legal, a) || !slices.Equal(legal, s.Legal()) {
			rt.Fatalf("got %v, %v of %v", a, err, legal)
		}
		if again := must(b(t.Context(), view, legal, nil)); again != a {
			rt.Fatalf("chose %v, and then %v with a nil rng", a, again)
		}
	})
}

func TestBadInput(t *testing.T) {
	s := position(5, nil, seat{0, "jump-20 jump-5"}, seat{tile: 19})
	for name, b := range players {
		for _, test := range []struct {
			view  tb.View
			legal []tb.Action
			want  error
		}{
			{s.View(0), nil, bot.ErrNoActions},
			{tb.View{}, s.Legal(), tb.ErrInvalidState},
			{s.View(1), s.Legal(), tb.ErrInvalidState},
			{s.View(0), append(s.Legal(), tb.PlayOnSeat(tb.TagAlong, 9)), tb.ErrIllegalAction},
		} {
			if _, err := b(t.Context(), test.view, test.legal, nil); !errors.Is(err, test.want) {
				t.Errorf("%s: got %v, want %v", name, err, test.want)
			}
		}
	}
}

func TestExpertOutOfTimePlaysAsNew(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for seed := range uint64(20) {
		s := must(tb.New(tb.Config{Players: 3}, seed))
		want := must(players["New"](t.Context(), s.View(0), s.Legal(), nil))
		if got, err := players["Expert"](ctx, s.View(0), s.Legal(), nil); got != want || err != nil {
			t.Errorf("seed %d: played %v, %v; want %v", seed, got, err, want)
		}
	}
}

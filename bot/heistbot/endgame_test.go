package heistbot_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot/internal/oracle"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// forcedWins trusts a line in which no rival has a turn. Such a line can depend
// on the rivals' codes, and on the one card that it draws.
var forcedWins = oracle.Game[heist.State, heist.Action, heist.Event, heist.View]{
	Worlds: func(s heist.State) (worlds []heist.State) {
		snap, view := s.Snapshot(), s.View(s.ToMove())
		var hidden []*int
		for i, seat := range view.Seats {
			for slot, code := range seat.Codes {
				if code.Value == heist.Hidden {
					hidden = append(hidden, &snap.Seats[i].Codes[slot].Value)
				}
			}
		}
		places := len(hidden)
		for i := range snap.SpareCodes {
			hidden = append(hidden, &snap.SpareCodes[i])
		}
		var cards []*heist.Card
		for i := range snap.Draw {
			cards = append(cards, &snap.Draw[i])
		}
		for i, seat := range snap.Seats {
			for j := range seat.Hand {
				if i != view.Seat {
					cards = append(cards, &seat.Hand[j])
				}
			}
		}
		arrange(hidden, places, func() {
			arrange(cards, 1, func() { worlds = append(worlds, must(heist.Restore(snap))) })
		})
		return worlds
	},
	Trusts: func(start, now heist.State, a heist.Action) bool {
		seat, _ := a.Seat()
		drawsACode := a.Card() == heist.Bamboozled && seat == start.ToMove()
		return a.Kind() == heist.ActionChoose || now.ToMove() == start.ToMove() && !drawsACode
	},
}

// arrange calls visit with each distinct way to fill the first n of some places.
func arrange[T comparable](places []*T, n int, visit func()) {
	if n == 0 {
		visit()
		return
	}
	var tried []T
	for _, other := range places {
		if !slices.Contains(tried, *other) {
			tried = append(tried, *other)
			*places[0], *other = *other, *places[0]
			arrange(places[1:], n-1, visit)
			*places[0], *other = *other, *places[0]
		}
	}
}

// anyEndgame draws a position in which every thief has one or two codes left.
func anyEndgame(t *rapid.T) heist.State {
	cfg := heist.Config{
		Rounds: rapid.IntRange(1, 2).Draw(t, "rounds"),
		Codes:  slices.Repeat(rapid.SliceOfN(rapid.IntRange(0, 9), 2, 2).Draw(t, "codes"), 9),
		Tools:  map[heist.Card]int{heist.Number(1): 10, heist.Number(-1): 10, heist.Number(4): 5},

		MustMove: rapid.Bool().Draw(t, "mustMove"), KeepChoice: rapid.Bool().Draw(t, "keepChoice"),
	}
	names := []string{"+1", "-1", "+4"}
	for _, card := range []heist.Card{heist.Alarm, heist.Skip, heist.Wild, heist.Zeroed, heist.Bamboozled, heist.Reverse} {
		cfg.Tools[card] = 5
		names = append(names, card.String())
	}
	hand := rapid.SliceOfN(rapid.SampledFrom(names), 2, 5).Draw(t, "hand")
	hand[0] = rapid.SampledFrom([]string{"alarm", "skip", hand[0]}).Draw(t, "first card")
	snap := setUp(cfg, strings.Join(hand, " "), rapid.SliceOfN(rapid.SampledFrom([]int{1, 1, 2}), 2, 3).Draw(t, "codes left")...)
	snap.Round, snap.Dial = cfg.Rounds, (snap.Seats[0].Codes[0].Value+rapid.IntRange(0, 9).Draw(t, "dial, from the code"))%10
	for i := range snap.Seats {
		if cfg.Rounds > 1 {
			snap.Seats[i].Points = rapid.IntRange(0, 3).Draw(t, "points")
		}
		if i > 0 && rapid.Bool().Draw(t, "seen") {
			snap.Seats[i].Codes[0].SeenBy = heistgames.SeatsOf(0)
		}
	}
	s, rng := must(heist.Restore(snap)), dice.New(rapid.Uint64().Draw(t, "seed"))
	if rapid.Bool().Draw(t, "has played") {
		s, _ = s.Playout(&rng, 1)
	}
	return s
}

func TestBothTakeEveryForcedWin(t *testing.T) {
	var lengths oracle.Lengths
	rapid.Check(t, func(rt *rapid.T) {
		for range 4 {
			if err := forcedWins.Examine(anyEndgame(rt), players, &lengths); err != nil {
				rt.Fatal(err)
			}
		}
	})
	if min(lengths[2], lengths[3], lengths[4]) < 5 {
		t.Errorf("too few wins of some length were tried: %v", lengths)
	}
}

func TestBothTakeWinsThatNeedASpecialCard(t *testing.T) {
	for _, test := range []struct {
		name, hand   string
		mine, theirs []int // the codes left
		seen         bool
	}{
		{"keeps a row that it can finish", "-2 +2 alarm", []int{0}, []int{7}, false},
		{"takes a second turn with a skip", "+5 skip +3", []int{5, 8}, []int{7, 7}, false},
		{"takes a row that it has seen", "alarm +3 +1", []int{9}, []int{3}, true},
		{"takes a row that it can crack whatever it holds", "alarm wild +3 +5 -4", []int{0, 0}, []int{3}, false},
	} {
		snap := setUp(heist.Config{Codes: slices.Repeat([]int{1}, 18)}, test.hand, len(test.mine), len(test.theirs))
		for i, codes := range [][]int{test.mine, test.theirs} {
			for slot, value := range codes {
				snap.Seats[i].Codes[slot].Value = value
			}
		}
		if test.seen {
			snap.Seats[1].Codes[0].SeenBy = heistgames.SeatsOf(0)
		}
		snap.Config.Codes = slices.Clone(snap.SpareCodes)
		for _, code := range slices.Concat(snap.Seats[0].Codes, snap.Seats[1].Codes) {
			snap.Config.Codes = append(snap.Config.Codes, code.Value)
		}
		for name, b := range players {
			if err := forcedWins.Check(b, must(heist.Restore(snap))); err != nil {
				t.Errorf("%s never %s: %v", name, test.name, err)
			}
		}
	}
}

func TestBothKnowMustMove(t *testing.T) {
	// The dial starts on the code. Numbers that cancel out no longer crack it.
	cfg := heist.Config{MustMove: true, Codes: slices.Repeat([]int{0}, 18)}
	for hand, want := range map[string]float64{"+3 -3 +1": 0, "+3 -3 reverse": 1, "+3 -3 0": 1, "+5 +5 +2 wild": 1} {
		for name, b := range players {
			s, plays := playTurn(t, b, must(heist.Restore(setUp(cfg, hand, 1, 5))))
			if wasted := want == 0 && strings.Contains(plays, ","); s.Score(0) != want || wasted {
				t.Errorf("%s played %s of %s, for a score of %v", name, plays, hand, s.Score(0))
			}
		}
	}
}

func TestBothPlayForTheMatch(t *testing.T) {
	// Seat 0 can finish the round with the +3, for the rival's two codes.
	for _, test := range []struct {
		name, hand   string
		round, rival int // and the rival's points
		points       int // seat 0's, after its turn
		score        float64
	}{
		{"shares the win by a Bamboozled", "+3 bamboozled +1", 3, 3, 3, 1},
		{"wins by two of them", "+3 bamboozled bamboozled", 3, 4, 4, 1},
		{"takes the extra point in an earlier round", "+3 bamboozled +1", 2, 0, 3, 0},
		{"waits for a Bamboozled rather than lose", "+3 +1 +2", 3, 3, 0, 0},
		{"finishes a match that is past saving", "+3 +1 +2", 3, 11, 2, 0},
	} {
		snap := setUp(heist.Config{Rounds: 3, Codes: slices.Repeat([]int{3}, 18)}, test.hand, 1, 2)
		snap.Round, snap.Seats[1].Points = test.round, test.rival
		for name, b := range players {
			s, plays := playTurn(t, b, must(heist.Restore(snap)))
			if got := s.View(0).Seats[0].Points; got != test.points || s.Score(0) != test.score {
				t.Errorf("%s never %s: it played %s, for %d points and a score of %v", name, test.name, plays, got, s.Score(0))
			}
		}
	}
}

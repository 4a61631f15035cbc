package heist_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/heist"
)

func valuesOf(row []heist.Code) (values []int) {
	for _, code := range row {
		values = append(values, code.Value)
	}
	return values
}

// Any part of any game can be named, under any seed.
func TestArrangeKeepsWhatIsNamed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plan := plans.Draw(t, "game")
		from := must(heist.New(plan.Config, plan.Seed)).Snapshot()
		cut := rapid.IntRange(0, len(from.Draw)).Draw(t, "cut")
		p := heist.Position{
			Turn: rapid.IntRange(0, len(from.Seats)-1).Draw(t, "turn"), Dial: rapid.IntRange(0, 9).Draw(t, "dial"),
			Hands: map[int][]heist.Card{}, Codes: map[int][]int{}, Draw: from.Draw[:cut/2], Discard: from.Draw[cut/2 : cut],
		}
		for i, seat := range from.Seats {
			if rapid.Bool().Draw(t, "named") {
				p.Hands[i], p.Codes[i] = seat.Hand[len(seat.Hand)/2:], valuesOf(seat.Codes[len(seat.Codes)/2:])
			}
		}
		seed := rapid.Uint64().Draw(t, "seed")
		s := must(heist.Arrange(plan.Config, seed, p))
		same(t, "the same call's state", s, must(heist.Arrange(plan.Config, seed, p)))
		got := s.Snapshot()
		same(t, "the turn, the dial and the phase", []any{p.Turn, p.Dial, heist.PhaseStart}, []any{s.ToMove(), got.Dial, s.View(0).Phase})
		same(t, "the piles", [][]heist.Card{p.Draw, p.Discard}, [][]heist.Card{got.Draw[:len(p.Draw)], got.Discard})
		for i, seat := range got.Seats {
			same(t, "the chosen slot", 0, seat.Chosen)
			if p.Hands[i] == nil {
				same(t, "the deal", []int{handSizeOf(plan.Config), rowLengthOf(plan.Config)}, []int{len(seat.Hand), len(seat.Codes)})
				continue
			}
			same(t, "the hand", p.Hands[i], seat.Hand)
			same(t, "the row", p.Codes[i], valuesOf(seat.Codes))
		}
	})
}

func TestArrangeDealsTheRestFromTheSeed(t *testing.T) {
	p := heist.Position{Skips: map[int]int{0: 1, 1: 2}}
	one, two := must(heist.Arrange(heist.Config{Players: 2}, 1, p)).Snapshot(), must(heist.Arrange(heist.Config{Players: 2}, 2, p)).Snapshot()
	same(t, "the Skips", []int{1, 2}, []int{one.Seats[0].Skips, one.Seats[1].Skips})
	if slices.Equal(one.Draw, two.Draw) || slices.Equal(one.SpareCodes, two.SpareCodes) || one.RNG == two.RNG {
		t.Errorf("two seeds deal alike:\n%v\n%v", one, two)
	}
}

func TestArrangeRefuses(t *testing.T) {
	for words, p := range map[string]heist.Position{
		"one alarm too many: the deck has 2": {Hands: map[int][]heist.Card{1: cardsOf("alarm alarm")}, Draw: cardsOf("alarm")},
		"one skip too many: the deck has 3":  {Skips: map[int]int{0: 4}},
		"too many: the deck has 0":           {Discard: []heist.Card{3}},
		"one code 7 more than the deck has":  {Codes: map[int][]int{0: {7, 7}, 1: {7}}},
		"seats[0].hand: has 0 cards":         {Hands: map[int][]heist.Card{0: nil}},
		"seats[1].skips: -1 is not from 0":   {Skips: map[int]int{1: -1}},
		"hands: there is no seat 2":          {Hands: map[int][]heist.Card{2: nil}},
		"codes: there is no seat -1":         {Codes: map[int][]int{-1: nil}},
		"skips: there is no seat 5":          {Skips: map[int]int{5: 1}},
		"turn: 2 is not from 0 to 1":         {Turn: 2},
		"dial: 10 is not from 0 to 9":        {Dial: 10},
		"seats[0].skips: 1073741824 is not":  {Skips: map[int]int{0: 1 << 30}},
	} {
		_, err := heist.Arrange(heist.Config{Players: 2}, 1, p)
		refused(t, err, heist.ErrInvalidState, words)
	}
	_, err := heist.Arrange(heist.Config{}, 1, heist.Position{})
	refused(t, err, heist.ErrInvalidConfig, "players")
}

package heistbot

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/heist"
)

// fewestCards tries every order of cards, as the rules describe them.
func fewestCards(hand []heist.Card, dial, code int, played, barred bool) int {
	if played && !barred && dial == code {
		return 0
	}
	fewest := handSize + 1
	for i, card := range hand {
		amount, _ := card.Number()
		amounts := []int{amount}
		switch card {
		case heist.Wild:
			amounts = []int{-2, -1, 1, 2}
		case heist.Zeroed:
			amounts = []int{-dial}
		case heist.Alarm:
			continue
		}
		rest := slices.Delete(slices.Clone(hand), i, i+1)
		for _, amount := range amounts {
			fewest = min(fewest, 1+fewestCards(rest, (dial+amount+10)%10, code, true, barred && card == heist.Number(amount) && amount != 0))
		}
	}
	return fewest
}

func TestShortestRouteIsShortest(t *testing.T) {
	cards := rapid.OneOf(rapid.Map(rapid.IntRange(-9, 9), heist.Number), rapid.SampledFrom([]heist.Card{heist.Wild, heist.Zeroed, heist.Skip, heist.Alarm}))
	rapid.Check(t, func(t *rapid.T) {
		hand := rapid.SliceOfN(cards, 0, handSize).Draw(t, "hand")
		dial, played := rapid.IntRange(0, 9).Draw(t, "dial"), rapid.Bool().Draw(t, "played")
		barred := rapid.Bool().Draw(t, "barred")
		for code := range dialSize {
			want := fewestCards(hand, dial, code, played, barred)
			route, found := leg{dial: dial, code: code, played: played, barred: barred}.shortestRoute(hand, handSize)
			if found != (want <= handSize) || found && (route.len() != want || !route.reach(hand, dial).has(code)) {
				t.Errorf("to %d: got %05b, %v; want %d cards", code, route, found, want)
			}
		}
	})
}

package dealing_test

import (
	"math"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/dealing"
)

func TestTheRestOfAPileStaysShuffled(t *testing.T) {
	const trials, orders = 12_000, 12 // of a, b, b, c
	letters := dealing.Kind[byte]{What: "card", First: 'a', Names: []string{"a", "b", "c"}}
	rng, counts := dice.New(1), map[string]float64{}
	for range trials {
		pile := []byte("aabbc")
		dice.Shuffle(&rng, pile)
		desk := dealing.Open(func(heistgames.Draw) (int, error) { return 0, nil })
		letters.Stack(desk, 0, pile, &rng)
		err := desk.Close()
		if err != nil || pile[0] != 'a' {
			t.Fatalf("the pile is %s; want a on top; error: %v", pile, err)
		}
		counts[string(pile[1:])]++
	}
	for order, n := range counts {
		if len(counts) != orders || math.Abs(n-trials/orders) > 4*math.Sqrt(trials/orders) {
			t.Errorf("%s is one of %d orders, and came %v times in %d", order, len(counts), n, trials)
		}
	}
}

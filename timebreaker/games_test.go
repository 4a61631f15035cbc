package timebreaker_test

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/timebreaker"
)

// style gives the weights of some actions.
type style struct {
	Chase  int // one that reaches or arrests the cube
	Finish int // one that may end the game
}

var plans = rapid.Custom(func(t *rapid.T) plan {
	cfg := timebreaker.Config{
		Players:         rapid.IntRange(2, 5).Draw(t, "players"),
		MaxTurns:        rapid.SampledFrom([]int{0, 0, 0, 1, 7, 20}).Draw(t, "maxTurns"),
		AutoArrest:      rapid.IntRange(0, 2).Draw(t, "autoArrest") == 2,
		StrictAdjacency: rapid.Bool().Draw(t, "strictAdjacency"),
		LateDump:        rapid.IntRange(0, 2).Draw(t, "lateDump") == 2,
	}
	cfg.First = rapid.IntRange(0, cfg.Players-1).Draw(t, "first")
	if rapid.Bool().Draw(t, "arrows") {
		cfg.Green = rapid.Permutation(span(1, 24)).Draw(t, "green")
	}
	if rapid.IntRange(0, 5).Draw(t, "deck") < 5 {
		cfg.Cards = drawDeck(t, cfg.Players)
	}
	return plan{
		Config: cfg,
		Seed:   rapid.Uint64().Draw(t, "seed"),
		Length: rapid.SampledFrom([]int{120, 120, 60, 10}).Draw(t, "length"),
		Style: style{
			Chase:  rapid.SampledFrom([]int{100, 10}).Draw(t, "chase"),
			Finish: rapid.SampledFrom([]int{1, 1, 30}).Draw(t, "finish"),
		},
	}
})

// drawDeck favours small decks of few kinds, in which piles run out and cards meet.
func drawDeck(t *rapid.T, players int) map[timebreaker.Card]int {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "kinds"), 0))
	var kinds []timebreaker.Card
	for range 1 + rng.IntN(9) {
		kinds = append(kinds, timebreaker.MoveH+timebreaker.Card(rng.IntN(14)))
	}
	if rng.IntN(3) == 0 {
		kinds = append(kinds, timebreaker.OnTheMove, timebreaker.MoveAny, timebreaker.CrashAGate)
	}
	deck := map[timebreaker.Card]int{}
	jumps := rng.IntN(3)
	for range 3*players + rapid.SampledFrom([]int{6, 0, 1, 15, 41}).Draw(t, "spare") {
		if rng.IntN(4) < jumps {
			deck[timebreaker.Jump(rng.IntN(25))]++
		} else {
			deck[kinds[rng.IntN(len(kinds))]]++
		}
	}
	deck[timebreaker.StopTime] = rapid.SampledFrom([]int{3, 0, 1, 8}).Draw(t, "stopTimes")
	return deck
}

func span(first, last int) (numbers []int) {
	for n := first; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// Weight steers play toward the cube, since uniform play seldom meets it.
func (g style) Weight(s timebreaker.State, snap *timebreaker.Snapshot, a timebreaker.Action) int {
	to, moves := s.Destination(a)
	_, namesTile := a.Tile()
	breaker := a.Card() == timebreaker.OnTheMove || a.Card() == timebreaker.ShutAndRun
	switch {
	case moves && to == timebreaker.TRA && (breaker || snap.Seats[snap.Turn].Custody):
		return g.Finish
	case moves && to == snap.Breaker, a == timebreaker.Arrest(), a.Kind() == timebreaker.ActionDump:
		return g.Chase
	case namesTile && !breaker, a.Kind() == timebreaker.ActionFollow:
		return 3
	}
	return 10
}

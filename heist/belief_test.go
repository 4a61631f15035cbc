package heist_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// The tests of all three beliefs are in internal/game/belief.

func ExampleBelief() {
	cfg := heist.Config{Players: 2, RowLength: 1, Codes: []int{2, 5, 8}, Tools: map[heist.Card]int{heist.Number(1): 12}}
	// Seat 0 gets code 8 and seat 1 code 5.
	s, _, err := heist.Deal(cfg, 1, func(d heistgames.Draw) (int, error) {
		return len(d.Options) - 1, nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// The dial opens at 1. Seat 0 turns it to 2, and cracks nothing.
	match, rng := heistgames.NewMatch(s), dice.New(1)
	err = errors.Join(match.Apply(heist.Play(heist.Number(1))), match.Apply(heist.End()))
	if err != nil {
		log.Fatal(err)
	}

	var belief heist.Belief
	for i := range match.Index() + 1 {
		entry, _ := match.Entry(1, i)
		err := belief.Observe(entry)
		if err != nil {
			log.Fatal(err)
		}
	}
	guess, err := belief.Sample(&rng)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("seat 0's code is", guess.View(0).Seats[0].Codes[0].Value)
	// Output: seat 0's code is 8
}

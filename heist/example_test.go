package heist_test

import (
	"fmt"
	"log"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// A whole game of random moves.
func Example() {
	s, err := heist.New(heist.Config{Players: 3, MaxTurns: 500}, 1)
	if err != nil {
		log.Fatal(err)
	}
	rng := dice.New(1)
	for !s.Over() {
		legal := s.Legal()
		s, err = s.Next(legal[rng.IntN(len(legal))])
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(s.Outcome())
	// Output: seat 0 wins (cracked)
}

// A puzzle: seat 1 has one code left, which the dial shows, and seat 0 holds Alarm Bells.
func ExampleArrange() {
	s, err := heist.Arrange(heist.Config{Players: 2}, 1, heist.Position{
		Dial:  7,
		Hands: map[int][]heist.Card{0: {heist.Alarm}},
		Codes: map[int][]int{0: {1, 2, 3}, 1: {7}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, a := range []heist.Action{heist.PlayAlarm(heist.Left), heist.Choose(0), heist.End()} {
		s, err = s.Next(a)
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(s.View(0))
	// Output:
	// Heist: dial 7, turns pass left
	// draw 52, discards 1, spare codes 14
	// seat 0: 7x | 0 cards: none
	// seat 1: [1] 2 3 | 5 cards
	// over: seat 0 wins (cracked)
}

// A custom deck replaces the default one whole.
func ExampleParseConfig() {
	cfg, err := heist.ParseConfig([]byte(`{"players": 2, "rounds": 5, "tools": {"-3": 20}}`))
	if err != nil {
		log.Fatal(err)
	}
	s, err := heist.New(cfg, 1)
	if err != nil {
		log.Fatal(err)
	}
	for range 2 {
		s, err = s.Next(heist.Choose(0))
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(s.View(0).Dial, s.Legal())
	_, err = s.Next(heist.End())
	fmt.Println(err)
	// Output:
	// 7 [play -3]
	// illegal action: seat 0 has played no card yet
}

// The smallest of games, with every draw decided by hand.
func ExampleDeal() {
	cfg := heist.Config{
		Players: 2, HandSize: 1, RowLength: 1,
		Tools: map[heist.Card]int{heist.Number(1): 3, heist.Number(2): 1}, Codes: []int{2, 3},
	}
	first := func(d heistgames.Draw) (int, error) {
		fmt.Printf("%s for %d: %.2v\n", d.What, d.Seat, d.Options)
		return 0, nil
	}
	s, _, err := heist.Deal(cfg, 0, first)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("dial", s.View(0).Dial, s.Legal())
	// Output:
	// code for 0: [{2 0.5} {3 0.5}]
	// code for 1: [{3 1}]
	// card for 0: [{+1 0.75} {+2 0.25}]
	// card for 1: [{+1 0.67} {+2 0.33}]
	// card for -1: [{+1 0.5} {+2 0.5}]
	// dial 1 [play +1]
}

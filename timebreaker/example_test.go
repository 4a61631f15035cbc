package timebreaker_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/timebreaker"
)

// A whole game of random moves.
func Example() {
	s, err := timebreaker.New(timebreaker.Config{Players: 3, MaxTurns: 500}, 1)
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
	// Output: nobody wins (surrender)
}

// A puzzle: seat 0 has caught up with the cube, and the next gate has crashed.
func ExampleArrange() {
	s, err := timebreaker.Arrange(timebreaker.Config{Players: 2}, 1, timebreaker.Position{
		Breaker: 7,
		At:      map[int]int{0: 7},
		Crashed: []int{8},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, a := range []timebreaker.Action{timebreaker.Arrest(), timebreaker.Follow()} {
		var events []timebreaker.Event
		s, events, err = s.Apply(a)
		if err != nil {
			log.Fatal(err)
		}
		for _, e := range events {
			fmt.Println(e.For(timebreaker.Spectator))
		}
	}
	// Output:
	// Player 1 arrests the Time Breaker!
	// Player 1 chooses the green arrow.
	// The way leads to the TRA, since gate 8 has crashed.
	// Player 1 follows the green arrow to the TRA.
	// Player 1 takes the Time Breaker along to the TRA.
	// Player 1 wins the game.
}

// A custom deck replaces the default one whole.
func ExampleParseConfig() {
	cfg, err := timebreaker.ParseConfig([]byte(`{"players": 2, "autoArrest": true, "cards": {"move-h": 12}}`))
	if err != nil {
		log.Fatal(err)
	}
	s, err := timebreaker.New(cfg, 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Legal())
	_, err = s.Next(timebreaker.PlayToward(timebreaker.MoveH, timebreaker.Up))
	fmt.Println(err)
	// Output:
	// [follow up follow down follow left follow right wormhole play move-h left play move-h right]
	// illegal action: move-h does not go up
}

// A dealer stacks the deck: this wormhole turns up a Move.
func ExampleState_ApplyWith() {
	s, err := timebreaker.New(timebreaker.Config{Players: 2}, 1)
	if err != nil {
		log.Fatal(err)
	}
	s, _, err = s.ApplyWith(timebreaker.Wormhole(), func(d heistgames.Draw) (int, error) {
		return slices.IndexFunc(d.Options, func(o heistgames.Option) bool { return o.Name == "move-h" }), nil
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Legal())
	// Output: [play move-h left play move-h right]
}

package heistgames_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

func Example() {
	game, err := heist.New(heist.Config{Players: 3}, 2026) // the seed fixes the deal
	if err != nil {
		log.Fatal(err)
	}
	rng := dice.New(1)
	for !game.Over() {
		legal := game.Legal()
		game, _, _ = game.Apply(legal[rng.IntN(len(legal))]) // new state, events, error
	}
	fmt.Println(game.Outcome())
	// Output: seat 2 wins (cracked)
}

func ExampleMatch() {
	game, _ := heist.New(heist.Config{Players: 2}, 7)
	match := heistgames.NewMatch(game)

	fmt.Println(match.Play(0, 0, heist.Choose(2))) // seat 0 answers entry 0
	retry := match.Play(0, 0, heist.Choose(2))
	fmt.Println(errors.Is(retry, heistgames.ErrStale))

	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	for entry := range match.Watch(ctx, 1, 0) { // seat 1's stream, from the start
		fmt.Println(entry.Index, entry.Events, entry.Legal)
		if len(entry.Legal) > 0 {
			cancel()
		}
	}
	// Output:
	// <nil>
	// true
	// 0 [] []
	// 1 [Player 1 aims at the 3rd code in the row. Player 2 is to pick a code.] [choose 0 choose 1 choose 2 choose 3 choose 4]
}

func ExampleLoadMatch() {
	game, _ := heist.New(heist.Config{Players: 2}, 7)
	match := heistgames.NewMatch(game)
	_ = match.Apply(heist.Choose(2))
	_ = match.Undo()

	record, err := json.Marshal(match)
	if err != nil {
		log.Fatal(err)
	}
	loaded, err := heistgames.LoadMatch[heist.State](record)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(loaded.Index(), loaded.State().Equal(game))
	// Output: 2 true
}

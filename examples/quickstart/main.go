// Quickstart plays one seeded game of each, with random players.
package main

import (
	"fmt"
	"log"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

const seed = 2026

func main() {
	fmt.Println("Heist")
	play(heist.New(heist.Config{Players: 3}, seed))
	fmt.Println("Time Breaker")
	play(timebreaker.New(timebreaker.Config{Players: 3}, seed))
	fmt.Println("Break the Safe")
	play(breakthesafe.New(breakthesafe.Config{Players: 3}, seed))
}

// play works for all three games, since they meet one contract.
func play[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V any](game S, err error) {
	var story []E
	rng := dice.New(seed)
	for err == nil && !game.Over() {
		legal := game.Legal()
		var events []E
		game, events, err = game.Apply(legal[rng.IntN(len(legal))])
		story = append(story, events...)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("  ... after %d events:\n", len(story)-6)
	for _, event := range story[len(story)-6:] {
		fmt.Println(" ", event.For(heistgames.Spectator)) // For hides what a spectator may not see
	}
	fmt.Printf("  Outcome: %v\n", game.Outcome())
}

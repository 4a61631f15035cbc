package timebot_test

import (
	"context"
	"fmt"
	"log"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/timebreaker"
)

func ExampleNew() {
	s, err := timebreaker.New(timebreaker.Config{Players: 3}, 1)
	if err != nil {
		log.Fatal(err)
	}
	player, rng := timebot.New(), dice.New(1)
	for !s.Over() {
		a, err := player(context.Background(), s.View(s.ToMove()), s.Legal(), &rng)
		if err != nil {
			log.Fatal(err)
		}
		s, _ = s.Next(a)
	}
	fmt.Println(s.Outcome().Reason)
	// Output: delivered
}

func ExampleExpert() {
	result, err := bot.Tournament(context.Background(), timebreaker.New, timebreaker.Config{Players: 2},
		bot.TournamentOptions{Seeds: 1}, timebot.Expert(), timebot.New())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Games, "games,", result.Unfinished, "unfinished")
	// Output: 2 games, 0 unfinished
}

package safebot_test

import (
	"context"
	"fmt"
	"log"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/safebot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

func ExampleNew() {
	s, err := breakthesafe.New(breakthesafe.Config{Players: 3, Minutes: 120}, 1)
	if err != nil {
		log.Fatal(err)
	}
	player, rng := safebot.New(), dice.New(1)
	for !s.Over() {
		a, err := player(context.Background(), s.View(s.ToMove()), s.Legal(), &rng)
		if err != nil {
			log.Fatal(err)
		}
		s, _ = s.Next(a)
	}
	fmt.Println(s.Outcome())
	// Output: seats 0, 1 and 2 win (escaped)
}

// A single bot in a tournament plays every seat of the team.
func ExampleExpert() {
	result, err := bot.Tournament(context.Background(), breakthesafe.New, breakthesafe.Config{Players: 4},
		bot.TournamentOptions{Seeds: 2}, safebot.Expert())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Games, "games,", result.Unfinished, "unfinished")
	// Output: 2 games, 0 unfinished
}

func ExampleGuide() {
	search := bot.GuidedSearch(bot.SearchOptions{Simulations: 20}, safebot.Guide())
	result, err := bot.Tournament(context.Background(), breakthesafe.New, breakthesafe.Config{Players: 4},
		bot.TournamentOptions{Seeds: 1}, search)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Games, "game,", result.Unfinished, "unfinished")
	// Output: 1 game, 0 unfinished
}

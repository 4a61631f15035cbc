package outside_test

import (
	"context"
	"fmt"
	"log"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/outside"
)

func ExampleWithBot() {
	game, err := catalog.Lookup("heist")
	if err != nil {
		log.Fatal(err)
	}
	game, stop, err := outside.WithBot(game, "mine", []string{"python3", "mine.py"}, outside.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer stop()
	result, err := game.Tournament(context.Background(), nil, 2, bot.TournamentOptions{Seeds: 100}, "mine", "new")
	fmt.Println(result.Wins, err)
}

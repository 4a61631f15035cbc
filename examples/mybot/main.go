// Mybot has two Heist players of your own to start from: a bot, which plays the
// bundled one, and an agent that counts cards, which plays that bot.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// myBot plays one card a turn: one that cracks its code, if it has one.
func myBot(_ context.Context, view heist.View, legal []heist.Action, rng *dice.RNG) (heist.Action, error) {
	if view.Phase == heist.PhasePlayed { // it has played its card
		return heist.End(), nil // a turn draws one card, so a second would shrink the hand
	}
	if view.Phase == heist.PhaseStart {
		me := view.Seats[view.Seat]
		for _, a := range legal {
			amount, ok := a.Amount()
			if ok && (view.Dial+amount+10)%10 == me.Codes[me.Chosen].Value {
				return a, nil
			}
		}
	}
	return legal[rng.IntN(len(legal))], nil
}

func main() {
	ctx, cfg, opts := context.Background(), heist.Config{Players: 2}, bot.TournamentOptions{Seeds: 1000}
	result, err := bot.Tournament(ctx, heist.New, cfg, opts, myBot, heistbot.New())
	if err != nil {
		log.Fatal(err)
	}
	printRates(result, "mybot", "heistbot")

	result, err = bot.AgentTournament(ctx, heist.New, cfg, opts, newCounter, bot.Enter[heist.Event](myBot))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println()
	printRates(result, "counter", "mybot")
}

func printRates(result bot.Result, names ...string) {
	for i, name := range names {
		rate, low, high := result.Rate(i)
		fmt.Printf("%-8s won %.1f%% of %d games (%.1f%% to %.1f%%)\n", name, 100*rate, result.Games, 100*low, 100*high)
	}
}

// Solve finds an equilibrium of a small game of Heist for two, and measures how
// far the bundled bots are from one. A win pays 1 and a loss -1.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/tree"
)

// smallHeist is a race up the dial. Each thief hides a code and two cards, and a
// turn that misses tells the rival something about both.
const smallHeist = `{"players": 2, "handSize": 2, "rowLength": 1, "maxTurns": 6, "codes": [5, 7, 9], "tools": {"+1": 3, "+2": 3}}`

func main() {
	log.SetFlags(0)
	file := flag.String("config", "", "a `file` with a Heist config to solve, in place of "+smallHeist)
	iterations := flag.Int("iterations", 256, "how many to run")
	plain := flag.Bool("plain", false, "run plain CFR, and not CFR+")
	asks := flag.Int("asks", 20, "how often to ask a bot about each view; 0 leaves the bots out")
	flag.Parse()
	if flag.NArg() > 0 || *iterations < 1 || *asks < 0 {
		log.Fatal("want only flags, with -iterations from 1 and -asks from 0")
	}
	config, err := []byte(smallHeist), error(nil)
	if *file != "" {
		config, err = os.ReadFile(*file)
	}
	if err == nil {
		err = run(os.Stdout, config, *iterations, *plain, *asks)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func run(out io.Writer, config []byte, iterations int, plain bool, asks int) error {
	cfg, err := heist.ParseConfig(config)
	if err != nil {
		return err
	}
	root, err := tree.New(heist.Deal, cfg)
	if err != nil {
		return err
	}
	positions := map[*infoSet]heist.State{}
	s, err := newSolver(root, func(set *infoSet, state heist.State) { positions[set] = state })
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%d nodes, %d information sets with a choice\n", s.nodes, len(s.sets))

	s.plain = plain
	for report := 1; s.iterations < iterations; report *= 2 {
		for s.iterations < min(report, iterations) {
			s.iterate()
		}
		fmt.Fprintf(out, "iteration %5d: exploitability %.9f\n", s.iterations, s.exploitability(s.average()))
	}
	fmt.Fprintf(out, "the game is worth %.4f to %.4f to seat 0\n", -s.bestResponse(s.average(), 1), s.bestResponse(s.average(), 0))
	if asks == 0 {
		return nil
	}

	names := []string{"bot.Random", "heistbot.New", "heistbot.Expert"}
	for i, player := range []bot.Bot[heist.View, heist.Action]{bot.Random[heist.View](), heistbot.New(), heistbot.Expert()} {
		p, err := policyOf(player, positions, asks)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%-15s: exploitability %.4f\n", names[i], s.exploitability(p))
	}
	return nil
}

// policyOf finds a bot's odds by asking it about each view, with the seeds from 0 on.
func policyOf(player bot.Bot[heist.View, heist.Action], positions map[*infoSet]heist.State, asks int) (policy, error) {
	p, byView := policy{}, map[heist.State][]float64{}
	for set, s := range positions {
		view := s.Resample(set.seat, nil) // the same state for all that share a view
		if byView[view] == nil {
			legal := s.Legal()
			byView[view] = make([]float64, len(legal))
			for seed := range asks {
				rng := dice.New(uint64(seed))
				a, err := player(context.Background(), s.View(set.seat), legal, &rng)
				if err != nil {
					return nil, err
				}
				byView[view][slices.Index(legal, a)] += 1 / float64(asks)
			}
		}
		p[set] = byView[view]
	}
	return p, nil
}

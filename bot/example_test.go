package bot_test

import (
	"context"
	"fmt"
	"log"
	"math"
	"slices"
	"time"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

func ExampleSearch() {
	// The dial shows 0, and seat 0's only code is 3.
	s, _ := heist.Arrange(heist.Config{Players: 2}, 1, heist.Position{
		Hands: map[int][]heist.Card{0: {heist.Number(1), heist.Number(3)}},
		Codes: map[int][]int{0: {3}},
	})
	rng := dice.New(1)

	search := bot.Search[heist.View](bot.SearchOptions{Simulations: 1000})
	for !s.Over() {
		a, err := search(context.Background(), s.View(s.ToMove()), s.Legal(), &rng)
		if err != nil {
			log.Fatal(err)
		}
		s, _ = s.Next(a)
	}
	fmt.Println(s.Outcome())
	// Output: seat 0 wins (cracked)
}

func ExampleSearch_deadline() {
	s, _ := heist.New(heist.Config{Players: 2}, 1)
	rng := dice.New(1)

	search := bot.Search[heist.View](bot.SearchOptions{Simulations: math.MaxInt, Workers: 2})
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Millisecond)
	defer cancel()
	a, err := search(ctx, s.View(s.ToMove()), s.Legal(), &rng)
	fmt.Println(slices.Contains(s.Legal(), a), err)
	// Output: true <nil>
}

func ExampleVisits() {
	// The dial shows 0, and seat 0's only code is 3.
	s, _ := heist.Arrange(heist.Config{Players: 2}, 1, heist.Position{
		Hands: map[int][]heist.Card{0: {heist.Number(1), heist.Number(3)}},
		Codes: map[int][]int{0: {3}},
	})
	rng := dice.New(1)

	legal := s.Legal()
	visits, err := bot.Visits(context.Background(), s.View(s.ToMove()), legal, &rng, bot.SearchOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(legal[slices.Index(visits, slices.Max(visits))], "of", legal)
	// Output: play +3 of [play +1 play +3]
}

func ExampleGuidedSearch() {
	// The dial shows 0, and seat 0's only code is 3.
	s, _ := heist.Arrange(heist.Config{Players: 2}, 1, heist.Position{
		Hands: map[int][]heist.Card{0: {heist.Number(1), heist.Number(3)}},
		Codes: map[int][]int{0: {3}},
	})
	rng := dice.New(1)

	guide := bot.Guide[heist.State, heist.Action]{
		Evaluate: func(s heist.State, chances []float64) error {
			lead := s.Progress(0) - s.Progress(1)
			chances[0], chances[1] = (1+lead)/2, (1-lead)/2
			return nil
		},
	}
	search := bot.GuidedSearch(bot.SearchOptions{Simulations: 200}, guide)
	fmt.Println(search(context.Background(), s.View(s.ToMove()), s.Legal(), &rng))
	// Output: play +3 <nil>
}

func ExampleBeliefSearch() {
	remembers := bot.BeliefSearch[heist.Belief](bot.SearchOptions{Simulations: 20}, bot.Guide[heist.State, heist.Action]{})
	result, err := bot.AgentTournament(context.Background(), heist.New, heist.Config{Players: 2},
		bot.TournamentOptions{Seeds: 2}, remembers, bot.Enter[heist.Event](heistbot.New()))
	fmt.Println(result.Games, err)
	// Output: 4 <nil>
}

func ExampleTournament() {
	random := bot.Random[heist.View]()
	result, err := bot.Tournament(context.Background(), heist.New, heist.Config{Players: 4},
		bot.TournamentOptions{Seeds: 50}, heistbot.New(), random, random, random)
	if err != nil {
		log.Fatal(err)
	}
	_, low, _ := result.Rate(0)
	fmt.Println(result.Games, "games; better than chance:", low > 0.25)
	// Output: 200 games; better than chance: true
}

// Does the first seat have an edge, and how long is a game?
func ExampleDetail() {
	result, err := bot.Tournament(context.Background(), timebreaker.New, timebreaker.Config{Players: 2},
		bot.TournamentOptions{Seeds: 300}, timebot.New())
	if err != nil {
		log.Fatal(err)
	}
	_, low, _ := result.Detail.SeatRate(0)
	fmt.Println("an edge:", low > 0.5, "- most end within 50 actions:", result.Detail.Length(0.5) <= 50)
	// Output: an edge: true - most end within 50 actions: true
}

func ExampleResult_Merge() {
	var total bot.Result
	for _, first := range []uint64{0, 10, 10} {
		part, err := bot.Tournament(context.Background(), heist.New, heist.Config{Players: 2},
			bot.TournamentOptions{FirstSeed: first, Seeds: 10}, heistbot.New(), bot.Random[heist.View]())
		if err != nil {
			log.Fatal(err)
		}
		total, err = total.Merge(part)
		fmt.Println(total.Games, total.Seeds, err)
	}
	// Output:
	// 20 [{0 9}] <nil>
	// 40 [{0 19}] <nil>
	// 40 [{0 19}] seed 10 is counted twice
}

func ExampleEvaluate() {
	ctx, rng := context.Background(), dice.New(1)
	// Seat 0 can crack its only code with +3.
	state, err := heist.Arrange(heist.Config{Players: 2, RowLength: 1}, 1, heist.Position{
		Hands: map[int][]heist.Card{0: {heist.Number(1), heist.Number(3)}},
		Codes: map[int][]int{0: {3}},
	})
	if err != nil {
		log.Fatal(err)
	}
	view := state.View(state.ToMove())
	worths, err := bot.Evaluate(ctx, view.Sample, state.Legal(), heistbot.New(), &rng, bot.EvaluateOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, w := range worths {
		fmt.Println(w.Action, "is a sure win:", w.Chance == 1)
	}
	// Output:
	// play +1 is a sure win: false
	// play +3 is a sure win: true
}

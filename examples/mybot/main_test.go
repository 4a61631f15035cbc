package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"regexp"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

func TestMyBotBeatsRandomPlay(t *testing.T) {
	result, err := bot.Tournament(t.Context(), heist.New, heist.Config{Players: 2},
		bot.TournamentOptions{Seeds: 100}, myBot, bot.Random[heist.View]())
	if _, low, _ := result.Rate(0); err != nil || low <= 0.5 {
		t.Errorf("got %+v, %v", result, err)
	}
}

// checked is a counter whose memory is compared with the rival's true code.
type checked struct {
	*counter
	codes    *[2]int // by seat, as each last saw its own
	ruledOut *int
}

func (c checked) Observe(entry heistgames.Entry[heist.Action, heist.Event, heist.View]) error {
	me := entry.View.Seats[c.seat]
	c.codes[c.seat] = -1
	if me.Chosen >= 0 {
		c.codes[c.seat] = me.Codes[me.Chosen].Value
	}
	return c.counter.Observe(entry)
}

func (c checked) Act(ctx context.Context, view heist.View, legal []heist.Action, rng *dice.RNG) (heist.Action, error) {
	for code, missed := range c.missed {
		if missed && code == c.codes[1-c.seat] {
			return legal[0], fmt.Errorf("it ruled out %d, the rival's code", code)
		} else if missed {
			*c.ruledOut++
		}
	}
	return c.counter.Act(ctx, view, legal, rng)
}

func TestCounterRulesOutOnlyWrongCodes(t *testing.T) {
	var codes [2]int
	ruledOut := 0
	_, err := bot.AgentTournament(t.Context(), heist.New, heist.Config{Players: 2, Rounds: 2}, bot.TournamentOptions{Seeds: 50, Workers: 1},
		func(seat int) bot.Agent[heist.Action, heist.Event, heist.View] {
			return checked{newCounter(seat).(*counter), &codes, &ruledOut}
		})
	if err != nil || ruledOut == 0 {
		t.Errorf("it ruled out %d codes; error: %v", ruledOut, err)
	}
}

func TestMainPrintsTheRates(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	stdout := os.Stdout
	os.Stdout = w
	main()
	os.Stdout = stdout
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	out, err := io.ReadAll(r)
	const rate = ` +won [\d.]+% of 2000 games \([\d.]+% to [\d.]+%\)\n`
	if err != nil || !regexp.MustCompile("^mybot"+rate+"heistbot"+rate+"\ncounter"+rate+"mybot"+rate+"$").Match(out) {
		t.Errorf("printed %q, %v", out, err)
	}
}

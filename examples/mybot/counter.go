package main

import (
	"context"
	"math"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// counter is an agent for two-player Heist. It plays as myBot does, but spends
// the number that leaves the fewest unseen cards able to crack the rival's code.
type counter struct {
	seat   int
	missed [10]bool // where the dial stood as the rival failed to crack its present code
}

func newCounter(seat int) bot.Agent[heist.Action, heist.Event, heist.View] {
	return &counter{seat: seat}
}

func (c *counter) Observe(entry heistgames.Entry[heist.Action, heist.Event, heist.View]) error {
	if entry.Action == heist.End() && entry.Seat != c.seat {
		c.missed[entry.View.Dial] = true
	}
	newCode := func(e heist.Event) bool { return e.Kind == heist.EventChose && e.Seat != c.seat }
	if entry.Undo || slices.ContainsFunc(entry.Events, newCode) {
		c.missed = [10]bool{}
	}
	return nil
}

func (c *counter) Act(ctx context.Context, view heist.View, legal []heist.Action, rng *dice.RNG) (heist.Action, error) {
	best, err := myBot(ctx, view, legal, rng)
	amount, isNumber := best.Card().Number()
	me := view.Seats[c.seat]
	if !isNumber || (view.Dial+amount+10)%10 == me.Codes[me.Chosen].Value {
		return best, err
	}
	unseen, fewest := heist.DefaultTools(), math.MaxInt
	for _, card := range slices.Concat(view.Hand, view.Discard) {
		unseen[card]--
	}
	for _, a := range legal {
		mine, isNumber := a.Card().Number()
		threats := 0
		for theirs := -5; theirs <= 5; theirs++ {
			code := (view.Dial + mine + theirs + 20) % 10
			if code != 0 && !c.missed[code] { // no Code Card is 0
				threats += unseen[heist.Number(theirs)]
			}
		}
		if isNumber && threats < fewest {
			best, fewest = a, threats
		}
	}
	return best, nil
}

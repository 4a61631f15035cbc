package timebot

import (
	"context"
	"fmt"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
	"github.com/heistgames/heistgames/timebreaker"
)

// New returns a fast player that rates each action by the race to the cube and
// home. A decision takes microseconds.
//
// It answers a forced move at once. Otherwise it refuses a view that is invalid
// or not the mover's, and a list with an action that is not legal.
func New() bot.Bot[timebreaker.View, timebreaker.Action] {
	return botOf(func(_ context.Context, d *decision) timebreaker.Action {
		pl := d.game.player(&d.view)
		a, _ := pl.choose(d.legal, d.rng)
		return a
	})
}

// Expert returns a stronger player, which tries the actions that [New] rates
// best in sampled deals. It takes tens of milliseconds at most, on one core.
// If its context ends sooner it returns its best action so far, and no error.
// It refuses what New does.
func Expert() bot.Bot[timebreaker.View, timebreaker.Action] { return botOf(search) }

// decision is a checked question to a bot, with a real choice in it.
type decision struct {
	game   *game
	view   timebreaker.View
	sample timebreaker.State
	legal  []timebreaker.Action
	rng    *dice.RNG
}

// botOf makes a bot that answers what is obvious, refuses what is invalid, and
// leaves the rest to decide.
func botOf(decide func(context.Context, *decision) timebreaker.Action) bot.Bot[timebreaker.View, timebreaker.Action] {
	return func(ctx context.Context, view timebreaker.View, legal []timebreaker.Action, rng *dice.RNG) (timebreaker.Action, error) {
		if len(legal) == 0 {
			return timebreaker.Action{}, bot.ErrNoActions
		}
		if a, ok := obvious(legal); ok {
			return a, nil
		}
		rng = luck.OrFixed(rng)
		sample, err := sampleFor(&view, legal, rng)
		if err != nil {
			return timebreaker.Action{}, fmt.Errorf("timebot: %w", err)
		}
		return decide(ctx, &decision{game: gameOf(&view), view: view, sample: sample, legal: legal, rng: rng}), nil
	}
}

// sampleFor returns a state that has the view, and in which all of legal is legal.
func sampleFor(view *timebreaker.View, legal []timebreaker.Action, rng *dice.RNG) (timebreaker.State, error) {
	sample, err := view.Sample(rng)
	if err != nil {
		return sample, err
	}
	if view.Seat != view.ToMove {
		return sample, fmt.Errorf("%w: the view is seat %d's, and seat %d is to move", timebreaker.ErrInvalidState, view.Seat, view.ToMove)
	}
	for _, a := range legal {
		if _, err := sample.Next(a); err != nil {
			return sample, fmt.Errorf("%q is listed as legal: %w", a, err)
		}
	}
	return sample, nil
}

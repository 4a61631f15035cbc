package decide

import (
	"context"
	"fmt"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
)

// With returns the player as an agent that tells belief what it observes, and
// finds the belief's samples in [Question.Recall].
func (p Player[S, A, E, V]) With(belief heistgames.Belief[S, A, E, V]) bot.Agent[A, E, V] {
	p.belief = belief
	return agent[S, A, E, V]{p}
}

type agent[S heistgames.State[S, A, E, V], A comparable, E any, V heistgames.View[S]] struct {
	player Player[S, A, E, V]
}

func (a agent[S, A, E, V]) Observe(entry heistgames.Entry[A, E, V]) error {
	return a.player.belief.Observe(entry)
}

func (a agent[S, A, E, V]) Act(ctx context.Context, view V, legal []A, rng *dice.RNG) (A, error) {
	return a.player.Act(ctx, view, legal, rng)
}

// recall returns the belief's sampler, if its samples look like s to the mover.
func (p Player[S, A, E, V]) recall(s S, rng *dice.RNG) (func() S, error) {
	recalled, err := p.belief.Sample(rng)
	if err != nil {
		return nil, err
	}
	// A resample owes nothing to a state but the seat's view of it.
	seat := s.ToMove()
	if recalled.Resample(seat, nil) != s.Resample(seat, nil) {
		return nil, fmt.Errorf("%w: the view is not that of the latest entry observed", heistgames.ErrInvalidState)
	}
	return func() S {
		recalled, _ := p.belief.Sample(rng) // it fails only before the first entry
		return recalled
	}, nil
}

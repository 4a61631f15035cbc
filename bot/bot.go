package bot

import (
	"context"
	"errors"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// Bot picks one of the legal actions, given the mover's view. It draws only on
// rng, so that a seed repeats its play, and it does not keep or change legal.
// The bots of this module are safe for concurrent use, and take a nil rng as
// dice.New(0).
type Bot[V, A any] func(ctx context.Context, view V, legal []A, rng *dice.RNG) (A, error)

// ErrNoActions is what a bot returns when it is given nothing to choose from.
var ErrNoActions = errors.New("no legal action to choose from")

// Random returns a bot that picks uniformly, as in Random[heist.View]().
func Random[V heistgames.View[S], S heistgames.State[S, A, E, V], A comparable, E any]() Bot[V, A] {
	return func(_ context.Context, _ V, legal []A, rng *dice.RNG) (A, error) {
		if len(legal) == 0 {
			var none A
			return none, ErrNoActions
		}
		return legal[luck.OrFixed(rng).IntN(len(legal))], nil
	}
}

package bot

import (
	"context"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// Guide tells a search what you know of a game with state S and action A. Each
// field is optional, and the zero Guide gives [Search].
//
// Its functions get sampled states, never the true one, and must not keep or
// change legal. They are called from several goroutines if the search has more
// than one worker, or plays in a tournament. Their first error ends the search
// and is returned, and a panic reaches the goroutine that asked for the move.
type Guide[S, A any] struct {
	// Sample deals a state that fits the mover's view, for each simulation, as a
	// game's Belief does. By default states are dealt as the view's own Sample
	// would. See also [BeliefSearch].
	Sample func(rng *dice.RNG) (S, error)

	// Evaluate judges a game that is not over. It sets each seat's chance of
	// winning, from 0 to 1, in chances, which arrives zeroed. By default only a
	// win within the horizon counts.
	Evaluate func(s S, chances []float64) error

	// Playout chooses for the seat to move, beyond the edge of the tree. It is
	// not asked for a forced move, and a throw that it picks is drawn again by
	// the odds. By default the pick is uniform.
	Playout func(s S, legal []A, rng *dice.RNG) (A, error)

	// Priors says how promising each action is, whenever a simulation meets a
	// choice within the tree. It sets weights[i] for legal[i], on any scale;
	// they arrive zeroed. An action of weight 0 is not tried, unless all are 0.
	// By default every action is tried once before any is tried again, and the
	// search first looks for a sure win as [Search] does.
	Priors func(s S, legal []A, weights []float64) error

	// Horizon is the most actions that a playout lasts. By default it is 80; or
	// 1,000 with Playout and no Evaluate; or none with Evaluate and no Playout.
	Horizon int
}

func (g *Guide[S, A]) horizon() int {
	switch {
	case g.Horizon > 0:
		return g.Horizon
	case g.Playout != nil && g.Evaluate == nil:
		return longHorizon
	case g.Playout == nil && g.Evaluate != nil:
		return 0
	}
	return shortHorizon
}

// GuidedSearch is [Search] with a guide, from which Go infers the game.
func GuidedSearch[S heistgames.State[S, A, E, V], A comparable, E any, V heistgames.View[S]](
	opts SearchOptions, guide Guide[S, A],
) Bot[V, A] {
	return func(ctx context.Context, view V, legal []A, rng *dice.RNG) (A, error) {
		rng = luck.OrFixed(rng)
		found, err := search(ctx, view, legal, rng, opts, guide)
		if err != nil {
			var none A
			return none, err
		}
		return found.best(rng), nil
	}
}

// GuidedVisits is [Visits] with a guide.
func GuidedVisits[S heistgames.State[S, A, E, V], A comparable, E any, V heistgames.View[S]](
	ctx context.Context, view V, legal []A, rng *dice.RNG, opts SearchOptions, guide Guide[S, A],
) ([]int, error) {
	found, err := search(ctx, view, legal, luck.OrFixed(rng), opts, guide)
	if err != nil {
		return nil, err
	}
	return found.visits(legal), nil
}

// BeliefSearch is [GuidedSearch] with a memory, as in
// BeliefSearch[heist.Belief](opts, guide). Each agent has a zero B of its own,
// which observes the seat's entries and takes the place of the guide's Sample.
func BeliefSearch[B any, P interface {
	*B
	heistgames.Belief[S, A, E, V]
}, S heistgames.State[S, A, E, V], A comparable, E any, V heistgames.View[S]](
	opts SearchOptions, guide Guide[S, A],
) Entrant[A, E, V] {
	return func(int) Agent[A, E, V] {
		belief, own := P(new(B)), guide
		own.Sample = func(rng *dice.RNG) (S, error) { return belief.Sample(rng) }
		return believer[A, E, V]{belief.Observe, GuidedSearch[S, A, E, V](opts, own)}
	}
}

type believer[A, E, V any] struct {
	observe func(heistgames.Entry[A, E, V]) error
	search  Bot[V, A]
}

func (b believer[A, E, V]) Observe(entry heistgames.Entry[A, E, V]) error { return b.observe(entry) }

func (b believer[A, E, V]) Act(ctx context.Context, view V, legal []A, rng *dice.RNG) (A, error) {
	return b.search(ctx, view, legal, rng)
}

package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
)

const defaultSimulations = 1000

// SearchOptions sizes a search. A zero field gives its default.
type SearchOptions struct {
	// Simulations is how many a decision takes, over all workers; by default
	// 1,000. To think by the clock, give math.MaxInt and a context that ends.
	Simulations int
	// Workers is how many goroutines search, each with a tree of its own, up to
	// 1,024; by default 1. A seed repeats the play for the same number.
	Workers int
}

// Search returns a bot that knows nothing of its game but the contract, as in
// Search[heist.View](SearchOptions{}). It runs information-set Monte Carlo tree
// search, in which every seat plays for its own win, and so for its team's.
// An early win counts for more than a late one, and where no win is in sight it
// leans to the move that leaves it more choices on its next turn.
//
// It answers a forced move at once. If ctx ends, it returns its best move so far
// and no error. Where throws of the dice are actions, it decides whether to
// throw, and then returns one drawn by its odds.
func Search[V heistgames.View[S], S heistgames.State[S, A, E, V], A comparable, E any](opts SearchOptions) Bot[V, A] {
	return func(ctx context.Context, view V, legal []A, rng *dice.RNG) (A, error) {
		rng = luck.OrFixed(rng)
		found, err := search(ctx, view, legal, rng, opts)
		if err != nil {
			var none A
			return none, err
		}
		best := found.moves[0]
		for _, m := range found.moves {
			if m.visits > best.visits || m.visits == best.visits && m.reward > best.reward {
				best = m
			}
		}
		if best.throws {
			return luck.Weighted(rng, legal, found.odds.Odds), nil
		}
		return best.action, nil
	}
}

// Visits runs the search of [Search], and returns how many simulations began
// with each action of legal. Search plays the most visited. Throws of the dice
// are one move, whose visits are all counted under the first of them. A forced
// move has none.
func Visits[V heistgames.View[S], S heistgames.State[S, A, E, V], A comparable, E any](
	ctx context.Context, view V, legal []A, rng *dice.RNG, opts SearchOptions,
) ([]int, error) {
	found, err := search(ctx, view, legal, luck.OrFixed(rng), opts)
	if err != nil {
		return nil, err
	}
	visits := make([]int, len(legal))
	for _, m := range found.moves {
		visits[slices.Index(legal, m.action)] += m.visits
	}
	return visits, nil
}

// findings is what a search learned about the mover's choices.
type findings[A comparable] struct {
	moves []node[A]
	odds  chance[A]
}

func search[V heistgames.View[S], S heistgames.State[S, A, E, V], A comparable, E any](
	ctx context.Context, view V, legal []A, rng *dice.RNG, opts SearchOptions,
) (findings[A], error) {
	var found findings[A]
	if err := cmp.Or(notNegative("Simulations", opts.Simulations), checkWorkers(opts.Workers)); err != nil {
		return found, err
	}
	switch len(legal) {
	case 0:
		return found, ErrNoActions
	case 1:
		return findings[A]{moves: []node[A]{{move: move[A]{action: legal[0]}}}}, nil
	}
	root, err := view.Sample(rng)
	if err != nil {
		return found, err
	}
	for _, a := range legal {
		if _, err := root.Next(a); err != nil {
			return found, fmt.Errorf("the view does not allow %q: %w", fmt.Sprint(a), err)
		}
	}
	found.odds = chanceOf[A](&root)
	for _, m := range appendMoves(nil, legal, found.odds) {
		found.moves = append(found.moves, node[A]{move: m})
	}
	if len(found.moves) == 1 {
		return found, nil
	}

	simulations := cmp.Or(opts.Simulations, defaultSimulations)
	trees := make([]*tree[S, A, E, V], min(max(opts.Workers, 1), simulations))
	var workers sync.WaitGroup
	for i := range trees {
		share := simulations / len(trees)
		if i < simulations%len(trees) {
			share++
		}
		trees[i] = newTree(root, found.moves, share, rng.Uint64())
		if i < len(trees)-1 {
			workers.Go(func() { trees[i].grow(ctx, share) })
		} else {
			trees[i].grow(ctx, share)
		}
	}
	workers.Wait()
	for _, t := range trees {
		if t.err != nil {
			return found, t.err
		}
		for i := range found.moves {
			found.moves[i].visits += t.nodes[i].visits
			found.moves[i].reward += t.nodes[i].reward
		}
	}
	return found, nil
}

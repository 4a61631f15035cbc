package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

const (
	defaultSimulations = 1000

	// fewestVisits is how many simulations a tree needs for each move of the
	// root. With fewer it spends them on trying the moves, and compares none.
	fewestVisits = 16
)

// SearchOptions sizes a search. A zero field gives its default.
type SearchOptions struct {
	// Simulations is how many a decision takes, over all workers; by default
	// 1,000. To think by the clock, give math.MaxInt and a context that ends.
	Simulations int
	// Workers is how many goroutines search, each with a tree of its own, up to
	// 1,024; by default 1. Only so many start as get 16 simulations for each
	// move. A seed repeats the play for the same number.
	Workers int
}

// Search returns a bot that knows nothing of its game but the contract, as in
// Search[heist.View](SearchOptions{}). It runs information-set Monte Carlo tree
// search, in which every seat plays for its own win, and so for its team's.
//
// It first looks briefly for a sure win in up to four actions in a row. An early
// win counts for more than a late one, and where no win is in sight it leans to
// the move that leaves it more choices on its next turn. If the state is a
// [heistgames.PointsState], as Heist's is, it plays for points until the end of
// the match is in sight.
//
// It answers a forced move at once. If ctx ends, it returns its best move so far
// and no error. Where throws of the dice are actions, it decides whether to
// throw, and then returns one drawn by its odds.
func Search[V heistgames.View[S], S heistgames.State[S, A, E, V], A comparable, E any](opts SearchOptions) Bot[V, A] {
	return GuidedSearch[S, A, E, V](opts, Guide[S, A]{})
}

// Visits runs the search of [Search], and returns how many simulations began
// with each action of legal. Search plays the most visited. Throws of the dice
// are one move, whose visits are all counted under the first of them. A forced
// move has none.
func Visits[V heistgames.View[S], S heistgames.State[S, A, E, V], A comparable, E any](
	ctx context.Context, view V, legal []A, rng *dice.RNG, opts SearchOptions,
) ([]int, error) {
	return GuidedVisits[S, A, E, V](ctx, view, legal, rng, opts, Guide[S, A]{})
}

// findings is what a search learned about the mover's choices.
type findings[A comparable] struct {
	moves  []node[A]
	priors []float64 // one for each move, or nil
	sure   int       // the move that begins a sure win, or noNode
	cup    cup[A]
}

func (f *findings[A]) best(rng *dice.RNG) A {
	if f.sure != noNode {
		return f.moves[f.sure].action
	}
	best := 0
	if f.priors != nil { // which is all there is to go by, if the search had no time
		best = slices.Index(f.priors, slices.Max(f.priors))
	}
	for i, m := range f.moves {
		if cmp.Or(cmp.Compare(m.visits, f.moves[best].visits), cmp.Compare(m.reward, f.moves[best].reward)) > 0 {
			best = i
		}
	}
	if f.moves[best].throws {
		return f.cup.throw(rng)
	}
	return f.moves[best].action
}

func (f *findings[A]) visits(legal []A) []int {
	visits := make([]int, len(legal))
	for _, m := range f.moves {
		visits[slices.Index(legal, m.action)] += m.visits
	}
	return visits
}

func search[S heistgames.State[S, A, E, V], A comparable, E any, V heistgames.View[S]](
	ctx context.Context, view V, legal []A, rng *dice.RNG, opts SearchOptions, guide Guide[S, A],
) (found findings[A], err error) {
	err = cmp.Or(notNegative("Simulations", opts.Simulations), checkWorkers(opts.Workers), notNegative("Horizon", guide.Horizon))
	switch {
	case err != nil:
		return found, err
	case len(legal) == 0:
		return found, ErrNoActions
	case len(legal) == 1:
		return findings[A]{moves: []node[A]{{move: move[A]{action: legal[0]}}}}, nil
	}
	root, err := sampleRoot(view, legal, rng, guide.Sample)
	if err != nil {
		return found, err
	}
	found.sure, found.cup.chance = noNode, chanceOf[A](&root)
	moves := found.cup.appendMoves(nil, legal)
	for _, m := range moves {
		found.moves = append(found.moves, node[A]{move: m, seat: int8(root.ToMove())})
	}
	if len(moves) == 1 {
		return found, nil
	}
	simulations := cmp.Or(opts.Simulations, defaultSimulations)
	if guide.Priors == nil {
		found.sure = sureWin(root, legal, moves, guide, simulations, rng.Uint64())
	} else {
		found.priors, err = priorsOf(nil, guide.Priors, root, legal, moves)
		if err != nil {
			return found, err
		}
	}

	trees := make([]*tree[S, A, E, V], max(1, min(opts.Workers, simulations/(fewestVisits*len(moves)))))
	for i := range trees {
		share := simulations / len(trees)
		if i < simulations%len(trees) {
			share++
		}
		trees[i] = newTree(root, &found, guide, share, rng.Uint64())
		trees[i].firstTry = max(found.sure, 0) + i*len(moves)/len(trees)
	}
	err = sideBySide(ctx, len(trees), func(i int, stopped func() bool) error { return trees[i].grow(stopped) })
	for _, t := range trees {
		for i := range found.moves {
			found.moves[i].visits += t.nodes[i].visits
			found.moves[i].reward += t.nodes[i].reward
		}
	}
	return found, err
}

var errStraySample = errors.New("the guide's Sample gave a state that does not have the mover's view")

// sampleRoot returns a state that has the view and allows every action of legal.
func sampleRoot[S heistgames.State[S, A, E, V], A comparable, E any, V heistgames.View[S]](
	view V, legal []A, rng *dice.RNG, guess func(*dice.RNG) (S, error),
) (S, error) {
	root, err := view.Sample(rng)
	if err != nil {
		return root, err
	}
	for _, a := range legal {
		_, err := root.Next(a)
		if err != nil {
			return root, fmt.Errorf("the view does not allow %q: %w", fmt.Sprint(a), err)
		}
	}
	if guess == nil {
		return root, nil
	}
	guessed, err := guess(rng)
	if err != nil {
		return root, fmt.Errorf("the guide's Sample: %w", err)
	}
	seat := root.ToMove()
	if guessed.ToMove() != seat || guessed.View(seat).String() != root.View(seat).String() {
		return root, errStraySample
	}
	return guessed, nil
}

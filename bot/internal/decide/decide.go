// Package decide holds what the games' own players share: the checks round a
// decision, and a memory.
package decide

import (
	"context"
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// Question is a checked request for a decision, with a real choice in it.
type Question[S, A, V any] struct {
	View   V
	Sample S   // a state that has the view
	Legal  []A // all are legal, but the caller may have left some out
	RNG    *dice.RNG
	// Recall deals a state that also fits all that the seat has watched. It is nil
	// for a player with no memory.
	Recall func() S
}

// Player is one way to play a game.
type Player[S heistgames.State[S, A, E, V], A comparable, E any, V heistgames.View[S]] struct {
	Name string // begins its errors
	// Viewer returns the seat whose view it is, which must be the mover's. It is
	// nil for a game in which all seats see the same.
	Viewer func(V) int
	Answer func(context.Context, *Question[S, A, V]) A

	belief heistgames.Belief[S, A, E, V]
}

// Act is a [bot.Bot]. It answers a forced move at once, refuses a view that is
// invalid and a list with an illegal action, and leaves the rest to Answer.
//
// An answer that the rules forbid is an error too. One that the caller has
// only left off the list gives way to the last action on it.
func (p Player[S, A, E, V]) Act(ctx context.Context, view V, legal []A, rng *dice.RNG) (A, error) {
	var none A
	switch len(legal) {
	case 0:
		return none, bot.ErrNoActions
	case 1:
		return legal[0], nil
	}
	q, err := p.check(view, legal, luck.OrFixed(rng))
	if err != nil {
		return none, fmt.Errorf("%s: %w", p.Name, err)
	}
	a := p.Answer(ctx, q)
	if slices.Contains(legal, a) {
		return a, nil
	}
	_, err = q.Sample.Next(a)
	if err != nil {
		return none, fmt.Errorf("%s chose %q: %w", p.Name, fmt.Sprint(a), err)
	}
	return legal[len(legal)-1], nil
}

func (p Player[S, A, E, V]) check(view V, legal []A, rng *dice.RNG) (*Question[S, A, V], error) {
	sample, err := view.Sample(rng)
	if err != nil {
		return nil, err
	}
	if p.Viewer != nil && p.Viewer(view) != sample.ToMove() {
		return nil, fmt.Errorf("%w: the view is seat %d's, and seat %d is to move", heistgames.ErrInvalidState, p.Viewer(view), sample.ToMove())
	}
	if !slices.Equal(legal, sample.AppendLegal(make([]A, 0, len(legal)))) {
		for _, a := range legal {
			_, err := sample.Next(a)
			if err != nil {
				return nil, fmt.Errorf("%q is listed as legal: %w", fmt.Sprint(a), err)
			}
		}
	}
	q := &Question[S, A, V]{View: view, Sample: sample, Legal: legal, RNG: rng}
	if p.belief != nil {
		q.Recall, err = p.recall(sample, rng)
	}
	return q, err
}

// CheckPriors refuses the arguments of a [bot.Guide]'s Priors that no search would give.
func CheckPriors(over bool, actions, weights int) error {
	switch {
	case over || actions == 0:
		return bot.ErrNoActions
	case weights != actions:
		return fmt.Errorf("there are %d weights for %d actions", weights, actions)
	}
	return nil
}

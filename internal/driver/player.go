// Package driver seats agents at a game, for tournaments, batches and hosted
// matches alike. An agent learns only what a heistgames.Match tells its seat.
package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// Agent is a bot.Agent.
type Agent[A, E, V any] interface {
	Observe(entry heistgames.Entry[A, E, V]) error
	Act(ctx context.Context, view V, legal []A, rng *dice.RNG) (A, error)
}

// Forgetful is a bot as an agent. It is sent no entries, which cost a view each.
type Forgetful[A, E, V any] func(ctx context.Context, view V, legal []A, rng *dice.RNG) (A, error)

// Observe does nothing.
func (Forgetful[A, E, V]) Observe(heistgames.Entry[A, E, V]) error { return nil }

// Act calls the bot.
func (f Forgetful[A, E, V]) Act(ctx context.Context, view V, legal []A, rng *dice.RNG) (A, error) {
	return f(ctx, view, legal, rng)
}

// Match is a heistgames.Match, for an E that is not known to be an event.
type Match[A, E, V any] interface {
	Apply(a A) error
	Index() int
	Entry(seat, index int) (heistgames.Entry[A, E, V], bool)
}

// Player is an agent in its seat.
type Player[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	seat        int
	agent       Agent[A, E, V]
	follower    Follower[A, E, V] // the agent, if it is one
	remembers   bool
	observed    int // how many entries
	legal, lent []A // the agent gets a copy, so that it cannot make a move legal
}

// Sit seats a fresh agent, in place of any other.
func (p *Player[S, A, E, V]) Sit(seat int, agent Agent[A, E, V]) error {
	if agent == nil {
		return errors.New("the entrant made a nil agent")
	}
	_, forgets := agent.(Forgetful[A, E, V])
	p.seat, p.agent, p.remembers, p.observed = seat, agent, !forgets, 0
	p.follower = nil
	if p.remembers {
		p.follower, _ = agent.(Follower[A, E, V])
	}
	return nil
}

// CatchUp shows the agent the entries up to an index. It gives up on a long run
// of them if ctx ends, but not on a short one: a bot whose time is up still
// gives its best move.
func (p *Player[S, A, E, V]) CatchUp(ctx context.Context, m Match[A, E, V], index int) error {
	if p.follower != nil {
		p.follower.Follow(m, index)
		return nil
	}
	const shortRun = 200
	long := index-p.observed > shortRun
	for ; p.remembers && p.observed <= index; p.observed++ {
		if long && ctx.Err() != nil {
			return ctx.Err()
		}
		entry, _ := m.Entry(p.seat, p.observed)
		err := p.agent.Observe(entry)
		if err != nil {
			return fmt.Errorf("observing entry %d: %w", p.observed, err)
		}
	}
	return nil
}

// Ask returns the agent's choice in s, once it is known to be legal. Where
// throws of the dice are actions, an agent decides to throw, and throws decides
// what comes up.
func (p *Player[S, A, E, V]) Ask(ctx context.Context, s *S, rng, throws *dice.RNG) (A, error) {
	p.legal = (*s).AppendLegal(p.legal[:0])
	p.lent = append(p.lent[:0], p.legal...)
	a, err := p.agent.Act(ctx, (*s).View(p.seat), p.lent, rng)
	if err != nil {
		return a, err
	}
	if !slices.Contains(p.legal, a) {
		_, err = (*s).Next(a)
		err = cmp.Or(err, errs.ErrIllegalAction)
		return a, fmt.Errorf("%q is not in the list: %w", fmt.Sprint(a), errs.Wrap(errs.ErrIllegalAction, err))
	}
	if odds, ok := Methods(s).(heistgames.OddsState[A]); ok && odds.Odds(a) > 0 {
		a = luck.Weighted(luck.OrFixed(throws), p.legal, odds.Odds)
	}
	return a, nil
}

// End tells a [Follower] that its game is over, or has been stopped.
func (p *Player[S, A, E, V]) End(ctx context.Context) {
	if p.follower != nil {
		p.follower.End(ctx)
	}
}

// Methods returns a value that has the methods of *s, without copying a large one.
func Methods[S any](s *S) any {
	if kind := reflect.TypeFor[S]().Kind(); kind == reflect.Pointer || kind == reflect.Interface {
		return *s
	}
	return s
}

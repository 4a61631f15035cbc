package catalog

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/driver"
	"github.com/heistgames/heistgames/internal/game/luck"
	"github.com/heistgames/heistgames/internal/game/sight"
	"github.com/heistgames/heistgames/tree"
)

// Sampler draws a state from one seat's [heistgames.Belief] about a match as it stands. A
// search that plays on such states cannot cheat.
type Sampler func(rng *dice.RNG) (State, error)

// latestView is the belief of a game that has none of its own.
type latestView[S, A, E any, V heistgames.View[S]] struct {
	view V
}

func (b *latestView[S, A, E, V]) Observe(entry heistgames.Entry[A, E, V]) error {
	b.view = entry.View
	return nil
}

func (b *latestView[S, A, E, V]) Sample(rng *dice.RNG) (S, error) { return b.view.Sample(rng) }

func (d *definition[C, S, A, E, V]) belief() heistgames.Belief[S, A, E, V] {
	if d.NewBelief == nil {
		return new(latestView[S, A, E, V])
	}
	return d.NewBelief()
}

// follower is a seat's belief, and how far into a match it has read.
type follower[S, A, E, V any] struct {
	heistgames.Belief[S, A, E, V]
	seat, observed int
}

// catchUp observes the entries up to an index.
func (f *follower[S, A, E, V]) catchUp(ctx context.Context, m driver.Match[A, E, V], index int) error {
	for ; f.observed <= index && ctx.Err() == nil; f.observed++ {
		entry, _ := m.Entry(f.seat, f.observed)
		err := f.Observe(entry)
		if err != nil {
			return fmt.Errorf("observing entry %d: %w", f.observed, err)
		}
	}
	return ctx.Err()
}

func (m *match[C, S, A, E, V]) Sampler(seat int) Sampler {
	var mu sync.Mutex
	belief := follower[S, A, E, V]{Belief: m.def.belief(), seat: seat}
	return func(rng *dice.RNG) (State, error) {
		mu.Lock()
		defer mu.Unlock()
		err := belief.catchUp(context.Background(), m.Match, m.Index())
		if err != nil {
			return nil, err
		}
		s, err := belief.Sample(luck.OrFixed(rng))
		if err != nil {
			return nil, err
		}
		return m.hold(s), nil
	}
}

func (n *node[C, S, A, E, V]) Resample(seat int, rng *dice.RNG) (Node, error) {
	if n.ToMove() == tree.Chance {
		return nil, fmt.Errorf("%w: a chance node is in the middle of an action, and has no sample", heistgames.ErrInvalidState)
	}
	now, belief := n.Node.State(), n.variant.def.belief()
	for _, entry := range now.entries(seat) {
		err := belief.Observe(entry)
		if err != nil {
			return nil, err
		}
	}
	s, err := belief.Sample(luck.OrFixed(rng))
	if err != nil {
		return nil, err
	}
	sample := &treeState[S, A, E, V]{state: s, before: now, isSample: true, seat: seat}
	return n.variant.erase(tree.Redeal(n.Node, seat, sample))
}

// entries returns what a match would have told seat on the way to p. At another
// seat's sample the past is unknown, so they start there.
func (p *treeState[S, A, E, V]) entries(seat int) (entries []heistgames.Entry[A, E, V]) {
	for ; p != nil; p = p.before {
		if p.isSample && p.seat == seat {
			continue // it has the view of the state before
		}
		entry := heistgames.Entry[A, E, V]{Seat: heistgames.Spectator}
		entry.Events, entry.View, entry.Legal = sight.Of(seat, p.events, p.state)
		if p.before != nil && !p.isSample {
			entry.Seat, entry.Action = p.seat, p.action
		}
		entries = append(entries, entry)
		if p.isSample {
			break
		}
	}
	slices.Reverse(entries)
	for i := range entries {
		entries[i].Index = i
	}
	return entries
}

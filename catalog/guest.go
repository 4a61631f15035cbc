package catalog

import (
	"context"
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/driver"
)

func init() { driver.GuestHook = withGuest }

func withGuest(g Game, name string, enter func(seat int) driver.Guest[Match]) (Game, error) {
	if g.def == nil {
		return g, errZeroGame
	}
	if err := driver.CheckGuestName(name); err != nil {
		return g, err
	}
	if slices.Contains(g.bots, name) {
		return g, fmt.Errorf("%s has a bot named %q already", g.title, name)
	}
	return g.def.withGuest(name, enter)
}

func (d *definition[C, S, A, E, V]) withGuest(name string, enter func(seat int) driver.Guest[Match]) (Game, error) {
	return d.withBot(name, func(seat int) bot.Agent[A, E, V] {
		return &guestAgent[C, S, A, E, V]{guest: enter(seat), def: d}
	})
}

// entrant is the definition's, but gives a guest this variant's config and ids.
func (v *variant[C, S, A, E, V]) entrant(name string) bot.Entrant[A, E, V] {
	enter := v.def.entrant(name)
	return func(seat int) bot.Agent[A, E, V] {
		agent := enter(seat)
		if g, ok := agent.(*guestAgent[C, S, A, E, V]); ok {
			g.match.variant = v
		}
		return agent
	}
}

// guestAgent is a [driver.Follower], which erases the match's types for its guest.
type guestAgent[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	guest driver.Guest[Match]
	def   *definition[C, S, A, E, V]
	match match[C, S, A, E, V]
	index int
}

func (g *guestAgent[C, S, A, E, V]) Observe(heistgames.Entry[A, E, V]) error { return nil }

func (g *guestAgent[C, S, A, E, V]) Follow(m driver.Match[A, E, V], index int) {
	g.index = index
	if g.match.Match == nil {
		g.match.Match = m.(*heistgames.Match[S, A, E, V])
	}
	if g.match.variant == nil {
		g.match.variant = g.def.variantFor(configOf[C](g.match.State()))
	}
}

func (g *guestAgent[C, S, A, E, V]) Act(ctx context.Context, _ V, _ []A, rng *dice.RNG) (a A, err error) {
	action, err := g.guest.Act(ctx, &g.match, g.index, rng)
	if err != nil {
		return a, err
	}
	return parseAction[A](action)
}

func (g *guestAgent[C, S, A, E, V]) End(ctx context.Context) {
	if g.match.Match != nil {
		g.guest.End(ctx, &g.match)
	}
}

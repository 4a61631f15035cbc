package batch

import (
	"context"
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// player fills a seat with one of its fields. With neither, the seat is the learner's.
type player[A, E, V any] struct {
	forgetful bot.Bot[V, A] // needs no entries, which cost a view for every action
	entrant   bot.Entrant[A, E, V]
}

// seatBots returns a player for each seat, or nil if all seats are the learner's.
func seatBots[A, E, V any](
	names []string, players int, lookup func(string) (bot.Entrant[A, E, V], error),
) ([]player[A, E, V], error) {
	switch {
	case len(names) == 0:
		return nil, nil
	case len(names) != players:
		return nil, errs.Config("bots", "want a name for each of %d seats, got %d", players, len(names))
	case !slices.Contains(names, ""):
		return nil, errs.Config("bots", "every seat has a bot; leave the learner's name empty")
	}
	seats := make([]player[A, E, V], players)
	for seat, name := range names {
		if name == "" {
			continue
		}
		entrant, err := lookup(name)
		if err != nil {
			return nil, fmt.Errorf("%w: bots: seat %d: %w", errs.ErrInvalidConfig, seat, err)
		}
		if plain, ok := entrant(seat).(interface{ Bot() bot.Bot[V, A] }); ok {
			seats[seat].forgetful = plain.Bot()
		} else {
			seats[seat].entrant = entrant
		}
	}
	return seats, nil
}

func (b *engine[S, A, E, V]) isBot(seat int) bool {
	return b.bots != nil && (b.bots[seat].forgetful != nil || b.bots[seat].entrant != nil)
}

// seatAgents readies the bots for a new deal.
func (b *engine[S, A, E, V]) seatAgents(g *slot[S, A, E, V]) error {
	const apartFromTheDeal = 0x656e765f_626f7473
	g.rng = dice.New(g.seed ^ apartFromTheDeal)
	for seat, p := range b.bots {
		if p.entrant == nil {
			continue
		}
		if g.agents == nil {
			g.agents = make([]bot.Agent[A, E, V], len(b.bots))
		}
		g.agents[seat] = p.entrant(seat)
		if g.agents[seat] == nil {
			return fmt.Errorf("the bot in seat %d: its entrant made no agent", seat)
		}
	}
	var none A
	return b.tell(g, none, heistgames.Spectator, nil)
}

func (b *engine[S, A, E, V]) playAndTell(g *slot[S, A, E, V], a A) error {
	actor := g.state.ToMove()
	next, events, err := g.state.Apply(a)
	if err != nil {
		return err
	}
	g.state = next
	return b.tell(g, a, actor, events)
}

// tell gives each agent the entry that a Match would give its seat.
func (b *engine[S, A, E, V]) tell(g *slot[S, A, E, V], a A, actor int, events []E) error {
	for seat, agent := range g.agents {
		if agent == nil {
			continue
		}
		entry := heistgames.Entry[A, E, V]{
			Index: g.played, Action: a, Seat: actor,
			Events: make([]E, len(events)), View: g.state.View(seat), Legal: []A{},
		}
		for i, event := range events {
			entry.Events[i] = event.For(seat)
		}
		if seat == g.state.ToMove() {
			entry.Legal = g.state.AppendLegal(entry.Legal)
		}
		err := agent.Observe(entry)
		if err != nil {
			return fmt.Errorf("the bot in seat %d: %w", seat, err)
		}
	}
	return nil
}

// ask returns the mover's choice, once it is known to be legal.
func (b *engine[S, A, E, V]) ask(g *slot[S, A, E, V]) (A, error) {
	act := b.bots[g.mover].forgetful
	if act == nil {
		act = g.agents[g.mover].Act
	}
	a, err := act(context.Background(), g.state.View(g.mover), slices.Clone(g.legal), &g.rng)
	if err == nil && !slices.Contains(g.legal, a) {
		err = errs.Illegal("%q is not in the list", fmt.Sprint(a))
	}
	if err != nil {
		return a, fmt.Errorf("the bot in seat %d: %w", g.mover, err)
	}
	// Where throws are listed as actions, a bot decides to throw, and never what comes up.
	if throws, ok := any(&g.state).(interface{ Odds(A) float64 }); ok && throws.Odds(a) > 0 {
		a = luck.Weighted(&g.rng, g.legal, throws.Odds)
	}
	return a, nil
}

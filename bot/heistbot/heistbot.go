package heistbot

import (
	"context"
	"slices"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/internal/decide"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// New returns a player that follows rules of thumb. It takes any win that it
// can force within four actions. Otherwise it cracks a code when that leaves it
// enough cards for the rest, takes a neighbour's row when that is nearer to
// done, or parts with its least useful card, at the leader's cost if it can.
//
// It answers a forced move at once. Otherwise it refuses a view that is invalid
// or not the mover's, and a list with an action that is not legal.
func New() bot.Bot[heist.View, heist.Action] {
	checked := playerOf(func(_ context.Context, t *thief) heist.Action { return t.usual() })
	return func(ctx context.Context, view heist.View, legal []heist.Action, rng *dice.RNG) (heist.Action, error) {
		// The full check takes several times as long as the decision.
		if len(legal) > 1 && vouches(&view, legal) {
			t := newThief(&view, legal, luck.OrFixed(rng))
			a, settled := t.settled()
			if !settled {
				a = t.usual()
			}
			a = t.withPoints(a)
			if slices.Contains(legal, a) {
				return a, nil
			}
		}
		return checked.Act(ctx, view, legal, rng)
	}
}

// Expert returns a player that searches. It lists the ways to finish its turn,
// plays the round out from each on the same sampled deals with [New]'s rules of
// thumb in every seat, and drops the plans that fall behind. It plays to win the
// round at hand, and in the last of several to win the match.
//
// Its work is bounded by a count, not a clock, so a seed repeats its play. If
// ctx ends, it returns its best move so far and no error. It refuses what New does.
func Expert() bot.Bot[heist.View, heist.Action] { return playerOf(search).Act }

// ExpertAgent returns [Expert] with a memory. It keeps a [heist.Belief], and
// searches only deals that fit all that its seat has watched. It refuses a view
// that is not that of the latest entry it observed.
func ExpertAgent() bot.Entrant[heist.Action, heist.Event, heist.View] {
	return func(int) bot.Agent[heist.Action, heist.Event, heist.View] {
		return playerOf(search).With(new(heist.Belief))
	}
}

type (
	player   = decide.Player[heist.State, heist.Action, heist.Event, heist.View]
	question = decide.Question[heist.State, heist.Action, heist.View]
)

// playerOf makes a player that leaves to think whatever is not already settled.
func playerOf(think func(context.Context, *thief) heist.Action) player {
	return player{
		Name:   "heistbot",
		Viewer: func(v heist.View) int { return v.Seat },
		Answer: func(ctx context.Context, q *question) heist.Action {
			t := newThief(&q.View, q.Legal, q.RNG)
			t.recall = q.Recall
			a, settled := t.settled()
			if !settled {
				a = think(ctx, &t)
			}
			return t.withPoints(a)
		},
	}
}

// settled returns the action of an endgame or a stall, which every player takes.
func (t *thief) settled() (heist.Action, bool) {
	a, settled := t.endgame()
	if settled {
		return a, true
	}
	return t.unstick()
}

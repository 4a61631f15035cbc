package timebot

import (
	"context"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/internal/decide"
	"github.com/heistgames/heistgames/timebreaker"
)

// New returns a fast player that takes any win that it can force within four
// actions, and otherwise rates each action by the race to the cube and home. A
// decision takes microseconds.
//
// It answers a forced move at once. Otherwise it refuses a view that is invalid
// or not the mover's, and a list with an action that is not legal.
func New() bot.Bot[timebreaker.View, timebreaker.Action] {
	return playerOf(func(_ context.Context, d *decision) timebreaker.Action {
		r := d.game.rater(&d.View)
		a, _ := r.choose(d.Legal, d.RNG)
		return a
	}).Act
}

// Expert returns a stronger player, which tries the actions that [New] rates
// best in sampled deals. It takes tens of milliseconds at most, on one core.
// If its context ends sooner it returns its best action so far, and no error.
// It refuses what New does.
func Expert() bot.Bot[timebreaker.View, timebreaker.Action] { return playerOf(search).Act }

// ExpertAgent returns [Expert] with a memory. It keeps a [timebreaker.Belief], and
// searches only deals that fit all that its seat has watched. It refuses a view
// that is not that of the latest entry it observed.
func ExpertAgent() bot.Entrant[timebreaker.Action, timebreaker.Event, timebreaker.View] {
	return func(int) bot.Agent[timebreaker.Action, timebreaker.Event, timebreaker.View] {
		return playerOf(search).With(new(timebreaker.Belief))
	}
}

type (
	player   = decide.Player[timebreaker.State, timebreaker.Action, timebreaker.Event, timebreaker.View]
	question = decide.Question[timebreaker.State, timebreaker.Action, timebreaker.View]
)

// decision is a question, and the game that it is asked in.
type decision struct {
	*question
	game *game
}

// playerOf makes a player that leaves to think whatever is not already settled.
func playerOf(think func(context.Context, *decision) timebreaker.Action) player {
	return player{
		Name:   "timebot",
		Viewer: func(v timebreaker.View) int { return v.Seat },
		Answer: func(ctx context.Context, q *question) timebreaker.Action {
			d := &decision{question: q, game: gameOf(&q.View)}
			a, settled := d.forcedWin()
			if !settled {
				a, settled = obvious(q.Legal)
			}
			if !settled {
				a, settled = d.unstick()
			}
			if !settled {
				a = think(ctx, d)
			}
			return a
		},
	}
}

package safebot

import (
	"context"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/internal/decide"
	"github.com/heistgames/heistgames/breakthesafe"
)

// New returns a player that takes any win that it can force within four
// actions, and otherwise heads for the nearest job that no other agent is
// nearer to.
//
// It answers a forced move at once. Otherwise it refuses a view that is invalid,
// and a list with an action that is not legal.
func New() bot.Bot[breakthesafe.View, breakthesafe.Action] { return playerOf((*team).nearestJobs).Act }

// Expert returns a player that searches every way to share out and order the
// closed rooms, the rescue and the Weight, for the one that gets the slowest
// agent home soonest. If ctx ends, it returns its best move so far and no
// error. It refuses what [New] does.
func Expert() bot.Bot[breakthesafe.View, breakthesafe.Action] { return playerOf((*team).bestPlan).Act }

// ExpertAgent returns [Expert] as an entrant, under the name that the other
// games' players give their remembering expert. It needs no memory: a view of
// this game holds all that a seat has learned.
func ExpertAgent() bot.Entrant[breakthesafe.Action, breakthesafe.Event, breakthesafe.View] {
	return bot.Enter[breakthesafe.Event](Expert())
}

type (
	player   = decide.Player[breakthesafe.State, breakthesafe.Action, breakthesafe.Event, breakthesafe.View]
	question = decide.Question[breakthesafe.State, breakthesafe.Action, breakthesafe.View]
)

// playerOf makes a player that plays its turns by a strategy.
func playerOf(s strategy) player {
	return player{
		Name:   "safebot",
		Answer: func(ctx context.Context, q *question) breakthesafe.Action { return turnOf(ctx, q, s).choose(ctx) },
	}
}

package safebot

import (
	"context"
	"fmt"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// New returns a player that heads for the nearest job that no other agent is
// nearer to. It answers a forced move at once, and otherwise refuses a view
// that is invalid.
func New() bot.Bot[breakthesafe.View, breakthesafe.Action] {
	return botOf((*team).nearestJobs)
}

// Expert returns a player that searches every way to share out and order the
// closed rooms, the rescue and the Weight, for the one that gets the slowest
// agent home soonest. If ctx ends, it returns its best move so far and no
// error. It refuses what [New] does.
func Expert() bot.Bot[breakthesafe.View, breakthesafe.Action] { return botOf((*team).bestPlan) }

// botOf makes a bot that plays its turns by a strategy.
func botOf(s strategy) bot.Bot[breakthesafe.View, breakthesafe.Action] {
	var atlases shelf
	return func(ctx context.Context, view breakthesafe.View, legal []breakthesafe.Action, rng *dice.RNG) (breakthesafe.Action, error) {
		switch len(legal) {
		case 0:
			return breakthesafe.Action{}, bot.ErrNoActions
		case 1:
			return legal[0], nil
		}
		rng = luck.OrFixed(rng)
		sample, err := view.Sample(rng)
		if err != nil {
			return breakthesafe.Action{}, fmt.Errorf("safebot: %w", err)
		}
		t := turn{team: atlases.atlasOf(sample).teamOf(view), strategy: s, phase: view.Phase, sample: sample, legal: legal, rng: rng}
		if a := t.decide(ctx); t.can(a) {
			return a, nil
		}
		return legal[len(legal)-1], nil // the caller has left the choice out
	}
}

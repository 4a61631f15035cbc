// Package safebot has players of Break the Safe.
package safebot

import (
	"context"
	"fmt"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

// New returns a fast player that heads for the nearest job.
func New() bot.Bot[breakthesafe.View, breakthesafe.Action] {
	return botOf((*team).nearestJobs)
}

// Expert returns a player that searches.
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
		if rng == nil {
			fixed := dice.New(0)
			rng = &fixed
		}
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

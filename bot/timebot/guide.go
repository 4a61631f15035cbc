package timebot

import (
	"math"
	"slices"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/internal/decide"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
	tb "github.com/heistgames/heistgames/timebreaker"
)

const (
	// halvingRating is how far behind the best an action has half its prior.
	halvingRating = 0.03
	guidedHorizon = 60
)

// Guide returns [New]'s ratings, for [bot.GuidedSearch] and [bot.BeliefSearch].
// In playouts every seat takes its best rated action, from its own view, and
// the priors fall off with an action's rating.
func Guide() bot.Guide[tb.State, tb.Action] {
	return bot.Guide[tb.State, tb.Action]{Playout: playout, Priors: priors, Horizon: guidedHorizon}
}

func playout(s tb.State, legal []tb.Action, rng *dice.RNG) (tb.Action, error) {
	if s.Over() || len(legal) == 0 {
		return tb.Action{}, bot.ErrNoActions
	}
	if a, plain := obvious(legal); plain {
		return a, nil
	}
	v := s.View(s.ToMove())
	r := gameOf(&v).rater(&v)
	a, _ := r.choose(legal, luck.OrFixed(rng))
	return a, nil
}

func priors(s tb.State, legal []tb.Action, weights []float64) error {
	if err := decide.CheckPriors(s.Over(), len(legal), len(weights)); err != nil {
		return err
	}
	if a, plain := obvious(legal); plain {
		weights[slices.Index(legal, a)] = 1
		return nil
	}
	v := s.View(s.ToMove())
	r := gameOf(&v).rater(&v)
	for i, a := range legal {
		weights[i] = math.Exp2(r.rate(a) / halvingRating)
	}
	return nil
}

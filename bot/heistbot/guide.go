package heistbot

import (
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/internal/decide"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// Guide returns [New]'s rules of thumb, for [bot.GuidedSearch] and
// [bot.BeliefSearch]. Every seat follows them in playouts, from its own view,
// and the priors give their choice about half of the weight.
func Guide() bot.Guide[heist.State, heist.Action] {
	return bot.Guide[heist.State, heist.Action]{Playout: playout, Priors: priors}
}

// playout is New without the search for forced wins, which is the caller's work.
func playout(s heist.State, legal []heist.Action, rng *dice.RNG) (heist.Action, error) {
	if s.Over() {
		return heist.Action{}, bot.ErrNoActions
	}
	view := s.View(s.ToMove())
	t := newThief(&view, legal, luck.OrFixed(rng))
	return t.withPoints(t.usual()), nil
}

func priors(s heist.State, legal []heist.Action, weights []float64) error {
	if err := decide.CheckPriors(s.Over(), len(legal), len(weights)); err != nil {
		return err
	}
	usual, err := playout(s, legal, nil)
	for i, a := range legal {
		weights[i] = 1
		if a == usual {
			weights[i] = float64(len(legal))
		}
	}
	return err
}

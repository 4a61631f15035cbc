package safebot

import (
	"context"
	"math"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/internal/decide"
	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

const (
	// New's own choice has a weight of 1. Another safe move has otherWeight, which
	// halves with every halvingTurns that it costs, and is dropped past maxDetour.
	otherWeight  = 0.3
	halvingTurns = 0.25
	maxDetour    = 1.0

	// The work that is left is reckoned in agents' turns.
	roomTurns = 12.0 // for a closed room, with the walk to the next
	homeTurns = 6.0  // for an agent's walk home from a room not yet known
	// steepness is how fast the chance of a win rises as the clock outlasts the work.
	steepness = 2.0
)

// Guide returns what [New] knows, for [bot.GuidedSearch]. Its priors favour New's
// choice, allow the safe moves that are nearly as good, and rule out the rest. Its
// evaluator weighs the turns on the clock against the work that is left.
func Guide() bot.Guide[bts.State, bts.Action] {
	return bot.Guide[bts.State, bts.Action]{Priors: priors, Evaluate: evaluate}
}

func priors(s bts.State, legal []bts.Action, weights []float64) error {
	if err := decide.CheckPriors(s.Over(), len(legal), len(weights)); err != nil {
		return err
	}
	ctx, rng := context.Background(), dice.New(0)
	t := turnOf(ctx, &question{View: s.View(s.ToMove()), Sample: s, Legal: legal, RNG: &rng}, (*team).nearestJobs)
	usual := t.choose(ctx)
	goal, moves := usual.Place()
	var costOf outlook
	if moves {
		_, costOf = t.nearestJobs(ctx)
	}
	for i, a := range legal {
		place, alsoMoves := a.Place()
		switch {
		case a == usual:
			weights[i] = 1
		case t.phase == bts.PhasePatrol:
			weights[i] = otherWeight
		case moves && alsoMoves:
			detour := max(0, costOf(t.index[place], t.patrols)-costOf(t.index[goal], t.patrols))
			if detour <= maxDetour && isSafe(s, a) {
				weights[i] = otherWeight * math.Exp2(-detour/halvingTurns)
			}
		}
	}
	return nil
}

func evaluate(s bts.State, chances []float64) error {
	chance := s.Score(0)
	if !s.Over() {
		v := s.View(s.ToMove())
		turnsLeft := float64(v.RemainingMs) / float64(1000*v.Config.TurnSeconds)
		work := teamOf(context.Background(), &v, s.Board()).workLeft()
		chance = 1 / (1 + math.Pow(work/turnsLeft, steepness))
	}
	for seat := range chances {
		chances[seat] = chance
	}
	return nil
}

// workLeft guesses how many turns the team still needs, all its agents' together.
func (t *team) workLeft() float64 {
	g, _ := t.nearestJobs(context.Background())
	turns := 1.0
	for range t.closed.all {
		turns += roomTurns
	}
	for seat := range t.agents {
		if t.free(seat) {
			turns += max(0, t.guessed(g[seat], t.at[seat], t.patrols))
		} else {
			turns += t.sentence() + jailTurns + t.routes[t.start].turns[t.outOfJail]
		}
		if t.closed != 0 {
			turns += homeTurns
		}
	}
	return turns
}

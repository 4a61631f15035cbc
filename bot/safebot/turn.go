package safebot

import (
	"context"
	"math"
	"slices"

	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// turn is one decision. Its sample answers questions about walks and patrols,
// which owe nothing to the face-down tiles.
type turn struct {
	*team
	strategy strategy
	phase    bts.Phase
	sample   bts.State
	legal    []bts.Action
	rng      *dice.RNG
}

func (t *turn) can(a bts.Action) bool { return slices.Contains(t.legal, a) }

func (t *turn) decide(ctx context.Context) bts.Action {
	if a, ok := t.tileAction(); ok {
		return a
	}
	switch t.phase {
	case bts.PhaseJail:
		return bts.Use(bts.LockPick)
	case bts.PhasePatrol:
		a, _ := t.dodge(t.sample, t.legal)
		return a
	case bts.PhaseStart:
		// A roll can send the mover to jail, and the Robot with it.
		if t.holder[bts.Robot] == t.me && t.danger(t.at[t.me], t.patrols) > leaveDanger {
			g, _ := t.strategy(t.team, ctx)
			if a := t.errand(g); t.can(a) {
				return a
			}
		}
		return t.roll()
	}
	g, costOf := t.strategy(t.team, ctx)
	a, _ := t.travel(t.sample, t.legal, t.patrols, costOf)
	if errand := t.errand(g); a == bts.End() && t.can(errand) {
		return errand
	}
	return a
}

// tileAction opens the mover's room as far as it can, but keeps a Robot that is still needed.
func (t *turn) tileAction() (bts.Action, bool) {
	if room, ok := t.roomOf(t.me); ok && t.due().has(room) {
		for _, a := range []bts.Action{bts.Flip(), bts.Disarm(), bts.Reveal()} {
			if t.can(a) {
				return a, true
			}
		}
	}
	return bts.Action{}, false
}

// roll throws the dice. Under ManualDice it names an outcome by its odds.
func (t *turn) roll() bts.Action {
	if t.can(bts.Roll()) {
		return bts.Roll()
	}
	return luck.Weighted(t.rng, t.legal, t.sample.Odds)
}

// dodge returns the decision about due patrols that leaves the fewest agents in
// jail for the fewest cards, and what those cost.
func (t *turn) dodge(s bts.State, legal []bts.Action) (bts.Action, float64) {
	best, lowest := legal[0], math.Inf(1)
	for _, a := range legal {
		next, err := s.Next(a)
		if err != nil {
			continue
		}
		cost, v := 0.0, next.View(t.me)
		if v.Phase == bts.PhasePatrol {
			_, cost = t.dodge(next, next.Legal())
		} else {
			cost = jailTurns * float64(t.teamOf(v).prisoners())
		}
		switch a.Tool() {
		case bts.Telephone, bts.Bone:
			cost += cardTurns
		case bts.RadioJammer, bts.DogWhistle:
			cost += cardTurns / 2 // these have no other use
		}
		if cost < lowest {
			best, lowest = a, cost
		}
	}
	return best, lowest
}

// travel returns the next step of the cheapest way to finish the turn, and its
// cost: to stay, to make a safe move, or to use a card first. A little noise
// breaks ties, so that an agent does not pace to and fro.
func (t *turn) travel(s bts.State, legal []bts.Action, patrols [2]bts.PatrolState, costOf outlook) (bts.Action, float64) {
	best, lowest := bts.End(), costOf(t.at[t.me], patrols)
	if lowest > 0 {
		lowest += idleTurns
	}
	for _, a := range legal {
		cost := math.Inf(1)
		if place, ok := a.Place(); ok {
			if cost = costOf(t.index[place], patrols) + whimTurns*luck.Fraction(t.rng); cost < lowest {
				if walk, err := s.Walk(a); err != nil || !walk.Safe {
					continue
				}
			}
		} else if next, err := s.Next(a); err == nil && a.Kind() == bts.ActionUse {
			price, left := cardTurns, patrols
			switch a.Tool() {
			case bts.Telephone:
				left[0] = bts.PatrolState{}
			case bts.Bone:
				left[1] = bts.PatrolState{}
			default:
				_, turns := t.hardest()
				price = max(jetTurns, jetShare*turns)
			}
			_, cost = t.travel(next, next.Legal(), left, costOf)
			cost += price
		}
		if cost < lowest {
			best, lowest = a, cost
		}
	}
	return best, lowest
}

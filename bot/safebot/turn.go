package safebot

import (
	"context"
	"math"
	"slices"

	"github.com/heistgames/heistgames/bot/internal/forced"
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

func turnOf(ctx context.Context, q *question, s strategy) *turn {
	return &turn{
		team: teamOf(ctx, &q.View, q.Sample.Board()), strategy: s,
		phase: q.View.Phase, sample: q.Sample, legal: q.Legal, rng: q.RNG,
	}
}

func (t *turn) can(a bts.Action) bool { return slices.Contains(t.legal, a) }

// forcedWin returns the next action of a win that the mover can force. Any roll
// may be an unlock, so it must have rolled, and be the last agent out.
func (t *turn) forcedWin() (bts.Action, bool) {
	if t.phase == bts.PhaseStart || t.keys < keyCount-1 {
		return bts.Action{}, false
	}
	for seat, place := range t.at[:t.agents] {
		if seat != t.me && place != t.start {
			return bts.Action{}, false
		}
	}
	home := bts.Enter(t.places[t.start])
	useless := func(a bts.Action) bool {
		_, moves := a.Place()
		return moves && a != home || a == bts.End() || a.Kind() == bts.ActionSend || a.Kind() == bts.ActionRoll
	}
	anyone := func([]bts.Action) bool { return true } // a turn that passes on needs a roll
	return forced.Win(t.sample, t.legal, forced.Shortcuts[bts.State, bts.Action]{Useless: useless, Spoils: anyone}, t.rng)
}

// choose returns a forced win's next action, or else the strategy's.
func (t *turn) choose(ctx context.Context) bts.Action {
	a, wins := t.forcedWin()
	if wins {
		return a
	}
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
			a := t.errand(g)
			if t.can(a) {
				return a
			}
		}
		return t.roll()
	}
	g, costOf := t.strategy(t.team, ctx)
	a, _ = t.travel(t.sample, t.legal, t.patrols, costOf)
	errand := t.errand(g)
	if a == bts.End() && t.can(errand) {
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
			cost = jailTurns * float64(t.prisonersIn(&v))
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

func (t *turn) prisonersIn(v *bts.View) int {
	n := 0
	for _, agent := range v.Seats {
		if agent.At == t.places[t.jail] {
			n++
		}
	}
	return n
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
		if place, moves := a.Place(); moves {
			cost = costOf(t.index[place], patrols) + whimTurns*luck.Fraction(t.rng)
			if cost < lowest && !isSafe(s, a) {
				continue
			}
		} else if a.Kind() == bts.ActionUse {
			cost = t.travelAfter(s, a, patrols, costOf)
		}
		if cost < lowest {
			best, lowest = a, cost
		}
	}
	return best, lowest
}

// travelAfter returns the cost of using a card and then finishing the turn.
func (t *turn) travelAfter(s bts.State, use bts.Action, patrols [2]bts.PatrolState, costOf outlook) float64 {
	next, err := s.Next(use)
	if err != nil {
		return math.Inf(1)
	}
	price := cardTurns
	switch use.Tool() {
	case bts.Telephone:
		patrols[0] = bts.PatrolState{}
	case bts.Bone:
		patrols[1] = bts.PatrolState{}
	default:
		_, turns := t.hardest()
		price = max(jetTurns, jetShare*turns)
	}
	_, cost := t.travel(next, next.Legal(), patrols, costOf)
	return price + cost
}

func isSafe(s bts.State, move bts.Action) bool {
	walk, err := s.Walk(move)
	return err == nil && walk.Safe
}

package timebot

import (
	"math"

	"github.com/heistgames/heistgames/dice"
	tb "github.com/heistgames/heistgames/timebreaker"
)

// game is what stays the same from one decision of a game to the next.
type game struct {
	grid *grid
	deck deck
}

func gameOf(v *tb.View) *game { return &game{grid: gridOf(v), deck: deckOf(v.Config)} }

// player rates the actions of one decision.
type player struct {
	judge
	view *tb.View
	now  position
	owed hand
}

func (g *game) player(v *tb.View, depth int) player {
	now := position{board: board{grid: g.grid}, hand: handOf(v.Hand), seats: uint8(len(v.Seats)), cube: tile(v.Breaker)}
	for _, gate := range v.Crashed {
		now.crashed |= tile(gate).set()
	}
	for seat := range v.Seats {
		now.pawns[seat] = tile(v.Seats[seat].Tile)
	}
	j := judge{me: v.ToMove, turn: v.Turn, depth: depth, seats: v.Seats, unseen: unseenOdds(g.deck, v)}
	return player{judge: j, view: v, now: now, owed: handOf(v.Owed)}
}

// obvious returns an action that needs no thought: the only one, or an arrest.
func obvious(legal []tb.Action) (tb.Action, bool) {
	for _, a := range legal {
		if a == tb.Arrest() {
			return a, true
		}
	}
	return legal[0], len(legal) == 1
}

// choose returns the best rated action. A little noise breaks ties, so that
// players do not go round in circles.
func (pl *player) choose(legal []tb.Action, rng *dice.RNG) tb.Action {
	best, highest := legal[0], math.Inf(-1)
	for _, a := range legal {
		if rating := pl.rate(a) + whim*uniform(rng); rating > highest {
			best, highest = a, rating
		}
	}
	return best
}

// uniform returns a number from 0 up to 1.
func uniform(rng *dice.RNG) float64 { return float64(rng.Uint64()>>11) / (1 << 53) }

func (pl *player) rate(a tb.Action) float64 {
	switch a.Kind() {
	case tb.ActionFollow:
		return pl.follow(pl.now.after(pl.me, a), pl.view.Follows-1, pl.owed)
	case tb.ActionPlay:
		return pl.play(a)
	case tb.ActionWormhole:
		return pl.wormhole()
	case tb.ActionLeap:
		p := pl.now
		p.hand = p.hand.without(a.Card())
		return pl.settle(p, pl.owed.with(a.Card()))
	case tb.ActionDecline:
		return pl.settle(pl.now, pl.owed.without(a.Card()))
	case tb.ActionStop:
		return pl.stop()
	case tb.ActionDump:
		return surrender // a Jump to a crashed gate is a ride to the TRA
	}
	return 0
}

func (pl *player) play(a tb.Action) float64 {
	c, p, owed := a.Card(), pl.now.after(pl.me, a), pl.owed
	if pl.view.Phase == tb.PhaseOwed {
		owed = owed.without(c)
	} else {
		p.hand = p.hand.without(c)
	}
	switch c {
	case tb.DoubleTime:
		return stoppable * pl.follow(p, 2, owed)
	case tb.QuantumLeap:
		return pl.leap(p, owed)
	case tb.DesperateGrab:
		p.hand = hand{}
	case tb.OnTheMove:
		p.hand = p.hand.without(a.SteeringCard())
	}
	return stoppable * pl.settle(p, owed)
}

// stoppable makes a win by an arrow, which nobody can stop, better than one by a card.
const stoppable = 0.99

// follow values a position with some arrows still to follow.
func (pl *player) follow(p position, arrows int, owed hand) float64 {
	if arrows <= 0 || p.over() {
		return pl.settle(p, owed)
	}
	best := surrender
	for ends := p.arrows(p.pawns[pl.me]); ends != 0; ends = ends.rest() {
		next := p
		next.travel(pl.me, ends.first())
		best = max(best, pl.follow(next, arrows-1, owed))
	}
	return best
}

// settle values a position with some cards still owed. It looks at one order
// only, and takes a card that moves no pawn of its own to change nothing.
func (pl *player) settle(p position, owed hand) float64 {
	if owed.names&^bystanders == 0 || p.over() {
		return pl.worth(p)
	}
	c := (owed.names &^ bystanders).first()
	if owed = owed.without(c); c == tb.DoubleTime {
		return pl.follow(p, 2, owed)
	}
	best, ends := surrender, p.reach(pl.me, c)
	if ends == 0 || c == tb.DesperateGrab || c == tb.ReturnToHQ { // one need not move
		best = pl.settle(p, owed)
	}
	if c == tb.DesperateGrab {
		p.hand = hand{}
	}
	for ; ends != 0; ends = ends.rest() {
		next := p
		next.travel(pl.me, ends.first())
		best = max(best, pl.settle(next, owed))
	}
	return best
}

// wormhole averages over the cards that may turn up.
func (pl *player) wormhole() float64 {
	mean, unmoved := 0.0, pl.worth(pl.now)
	for cards := pl.unseen.names; cards != 0; cards = cards.rest() {
		c, worth := cards.first(), unmoved
		if !bystanders.has(c) {
			worth = pl.settle(pl.now, hand{}.with(c))
		}
		mean += pl.unseen.of[c] * worth
	}
	return stoppable * mean
}

// leap values Quantum Leap by the best card to set out.
func (pl *player) leap(p position, owed hand) float64 {
	best := 0.0
	for cards := p.hand.names &^ only(tb.StopTime); cards != 0; cards = cards.rest() {
		next := p
		next.hand = p.hand.without(cards.first())
		best = max(best, pl.settle(next, owed.with(cards.first())))
	}
	return stoppable * stoppable * (best + leapBonus*(1-best))
}

// stop returns what a Stop Time gains over a pass, less its price.
func (pl *player) stop() float64 {
	w := pl.view.Window
	if w == nil {
		return surrender
	}
	worked := pl.now.after(pl.turn, w.Play)
	if w.Play.Card() == tb.DoubleTime {
		for i := 0; i < 2 && !worked.over(); i++ {
			ends := worked.arrows(worked.pawns[pl.turn])
			if ends.has(worked.cube) {
				ends = worked.cube.set()
			}
			worked.travel(pl.turn, ends.first())
		}
	} else if !pl.seats[pl.turn].Custody && !worked.surrendered && !bystanders.has(w.Play.Card()) {
		worked.cube = pl.now.cube // no arrest, so no tow
	}
	gain := pl.worth(pl.now) - pl.worth(worked)
	if worked.over() {
		if gain = 1; pl.turn == pl.me && !worked.surrendered {
			gain = -1
		}
	}
	if w.Stops%2 == 1 {
		gain = -gain
	}
	return gain - stopWorth
}

package timebot

import (
	"math"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
	tb "github.com/heistgames/heistgames/timebreaker"
)

// game is what stays the same from one decision of a game to the next.
type game struct {
	grid *grid
	deck deck
}

func gameOf(v *tb.View) *game { return &game{grid: gridOf(v), deck: deckOf(v.Config)} }

// rater rates the actions of one decision.
type rater struct {
	judge
	view *tb.View
	now  position
	owed hand
}

func (g *game) position(v *tb.View) position {
	now := position{board: board{grid: g.grid}, hand: handOf(v.Hand), seats: uint8(len(v.Seats)), cube: tile(v.Breaker)}
	for _, gate := range v.Crashed {
		now.crashed |= tile(gate).set()
	}
	for seat := range v.Seats {
		now.pawns[seat] = tile(v.Seats[seat].Tile)
	}
	return now
}

func (g *game) rater(v *tb.View) rater {
	j := judge{me: v.ToMove, turn: v.Turn, seats: v.Seats, unseen: unseenOdds(g.deck, v)}
	return rater{judge: j, view: v, now: g.position(v), owed: handOf(v.Owed)}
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

// choose returns the best rated action and its rating. A little noise breaks
// ties, so that players do not go round in circles.
func (r *rater) choose(legal []tb.Action, rng *dice.RNG) (tb.Action, float64) {
	best, highest := legal[0], math.Inf(-1)
	for _, a := range legal {
		rating := r.rate(a) + whim*luck.Fraction(rng)
		if rating > highest {
			best, highest = a, rating
		}
	}
	return best, highest
}

// rate returns what an action is worth. In a window, a pass is 0.
func (r *rater) rate(a tb.Action) float64 {
	switch a.Kind() {
	case tb.ActionFollow:
		return r.follow(r.now.after(r.me, a), r.view.Follows-1, r.owed)
	case tb.ActionPlay:
		return r.play(a)
	case tb.ActionWormhole:
		return r.turnUp(r.now, r.owed)
	case tb.ActionLeap:
		p := r.now
		p.hand = p.hand.without(a.Card())
		return r.turnUp(p, r.owed.with(a.Card()))
	case tb.ActionDecline:
		return r.settle(r.now, r.owed.without(a.Card()))
	case tb.ActionStop:
		return r.stop()
	case tb.ActionEnd:
		return r.worth(r.now)
	case tb.ActionDump:
		return surrender // a Jump to a crashed gate is a ride to the TRA
	}
	return 0
}

func (r *rater) play(a tb.Action) float64 {
	c, p, owed := a.Card(), r.now.after(r.me, a), r.owed
	if r.view.Phase == tb.PhaseOwed {
		owed = owed.without(c)
	} else {
		p.hand = p.hand.without(c)
	}
	switch c {
	case tb.DoubleTime:
		return stoppable * r.follow(p, 2, owed)
	case tb.QuantumLeap:
		return stoppable * r.leap(p, owed)
	case tb.DesperateGrab:
		p.hand = hand{}
	case tb.OnTheMove:
		p.hand = p.hand.without(a.SteeringCard())
	}
	return stoppable * r.settle(p, owed)
}

// follow values a position with some arrows still to follow.
func (r *rater) follow(p position, arrows int, owed hand) float64 {
	if arrows <= 0 || p.over() {
		return r.settle(p, owed)
	}
	best := surrender
	for ends := p.arrows(p.pawns[r.me]); ends != 0; ends = ends.rest() {
		next := p
		next.travel(r.me, ends.first())
		best = max(best, r.follow(next, arrows-1, owed))
	}
	return best
}

// settle values a position with some cards still owed. It takes a card that
// cannot move its own pawn to change nothing.
func (r *rater) settle(p position, owed hand) float64 {
	if owed.names&^bystanders == 0 || p.over() {
		return r.worth(p)
	}
	best := surrender
	for cards := owed.names &^ bystanders; cards != 0; cards = cards.rest() {
		best = max(best, r.repay(p, cards.first(), owed.without(cards.first())))
	}
	return best
}

// repay values the best play of one owed card, with the others to follow.
func (r *rater) repay(p position, c tb.Card, others hand) float64 {
	if c == tb.DoubleTime {
		return r.follow(p, 2, others)
	}
	best, ends := surrender, p.reach(r.me, c)
	if ends == 0 || c == tb.DesperateGrab || c == tb.ReturnToHQ { // one need not move
		best = r.settle(p, others)
	}
	if c == tb.DesperateGrab {
		p.hand = hand{}
	}
	if c == tb.Jump(int(p.pawns[r.me])) { // with a free choice, only two tiles matter
		ends &= p.cube.set() | tra.set()
	}
	for ; ends != 0; ends = ends.rest() {
		next := p
		next.travel(r.me, ends.first())
		best = max(best, r.settle(next, others))
	}
	return best
}

// turnUp averages over the cards that may be turned up and owed as well.
func (r *rater) turnUp(p position, owed hand) float64 {
	worth := r.settle(p, owed)
	mean := worth
	for cards := r.unseen.names &^ bystanders; cards != 0; cards = cards.rest() {
		mean += r.unseen.of(cards.first()) * (r.settle(p, owed.with(cards.first())) - worth)
	}
	return stoppable * mean
}

// leap values Quantum Leap by the best card to set out.
func (r *rater) leap(p position, owed hand) float64 {
	cards := p.hand.names &^ only(tb.StopTime)
	if cards == 0 {
		return r.turnUp(p, owed)
	}
	best := surrender
	for ; cards != 0; cards = cards.rest() {
		next := p
		next.hand = p.hand.without(cards.first())
		best = max(best, r.turnUp(next, owed.with(cards.first())))
	}
	return best
}

// stop returns what a Stop Time gains over a pass, less its price.
func (r *rater) stop() float64 {
	w := r.view.Window
	if w == nil {
		return surrender
	}
	worked := r.ifWorked(w.Play)
	gain := r.worth(r.now) - r.worth(worked)
	switch {
	case worked.over() && r.turn == r.me && !worked.surrendered:
		gain = -1
	case worked.over():
		gain = 1
	}
	if w.Stops%2 == 1 {
		gain = -gain
	}
	return gain - stopWorth
}

// ifWorked returns the position once the card in the window has worked. A
// Double Time goes to the cube if it can.
func (r *rater) ifWorked(play tb.Action) position {
	p := r.now.after(r.turn, play)
	if play.Card() == tb.DoubleTime {
		for i := 0; i < 2 && !p.over(); i++ {
			ends := p.arrows(p.pawns[r.turn])
			if ends.has(p.cube) {
				ends = p.cube.set()
			}
			p.travel(r.turn, ends.first())
		}
	} else if !r.seats[r.turn].Custody && !bystanders.has(play.Card()) {
		p.cube = r.now.cube // no arrest, so no tow
	}
	return p
}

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

// player rates the actions of one decision.
type player struct {
	judge
	view *tb.View
	now  position
	owed hand
}

func (g *game) player(v *tb.View) player {
	now := position{board: board{grid: g.grid}, hand: handOf(v.Hand), seats: uint8(len(v.Seats)), cube: tile(v.Breaker)}
	for _, gate := range v.Crashed {
		now.crashed |= tile(gate).set()
	}
	for seat := range v.Seats {
		now.pawns[seat] = tile(v.Seats[seat].Tile)
	}
	j := judge{me: v.ToMove, turn: v.Turn, seats: v.Seats, unseen: unseenOdds(g.deck, v)}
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

// choose returns the best rated action and its rating. A little noise breaks
// ties, so that players do not go round in circles.
func (pl *player) choose(legal []tb.Action, rng *dice.RNG) (tb.Action, float64) {
	best, highest := legal[0], math.Inf(-1)
	for _, a := range legal {
		if rating := pl.rate(a) + whim*luck.Fraction(rng); rating > highest {
			best, highest = a, rating
		}
	}
	return best, highest
}

// rate returns what an action is worth. In a window, a pass is 0.
func (pl *player) rate(a tb.Action) float64 {
	switch a.Kind() {
	case tb.ActionFollow:
		return pl.follow(pl.now.after(pl.me, a), pl.view.Follows-1, pl.owed)
	case tb.ActionPlay:
		return pl.play(a)
	case tb.ActionWormhole:
		return pl.turnUp(pl.now, pl.owed)
	case tb.ActionLeap:
		p := pl.now
		p.hand = p.hand.without(a.Card())
		return pl.turnUp(p, pl.owed.with(a.Card()))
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
		return stoppable * pl.leap(p, owed)
	case tb.DesperateGrab:
		p.hand = hand{}
	case tb.OnTheMove:
		p.hand = p.hand.without(a.SteeringCard())
	}
	return stoppable * pl.settle(p, owed)
}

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

// settle values a position with some cards still owed. It takes a card that
// cannot move its own pawn to change nothing.
func (pl *player) settle(p position, owed hand) float64 {
	if owed.names&^bystanders == 0 || p.over() {
		return pl.worth(p)
	}
	best := surrender
	for cards := owed.names &^ bystanders; cards != 0; cards = cards.rest() {
		best = max(best, pl.repay(p, cards.first(), owed.without(cards.first())))
	}
	return best
}

// repay values the best play of one owed card, with the others to follow.
func (pl *player) repay(p position, c tb.Card, others hand) float64 {
	if c == tb.DoubleTime {
		return pl.follow(p, 2, others)
	}
	best, ends := surrender, p.reach(pl.me, c)
	if ends == 0 || c == tb.DesperateGrab || c == tb.ReturnToHQ { // one need not move
		best = pl.settle(p, others)
	}
	if c == tb.DesperateGrab {
		p.hand = hand{}
	}
	if c == tb.Jump(int(p.pawns[pl.me])) { // with a free choice, only two tiles matter
		ends &= p.cube.set() | tra.set()
	}
	for ; ends != 0; ends = ends.rest() {
		next := p
		next.travel(pl.me, ends.first())
		best = max(best, pl.settle(next, others))
	}
	return best
}

// turnUp averages over the cards that may be turned up and owed as well.
func (pl *player) turnUp(p position, owed hand) float64 {
	worth := pl.settle(p, owed)
	mean := worth
	for cards := pl.unseen.names &^ bystanders; cards != 0; cards = cards.rest() {
		mean += pl.unseen.of(cards.first()) * (pl.settle(p, owed.with(cards.first())) - worth)
	}
	return stoppable * mean
}

// leap values Quantum Leap by the best card to set out.
func (pl *player) leap(p position, owed hand) float64 {
	cards := p.hand.names &^ only(tb.StopTime)
	if cards == 0 {
		return pl.turnUp(p, owed)
	}
	best := surrender
	for ; cards != 0; cards = cards.rest() {
		next := p
		next.hand = p.hand.without(cards.first())
		best = max(best, pl.turnUp(next, owed.with(cards.first())))
	}
	return best
}

// stop returns what a Stop Time gains over a pass, less its price.
func (pl *player) stop() float64 {
	w := pl.view.Window
	if w == nil {
		return surrender
	}
	worked := pl.ifWorked(w.Play)
	gain := pl.worth(pl.now) - pl.worth(worked)
	switch {
	case worked.over() && pl.turn == pl.me && !worked.surrendered:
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
func (pl *player) ifWorked(play tb.Action) position {
	p := pl.now.after(pl.turn, play)
	if play.Card() == tb.DoubleTime {
		for i := 0; i < 2 && !p.over(); i++ {
			ends := p.arrows(p.pawns[pl.turn])
			if ends.has(p.cube) {
				ends = p.cube.set()
			}
			p.travel(pl.turn, ends.first())
		}
	} else if !pl.seats[pl.turn].Custody && !bystanders.has(play.Card()) {
		p.cube = pl.now.cube // no arrest, so no tow
	}
	return p
}

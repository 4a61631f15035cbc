package timebot

import tb "github.com/heistgames/heistgames/timebreaker"

// A position is worth 1 if the player has won and 0 if a rival has. The weights
// between come from self-play.
var (
	patience   = 0.7  // what is left of a plan that takes a turn longer
	unstopped  = 0.85 // a winning card, which may meet a Stop Time
	carrying   = 0.35 // the cube, and no way home in sight
	chasing    = 0.15 // no way to the cube in sight
	outrun     = 0.6  // what is left of a plan once a rival has the cube
	poaching   = 0.3  // how much it hurts that a rival can reach the cube first
	cardWorth  = 0.01 // any card in hand
	moveWorth  = 0.01 // more for a Move
	trumpWorth = 0.05 // more for a card that works from anywhere
	stopWorth  = 0.3  // what a Stop Time must gain
	leapBonus  = 0.02 // the second card of Quantum Leap
	whim       = 0.002
)

// surrender is worse than any position, so that the player never gives up.
const surrender = -0.1

// judge values positions for one seat, from what that seat can see.
type judge struct {
	me, turn int
	depth    int // how many of its own turns it plans before it guesses
	seats    []tb.SeatView
	unseen   odds
}

// worth values a position in which the present turn is done.
func (j *judge) worth(p position) float64 {
	switch {
	case p.surrendered:
		return surrender
	case p.over() && j.turn == j.me:
		return 1
	case p.over():
		return 0
	}
	share := 1.0
	for i := 1; i <= len(j.seats); i++ {
		seat := (j.turn + i) % len(j.seats)
		if seat == j.me {
			if p.pawns[seat] == p.cube {
				break
			}
			continue
		}
		if p.pawns[seat] == p.cube {
			if share *= outrun * (1 - j.threat(&p, seat, tra)); share <= 0 {
				return 0
			}
			p.travel(seat, p.green[p.cube])
			break
		}
		if p.pawns[j.me] != p.cube {
			share *= 1 - poaching*j.threat(&p, seat, p.cube)
		}
	}
	return share * (j.plan(&p, j.depth) + reserve(&p)) / (1 + reserve(&p))
}

// threat returns the chance that a rival can go to a tile in its next turn.
func (j *judge) threat(p *position, rival int, to tile) float64 {
	if p.arrows(p.pawns[rival]).has(to) {
		return 1
	}
	tickets, seat := p.tickets(rival, to), &j.seats[rival]
	if handOf(seat.Shown).names&tickets != 0 {
		return unstopped
	}
	return unstopped * j.unseen.among(seat.HandCount-len(seat.Shown)+2, tickets)
}

// reserve values the hand apart from any plan.
func reserve(p *position) float64 {
	trumps := jumpsTo(p.crashed|tra.set()) | only(tb.ReturnToHQ) | only(tb.DesperateGrab) | only(tb.StopTime)
	return cardWorth*p.hand.count(^cardSet(0)) + moveWorth*p.hand.count(moveCards) + trumpWorth*p.hand.count(trumps)
}

// plan values the player's best way to win from the start of its turn, if no
// rival gets in the way.
func (j *judge) plan(p *position, depth int) float64 {
	best := j.guess(p)
	if depth == 0 || best >= patience*patience {
		return best
	}
	try := func(ends tileSet, h hand) {
		for ; ends != 0; ends = ends.rest() {
			next := *p
			next.hand = h
			if next.travel(j.me, ends.first()); !next.over() {
				best = max(best, patience*j.plan(&next, depth-1))
			}
		}
	}
	try(p.arrows(p.pawns[j.me]), p.hand)
	for cards := p.hand.names &^ bystanders; cards != 0; cards = cards.rest() {
		try(p.reach(j.me, cards.first()), spend(p.hand, cards.first()))
	}
	return best
}

// spend returns what is left of a hand once one of its cards has worked.
func spend(h hand, c tb.Card) hand {
	if c == tb.DesperateGrab {
		return hand{}
	}
	return h.without(c)
}

// guess values the direct way: one action to the cube and one to the TRA, each
// by an arrow, a card in hand, or luck with the draw and the wormhole.
func (j *judge) guess(p *position) float64 {
	if p.pawns[j.me] == p.cube {
		return j.homeward(p)
	}
	there := *p
	there.pawns[j.me] = p.cube
	if p.arrows(p.pawns[j.me]).has(p.cube) {
		return patience * j.homeward(&there)
	}
	tickets := p.tickets(j.me, p.cube)
	luck := j.unseen.among(2, tickets)
	best := luck*patience*j.homeward(&there) + (1-luck)*chasing
	for held := tickets & p.hand.names; held != 0; held = held.rest() {
		there.hand = spend(p.hand, held.first())
		best = max(best, patience*j.homeward(&there))
	}
	return best
}

// homeward is guess for a player who has the cube.
func (j *judge) homeward(p *position) float64 {
	if p.arrows(p.cube).has(tra) {
		return 1
	}
	tickets := p.tickets(j.me, tra)
	if tickets&p.hand.names != 0 {
		return unstopped
	}
	luck := j.unseen.among(2, tickets)
	return luck*unstopped + (1-luck)*carrying
}

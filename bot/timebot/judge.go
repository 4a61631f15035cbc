package timebot

import tb "github.com/heistgames/heistgames/timebreaker"

// A position is worth 1 if the player has won and 0 if a rival has. The weights
// between were tuned in self-play, and small changes to them matter little.
const (
	unfinished = 0.9  // the most that a game is worth before it is won
	surrender  = -0.1 // worse than any position, so that the player never gives up

	unstopped = 0.85 // a winning card in hand, which may meet a Stop Time
	carrying  = 0.45 // the cube, and no way home in sight
	chasing   = 0.1  // no way to the cube in sight

	patience  = 0.6  // what is left of a plan that takes a turn longer
	behind    = 0.7  // what is left of it once a rival has the cube
	poaching  = 0.5  // what it loses if a rival can reach the cube first
	stoppable = 0.99 // a card, against an arrow that does the same and cannot be stopped

	cardWorth  = 0.04 // any card in hand
	moveWorth  = 0.01 // more for a Move
	trumpWorth = 0.05 // more for a card that is strong anywhere
	stopWorth  = 0.4  // what a Stop Time must gain

	whim = 0.002 // the most noise in a rating
)

// luckyCards is how many unseen cards a turn can bring: the draw and a wormhole.
const luckyCards = 2

// judge values positions for one seat, from what that seat can see.
type judge struct {
	me, turn int
	seats    []tb.SeatView
	unseen   odds
	judged   int // how many positions so far
}

// worth values a position in which the present turn is done.
func (j *judge) worth(p position) float64 {
	j.judged++
	switch {
	case p.surrendered:
		return surrender
	case p.over() && j.turn == j.me:
		return 1
	case p.over():
		return 0
	}
	share := unfinished
	for i := 1; i <= len(j.seats); i++ {
		switch seat := (j.turn + i) % len(j.seats); {
		case seat == j.me && p.pawns[seat] == p.cube:
			return share * j.prospect(&p)
		case seat == j.me:
		case p.pawns[seat] == p.cube:
			return share * j.outrun(p, seat)
		case p.pawns[j.me] != p.cube:
			share *= 1 - poaching*j.threat(&p, seat, p.cube)
		}
	}
	return share * j.prospect(&p)
}

// outrun values a position in which a rival will move the cube before the player
// can. The rival wins, or is stopped, or else is taken to follow its arrow.
func (j *judge) outrun(p position, rival int) float64 {
	if p.arrows(p.cube).has(tra) {
		return 0
	}
	threat, stopped := j.threat(&p, rival, tra), 0.0
	if p.hand.names.has(tb.StopTime) {
		spent := p
		spent.hand = p.hand.without(tb.StopTime)
		stopped = unstopped * j.prospect(&spent)
		if p.pawns[j.me] != p.cube {
			stopped *= behind * (1 - threat)
		}
	}
	p.travel(rival, p.green[p.cube])
	return threat*stopped + (1-threat)*behind*j.prospect(&p)
}

// prospect values the start of the player's turn: its way to win, and its other cards.
func (j *judge) prospect(p *position) float64 {
	return (j.guess(p) + reserve(p)) / (1 + reserve(p))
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
	return unstopped * j.unseen.among(seat.HandCount-len(seat.Shown)+luckyCards, tickets)
}

// reserve values the hand apart from any plan.
func reserve(p *position) float64 {
	trumps := jumpsTo(p.crashed|tra.set()) | only(tb.ReturnToHQ) | only(tb.DesperateGrab) | only(tb.StopTime)
	return cardWorth*p.hand.count(^cardSet(0)) + moveWorth*p.hand.count(moveCards) + trumpWorth*p.hand.count(trumps)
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
	luck := j.unseen.among(luckyCards, tickets)
	best := luck*patience*j.homeward(&there) + (1-luck)*chasing
	for held := tickets & p.hand.names; held != 0; held = held.rest() {
		there.hand = p.hand.without(held.first())
		if held.first() == tb.DesperateGrab {
			there.hand = hand{}
		}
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
	luck := j.unseen.among(luckyCards, tickets)
	return luck*unstopped + (1-luck)*carrying
}

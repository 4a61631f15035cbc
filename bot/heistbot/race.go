package heistbot

import (
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

const (
	maxPlayers = 6
	maxTurns   = 200 // of a race; nobody wins a longer one
)

// race is the expert's picture of the rest of a round: hands, and how many
// codes each thief has left. It is a forecast, not the rules. After the next
// turn it draws each turn's dial and code at random, since the thieves between
// scramble the dial anyway. That makes a race far cheaper than a game, and lets
// rival plans meet the very same luck.
type race struct {
	seats     [maxPlayers]racer
	players   int
	turn      int
	direction int
	dial      int
	spares    int
	mustMove  bool
	passed    heist.Direction // where the mover has passed the rows this turn, or 0
}

type racer struct {
	cards [handSize]heist.Card
	count int
	left  int // uncracked codes
	skips int
}

func (r *racer) hand() []heist.Card { return r.cards[:r.count] }

// discard takes cards from the hand, and keeps the order of the rest.
func (r *racer) discard(p picks) {
	kept := 0
	for i, card := range r.hand() {
		if !p.has(i) {
			r.cards[kept] = card
			kept++
		}
	}
	clear(r.cards[kept:])
	r.count = kept
}

// fortune is all that chance decides in one race.
type fortune struct {
	hands [maxPlayers][handSize]heist.Card
	codes [maxPlayers]int      // each seat's code for the coming turn
	rngs  [maxPlayers]dice.RNG // each seat's later dials and codes
	pile  []heist.Card         // seat s draws cards s, s+players and so on
	deck  []heist.Card         // what is drawn from at random after that
}

// run finishes the mover's turn and the round. It returns the winner or -1,
// and how many turns that took.
func (r *race) run(f *fortune) (winner, turns int) {
	for seat := range r.players {
		if seat != r.turn {
			r.seats[seat].cards = f.hands[seat]
		}
	}
	rngs := f.rngs
	var draws [maxPlayers]int
	if r.passed != 0 {
		r.crackAfterAlarm(r.dial, f.codes[r.neighbour(-int(r.passed))])
	}
	for ; turns < maxTurns; turns++ {
		me := &r.seats[r.turn]
		if me.left == 0 {
			return r.turn, turns
		}
		card := f.deck[rngs[r.turn].IntN(len(f.deck))]
		if next := draws[r.turn]*r.players + r.turn; next < len(f.pile) {
			card = f.pile[next]
		}
		draws[r.turn]++
		me.cards[me.count] = card
		me.count++

		r.passTurn()
		spin := rngs[r.turn].IntN(dialSize * dialSize)
		dial, code := spin/dialSize, spin%dialSize
		if turns == 0 && r.passed == 0 {
			dial, code = r.dial, f.codes[r.turn]
		}
		r.takeTurn(dial, code)
	}
	return -1, turns
}

func (r *race) passTurn() {
	r.turn = r.neighbour(r.direction)
	for r.seats[r.turn].skips > 0 {
		r.seats[r.turn].skips--
		r.turn = r.neighbour(r.direction)
	}
}

// takeTurn plays the mover's cards as [New] would.
func (r *race) takeTurn(dial, code int) {
	me := &r.seats[r.turn]
	route, cracks := leg{dial: dial, code: code, barred: r.mustMove && dial == code}.affordableRoute(me.hand(), me.left)
	left := me.left
	if cracks {
		left--
	}
	worst, least := 0, usefulness(me.hand(), 0)
	for i, card := range me.hand() {
		if card == heist.Alarm {
			if _, theirs := r.bestRow(); theirs < left {
				route, cracks = pick(i), false
			}
		}
		if route == 0 && i > 0 {
			if u := usefulness(me.hand(), i); u < least {
				worst, least = i, u
			}
		}
	}
	if route == 0 {
		route = pick(worst)
	}
	passed := r.playAll(route)
	if passed {
		r.crackAfterAlarm(dial, code)
	} else if cracks {
		me.left--
	}
}

// playAll plays cards on their best targets, and reports whether the rows passed.
func (r *race) playAll(p picks) (passed bool) {
	me := &r.seats[r.turn]
	for rest := p; rest != 0; rest = rest.rest() {
		switch card := me.cards[rest.first()]; card {
		case heist.Alarm:
			side, _ := r.bestRow()
			r.passRows(side)
			passed = true
		case heist.Reverse, heist.Skip, heist.Bamboozled:
			r.affect(card, r.leader())
		}
	}
	me.discard(p)
	return passed
}

// affect carries out a Reverse, or a Skip or Bamboozled on seat.
func (r *race) affect(card heist.Card, seat int) {
	switch {
	case card == heist.Reverse:
		r.direction = -r.direction
	case card == heist.Skip:
		r.seats[seat].skips++
	case card == heist.Bamboozled && r.spares > 0:
		r.spares--
		r.seats[seat].left++
	}
}

func (r *race) passRows(side heist.Direction) {
	before := r.seats
	for seat := range r.players {
		r.seats[(seat+int(side)+r.players)%r.players].left = before[seat].left
	}
}

// crackAfterAlarm lets the mover go on to crack a code of its new row.
func (r *race) crackAfterAlarm(dial, code int) {
	me := &r.seats[r.turn]
	route, cracks := leg{dial: dial, code: code, played: true}.affordableRoute(me.hand(), me.left)
	if cracks {
		me.discard(route)
		me.left--
	}
}

// neighbour returns the seat that many steps to the mover's left, which is less
// than once round the table either way.
func (r *race) neighbour(steps int) int {
	seat := r.turn + steps
	if seat < 0 {
		return seat + r.players
	}
	if seat >= r.players {
		return seat - r.players
	}
	return seat
}

// leader returns the opponent with the fewest codes left, of those the one with
// the most cards, and of those the next to move.
func (r *race) leader() int {
	lead := func(seat int) int { return r.seats[seat].count - (handSize+1)*r.seats[seat].left }
	best := r.neighbour(r.direction)
	for steps := 2; steps < r.players; steps++ {
		if seat := r.neighbour(steps * r.direction); lead(seat) > lead(best) {
			best = seat
		}
	}
	return best
}

// bestRow returns the side to pass the rows to, and how many codes are left in
// the row that then arrives from the other side.
func (r *race) bestRow() (side heist.Direction, left int) {
	fromRight, fromLeft := r.seats[r.neighbour(-1)].left, r.seats[r.neighbour(1)].left
	if fromLeft < fromRight {
		return heist.Right, fromLeft
	}
	return heist.Left, fromRight
}

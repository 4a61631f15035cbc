package heistbot

import (
	"math/bits"
	"slices"

	"github.com/heistgames/heistgames/heist"
)

const (
	dialSize = 10
	handSize = 5 // the most that any config deals
)

// dials is a set of the dial's positions.
type dials uint16

const allDials dials = 1<<dialSize - 1

func dialAt(position int) dials { return 1 << wrap(position) }

func wrap(position int) int { return (position%dialSize + dialSize) % dialSize }

func (d dials) has(position int) bool { return d&dialAt(position) != 0 }

func (d dials) len() int { return bits.OnesCount16(uint16(d)) }

// turned returns d moved up by 0 to 9 positions.
func (d dials) turned(steps uint8) dials {
	wide := uint32(d) << steps
	return dials(wide|wide>>dialSize) & allDials
}

// stepsOf gives how many positions up each number turns the dial, and 0 for
// any other card.
var stepsOf = func() (steps [1 << 8]uint8) {
	for n := 1 - dialSize; n < dialSize; n++ {
		steps[heist.Number(n)] = uint8(wrap(n))
	}
	return steps
}()

var wildAmounts = [...]int{-2, -1, 1, 2}

// after returns where card can take the dial from any of d, on the way to a code.
func (d dials) after(card heist.Card) dials {
	switch card {
	case heist.Wild:
		return d.turned(dialSize-2) | d.turned(dialSize-1) | d.turned(1) | d.turned(2)
	case heist.Zeroed:
		return dialAt(0)
	case heist.Alarm: // it leaves the dial alone, but takes the code away
		return 0
	}
	return d.turned(stepsOf[card])
}

// withinCards returns where at most so many cards of a hand can take the dial.
func withinCards(hand []heist.Card, dial, most int) dials {
	var by [handSize + 1]dials
	for n := range by {
		by[n] = dialAt(dial)
	}
	play := func(card heist.Card) {
		for n := most; n > 0; n-- {
			by[n] |= by[n-1].after(card)
		}
	}
	if slices.Contains(hand, heist.Zeroed) {
		play(heist.Zeroed) // it would undo any before it
	}
	for _, card := range hand {
		play(card)
	}
	return by[most]
}

// dialAfter returns where an action leaves the dial.
func dialAfter(dial int, a heist.Action) int {
	if a.Card() == heist.Zeroed {
		return 0
	}
	amount, _ := a.Amount()
	return wrap(dial + amount)
}

// picks is a set of cards of one hand, by their index.
type picks uint8

func pick(i int) picks { return 1 << i }

func (p picks) has(i int) bool { return p&pick(i) != 0 }

func (p picks) without(i int) picks { return p &^ pick(i) }

func (p picks) len() int { return bits.OnesCount8(uint8(p)) }

func (p picks) first() int { return bits.TrailingZeros8(uint8(p)) }

func (p picks) rest() picks { return p & (p - 1) }

// lead returns the card to play first: a Zeroed would undo any before it.
func (p picks) lead(hand []heist.Card) int {
	for rest := p; rest != 0; rest = rest.rest() {
		if hand[rest.first()] == heist.Zeroed {
			return rest.first()
		}
	}
	return p.first()
}

// reach returns where the dial can be once all of the cards are played.
func (p picks) reach(hand []heist.Card, dial int) dials {
	d := dialAt(dial)
	for p != 0 {
		i := p.lead(hand)
		d, p = d.after(hand[i]), p.without(i)
	}
	return d
}

// liftsBar reports whether any of the cards frees a turn from MustMove.
func (p picks) liftsBar(hand []heist.Card) bool {
	for ; p != 0; p = p.rest() {
		if liftsBar(hand[p.first()]) {
			return true
		}
	}
	return false
}

func liftsBar(card heist.Card) bool {
	amount, _ := card.Number()
	return amount == 0 // a 0, or no number
}

// picksOfSize lists the sets of each size, in rising order.
var picksOfSize = func() (sets [handSize + 1][]picks) {
	for p := range picks(1 << handSize) {
		sets[p.len()] = append(sets[p.len()], p)
	}
	return sets
}()

// leg is what is left of a turn that aims at a code.
type leg struct {
	dial, code int
	played     bool // the turn has played a card already
	barred     bool // by MustMove, the turn needs a 0 or a special card to crack this code
}

// shortestRoute returns the fewest cards that take the dial to code, and of
// those the least useful. It takes at most that many, and none only if the turn
// has played one already.
func (l leg) shortestRoute(hand []heist.Card, most int) (route picks, found bool) {
	target, least := dialAt(l.code), 0
	var reach [1 << handSize]dials
	reach[0] = dialAt(l.dial)
	if l.played && !l.barred && reach[0] == target {
		return 0, true
	}
	for size := 1; size <= min(most, len(hand)) && !found; size++ {
		for _, p := range picksOfSize[size] {
			if p >= 1<<len(hand) {
				break
			}
			// A Zeroed is played before the others, whatever its place in the hand.
			last := p.first()
			if hand[last] == heist.Zeroed && size > 1 {
				last = p.rest().first()
			}
			reach[p] = reach[p.without(last)].after(hand[last])
			if reach[p]&target == 0 || l.barred && !p.liftsBar(hand) {
				continue
			}
			cost := 0
			for rest := p; rest != 0; rest = rest.rest() {
				cost += usefulness(hand, rest.first())
			}
			if !found || cost < least {
				route, least, found = p, cost, true
			}
		}
	}
	return route, found
}

// affordableRoute is the shortest route that is worth its cards. A turn draws
// only one, so every other card that it plays shrinks the hand for good: the
// more codes are left, the more cards must stay.
func (l leg) affordableRoute(hand []heist.Card, codesLeft int) (route picks, found bool) {
	spare := len(hand) + 1 - min(codesLeft, handSize-1)
	if !l.played {
		spare = max(spare, 1)
	}
	return l.shortestRoute(hand, spare)
}

// usefulness ranks a card of a hand by how much it is worth keeping.
func usefulness(hand []heist.Card, i int) int {
	switch hand[i] {
	case heist.Skip, heist.Bamboozled: // these do their good by being played
		return 0
	case heist.Zeroed:
		return 3
	case heist.Wild:
		return 4
	case heist.Alarm:
		return 5
	}
	steps := stepsOf[hand[i]]
	if steps == 0 {
		return 1
	}
	for j, other := range hand {
		if j != i && stepsOf[other] == steps {
			return 2 // another card does the same
		}
	}
	return 3
}

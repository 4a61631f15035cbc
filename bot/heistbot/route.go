package heistbot

import (
	"math/bits"

	"github.com/heistgames/heistgames/heist"
)

const (
	dialSize = 10
	handSize = 5
)

// dials is a set of the dial's positions.
type dials uint16

func dialAt(position int) dials { return 1 << wrap(position) }

func wrap(position int) int { return (position%dialSize + dialSize) % dialSize }

func (d dials) has(position int) bool { return d&dialAt(position) != 0 }

func (d dials) turned(amount int) dials {
	d <<= wrap(amount)
	return (d | d>>dialSize) & (1<<dialSize - 1)
}

// after returns where the dial can be once card is played from any of d.
func (d dials) after(card heist.Card) dials {
	switch card {
	case heist.Wild:
		return d.turned(-2) | d.turned(-1) | d.turned(1) | d.turned(2)
	case heist.Zeroed:
		return dialAt(0)
	}
	amount, _ := card.Number()
	return d.turned(amount)
}

// picks is a set of cards of one hand, by their index.
type picks uint8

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
		d, p = d.after(hand[i]), p&^(1<<i)
	}
	return d
}

// shortestRoute returns the fewest cards that take the dial to code, and of
// those the least useful. It is empty only if mayStay.
func shortestRoute(hand []heist.Card, dial, code int, mayStay bool) (route picks, found bool) {
	if mayStay && dial == code {
		return 0, true
	}
	least := 0
	for p := picks(1); p < 1<<len(hand); p++ {
		if found && p.len() > route.len() || !p.reach(hand, dial).has(code) {
			continue
		}
		cost := 0
		for rest := p; rest != 0; rest = rest.rest() {
			cost += usefulness(hand, rest.first())
		}
		if !found || p.len() < route.len() || cost < least {
			route, least, found = p, cost, true
		}
	}
	return route, found
}

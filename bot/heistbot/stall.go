package heistbot

import "github.com/heistgames/heistgames/heist"

// whimOdds is one in how many turns a thief plays any card at all, on a custom
// deck. The cards that it would keep for ever may be the only ones that let
// anyone finish.
const whimOdds = 32

// unstick returns an action where the rules of thumb could go on for ever. They
// play one card a turn unless more are cheap, which the default deck allows.
// Others lock the dial: with +1 and -1 alone, each of two thieves ends every
// turn on odd numbers or every turn on even ones, until one plays an extra card.
func (t *thief) unstick() (heist.Action, bool) {
	if len(t.Config.Tools) == 0 || t.choosing() {
		return heist.Action{}, false
	}
	way, deck := t.legTo(t.code()), motionsOf(t.Config.Tools)
	cards, locked := deck.cardsToUnlock(way, len(t.Seats))
	if locked {
		route, found := way.shortestRoute(t.Hand, cards)
		if found {
			return t.follow(route), true
		}
	}
	_, cracks := way.affordableRoute(t.Hand, t.codesLeft())
	if cracks || way.played {
		return heist.Action{}, false
	}
	whim := t.rng.IntN(whimOdds)
	if whim != 0 {
		return heist.Action{}, false
	}
	return t.legal[t.rng.IntN(len(t.legal))], true
}

// openCodes returns the codes that a thief who is choosing can hope to crack
// while everyone plays one card a turn.
func (t *thief) openCodes() dials {
	if len(t.Config.Tools) == 0 || t.Phase != heist.PhaseCracked {
		return allDials
	}
	return motionsOf(t.Config.Tools).turnEnds(dialAt(t.Dial), len(t.Seats))
}

// dialLocks reports whether one card a turn keeps the dial off some numbers.
func (t *thief) dialLocks() bool {
	return len(t.Config.Tools) > 0 && motionsOf(t.Config.Tools).turnEnds(dialAt(t.Dial), len(t.Seats)) != allDials
}

// motions is what the cards of a deck do to the dial.
type motions struct {
	steps  dials // how far up one can turn it
	zeroes bool
}

func motionsOf(tools map[heist.Card]int) motions {
	var m motions
	for card, copies := range tools {
		switch {
		case copies == 0:
		case card == heist.Zeroed:
			m.zeroes = true
		case card == heist.Alarm:
			m.steps |= dialAt(0)
		default:
			m.steps |= dialAt(0).after(card)
		}
	}
	return m
}

// after returns where the dial can be one card later.
func (m motions) after(d dials) dials {
	var next dials
	if m.zeroes {
		next = dialAt(0)
	}
	for steps := range uint8(dialSize) {
		if m.steps.has(int(steps)) {
			next |= d.turned(steps)
		}
	}
	return next
}

// turnEnds returns where a thief's turns can end, from one that ends at any of
// d, while everyone plays one card a turn.
func (m motions) turnEnds(d dials, players int) dials {
	for {
		next := d
		for range players {
			next = m.after(next)
		}
		if next|d == d {
			return d
		}
		d |= next
	}
}

// cardsToUnlock reports whether a code is out of reach at one card a turn, and
// if so the fewest cards that this turn must still play to change that.
func (m motions) cardsToUnlock(way leg, players int) (cards int, locked bool) {
	d, usual := dialAt(way.dial), 0
	if !way.played {
		d, usual = m.after(d), 1
	}
	cards = usual
	for cards < handSize && !m.turnEnds(d, players).has(way.code) {
		d = m.after(d)
		cards++
	}
	return cards, cards > usual
}

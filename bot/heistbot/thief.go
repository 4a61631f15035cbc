package heistbot

import (
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// thief decides for the seat whose view it has.
type thief struct {
	heist.View
	recall func() heist.State // nil without a memory
	legal  []heist.Action
	rng    *dice.RNG
	table  race
}

func newThief(v *heist.View, legal []heist.Action, rng *dice.RNG) thief {
	return thief{View: *v, legal: legal, rng: rng, table: standing(v)}
}

// sample returns a state that has the view.
func (t *thief) sample() heist.State {
	s, _ := t.Sample(t.rng) // the view has been checked
	return s
}

func (t *thief) choosing() bool { return t.Seats[t.Seat].Chosen < 0 }

func (t *thief) codesLeft() int { return t.table.seats[t.Seat].left }

// code returns the value of the chosen code.
func (t *thief) code() int {
	me := t.Seats[t.Seat]
	return me.Codes[me.Chosen].Value
}

// cracksNow reports whether ending the turn would crack the chosen code.
func (t *thief) cracksNow() bool {
	return t.Phase == heist.PhasePlayed && t.Dial == t.code() && !t.legTo(t.code()).barred
}

// legTo returns the rest of this turn, or all of the next, as a way to a code.
func (t *thief) legTo(code int) leg {
	played := t.Turn == t.Seat && (t.Phase == heist.PhasePlayed || t.Phase == heist.PhaseAlarm)
	barred := t.Barred != nil && *t.Barred == code || t.Phase == heist.PhaseStart && t.Config.MustMove && t.Dial == code
	return leg{dial: t.Dial, code: code, played: played, barred: barred}
}

// usual returns what the rules of thumb say.
func (t *thief) usual() heist.Action {
	if t.choosing() {
		return heist.Choose(t.nearestCode())
	}
	way, left := t.legTo(t.code()), t.codesLeft()
	route, cracks := way.affordableRoute(t.Hand, left)
	if cracks {
		left--
	}
	side, theirs := t.table.bestRow()
	switch {
	case theirs < left && slices.Contains(t.Hand, heist.Alarm):
		return heist.PlayAlarm(side)
	case cracks:
		return t.follow(route)
	case way.played:
		return heist.End()
	}
	return t.shed()
}

// follow plays the next card of a route to the chosen code, or ends the turn there.
func (t *thief) follow(route picks) heist.Action {
	if route == 0 {
		return heist.End()
	}
	i := route.lead(t.Hand)
	if t.Hand[i] == heist.Wild {
		for _, amount := range wildAmounts {
			if route.without(i).reach(t.Hand, t.Dial+amount).has(t.code()) {
				return heist.PlayWild(amount)
			}
		}
	}
	return t.play(t.Hand[i])
}

// shed plays the least useful card. Ties are drawn, so that two players cannot
// fall into a cycle.
func (t *thief) shed() heist.Action {
	worst, ties := 0, 0
	for i := range t.Hand {
		switch diff := usefulness(t.Hand, i) - usefulness(t.Hand, worst); {
		case diff < 0:
			worst, ties = i, 1
		case diff == 0:
			ties++
			draw := t.rng.IntN(ties)
			if draw == 0 {
				worst = i
			}
		}
	}
	return t.play(t.Hand[worst])
}

// play gives a card its best target.
func (t *thief) play(card heist.Card) heist.Action {
	switch card {
	case heist.Wild:
		return heist.PlayWild(wildAmounts[t.rng.IntN(len(wildAmounts))])
	case heist.Skip:
		return heist.PlaySkip(t.table.leader())
	case heist.Bamboozled:
		return heist.PlayBamboozled(t.table.leader())
	case heist.Alarm:
		side, _ := t.table.bestRow()
		return heist.PlayAlarm(side)
	}
	return heist.Play(card)
}

// nearestCode returns the uncracked slot that the fewest cards reach. On a deck
// that locks the dial, those that the lock allows come first.
func (t *thief) nearestCode() int {
	const unreached = handSize + 1
	open := t.openCodes()
	slot, fewest := -1, 0
	for i, code := range t.Seats[t.Seat].Codes {
		if code.Cracked {
			continue
		}
		cards := unreached
		route, found := t.legTo(code.Value).shortestRoute(t.Hand, handSize)
		if found {
			cards = route.len()
		}
		if !open.has(code.Value) {
			cards += unreached + 1
		}
		if slot < 0 || cards < fewest {
			slot, fewest = i, cards
		}
	}
	return slot
}

// standing returns the table as a race, in which only this thief's cards are known.
func standing(v *heist.View) race {
	r := race{players: len(v.Seats), turn: v.Seat, direction: int(v.Direction), dial: v.Dial, spares: v.SpareCount, mustMove: v.Config.MustMove}
	for i, seat := range v.Seats {
		r.seats[i] = racer{count: seat.HandCount, skips: seat.Skips}
		for _, code := range seat.Codes {
			if !code.Cracked {
				r.seats[i].left++
			}
		}
	}
	copy(r.seats[v.Seat].cards[:], v.Hand)
	return r
}

package heistbot

import (
	"context"
	"slices"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// New returns a player that follows rules of thumb. It cracks a code when that
// leaves it enough cards for the rest, takes a neighbour's row when that is
// nearer to done, and otherwise parts with its least useful card, at the
// leader's cost if it can.
func New() bot.Bot[heist.View, heist.Action] {
	return guarded(func(_ context.Context, t *thief, _ []heist.Action) heist.Action { return t.decide() })
}

// guarded makes a bot that asks decide only when there is a real choice, and
// that returns one of the listed actions whatever the view holds.
func guarded(decide func(context.Context, *thief, []heist.Action) heist.Action) bot.Bot[heist.View, heist.Action] {
	return func(ctx context.Context, view heist.View, legal []heist.Action, rng *dice.RNG) (heist.Action, error) {
		if len(legal) == 0 {
			return heist.Action{}, bot.ErrNoActions
		}
		if len(legal) == 1 || !isMovers(&view) {
			return legal[0], nil
		}
		rng = luck.OrFixed(rng)
		if a := decide(ctx, &thief{&view, standing(&view), rng}, legal); slices.Contains(legal, a) {
			return a, nil
		}
		return legal[0], nil
	}
}

// isMovers reports whether v is fit to decide from.
func isMovers(v *heist.View) bool {
	return 2 <= len(v.Seats) && len(v.Seats) <= maxPlayers &&
		0 <= v.Seat && v.Seat < len(v.Seats) && v.Seat == v.ToMove &&
		(v.Direction == heist.Left || v.Direction == heist.Right) &&
		len(v.Hand) <= handSize && v.Seats[v.Seat].Chosen < len(v.Seats[v.Seat].Codes)
}

// thief decides for the seat whose view it has.
type thief struct {
	*heist.View
	table race
	rng   *dice.RNG
}

func (t *thief) decide() heist.Action {
	me := t.Seats[t.Seat]
	if me.Chosen < 0 {
		return heist.Choose(t.nearestCode())
	}
	played := t.Phase == heist.PhasePlayed
	code, left := me.Codes[me.Chosen].Value, t.table.seats[t.Seat].left
	route, cracks := affordableRoute(t.Hand, t.Dial, code, left, played)
	if cracks {
		left--
	}
	side, theirs := t.table.bestRow()
	switch {
	case theirs < left && slices.Contains(t.Hand, heist.Alarm):
		return heist.PlayAlarm(side)
	case cracks && route != 0:
		return t.follow(route, code)
	case played || len(t.Hand) == 0:
		return heist.End()
	}
	return t.shed()
}

// follow plays the next card of a route to code.
func (t *thief) follow(route picks, code int) heist.Action {
	i := route.lead(t.Hand)
	if t.Hand[i] == heist.Wild {
		for _, amount := range wildAmounts {
			if (route &^ (1 << i)).reach(t.Hand, t.Dial+amount).has(code) {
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
			if ties++; t.rng.IntN(ties) == 0 {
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

// nearestCode returns the uncracked slot that the fewest cards reach.
func (t *thief) nearestCode() int {
	slot, fewest := 0, handSize+2
	for i, code := range t.Seats[t.Seat].Codes {
		if code.Cracked {
			continue
		}
		cards := handSize + 1
		if route, ok := shortestRoute(t.Hand, t.Dial, code.Value, handSize, t.Turn == t.Seat && t.Phase == heist.PhaseAlarm); ok {
			cards = route.len()
		}
		if cards < fewest {
			slot, fewest = i, cards
		}
	}
	return slot
}

// standing returns the table as a race, in which only this thief's cards are known.
func standing(v *heist.View) race {
	r := race{players: len(v.Seats), turn: v.Seat, direction: int(v.Direction), dial: v.Dial, spares: v.SpareCount}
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

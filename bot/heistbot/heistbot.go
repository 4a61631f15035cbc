package heistbot

import (
	"context"
	"slices"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// New returns a player that follows rules of thumb. It cracks a code when that
// leaves it enough cards for the rest, takes a neighbour's row when that is
// nearer to done, and otherwise parts with its least useful card, at the
// leader's cost if it can.
func New() bot.Bot[heist.View, heist.Action] {
	return func(_ context.Context, view heist.View, legal []heist.Action, rng *dice.RNG) (heist.Action, error) {
		if len(legal) == 0 {
			return heist.Action{}, bot.ErrNoActions
		}
		if len(legal) == 1 || !isMovers(&view) {
			return legal[0], nil
		}
		if rng == nil {
			fixed := dice.New(0)
			rng = &fixed
		}
		if a := (thief{&view, rng}).decide(); slices.Contains(legal, a) {
			return a, nil
		}
		return legal[0], nil
	}
}

// isMovers reports whether v is fit to decide from.
func isMovers(v *heist.View) bool {
	if v.Seat < 0 || v.Seat >= len(v.Seats) || v.Seat != v.ToMove || len(v.Hand) > handSize {
		return false
	}
	return v.Seats[v.Seat].Chosen < len(v.Seats[v.Seat].Codes)
}

// thief decides for the seat whose view it has.
type thief struct {
	*heist.View
	rng *dice.RNG
}

func (t thief) decide() heist.Action {
	me := t.Seats[t.Seat]
	if me.Chosen < 0 {
		return heist.Choose(t.nearestCode())
	}
	played := t.Phase == heist.PhasePlayed
	code, left := me.Codes[me.Chosen].Value, t.codesLeft(t.Seat)
	route, cracks := shortestRoute(t.Hand, t.Dial, code, played)
	if cracks = cracks && t.affords(route, left-1); cracks {
		left--
	}
	side, theirs := t.bestRow()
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

// affords reports whether a route is worth its cards. A turn draws only one,
// so every other card that it plays shrinks the hand for good.
func (t thief) affords(route picks, codesAfter int) bool {
	lost := route.len()
	if t.Phase == heist.PhaseStart {
		lost--
	}
	kept := len(t.Hand) - route.len() + 1
	return lost == 0 || kept >= min(codesAfter+1, handSize-1)
}

// follow plays the next card of a route to code.
func (t thief) follow(route picks, code int) heist.Action {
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

var wildAmounts = [...]int{-2, -1, 1, 2}

// shed plays the least useful card. Ties are drawn, so that two players cannot
// fall into a cycle.
func (t thief) shed() heist.Action {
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
func (t thief) play(card heist.Card) heist.Action {
	switch card {
	case heist.Wild:
		return heist.PlayWild(wildAmounts[t.rng.IntN(len(wildAmounts))])
	case heist.Skip:
		return heist.PlaySkip(t.leader())
	case heist.Bamboozled:
		return heist.PlayBamboozled(t.leader())
	case heist.Alarm:
		side, _ := t.bestRow()
		return heist.PlayAlarm(side)
	}
	return heist.Play(card)
}

// usefulness ranks a card of a hand by how much it is worth keeping.
func usefulness(hand []heist.Card, i int) int {
	switch hand[i] {
	case heist.Skip, heist.Bamboozled: // these do their good by being played
		return 0
	case heist.Reverse, heist.Number(0):
		return 1
	case heist.Wild:
		return 4
	case heist.Alarm:
		return 5
	}
	for j, other := range hand {
		if j != i && dialAt(1).after(other) == dialAt(1).after(hand[i]) {
			return 2 // another card does the same
		}
	}
	return 3
}

// nearestCode returns the uncracked slot that the fewest cards reach.
func (t thief) nearestCode() int {
	slot, fewest := 0, handSize+2
	for i, code := range t.Seats[t.Seat].Codes {
		if code.Cracked {
			continue
		}
		cards := handSize + 1
		if route, ok := shortestRoute(t.Hand, t.Dial, code.Value, t.Turn == t.Seat && t.Phase == heist.PhaseAlarm); ok {
			cards = route.len()
		}
		if cards < fewest {
			slot, fewest = i, cards
		}
	}
	return slot
}

func (t thief) codesLeft(seat int) int {
	left := 0
	for _, code := range t.Seats[seat].Codes {
		if !code.Cracked {
			left++
		}
	}
	return left
}

// neighbour returns the seat that many steps to the left.
func (t thief) neighbour(steps int) int {
	n := len(t.Seats)
	return ((t.Seat+steps)%n + n) % n
}

// leader returns the opponent with the fewest codes left, and of those the one
// with the most cards.
func (t thief) leader() int {
	lead := func(seat int) int { return t.Seats[seat].HandCount - (handSize+1)*t.codesLeft(seat) }
	best := t.neighbour(int(t.Direction))
	for steps := 2; steps < len(t.Seats); steps++ {
		if seat := t.neighbour(steps * int(t.Direction)); lead(seat) > lead(best) {
			best = seat
		}
	}
	return best
}

// bestRow returns the side to pass the rows to, and how many codes are left in
// the row that then arrives from the other side.
func (t thief) bestRow() (side heist.Direction, left int) {
	fromRight, fromLeft := t.codesLeft(t.neighbour(-1)), t.codesLeft(t.neighbour(1))
	if fromLeft < fromRight {
		return heist.Right, fromLeft
	}
	return heist.Left, fromRight
}

package timebreaker_test

import (
	"slices"
	"testing"

	"github.com/heistgames/heistgames/timebreaker"
)

// folder keeps a view up to date from redacted events alone, as a UI would.
type folder timebreaker.View

func add[T ~uint8 | ~int](rising []T, item T) []T {
	at, _ := slices.BinarySearch(rising, item)
	return slices.Insert(rising, at, item)
}

func remove(cards []timebreaker.Card, card timebreaker.Card) []timebreaker.Card {
	if at := slices.Index(cards, card); at >= 0 {
		return slices.Delete(cards, at, at+1)
	}
	return cards
}

func (v *folder) gain(seat int, card timebreaker.Card) {
	v.Seats[seat].HandCount++
	if seat == v.Seat {
		v.Hand = add(v.Hand, card)
	}
}

func (v *folder) showAndKeep(seat int, card timebreaker.Card) {
	v.gain(seat, card)
	v.Seats[seat].Shown = add(v.Seats[seat].Shown, card)
}

func (v *folder) lose(seat int, card timebreaker.Card) {
	v.Seats[seat].Shown = remove(v.Seats[seat].Shown, card)
	v.Seats[seat].HandCount--
	if seat == v.Seat {
		v.Hand = remove(v.Hand, card)
	}
}

func (v *folder) lay(card timebreaker.Card) { v.Table = slices.Insert(v.Table, 0, card) }

func (v *folder) fold(r *run, e timebreaker.Event) {
	switch e.Kind {
	case timebreaker.EventTurnBegan:
		v.Turn, v.ToMove, v.Phase = e.Seat, e.Seat, timebreaker.PhaseStart
	case timebreaker.EventDrew:
		r.Hold("only its drawer sees a card", (e.Card != 0) == (e.Seat == v.Seat))
		v.DrawCount, v.Dumped = v.DrawCount-1, max(v.Dumped-1, 0)
		v.gain(e.Seat, e.Card)
	case timebreaker.EventReshuffled:
		v.DrawCount, v.Discard = e.Amount, v.Discard[:0]
	case timebreaker.EventAsked:
		v.ToMove, v.Phase = e.Seat, e.Phase
		if e.Phase == timebreaker.PhaseWindow {
			v.Window.Asked = e.Seat
		}
	case timebreaker.EventDumped, timebreaker.EventDiscarded:
		v.lose(e.Seat, e.Card)
		v.Discard = slices.Insert(v.Discard, 0, e.Card)
		if e.Kind == timebreaker.EventDumped {
			v.Dumped, v.HasDumped = v.Dumped+1, v.Config.LateDump
		}
	case timebreaker.EventFollowed:
		v.Follows = max(v.Follows-1, 0)
	case timebreaker.EventTurnedUp:
		v.DrawCount, v.Owed = v.DrawCount-1, add(v.Owed, e.Card)
	case timebreaker.EventKept:
		v.DrawCount--
		v.showAndKeep(e.Seat, e.Card)
	case timebreaker.EventPlayed:
		v.lay(e.Card)
		if v.Phase == timebreaker.PhaseOwed {
			v.Owed = remove(v.Owed, e.Card)
		} else {
			v.lose(e.Seat, e.Card)
		}
		if steering := e.Action.SteeringCard(); steering != 0 {
			v.lose(e.Seat, steering)
			v.lay(steering)
		}
		v.Window = &timebreaker.Window{Play: e.Action, Opener: e.Seat}
	case timebreaker.EventStopped:
		v.lose(e.Seat, timebreaker.StopTime)
		v.lay(timebreaker.StopTime)
		v.Window.Opener, v.Window.Stops = e.Seat, v.Window.Stops+1
	case timebreaker.EventWorked:
		v.Window = nil
		if e.Card == timebreaker.DoubleTime {
			v.Follows = 2
		}
	case timebreaker.EventCancelled:
		v.Window = nil
	case timebreaker.EventReturned:
		v.Table = remove(v.Table, e.Card)
		v.showAndKeep(e.Seat, e.Card)
	case timebreaker.EventSetOut:
		v.lose(e.Seat, e.Card)
		v.Owed = add(v.Owed, e.Card)
	case timebreaker.EventDeclined:
		v.Owed = remove(v.Owed, e.Card)
		v.lay(e.Card)
	case timebreaker.EventPawnMoved:
		same(r, "where the pawn was", v.Seats[e.Seat].Tile, e.From)
		v.Seats[e.Seat].Tile = e.Tile
	case timebreaker.EventBreakerMoved:
		same(r, "where the cube was", v.Breaker, e.From)
		v.Breaker = e.Tile
	case timebreaker.EventCrashed:
		v.Crashed = add(v.Crashed, e.Tile)
	case timebreaker.EventArrested, timebreaker.EventCustodyLost:
		v.Seats[e.Seat].Custody = e.Kind == timebreaker.EventArrested
	case timebreaker.EventTurnEnded:
		v.HasDumped = false
		v.Discard, v.Table = slices.Insert(v.Discard, 0, v.Table...), v.Table[:0]
		if v.Config.MaxTurns > 0 {
			v.Turns++
		}
	case timebreaker.EventSurrendered:
		v.Outcome.Reason = timebreaker.ReasonSurrender
	case timebreaker.EventMaxTurns:
		v.Outcome.Reason = timebreaker.ReasonMaxTurns
	case timebreaker.EventGameOver:
		v.ToMove, v.Phase, v.Follows, v.HasDumped = -1, timebreaker.PhaseOver, 0, false
		v.Outcome.Winners = e.Winners
		if e.Winners != 0 {
			v.Outcome.Reason = timebreaker.ReasonDelivered
		}
	}
}

func TestEventsFoldToTheView(t *testing.T) {
	fold := func(r *run, v *timebreaker.View, e timebreaker.Event) { (*folder)(v).fold(r, e) }
	game.CheckFold(t, fold, func(r *run, s step) {
		for kind := timebreaker.EventTurnBegan; kind <= timebreaker.EventGameOver; kind++ {
			r.Reach(kind.String(), s.Has(kind))
		}
		r.Reach("a shown card leaves its hand", len(s.Now.Seats[0].Shown) < len(s.Was.Seats[0].Shown))
	})
}

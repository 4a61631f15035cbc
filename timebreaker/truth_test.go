package timebreaker_test

import (
	"slices"
	"testing"

	tb "github.com/heistgames/heistgames/timebreaker"
)

// admits reports whether e can truly happen to the view, after the earlier events of step s.
func (v *folder) admits(s step, earlier []tb.Event, e tb.Event) bool {
	var last tb.Event
	if len(earlier) > 0 {
		last = earlier[len(earlier)-1]
	}
	after := func(kind tb.EventKind) bool {
		return slices.ContainsFunc(earlier, func(e tb.Event) bool { return e.Kind == kind })
	}
	a, seat, mover := s.Action, v.Seats[e.Seat], e.Seat == v.Turn
	decided := len(earlier) == 0 && e.Seat == v.ToMove
	turnsUp := mover && v.DrawCount > 0 && (a == tb.Wormhole() || a.Kind() == tb.ActionLeap || worked(s) == tb.QuantumLeap)
	switch e.Kind {
	case tb.EventTurnBegan:
		return last.Kind == tb.EventTurnEnded && e.Seat == (v.Turn+1)%len(v.Seats)
	case tb.EventDrew:
		return mover && v.DrawCount > 0 && (after(tb.EventTurnBegan) || a == tb.Redraw() && v.Dumped > 0)
	case tb.EventReshuffled:
		return v.DrawCount == 0 && e.Amount == len(v.Discard) && e.Amount > 0
	case tb.EventAsked:
		return e.Seat == s.After.ToMove() && e.Phase == s.Now.Phase && len(earlier) == len(s.Events)-1
	case tb.EventDumped:
		return decided && a == tb.Dump(e.Card)
	case tb.EventFollowed:
		return decided && a.Kind() == tb.ActionFollow
	case tb.EventPlayed:
		return decided && a == e.Action && a.Card() == e.Card
	case tb.EventPassed:
		return decided && a == tb.Pass()
	case tb.EventStopped:
		return decided && a == tb.Stop()
	case tb.EventSetOut:
		return decided && a == tb.Leap(e.Card)
	case tb.EventSetOutNone:
		return decided && a == tb.LeapNone()
	case tb.EventDeclined:
		return decided && a == tb.Decline(e.Card)
	case tb.EventTurnedUp, tb.EventKept:
		return turnsUp && (e.Card == tb.StopTime) == (e.Kind == tb.EventKept)
	case tb.EventWorked, tb.EventCancelled:
		return mover && e.Card == v.Window.Play.Card() && (v.Window.Stops%2 == 0) == (e.Kind == tb.EventWorked)
	case tb.EventReturned:
		return mover && last.Kind == tb.EventCancelled && e.Card == playOf(s).SteeringCard()
	case tb.EventDiscarded:
		return mover && seat.HandCount > 0 && worked(s) == tb.DesperateGrab
	case tb.EventBounced:
		return slices.Contains(v.Crashed, e.Tile) && (last.Kind == tb.EventFollowed || last.Kind == tb.EventWorked)
	case tb.EventPawnMoved:
		return e.From != e.Tile && e.Cause == v.causeOfMove(s, e.From) && (mover || e.Cause != tb.CauseArrow)
	case tb.EventBreakerMoved:
		towed := seat.Custody && last.Kind == tb.EventPawnMoved && last.Seat == e.Seat && last.Tile == e.Tile
		return mover && e.From != e.Tile && (e.Cause == tb.CauseTow && towed || e.Cause == tb.CauseCard && fled(s))
	case tb.EventCrashed:
		return !slices.Contains(v.Crashed, e.Tile) && (worked(s) == tb.CrashAGate || worked(s) == tb.ShutAndRun)
	case tb.EventArrested:
		return !seat.Custody && seat.Tile == v.Breaker && (v.Config.AutoArrest || decided && a == tb.Arrest())
	case tb.EventCustodyLost:
		return seat.Custody && (seat.Tile != v.Breaker || fled(s))
	case tb.EventTurnEnded:
		return mover && !after(tb.EventTurnEnded)
	case tb.EventSurrendered:
		return v.Breaker == tb.TRA && fled(s)
	case tb.EventMaxTurns:
		return v.Turns > 0 && v.Turns == v.Config.MaxTurns
	case tb.EventGameOver:
		return (e.Winners == 0) == (last.Kind == tb.EventSurrendered || last.Kind == tb.EventMaxTurns)
	}
	return false
}

// causeOfMove returns what can move a pawn from a tile in step s, or 0.
func (v *folder) causeOfMove(s step, from int) tb.Cause {
	switch {
	case slices.Contains(v.Crashed, from):
		return tb.CauseCrash
	case s.Action.Kind() == tb.ActionFollow:
		return tb.CauseArrow
	case worked(s) != 0:
		return tb.CauseCard
	}
	return 0
}

// The fold shows that the events leave nothing out. This shows that they make nothing up.
func TestEventsTellOnlyWhatHappenedAndWhy(t *testing.T) {
	forAllGames(t, func(r *run) {
		v := folder(r.Start.View(tb.Spectator))
		for s := range r.Steps {
			for i, e := range s.Events {
				if !v.admits(s, s.Events[:i], e) {
					r.Fatalf("event %d of %v is untrue: %#v", i, s.Events, e)
				}
				v.fold(r, e.For(tb.Spectator))
			}
			for kind := tb.EventTurnBegan; kind <= tb.EventGameOver; kind++ {
				r.Reach(kind.String(), s.Has(kind))
			}
			r.Reach("a tow past a seat without custody", towed(s) && holders(s.Was) < len(s.Was.Seats))
			r.Reach("a tow under autoArrest", towed(s) && r.Config.AutoArrest)
			r.Reach("a turn with nothing to draw", s.Has(tb.EventTurnBegan) && !s.Has(tb.EventDrew))
		}
	})
}

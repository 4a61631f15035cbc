package heist_test

import (
	"slices"
	"testing"

	"github.com/heistgames/heistgames/heist"
)

func uncrackedIn(row []heist.Code) int {
	return len(slices.DeleteFunc(slices.Clone(row), func(c heist.Code) bool { return c.Cracked }))
}

// admits reports whether e can truly happen to the view, after the earlier events of action a.
func (v *folder) admits(a heist.Action, earlier []heist.Event, e heist.Event) bool {
	var last heist.Event
	if len(earlier) > 0 {
		last = earlier[len(earlier)-1]
	}
	after := func(kind heist.EventKind) bool {
		return slices.ContainsFunc(earlier, func(e heist.Event) bool { return e.Kind == kind })
	}
	seat, mover, dealing := v.Seats[e.Seat], e.Seat == v.Turn, after(heist.EventRoundBegan)
	target, _ := a.Seat()
	switch e.Kind {
	case heist.EventRoundBegan:
		return last.Kind == heist.EventTurnEnded && after(heist.EventRoundWon) && e.Value == v.Round+1
	case heist.EventCodeDealt:
		return v.SpareCount > 0 && (dealing || last.Card == heist.Bamboozled && e.Seat == target)
	case heist.EventNoSpare:
		return v.SpareCount == 0 && last.Card == heist.Bamboozled && e.Seat == target
	case heist.EventCodeSeen:
		return after(heist.EventRowsPassed) && !seat.Codes[e.Slot].Cracked
	case heist.EventDrew:
		return v.DrawCount > 0 && (dealing || mover && !after(heist.EventDrew))
	case heist.EventAsked:
		return e.Phase == heist.PhasePlayed && mover && v.Phase == heist.PhaseAlarm || seat.Chosen == -1
	case heist.EventChose:
		chosen := a == heist.Choose(e.Slot) && e.Seat == v.ToMove
		forced := uncrackedIn(seat.Codes) == 1 || v.Config.KeepChoice && after(heist.EventRowsPassed)
		return seat.Chosen == -1 && !seat.Codes[e.Slot].Cracked && (chosen || forced)
	case heist.EventTurnedUp:
		return (dealing || v.Phase == heist.PhaseSetup) && !after(heist.EventDialTurned)
	case heist.EventTurnBegan:
		return seat.Skips == 0 && (after(heist.EventTurnEnded) || after(heist.EventTurnedUp))
	case heist.EventPlayed:
		return mover && len(earlier) == 0 && e.Card == a.Card()
	case heist.EventDialTurned:
		amount, isNumber := last.Card.Number()
		if last.Card == heist.Wild {
			amount, isNumber = a.Amount()
		}
		return isNumber && e.Amount == amount || last.Card == heist.Zeroed && e.Dial == 0
	case heist.EventReversed:
		return last.Card == heist.Reverse && e.Direction == -v.Direction
	case heist.EventSkipLaid:
		return last.Card == heist.Skip && e.Seat == target
	case heist.EventRowsPassed:
		return last.Card == heist.Alarm && a == heist.PlayAlarm(e.Direction)
	case heist.EventCracked:
		return a == heist.End() && mover && e.Slot == seat.Chosen && e.Value == v.Dial
	case heist.EventReshuffled:
		return v.DrawCount == 0 && e.Amount == len(v.Discard) && e.Amount > 0
	case heist.EventTurnEnded:
		return mover && !after(heist.EventTurnEnded)
	case heist.EventSkipped:
		return seat.Skips > 0 && after(heist.EventTurnEnded)
	case heist.EventRoundWon:
		return mover && last.Kind == heist.EventCracked && uncrackedIn(seat.Codes) == 0
	case heist.EventMaxTurns:
		return v.Turns > 0 && v.Turns == v.Config.MaxTurns
	case heist.EventGameOver:
		return (e.Winners == 0) == (last.Kind == heist.EventMaxTurns) && (e.Winners == 0 || after(heist.EventRoundWon))
	}
	return false
}

// The fold shows that the events leave nothing out. This shows that they make nothing up.
func TestEventsTellOnlyWhatHappenedAndWhy(t *testing.T) {
	forAllGames(t, func(r *run) {
		v := folder(r.Start.View(heist.Spectator))
		for s := range r.Steps {
			for i, e := range s.Events {
				if !v.admits(s.Action, s.Events[:i], e) {
					r.Fatalf("event %d of %v is untrue: %#v", i, s.Events, e)
				}
				v.fold(r, e.For(heist.Spectator))
			}
			for kind := heist.EventRoundBegan; kind <= heist.EventGameOver; kind++ {
				r.Reach(kind.String(), s.Has(kind))
			}
		}
	})
}

package timebreaker_test

import (
	"slices"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/testing/harness"
	"github.com/heistgames/heistgames/timebreaker"
)

// playOf returns the play that this step made, or whose window it answered.
func playOf(s step) timebreaker.Action {
	if s.Was.Window != nil {
		return s.Was.Window.Play
	}
	return s.Action
}

func fled(s step) bool {
	return worked(s) == timebreaker.OnTheMove || worked(s) == timebreaker.ShutAndRun
}

// pawnMoved reports whether a seat's pawn changed its tile, and if so whether the
// seat moved it itself. A crash, even one's own, counts as being moved.
func pawnMoved(s step, seat int) (moved, itself bool) {
	moved = s.Was.Seats[seat].Tile != s.Now.Seats[seat].Tile
	return moved, moved && seat == s.Was.Turn && len(s.Now.Crashed) == len(s.Was.Crashed)
}

func towed(s step) bool {
	_, itself := pawnMoved(s, s.Was.Turn)
	return itself && s.Was.Seats[s.Was.Turn].Custody
}

func TestProperties(t *testing.T) {
	forAllGames(t, func(r *run) {
		deck := cardsOf(harness.Spaced(deckOf(r.Config)))
		slices.Sort(deck)
		for s := range r.Steps {
			holdCustody(r, s)
			holdTowing(r, s)
			holdEnding(r, s)
			holdFreeArrest(r, s)
			holdCrashes(r, s)
			holdStops(r, s)
			cards := slices.Concat(s.Now.Draw, s.Now.Discard, s.Now.Table, s.Now.Owed)
			for _, seat := range s.Now.Seats {
				cards = append(cards, seat.Hand...)
			}
			slices.Sort(cards)
			r.Hold("every card is in exactly one place", slices.Equal(cards, deck))
			r.Reach("a reshuffle", s.Has(timebreaker.EventReshuffled))
		}
	})
}

func holdCustody(r *run, s step) {
	for i, seat := range s.Now.Seats {
		had, together := s.Was.Seats[i].Custody, seat.Tile == s.Now.Breaker
		arrested := s.Action == timebreaker.Arrest() && i == s.Was.Turn
		r.Hold("custody implies sharing the cube's tile", !seat.Custody || together)
		r.Hold("custody comes by arrest, and lasts until they part or the cube flees",
			seat.Custody == (together && (r.Config.AutoArrest || arrested || had && !fled(s))))
	}
	mover := s.Was.Seats[s.Was.Turn]
	r.Hold("an arrest is offered whenever the mover is with the cube, outside a window",
		slices.Contains(s.Before.Legal(), timebreaker.Arrest()) == (mover.Tile == s.Was.Breaker && !mover.Custody && s.Was.Window == nil))
	r.Reach("shared custody by arrest", !r.Config.AutoArrest && holders(s.Now) > 1)
	r.Reach("custody by AutoArrest", r.Config.AutoArrest && holders(s.Now) > 0)
	r.Reach("a flight from custody", fled(s) && holders(s.Was) > 0)
}

func holdTowing(r *run, s step) {
	r.Hold("the cube moves only in tow or by a Breaker card", s.Now.Breaker == s.Was.Breaker || towed(s) || fled(s))
	r.Hold("a seat with custody that moves itself tows", !towed(s) || s.Now.Breaker == s.Now.Seats[s.Was.Turn].Tile)
	for i, seat := range s.Was.Seats {
		moved, itself := pawnMoved(s, i)
		r.Hold("being moved never tows", !moved || itself || s.Now.Breaker == s.Was.Breaker || fled(s))
		r.Reach("a seat with custody is moved", moved && !itself && seat.Custody && !fled(s))
		r.Reach("a seat leaves the cube unarrested", itself && !seat.Custody && seat.Tile == s.Was.Breaker)
	}
	r.Reach("a tow out of shared custody", towed(s) && holders(s.Was) > 1)
}

func holdEnding(r *run, s step) {
	var want timebreaker.Outcome
	switch home := s.Now.Breaker == timebreaker.TRA; {
	case home && towed(s):
		want = timebreaker.Outcome{Winners: heistgames.SeatsOf(s.Was.Turn), Reason: timebreaker.ReasonDelivered}
	case home:
		want.Reason = timebreaker.ReasonSurrender
	case r.Config.MaxTurns > 0 && s.Now.Turns == r.Config.MaxTurns:
		want.Reason = timebreaker.ReasonMaxTurns
	}
	r.Hold("a win is exactly a tow to the TRA, and any other arrival has no winner", s.After.Outcome() == want)
	r.Reach("a win by a card", want.Winners != 0 && worked(s) != 0)
	r.Reach("a win by an arrow", want.Winners != 0 && worked(s) == 0)
	r.Reach("a surrender from custody", want.Reason == timebreaker.ReasonSurrender && holders(s.Was) > 0)
}

func holdFreeArrest(r *run, s step) {
	if s.Action != timebreaker.Arrest() {
		return
	}
	rest := slices.DeleteFunc(s.Before.Legal(), timebreaker.Arrest().Equal)
	last := slices.Contains(rest, timebreaker.End()) && s.Was.Phase != timebreaker.PhaseLate
	r.Hold("an arrest never uses up the action", last || s.After.ToMove() == s.Was.Turn && slices.Equal(rest, s.After.Legal()))
	r.Hold("an arrest ends the turn only as its last decision", last == s.Has(timebreaker.EventTurnEnded))
	r.Reach("an arrest before the action", s.Was.Phase == 0)
	r.Reach("an arrest with a card owed", s.Was.Phase == timebreaker.PhaseOwed)
	r.Reach("an arrest as the last decision", last)
}

func holdCrashes(r *run, s step) {
	r.Hold("the cube is on an open tile", !slices.Contains(s.Now.Crashed, s.Now.Breaker))
	for i, seat := range s.Now.Seats {
		r.Hold("no pawn stands on a crashed gate", !slices.Contains(s.Now.Crashed, seat.Tile))
		r.Reach("a gate crashes under a pawn", slices.Contains(s.Now.Crashed, s.Was.Seats[i].Tile))
	}
	r.Reach("a bounce", s.Has(timebreaker.EventBounced))
}

func holdStops(r *run, s step) {
	stops := 0
	for i := len(r.Played) - 1; i >= 0 && (r.Played[i] == timebreaker.Stop() || r.Played[i] == timebreaker.Pass()); i-- {
		if r.Played[i] == timebreaker.Stop() {
			stops++
		}
	}
	settled := playOf(s).Kind() == timebreaker.ActionPlay && s.Now.Window == nil
	works, cancelled := settled && stops%2 == 0, settled && stops%2 == 1
	r.Hold("a card works exactly when its stops are even", works == (worked(s) != 0) && cancelled == s.Has(timebreaker.EventCancelled))
	if cancelled {
		r.Hold("a cancelled card leaves the cube and the gates", s.Now.Breaker == s.Was.Breaker && slices.Equal(s.Now.Crashed, s.Was.Crashed))
		for i, seat := range s.Now.Seats {
			r.Hold("a cancelled card leaves the pawns", seat.Tile == s.Was.Seats[i].Tile && seat.Custody == s.Was.Seats[i].Custody)
		}
	}
	r.Reach("a card stopped twice", works && stops == 2)
	r.Reach("a card stopped three times", cancelled && stops == 3)
	r.Reach("a steered On the Move is cancelled", cancelled && playOf(s).SteeringCard() != 0)
	r.Reach("a Quantum Leap is cancelled", cancelled && playOf(s).Card() == timebreaker.QuantumLeap)
}

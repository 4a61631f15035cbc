package timebreaker_test

import (
	"slices"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/timebreaker"
)

// play returns the play that this step made, or whose window it answered.
func (s step) play() timebreaker.Action {
	if s.was.Window != nil {
		return s.was.Window.Play
	}
	return s.action
}

func (s step) fled() bool {
	return s.worked() == timebreaker.OnTheMove || s.worked() == timebreaker.ShutAndRun
}

// moved reports whether a seat's pawn changed its tile, and if so whether the
// seat moved it itself. A crash, even one's own, counts as being moved.
func (s step) moved(seat int) (moved, itself bool) {
	moved = s.was.Seats[seat].Tile != s.now.Seats[seat].Tile
	return moved, moved && seat == s.was.Turn && len(s.now.Crashed) == len(s.was.Crashed)
}

func (s step) towed() bool {
	_, itself := s.moved(s.was.Turn)
	return itself && s.was.Seats[s.was.Turn].Custody
}

func TestProperties(t *testing.T) {
	forAllGames(t, func(r *run) {
		deck := cardsOf(spaced(deckOf(r.Config)))
		slices.Sort(deck)
		for s := range r.steps {
			holdCustody(r, s)
			holdTowing(r, s)
			holdEnding(r, s)
			holdFreeArrest(r, s)
			holdCrashes(r, s)
			holdStops(r, s)
			cards := slices.Concat(s.now.Draw, s.now.Discard, s.now.Table, s.now.Owed)
			for _, seat := range s.now.Seats {
				cards = append(cards, seat.Hand...)
			}
			slices.Sort(cards)
			r.hold("every card is in exactly one place", slices.Equal(cards, deck))
			r.reach("a reshuffle", s.has(timebreaker.EventReshuffled))
		}
	})
}

func holdCustody(r *run, s step) {
	for i, seat := range s.now.Seats {
		had, together := s.was.Seats[i].Custody, seat.Tile == s.now.Breaker
		arrested := s.action == timebreaker.Arrest() && i == s.was.Turn
		r.hold("custody implies sharing the cube's tile", !seat.Custody || together)
		r.hold("custody comes by arrest, and lasts until they part or the cube flees",
			seat.Custody == (together && (r.Config.AutoArrest || arrested || had && !s.fled())))
	}
	mover := s.was.Seats[s.was.Turn]
	r.hold("an arrest is offered whenever the mover is with the cube, outside a window",
		slices.Contains(s.before.Legal(), timebreaker.Arrest()) == (mover.Tile == s.was.Breaker && !mover.Custody && s.was.Window == nil))
	r.reach("shared custody by arrest", !r.Config.AutoArrest && holders(s.now) > 1)
	r.reach("custody by AutoArrest", r.Config.AutoArrest && holders(s.now) > 0)
	r.reach("a flight from custody", s.fled() && holders(s.was) > 0)
}

func holdTowing(r *run, s step) {
	r.hold("the cube moves only in tow or by a Breaker card", s.now.Breaker == s.was.Breaker || s.towed() || s.fled())
	r.hold("a seat with custody that moves itself tows", !s.towed() || s.now.Breaker == s.now.Seats[s.was.Turn].Tile)
	for i, seat := range s.was.Seats {
		moved, itself := s.moved(i)
		r.hold("being moved never tows", !moved || itself || s.now.Breaker == s.was.Breaker || s.fled())
		r.reach("a seat with custody is moved", moved && !itself && seat.Custody && !s.fled())
		r.reach("a seat leaves the cube unarrested", itself && !seat.Custody && seat.Tile == s.was.Breaker)
	}
	r.reach("a tow out of shared custody", s.towed() && holders(s.was) > 1)
}

func holdEnding(r *run, s step) {
	var want timebreaker.Outcome
	switch home := s.now.Breaker == timebreaker.TRA; {
	case home && s.towed():
		want = timebreaker.Outcome{Winners: heistgames.SeatsOf(s.was.Turn), Reason: timebreaker.ReasonDelivered}
	case home:
		want.Reason = timebreaker.ReasonSurrender
	case r.Config.MaxTurns > 0 && s.now.Turns == r.Config.MaxTurns:
		want.Reason = timebreaker.ReasonMaxTurns
	}
	r.hold("a win is exactly a tow to the TRA, and any other arrival has no winner", s.after.Outcome() == want)
	r.reach("a win by a card", want.Winners != 0 && s.worked() != 0)
	r.reach("a win by an arrow", want.Winners != 0 && s.worked() == 0)
	r.reach("a surrender from custody", want.Reason == timebreaker.ReasonSurrender && holders(s.was) > 0)
}

func holdFreeArrest(r *run, s step) {
	if s.action != timebreaker.Arrest() {
		return
	}
	rest := slices.DeleteFunc(s.before.Legal(), timebreaker.Arrest().Equal)
	last := slices.Contains(rest, timebreaker.End()) && s.was.Phase != timebreaker.PhaseLate
	r.hold("an arrest never uses up the action", last || s.after.ToMove() == s.was.Turn && slices.Equal(rest, s.after.Legal()))
	r.hold("an arrest ends the turn only as its last decision", last == s.has(timebreaker.EventTurnEnded))
	r.reach("an arrest before the action", s.was.Phase == 0)
	r.reach("an arrest with a card owed", s.was.Phase == timebreaker.PhaseOwed)
	r.reach("an arrest as the last decision", last)
}

func holdCrashes(r *run, s step) {
	r.hold("the cube is on an open tile", !slices.Contains(s.now.Crashed, s.now.Breaker))
	for i, seat := range s.now.Seats {
		r.hold("no pawn stands on a crashed gate", !slices.Contains(s.now.Crashed, seat.Tile))
		r.reach("a gate crashes under a pawn", slices.Contains(s.now.Crashed, s.was.Seats[i].Tile))
	}
	r.reach("a bounce", s.has(timebreaker.EventBounced))
}

func holdStops(r *run, s step) {
	stops := 0
	for i := len(r.played) - 1; i >= 0 && (r.played[i] == timebreaker.Stop() || r.played[i] == timebreaker.Pass()); i-- {
		if r.played[i] == timebreaker.Stop() {
			stops++
		}
	}
	settled := s.play().Kind() == timebreaker.ActionPlay && s.now.Window == nil
	works, cancelled := settled && stops%2 == 0, settled && stops%2 == 1
	r.hold("a card works exactly when its stops are even", works == (s.worked() != 0) && cancelled == s.has(timebreaker.EventCancelled))
	if cancelled {
		r.hold("a cancelled card leaves the cube and the gates", s.now.Breaker == s.was.Breaker && slices.Equal(s.now.Crashed, s.was.Crashed))
		for i, seat := range s.now.Seats {
			r.hold("a cancelled card leaves the pawns", seat.Tile == s.was.Seats[i].Tile && seat.Custody == s.was.Seats[i].Custody)
		}
	}
	r.reach("a card stopped twice", works && stops == 2)
	r.reach("a card stopped three times", cancelled && stops == 3)
	r.reach("a steered On the Move is cancelled", cancelled && s.play().SteeringCard() != 0)
	r.reach("a Quantum Leap is cancelled", cancelled && s.play().Card() == timebreaker.QuantumLeap)
}

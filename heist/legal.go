package heist

import (
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/errs"
)

var wildAmounts = [...]int{-2, -1, 1, 2}

const (
	wildRule  = "a wild turns the dial by -2, -1, +1 or +2"
	alarmRule = "an alarm passes the rows left or right"
)

// maxLegal bounds a list of actions: every slot of the longest row, which is
// more than the best hand offers.
const maxLegal = maxCodes

// Legal lists the mover's actions: slots or cards in rising order, then end.
// It is empty only when the game is over.
func (s State) Legal() []Action {
	var room [maxLegal]Action
	return append([]Action(nil), s.appendLegal(room[:0])...)
}

// AppendLegal appends what Legal lists to dst.
func (s State) AppendLegal(dst []Action) []Action { return s.appendLegal(dst) }

func (s *State) appendLegal(dst []Action) []Action {
	hand := s.hands[s.turn]
	switch s.phase {
	case PhaseStart:
		return s.appendPlays(dst, hand, s.turn)
	case PhasePlayed:
		if hand != 0 {
			dst = s.appendPlays(dst, hand, s.turn)
		}
		return append(dst, End())
	case PhaseSetup, PhaseAlarm, PhaseCracked:
		for slot, c := range s.rows.of(s.mover) {
			if !c.cracked() {
				dst = append(dst, Choose(slot))
			}
		}
	}
	return dst
}

// appendPlays appends every way for player to play each card of hand.
func (s *State) appendPlays(dst []Action, hand cards.Hand, player uint8) []Action {
	deck := &s.rules.tools
	for hand = deck.Distinct(hand); hand != 0; hand = hand.Rest() {
		card := deck.First(hand)
		switch card {
		default:
			dst = append(dst, Play(card))
		case Wild:
			dst = append(dst, PlayWild(-2), PlayWild(-1), PlayWild(1), PlayWild(2))
		case Alarm:
			dst = append(dst, PlayAlarm(Left), PlayAlarm(Right))
		case Skip, Bamboozled:
			for seat := range s.players {
				if card == Bamboozled || seat != player {
					dst = append(dst, Action{ActionPlay, card, int16(seat)})
				}
			}
		}
	}
	return dst
}

// longestRow allows for positions that leave every other thief one code.
func (s *State) longestRow() int { return s.rules.nCodes - int(s.players) + 1 }

// check returns the rule that forbids a, if one does.
func (s *State) check(a Action) error {
	switch {
	case s.phase.over():
		return ErrGameOver
	case a.kind == 0:
		return errs.Illegal("the zero Action is no decision")
	case s.phase.choosing():
		return s.checkChoice(a)
	case a.kind == ActionPlay:
		return s.checkPlay(a)
	case a.kind == ActionChoose:
		return errs.Illegal("seat %d keeps its chosen code until it is cracked or the rows pass", s.turn)
	case s.phase == PhaseStart:
		return errs.Illegal("seat %d has played no card yet", s.turn)
	}
	return nil
}

func (s *State) checkChoice(a Action) error {
	row := s.rows.of(s.mover)
	switch {
	case a.kind != ActionChoose:
		return errs.Illegal("seat %d must choose a code first", s.mover)
	case a.arg < 0 || int(a.arg) >= len(row):
		return errs.Illegal("seat %d's row has slots 0 to %d", s.mover, len(row)-1)
	case row[a.arg].cracked():
		return errs.Illegal("the code in slot %d is already cracked", a.arg)
	}
	return nil
}

func (s *State) checkPlay(a Action) error {
	if !s.rules.tools.Has(s.hands[s.turn], a.card) {
		return errs.Illegal("seat %d holds no %v", s.turn, a.card)
	}
	switch a.card {
	case Wild:
		if a.arg < -2 || a.arg == 0 || a.arg > 2 {
			return errs.Illegal(wildRule)
		}
	case Alarm:
		if a.arg != int16(Left) && a.arg != int16(Right) {
			return errs.Illegal(alarmRule)
		}
	case Skip, Bamboozled:
		if a.arg < 0 || a.arg >= int16(s.players) {
			return errs.Illegal("%v needs a seat from 0 to %d", a.card, s.players-1)
		}
		if a.card == Skip && a.arg == int16(s.turn) {
			return errs.Illegal("a skip goes before an opponent, not before seat %d itself", s.turn)
		}
	}
	return nil
}

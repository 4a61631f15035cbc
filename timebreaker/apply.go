package timebreaker

import "github.com/heistgames/heistgames/internal/game/turns"

// step carries out a legal action in place. It is the one rules path.
func (s *State) step(a Action, log *eventLog) {
	switch a.Kind() {
	case ActionPass:
		s.pass(log)
	case ActionStop:
		s.stop(log)
	case ActionPlay:
		s.play(a, log)
	case ActionFollow:
		s.follow(a, log)
	case ActionWormhole:
		s.turnUp(log)
		s.continueTurn(log)
	case ActionArrest:
		s.arrest(s.turn, log)
		if s.phase == PhaseArrest {
			s.endTurn(log)
		}
	case ActionDump:
		s.dump(a.Card(), log)
	case ActionRedraw:
		s.redraw(log)
	case ActionLeap:
		s.leap(a.Card(), log)
	case ActionDecline:
		s.layOwed(a.Card())
		log.card(EventDeclined, s.turn, a.Card())
		s.continueTurn(log)
	case ActionEnd:
		s.endTurn(log)
	}
}

func (s *State) ask(seat uint8, phase Phase, log *eventLog) {
	s.mover, s.phase = seat, phase
	log.asked(seat, phase)
}

func (s *State) follow(a Action, log *eventLog) {
	if s.follows > 0 {
		s.follows--
	}
	log.seat(EventFollowed, s.turn)
	tile, _ := s.aimOf(a)
	tile = s.land(tile, log)
	s.moveSelf(tile, CauseArrow, log)
	s.continueTurn(log)
}

// play puts a card on the table and opens its window.
func (s *State) play(a Action, log *eventLog) {
	if s.phase == PhaseOwed {
		s.layOwed(a.Card())
	} else {
		s.layFromHand(s.turn, a.Card())
	}
	if a.SteeringCard() != 0 {
		s.layFromHand(s.turn, a.SteeringCard())
	}
	log.played(s.turn, a)
	s.waiting = a
	s.openWindow(s.turn, log)
}

// continueTurn follows a finished or cancelled step of the turn's action with
// the next decision, or ends the turn if there is none.
func (s *State) continueTurn(log *eventLog) {
	switch {
	case s.phase == PhaseOver:
	case s.follows > 0:
		s.ask(s.turn, PhaseFollow, log)
	case s.owed != 0:
		s.ask(s.turn, PhaseOwed, log)
	case s.mayDumpLate():
		s.ask(s.turn, PhaseLate, log)
	case s.canArrest():
		s.ask(s.turn, PhaseArrest, log)
	default:
		s.endTurn(log)
	}
}

func (s *State) endTurn(log *eventLog) {
	s.piles.ClearTable()
	s.hasDumped = false
	s.limit.EndTurn()
	log.seat(EventTurnEnded, s.turn)
	if s.limit.Reached() {
		log.add(Event{Kind: EventMaxTurns})
		s.finish(log)
		return
	}
	s.beginTurn(turns.Clockwise(s.turn, s.players), log)
}

func (s *State) beginTurn(seat uint8, log *eventLog) {
	s.turn, s.mover, s.phase = seat, seat, PhaseStart
	log.seat(EventTurnBegan, seat)
	s.draw(seat, log)
}

func (s *State) finish(log *eventLog) {
	s.mover, s.phase = s.turn, PhaseOver
	s.follows, s.hasDumped = 0, false
	log.add(Event{Kind: EventGameOver, Winners: s.outcome().Winners})
}

package timebreaker

import "github.com/heistgames/heistgames/internal/game/errs"

// seatSet is a set of seats.
type seatSet uint8

func (s seatSet) has(seat uint8) bool        { return s>>seat&1 != 0 }
func (s seatSet) with(seat uint8) seatSet    { return s | 1<<seat }
func (s seatSet) without(seat uint8) seatSet { return s &^ (1 << seat) }

func (s *State) canArrest() bool { return s.pawns[s.turn] == s.breaker && !s.custody.has(s.turn) }

func (s *State) checkArrest() error {
	switch {
	case s.canArrest():
		return nil
	case s.custody.has(s.turn):
		return errs.Illegal("seat %d already has custody", s.turn)
	}
	return errs.Illegal("seat %d is on tile %d and the cube is on tile %d", s.turn, s.pawns[s.turn], s.breaker)
}

func (s *State) arrest(seat uint8, log *eventLog) {
	s.custody = s.custody.with(seat)
	log.seat(EventArrested, seat)
}

func (s *State) release(seat uint8, log *eventLog) {
	s.custody = s.custody.without(seat)
	log.seat(EventCustodyLost, seat)
}

// settleCustody follows any movement: custody ends for pawns apart from the
// cube and, with AutoArrest, begins for those with it.
func (s *State) settleCustody(log *eventLog) {
	if s.custody == 0 && !s.autoArrest {
		return
	}
	for seat := range s.players {
		together := s.pawns[seat] == s.breaker
		switch {
		case !together && s.custody.has(seat):
			s.release(seat, log)
		case together && s.autoArrest && !s.custody.has(seat):
			s.arrest(seat, log)
		}
	}
}

// movePawn moves a pawn alone. Being moved never tows.
func (s *State) movePawn(seat, to uint8, cause Cause, log *eventLog) {
	from := s.pawns[seat]
	if from != to {
		s.pawns[seat] = to
		log.moved(EventPawnMoved, seat, from, to, cause)
	}
}

func (s *State) moveBreaker(to uint8, cause Cause, log *eventLog) {
	from := s.breaker
	if from != to {
		s.breaker = to
		log.moved(EventBreakerMoved, s.turn, from, to, cause)
	}
}

// moveSelf moves the pawn whose turn it is. With custody it tows the cube, and
// wins if that reaches the TRA.
func (s *State) moveSelf(to uint8, cause Cause, log *eventLog) {
	s.movePawn(s.turn, to, cause, log)
	if s.custody.has(s.turn) {
		s.moveBreaker(to, CauseTow, log)
	}
	s.settleCustody(log)
	if s.breaker == TRA {
		s.finish(log)
	}
}

// breakerFlees moves the cube by a Breaker card, which ends all custody. If
// shuts, the gate that it left then crashes. On the TRA the cube surrenders,
// but only after that crash has thrown the pawns back.
func (s *State) breakerFlees(to uint8, shuts bool, log *eventLog) {
	for seat := range s.players {
		if s.custody.has(seat) {
			s.release(seat, log)
		}
	}
	left := s.breaker
	s.moveBreaker(to, CauseCard, log)
	if shuts {
		s.crash(left, log)
	}
	s.settleCustody(log)
	if to == TRA {
		s.surrendered = true
		log.add(Event{Kind: EventSurrendered})
		s.finish(log)
	}
}

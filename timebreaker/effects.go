package timebreaker

// applyEffect carries out a card that was not stopped.
func (s *State) applyEffect(play Action, log *eventLog) {
	tile, _ := s.aimOf(play)
	tile = s.land(tile, log)
	switch play.Card() {
	case ReturnToHQ:
		seat := uint8(play.arg())
		if seat == s.turn {
			s.moveSelf(TRA, CauseCard, log)
		} else {
			s.movePawn(seat, TRA, CauseCard, log)
			s.settleCustody(log)
		}
	case JoinMe:
		for seat := range s.players {
			s.movePawn(seat, tile, CauseCard, log)
		}
		s.settleCustody(log)
	case DesperateGrab:
		s.discardHand(log)
		s.moveSelf(tile, CauseCard, log)
	case DoubleTime:
		s.follows = 2
	case QuantumLeap:
		if s.hands[s.turn] != 0 {
			s.ask(s.turn, PhaseLeap, log)
			return
		}
		s.turnUp(log)
	case CrashAGate:
		s.crash(uint8(play.arg()), log)
	case OnTheMove, ShutAndRun:
		s.breakerFlees(tile, play.Card() == ShutAndRun, log)
	default:
		s.moveSelf(tile, CauseCard, log)
	}
	s.continueTurn(log)
}

// leap sets out a card, or none, and turns up the second.
func (s *State) leap(card Card, log *eventLog) {
	if card == 0 {
		log.seat(EventSetOutNone, s.turn)
	} else {
		s.takeFromHand(s.turn, card)
		s.owed = s.rules.deck.Add(s.owed, card)
		log.card(EventSetOut, s.turn, card)
	}
	s.turnUp(log)
	s.continueTurn(log)
}

// land returns where a piece that aims at tile ends up.
func (s *State) land(tile uint8, log *eventLog) uint8 {
	if s.grid.crashed.has(tile) {
		log.add(Event{Kind: EventBounced, Tile: int(tile)})
		return TRA
	}
	return tile
}

func (s *State) crash(gate uint8, log *eventLog) {
	s.grid.crash(gate)
	s.dumpable = s.rules.deck.Add(s.dumpable, Jump(int(gate)))
	log.add(Event{Kind: EventCrashed, Tile: int(gate)})
	for seat := range s.players {
		if s.pawns[seat] == gate {
			s.movePawn(seat, TRA, CauseCrash, log)
		}
	}
}

package heist

import "github.com/heistgames/heistgames/internal/game/turns"

// step carries out a legal action in place. It is the one rules path.
func (s *State) step(a Action, log *eventLog) {
	switch a.kind {
	case ActionPlay:
		s.play(a, log)
	case ActionEnd:
		s.end(log)
	case ActionChoose:
		s.choose(int(a.arg), log)
	}
}

func (s *State) choose(slot int, log *eventLog) {
	s.aim(s.mover, slot, log)
	chooser, waiting := s.nextChooser()
	switch {
	case waiting:
		s.ask(chooser, s.phase, log)
	case s.phase == PhaseSetup:
		s.openRound(log)
	case s.phase == PhaseAlarm:
		s.ask(s.turn, PhasePlayed, log)
	case s.phase == PhaseCracked:
		s.finishTurn(log)
	}
}

func (s *State) play(a Action, log *eventLog) {
	if s.mustMove {
		s.updateBar(a.card)
	}
	s.hands[s.turn] = s.rules.tools.Remove(s.hands[s.turn], a.card)
	s.phase = PhasePlayed
	log.card(EventPlayed, s.turn, a.card)
	if a.card != Skip {
		s.piles.Discard(a.card)
	}
	n, isNumber := a.card.Number()
	if isNumber {
		s.turnDial(n, log)
	} else {
		s.playSpecial(a, log)
	}
}

func (s *State) playSpecial(a Action, log *eventLog) {
	switch a.card {
	case Wild:
		s.turnDial(int(a.arg), log)
	case Zeroed:
		s.turnDial(-int(s.dial), log)
	case Reverse:
		s.direction = -s.direction
		log.add(Event{Kind: EventReversed, Direction: s.direction})
	case Skip:
		s.skips[a.arg]++
		log.seat(EventSkipLaid, uint8(a.arg))
	case Bamboozled:
		s.bamboozle(uint8(a.arg), log)
	case Alarm:
		s.soundAlarm(Direction(a.arg), log)
	}
}

func (s *State) turnDial(amount int, log *eventLog) {
	s.dial = uint8(int(s.dial)+amount+dialSize) % dialSize
	log.dial(amount, s.dial)
}

func (s *State) bamboozle(seat uint8, log *eventLog) {
	if len(s.spares()) == 0 {
		log.seat(EventNoSpare, seat)
		return
	}
	slot := len(s.rows.of(seat))
	s.stackCodes(s.spares(), 1, func(int) int { return int(seat) }, log)
	s.rows.addSpare(seat, s.players)
	s.showCodes(seat, slot, EventCodeDealt, log)
}

func (s *State) soundAlarm(side Direction, log *eventLog) {
	s.rows.pass(side, s.players)
	log.add(Event{Kind: EventRowsPassed, Direction: side})
	for seat := range s.players {
		s.showCodes(seat, 0, EventCodeSeen, log)
		if s.keepChoice {
			s.aim(seat, int(s.rows.chosen[seat]), log)
		} else {
			s.clearChoice(seat, log)
		}
	}
	chooser, waiting := s.nextChooser()
	if waiting {
		s.ask(chooser, PhaseAlarm, log)
	}
}

func (s *State) end(log *eventLog) {
	cracks := s.rows.aimOf(s.turn).value == s.dial && !s.barred.blocks(s.dial)
	s.barred = noBar
	if cracks {
		s.crack(log)
	} else {
		s.finishTurn(log)
	}
}

func (s *State) crack(log *eventLog) {
	s.rows.aimOf(s.turn).crack()
	log.code(EventCracked, s.turn, int(s.rows.chosen[s.turn]), s.dial)
	s.clearChoice(s.turn, log)
	switch {
	case s.rows.uncracked(s.turn) == 0:
		s.winRound(log)
	case s.rows.chosen[s.turn] == noChoice:
		s.ask(s.turn, PhaseCracked, log)
	default:
		s.finishTurn(log)
	}
}

// finishTurn draws the turn's one card and passes the turn on, past any Skips.
func (s *State) finishTurn(log *eventLog) {
	s.draw(s.turn, log)
	s.countTurn(log)
	if s.limit.Reached() {
		s.finish(log)
		return
	}
	s.passTurn()
	for s.skips[s.turn] > 0 {
		s.skips[s.turn]--
		s.piles.Discard(Skip)
		log.seat(EventSkipped, s.turn)
		s.passTurn()
	}
	s.beginTurn(log)
}

func (s *State) countTurn(log *eventLog) {
	s.limit.EndTurn()
	log.seat(EventTurnEnded, s.turn)
}

func (s *State) passTurn() {
	if s.direction == Left {
		s.turn = turns.Clockwise(s.turn, s.players)
	} else {
		s.turn = turns.Anticlockwise(s.turn, s.players)
	}
}

func (s *State) beginTurn(log *eventLog) {
	s.mover, s.phase = s.turn, PhaseStart
	log.seat(EventTurnBegan, s.turn)
}

// draw always finds a card: the deck has more numbers than the hands can hold.
func (s *State) draw(seat uint8, log *eventLog) {
	if s.piles.DrawLen() == 0 {
		s.reshuffle(log)
	}
	if log.hasDealer() {
		s.stackTop(int(seat), log)
	}
	card := s.piles.Draw()
	s.hands[seat] = s.rules.tools.Add(s.hands[seat], card)
	log.card(EventDrew, seat, card)
}

func (s *State) reshuffle(log *eventLog) {
	s.piles.Reshuffle(&s.rng)
	log.add(Event{Kind: EventReshuffled, Amount: s.piles.DrawLen()})
}

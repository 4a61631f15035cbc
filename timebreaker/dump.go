package timebreaker

func (s *State) canDump(card Card) bool { return card.isJump() && s.grid.crashed.has(card.jumpTile()) }

// mayDumpLate reports whether the seat is offered a dump after its action. It
// goes by public facts alone: asking only a seat that holds a Jump to a crashed
// gate would give the card away.
func (s *State) mayDumpLate() bool {
	return s.lateDump && !s.hasDumped && s.hands[s.turn] != 0 && s.grid.crashed != 0
}

func (s *State) dump(card Card, log *eventLog) {
	s.takeFromHand(s.turn, card)
	s.piles.Discard(card)
	s.dumped++
	s.hasDumped = s.lateDump
	log.card(EventDumped, s.turn, card)
	if s.phase.beforeAction() {
		s.ask(s.turn, PhaseDumping, log)
	} else {
		s.ask(s.turn, PhaseLateDumping, log)
	}
}

func (s *State) redraw(log *eventLog) {
	for range s.dumped {
		s.draw(s.turn, log)
	}
	s.dumped = 0
	if s.phase.beforeAction() {
		s.ask(s.turn, PhaseRedrawn, log)
	} else {
		s.continueTurn(log)
	}
}

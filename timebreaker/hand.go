package timebreaker

// takeTop takes the top card for viewer to see, after a reshuffle if need be.
// It returns the zero Card if both piles are empty.
func (s *State) takeTop(viewer int, log *eventLog) Card {
	if s.piles.DrawLen() == 0 && s.piles.CanDraw() {
		s.reshuffle(log)
	}
	if log.hasDealer() {
		cardKind.Stack(log.desk, viewer, s.piles.DrawPile(), &s.rng)
	}
	return s.piles.Draw()
}

func (s *State) reshuffle(log *eventLog) {
	s.piles.Reshuffle(&s.rng)
	s.countFaceUpStops()
	log.add(Event{Kind: EventReshuffled, Amount: s.piles.DrawLen()})
}

func (s *State) draw(seat uint8, log *eventLog) {
	card := s.takeTop(int(seat), log)
	if card != 0 {
		s.hands[seat] = s.rules.deck.Add(s.hands[seat], card)
		log.card(EventDrew, seat, card)
	}
}

// turnUp makes the top card owed. A Stop Time is kept instead.
func (s *State) turnUp(log *eventLog) {
	card := s.takeTop(Spectator, log)
	switch card {
	case 0:
	case StopTime:
		s.showAndKeep(card)
		log.card(EventKept, s.turn, card)
	default:
		s.owed = s.rules.deck.Add(s.owed, card)
		log.card(EventTurnedUp, s.turn, card)
	}
}

func (s *State) showAndKeep(card Card) {
	deck := &s.rules.deck
	s.hands[s.turn] = deck.Add(s.hands[s.turn], card)
	s.shown[s.turn] = deck.Add(s.shown[s.turn], card)
}

func (s *State) takeFromHand(seat uint8, card Card) {
	deck := &s.rules.deck
	s.hands[seat] = deck.Remove(s.hands[seat], card)
	s.shown[seat] = deck.Remove(s.shown[seat], card)
}

func (s *State) layFromHand(seat uint8, card Card) {
	s.takeFromHand(seat, card)
	s.piles.Lay(card)
}

func (s *State) layOwed(card Card) {
	s.owed = s.rules.deck.Remove(s.owed, card)
	s.piles.Lay(card)
}

func (s *State) discardHand(log *eventLog) {
	for s.hands[s.turn] != 0 {
		card := s.rules.deck.First(s.hands[s.turn])
		s.takeFromHand(s.turn, card)
		s.piles.Discard(card)
		log.card(EventDiscarded, s.turn, card)
	}
	s.countFaceUpStops()
}

func (s *State) countFaceUpStops() {
	s.faceUpStops = 0
	for _, card := range s.piles.FaceUp() {
		if card == StopTime {
			s.faceUpStops++
		}
	}
}

package heist

import (
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/cards"
)

// startRound deals afresh and asks the starting seat for its code, unless
// the rows leave no choice.
func (s *State) startRound(log *eventLog) {
	s.turn = uint8((uint16(s.first) + s.round) % uint16(s.players))
	s.round++
	s.dial, s.direction = 0, Left
	s.hands, s.skips = [maxPlayers]cards.Hand{}, [maxPlayers]uint8{}
	log.add(Event{Kind: EventRoundBegan, Seat: int(s.turn), Value: int(s.round)})

	s.dealCodes(log)
	s.dealHands(log)
	for seat := range s.players {
		s.clearChoice(seat, log)
	}
	if s.rowLength > 1 {
		s.ask(s.turn, PhaseSetup, log)
	} else {
		s.openRound(log)
	}
}

// openRound begins play once every thief has chosen.
func (s *State) openRound(log *eventLog) {
	s.openDial(log)
	s.beginTurn(log)
}

func (s *State) dealCodes(log *eventLog) {
	s.rows = rows{}
	deck := s.rows.codes[:0]
	for value, n := range s.rules.codes {
		for range n {
			deck = append(deck, code{value: uint8(value)})
		}
	}
	dice.Shuffle(&s.rng, deck)
	length := int(s.rowLength)
	s.stackCodes(deck, length*int(s.players), func(i int) int { return i / length }, log)
	for seat := range s.players {
		var row []code
		row, deck = dice.Deal(deck, length)
		s.rows.start[seat+1] = s.rows.start[seat] + uint8(len(row))
		s.showCodes(seat, 0, EventCodeDealt, log)
	}
}

func (s *State) dealHands(log *eventLog) {
	s.piles = cards.NewPiles(s.rules.tools.Cards(), nil, nil)
	dice.Shuffle(&s.rng, s.piles.DrawPile())
	s.stackHands(log)
	for seat := range s.players {
		for range s.handSize {
			card := s.piles.Draw()
			s.hands[seat] = s.rules.tools.Add(s.hands[seat], card)
			log.card(EventDrew, seat, card)
		}
	}
}

// openDial turns up cards until one moves the dial. The config guarantees one.
func (s *State) openDial(log *eventLog) {
	for {
		if log.hasDealer() {
			s.stackTop(Spectator, log)
		}
		card := s.piles.Draw()
		s.piles.Discard(card)
		log.add(Event{Kind: EventTurnedUp, Card: card})
		if card.turnsDial() {
			n, _ := card.Number()
			s.turnDial(n, log)
			return
		}
	}
}

// winRound ends the round for the thief who has cracked their whole row.
func (s *State) winRound(log *eventLog) {
	points := 0
	if s.rounds > 1 {
		for seat := range s.players {
			points += s.rows.uncracked(seat)
		}
	}
	s.points[s.turn] += uint16(points)
	log.add(Event{Kind: EventRoundWon, Seat: int(s.turn), Amount: points})
	s.countTurn(log)
	if s.round == s.rounds || s.limit.Reached() {
		s.finish(log)
	} else {
		s.startRound(log)
	}
}

func (s *State) finish(log *eventLog) {
	s.phase = PhaseOver
	winners := s.outcome().Winners
	if winners == 0 {
		log.add(Event{Kind: EventMaxTurns})
	}
	log.add(Event{Kind: EventGameOver, Winners: winners})
}

// leaders returns the seats with the most points.
func (s *State) leaders() heistgames.Seats {
	var leaders heistgames.Seats
	most := slices.Max(s.points[:])
	for seat, points := range s.points[:s.players] {
		if points == most {
			leaders |= heistgames.SeatsOf(seat)
		}
	}
	return leaders
}

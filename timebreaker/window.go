package timebreaker

import "github.com/heistgames/heistgames/internal/game/turns"

// Window is a card that waits on the table while the seats are asked whether
// they stop it.
type Window struct {
	Play   Action `json:"play" strict:"required"` // what waits on the table
	Opener int    `json:"opener"`                 // who played it, or the latest Stop Time
	Asked  int    `json:"asked"`                  // who decides now
	Stops  int    `json:"stops"`                  // an odd number cancels the card
}

func (s *State) listWindow() *Window {
	if s.phase != PhaseWindow {
		return nil
	}
	return &Window{Play: s.waiting, Opener: int(s.opener), Asked: int(s.mover), Stops: int(s.stops)}
}

func (s *State) openWindow(opener uint8, log *eventLog) {
	s.opener = opener
	if s.faceUpStops == s.rules.stopTimes {
		s.closeWindow(log)
	} else {
		s.askAfter(opener, log)
	}
}

// askAfter asks the next seat that has any card: asking only those with a Stop
// Time would give them away.
func (s *State) askAfter(seat uint8, log *eventLog) {
	for seat = turns.Clockwise(seat, s.players); seat != s.opener; seat = turns.Clockwise(seat, s.players) {
		if s.hands[seat] != 0 {
			s.ask(seat, PhaseWindow, log)
			return
		}
	}
	s.closeWindow(log)
}

func (s *State) pass(log *eventLog) {
	log.seat(EventPassed, s.mover)
	s.askAfter(s.mover, log)
}

func (s *State) stop(log *eventLog) {
	s.layFromHand(s.mover, StopTime)
	s.faceUpStops++
	s.stops++
	log.seat(EventStopped, s.mover)
	s.openWindow(s.mover, log)
}

func (s *State) closeWindow(log *eventLog) {
	play, cancelled := s.waiting, s.stops%2 == 1
	s.waiting, s.opener, s.stops = Action{}, 0, 0
	if !cancelled {
		log.card(EventWorked, s.turn, play.Card())
		s.applyEffect(play, log)
		return
	}
	log.card(EventCancelled, s.turn, play.Card())
	steer := play.SteeringCard()
	if steer != 0 {
		s.piles.TakeBack(steer)
		s.showAndKeep(steer)
		log.card(EventReturned, s.turn, steer)
	}
	s.continueTurn(log)
}

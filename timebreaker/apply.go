package timebreaker

import (
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/eventlist"
	"github.com/heistgames/heistgames/internal/game/luck"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// Apply returns the state after a, and what happened. The events hold secrets:
// pass them through [Event.For]. If Apply refuses a, it returns s and an error
// that matches [ErrIllegalAction] or [ErrGameOver].
func (s State) Apply(a Action) (State, []Event, error) {
	events, err := s.apply(a)
	return s, events, err
}

func (s *State) apply(a Action) ([]Event, error) {
	err := s.check(a)
	if err != nil {
		return nil, err
	}
	var room [eventlist.Usual]Event
	log := eventLog{events: room[:0]}
	s.step(a, &log)
	return log.events.Clone(), nil
}

// AppendApply is Apply with the events appended to dst, which a refusal returns
// as it was. It allocates nothing if dst has the room.
func (s State) AppendApply(dst []Event, a Action) (State, []Event, error) {
	dst, err := s.appendApply(dst, a)
	return s, dst, err
}

func (s *State) appendApply(dst []Event, a Action) ([]Event, error) {
	err := s.check(a)
	if err != nil {
		return dst, err
	}
	log := eventLog{events: dst}
	s.step(a, &log)
	return log.events, nil
}

// Next is Apply without the events. It allocates nothing.
func (s State) Next(a Action) (State, error) {
	err := s.next(a)
	return s, err
}

func (s *State) next(a Action) error {
	err := s.check(a)
	if err == nil {
		s.step(a, nil)
	}
	return err
}

// Playout plays up to limit actions, each picked uniformly from the legal
// ones, and says how many it played. A nil rng is dice.New(0).
func (s State) Playout(rng *dice.RNG, limit int) (State, int) {
	rng = luck.OrFixed(rng)
	var room [maxLegal]Action
	played := 0
	for ; played < limit; played++ {
		legal := s.appendLegal(room[:0])
		if len(legal) == 0 {
			break // the game is over
		}
		pick := rng.IntN(len(legal))
		s.step(legal[pick], nil)
	}
	return s, played
}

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

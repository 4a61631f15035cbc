package heist

import (
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/eventlist"
	"github.com/heistgames/heistgames/internal/game/luck"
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

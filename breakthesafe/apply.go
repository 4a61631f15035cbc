package breakthesafe

import (
	"math/bits"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// Apply returns the state after a, and what happened. If Apply refuses a, it
// returns s and an error that matches [ErrIllegalAction] or [ErrGameOver].
func (s State) Apply(a Action) (State, []Event, error) {
	events, err := s.apply(a)
	return s, events, err
}

func (s *State) apply(a Action) ([]Event, error) {
	if err := s.check(a); err != nil {
		return nil, err
	}
	log := eventLog(make([]Event, 0, s.likelyEvents(a)))
	s.step(a, &log)
	return log, nil
}

// likelyEvents sizes the log so that Apply seldom allocates twice.
func (s *State) likelyEvents(a Action) int {
	switch a.kind {
	case ActionEnd:
		return s.likelyEventsAtTurnEnd()
	case ActionRoll, ActionPatrol, ActionUse:
		patrolled := bits.OnesCount8(uint8(s.awake))
		if s.inJail(s.turn) {
			return 2 + patrolled + s.likelyEventsAtTurnEnd()
		}
		return 3 + patrolled/2
	}
	return 1
}

func (s *State) likelyEventsAtTurnEnd() int {
	switch {
	case s.realTime:
		return 2
	case s.remaining <= minute:
		return 4 + int(min(s.turnSeconds, 60)) // a beep a second
	case (s.remaining-1)%minute < s.turnSeconds*second:
		return 4
	}
	return 3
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
// ones, and says how many it played. It never ticks. A nil rng is dice.New(0).
func (s State) Playout(rng *dice.RNG, limit int) (State, int) {
	rng = luck.OrFixed(rng)
	var room [maxLegal]Action
	played := 0
	for ; played < limit && !s.phase.over(); played++ {
		legal := s.appendLegal(room[:0])
		a := legal[0]
		if len(legal) > 1 {
			a = legal[rng.IntN(len(legal))]
		}
		s.step(a, nil)
	}
	return s, played
}

// step carries out a legal action in place. It is the one rules path.
func (s *State) step(a Action, log *eventLog) {
	switch a.kind {
	case ActionRoll:
		s.roll(a, log)
	case ActionEnd:
		s.endTurn(log)
	case ActionMove, ActionEnter:
		s.walk(Place(a.arg), log)
	case ActionPassage:
		room, _ := s.rules.board.find(Place(a.arg))
		s.arrive(EventTookPassage, room, Path{}, log)
	case ActionFlip, ActionDisarm, ActionReveal:
		s.workTiles(log)
	case ActionUse:
		s.use(a.Tool(), log)
	case ActionSend:
		s.send(uint8(a.arg), a.Tool(), log)
	case ActionPatrol:
		s.movePatrols(log)
	case ActionTick:
		s.runClock(a.ms, log)
	}
}

func (s *State) ask(phase Phase, log *eventLog) {
	s.phase = phase
	log.asked(s.turn, phase)
}

func (s *State) roll(a Action, log *eventLog) {
	if s.manualDice {
		s.face, s.pips = Face(a.item), uint8(a.arg)
	} else {
		s.face = s.rules.agentDie.Roll(&s.rng)
		s.pips = uint8(s.rules.patrolDie.Roll(&s.rng))
	}
	log.rolled(s.turn, s.face, s.pips)
	switch s.face {
	case FaceGuard:
		s.wakeOrSendHome(Guard, log)
	case FaceDog:
		s.wakeOrSendHome(Dog, log)
	}
	s.offerPatrolTools(log)
}

func (s *State) spend(tool Tool, log *eventLog) {
	s.tools[s.turn] = s.tools[s.turn].without(tool)
	log.add(Event{Kind: EventUsed, Seat: int(s.turn), Tool: tool})
}

func (s *State) use(tool Tool, log *eventLog) {
	s.spend(tool, log)
	switch tool {
	case Telephone:
		s.sendHome(Guard, log)
	case Bone:
		s.sendHome(Dog, log)
	case RadioJammer:
		s.reversed |= Guard.set()
	case DogWhistle:
		s.reversed |= Dog.set()
	case JetBoard:
		s.doubled = true
	case LockPick:
		s.freePrisoners(CauseLockPick, log)
		s.endTurn(log)
	}
	if s.phase == PhasePatrol {
		s.offerPatrolTools(log)
	}
}

func (s *State) send(to uint8, tool Tool, log *eventLog) {
	parcel := toolSet(0).with(Robot).with(tool) & allTools
	s.tools[s.turn] &^= parcel
	s.tools[to] |= parcel
	log.sent(s.turn, to, tool)
}

// endTurn runs the turn clock and passes the turn on, past anyone who is stunned.
func (s *State) endTurn(log *eventLog) {
	s.moved, s.flippedTrap, s.doubled = false, false, false
	log.seat(EventTurnEnded, s.turn)
	if !s.realTime {
		if s.runClock(s.turnSeconds*second, log); s.phase == PhaseOver {
			return
		}
	}
	for s.turn = turns.Clockwise(s.turn, s.players); s.stunned[s.turn]; s.turn = turns.Clockwise(s.turn, s.players) {
		s.stunned[s.turn] = false
		log.seat(EventSkipped, s.turn)
	}
	s.phase = PhaseStart
	log.seat(EventTurnBegan, s.turn)
}

func (s *State) finish(log *eventLog) {
	s.phase, s.reversed = PhaseOver, 0
	s.moved, s.flippedTrap, s.doubled = false, false, false
	log.add(Event{Kind: EventGameOver, Winners: s.outcome().Winners})
}

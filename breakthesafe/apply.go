package breakthesafe

import (
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/eventlist"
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
// ones, and says how many it played. It never ticks. A nil rng is dice.New(0).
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
	case ActionFlip:
		s.flip(log)
	case ActionDisarm:
		s.disarm(log)
	case ActionReveal:
		s.reveal(log)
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
		s.showDice(a)
	} else {
		s.throwDice(log)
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

func (s *State) showDice(rollOf Action) { s.face, s.pips = Face(rollOf.item), uint8(rollOf.arg) }

// throwDice draws from the generator with a dealer too, so that one who agrees
// with the seed leaves the seed's own state.
func (s *State) throwDice(log *eventLog) {
	s.face = s.rules.agentDie.Roll(&s.rng)
	s.pips = uint8(s.rules.patrolDie.Roll(&s.rng))
	if log.hasDealer() {
		s.askRoll(log.desk)
	}
}

func (s *State) spend(tool Tool, log *eventLog) {
	s.tools[s.turn] = s.tools[s.turn].without(tool)
	log.tool(EventUsed, s.turn, tool)
}

func (s *State) use(tool Tool, log *eventLog) {
	s.spend(tool, log)
	switch tool {
	case Telephone:
		s.sendHome(Guard, log)
	case Bone:
		s.sendHome(Dog, log)
	case RadioJammer:
		s.reversed = s.reversed.with(Guard)
	case DogWhistle:
		s.reversed = s.reversed.with(Dog)
	case JetBoard:
		s.doubled = true
	case LockPick:
		s.freePrisoners(CauseLockPick, log)
		s.endTurn(log)
	}
	if s.phase == PhasePatrol { // the mover may hold another card for a due patrol
		s.offerPatrolTools(log)
	}
}

// send hands over the Robot, and the tool that it carries if that is not zero.
func (s *State) send(to uint8, tool Tool, log *eventLog) {
	s.handOver(Robot, to)
	if tool != 0 {
		s.handOver(tool, to)
	}
	log.sent(s.turn, to, tool)
}

func (s *State) handOver(tool Tool, to uint8) {
	s.tools[s.turn] = s.tools[s.turn].without(tool)
	s.tools[to] = s.tools[to].with(tool)
}

// endTurn runs the turn clock and passes the turn on, past anyone who is stunned.
func (s *State) endTurn(log *eventLog) {
	s.moved, s.flippedTrap, s.doubled = false, false, false
	log.seat(EventTurnEnded, s.turn)
	if !s.realTime {
		s.runClock(s.turnSeconds*second, log)
	}
	if s.phase == PhaseOver {
		return
	}
	s.turn = turns.Clockwise(s.turn, s.players)
	for s.stunned[s.turn] {
		s.stunned[s.turn] = false
		log.seat(EventSkipped, s.turn)
		s.turn = turns.Clockwise(s.turn, s.players)
	}
	s.phase = PhaseStart
	log.seat(EventTurnBegan, s.turn)
}

func (s *State) finish(log *eventLog) {
	s.phase, s.reversed = PhaseOver, 0
	s.moved, s.flippedTrap, s.doubled = false, false, false
	log.add(Event{Kind: EventGameOver, Winners: s.outcome().Winners})
}

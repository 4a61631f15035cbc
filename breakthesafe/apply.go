package breakthesafe

import "github.com/heistgames/heistgames/internal/game/turns"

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

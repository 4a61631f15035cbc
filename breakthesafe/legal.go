package breakthesafe

import "github.com/heistgames/heistgames/internal/game/errs"

const tickRule = `a tick is a whole number of milliseconds above zero, such as "1.5s"`

// maxLegal bounds a list of actions on the largest board.
const maxLegal = 640

// Legal lists the mover's actions: the tiles of its room, tools, the Robot,
// then rolls or moves, then end. It never lists a [Tick], and is empty only
// when the game is over.
func (s State) Legal() []Action {
	var room [64]Action
	return append([]Action(nil), s.appendLegal(room[:0])...)
}

// AppendLegal appends what Legal lists to dst.
func (s State) AppendLegal(dst []Action) []Action { return s.appendLegal(dst) }

func (s *State) appendLegal(dst []Action) []Action {
	switch s.phase {
	case PhaseStart:
		if !s.inJail(s.turn) {
			dst = s.appendTableActions(dst)
		}
		if s.manualDice {
			return append(dst, s.rules.rolls...)
		}
		return append(dst, Roll())
	case PhaseRolled:
		dst = s.appendTableActions(dst)
		if s.canMove() {
			dst = s.appendMoves(dst)
		}
		return append(dst, End())
	case PhasePatrol:
		return append(appendUses(dst, s.patrolTools()), MovePatrols())
	case PhaseJail:
		return append(dst, Use(LockPick), End())
	}
	return dst
}

func appendUses(dst []Action, tools toolSet) []Action {
	for ; tools != 0; tools = tools.rest() {
		dst = append(dst, Use(tools.first()))
	}
	return dst
}

// usableTools returns what a free mover can use outside the patrols' phase.
func (s *State) usableTools() toolSet {
	useful := homeTools[s.awake]
	if s.holds(JetBoard) && s.canMove() {
		useful = useful.with(JetBoard)
	}
	return s.tools[s.turn].among(useful)
}

func (s *State) appendTableActions(dst []Action) []Action {
	kind := s.tileAction()
	if kind != 0 {
		dst = append(dst, Action{kind: kind})
	}
	dst = appendUses(dst, s.usableTools())
	if !s.holds(Robot) {
		return dst
	}
	for seat := range s.players {
		if seat != s.turn && !s.inJail(seat) {
			dst = appendSends(dst, seat, s.tools[s.turn])
		}
	}
	return dst
}

func appendSends(dst []Action, seat uint8, tools toolSet) []Action {
	dst = append(dst, Action{kind: ActionSend, arg: int16(seat)})
	for tools = tools.without(Robot); tools != 0; tools = tools.rest() {
		dst = append(dst, Action{kind: ActionSend, item: uint8(tools.first()), arg: int16(seat)})
	}
	return dst
}

func (s *State) canMove() bool {
	return s.phase == PhaseRolled && s.face.isNumber() && !s.moved && !s.flippedTrap
}

// steps returns how far the number rolled takes the mover.
func (s *State) steps() int {
	if s.doubled {
		return 2 * int(s.face)
	}
	return int(s.face)
}

func (s *State) destinations() nodeSet {
	return s.rules.reach.destinations(s.at[s.turn], s.steps(), s.stopShort)
}

func (s *State) appendMoves(dst []Action) []Action {
	for n := range s.destinations().all() {
		dst = append(dst, s.rules.moves[n])
	}
	here := s.at[s.turn]
	if s.hasPassage(here) {
		for _, room := range s.rules.board.passages {
			if room != here && s.hasPassage(room) {
				dst = append(dst, Passage(s.rules.board.nodes[room].place))
			}
		}
	}
	return dst
}

// check returns the rule that forbids a, if one does.
func (s *State) check(a Action) error {
	switch {
	case s.phase.over():
		return ErrGameOver
	case a.kind == 0:
		return errs.Illegal("the zero Action is no decision")
	case a.kind == ActionTick:
		return s.checkTick(a)
	case s.phase == PhasePatrol:
		if a.kind != ActionPatrol && (a.kind != ActionUse || !s.patrolTools().has(a.Tool())) {
			return errs.Illegal("the patrols are about to move: seat %d can only use a card that it holds for one that is due, or say patrol", s.turn)
		}
		return nil
	case s.phase == PhaseJail:
		if a != End() && a != Use(LockPick) {
			return errs.Illegal("seat %d is in jail, and can only use the lock-pick or end", s.turn)
		}
		return nil
	case a.kind == ActionRoll:
		return s.checkRoll(a)
	case s.inJail(s.turn):
		return errs.Illegal("seat %d is in jail, and can only roll", s.turn)
	}
	return s.checkFree(a)
}

// checkFree checks the action of a free mover, before or after the roll.
func (s *State) checkFree(a Action) error {
	switch a.kind {
	case ActionMove, ActionEnter, ActionPassage:
		return s.checkMove(a)
	case ActionFlip, ActionDisarm, ActionReveal:
		return s.checkTileAction(a.kind)
	case ActionUse:
		return s.checkUse(a.Tool())
	case ActionSend:
		return s.checkSend(a)
	case ActionPatrol:
		return errs.Illegal("no patrol is waiting to move")
	}
	if s.phase == PhaseStart {
		return errs.Illegal("seat %d has not rolled yet", s.turn)
	}
	return nil
}

func (s *State) checkTick(a Action) error {
	switch {
	case !s.realTime:
		return errs.Illegal("turns run this game's clock; a tick needs realTime")
	case a.ms == 0:
		return errs.Illegal(tickRule)
	}
	return nil
}

func (s *State) checkRoll(a Action) error {
	thrown, named := a.Dice()
	switch {
	case s.phase != PhaseStart:
		return errs.Illegal("seat %d has already rolled", s.turn)
	case named && !s.manualDice:
		return errs.Illegal("naming the outcome of a roll needs manualDice")
	case !named && s.manualDice:
		return errs.Illegal(`with manualDice a roll names both dice, as in "roll 4 2"`)
	case named && s.rules.odds(thrown) == 0:
		return errs.Illegal("this game's dice cannot show %v and %d", thrown.Agent, thrown.Patrol)
	}
	return nil
}

func (s *State) whyNoMove() error {
	switch {
	case s.phase == PhaseStart:
		return errs.Illegal("seat %d has not rolled yet", s.turn)
	case !s.face.isNumber():
		return errs.Illegal("a move needs a number, and seat %d rolled %v", s.turn, s.face)
	case s.moved:
		return errs.Illegal("seat %d has already moved this turn", s.turn)
	}
	return errs.Illegal("seat %d has flipped a trap this turn, so it cannot move", s.turn)
}

func (s *State) checkMove(a Action) error {
	if !s.canMove() {
		return s.whyNoMove()
	}
	to, here := Place(a.arg), s.at[s.turn]
	goal, onBoard := s.rules.board.find(to)
	switch {
	case a.kind == ActionMove && (!onBoard || !to.isSpace()):
		return errs.Illegal("%v is not a corridor space of this board", to)
	case a.kind != ActionMove && (!onBoard || !to.isRoom()):
		return errs.Illegal("%v is not a room of this board", to)
	case goal == here:
		return errs.Illegal("a move cannot end where it began")
	case a.kind == ActionPassage:
		if !s.hasPassage(here) || !s.hasPassage(goal) {
			return errs.Illegal("no secret passage joins %v and %v", s.placeOf(s.turn), to)
		}
	case s.destinations().has(goal):
		return nil
	case a.kind == ActionMove && !s.stopShort:
		return errs.Illegal("no walk of exactly %d leads from %v to %v", s.steps(), s.placeOf(s.turn), to)
	default:
		return errs.Illegal("no walk of at most %d leads from %v to %v", s.steps(), s.placeOf(s.turn), to)
	}
	return nil
}

func (s *State) checkUse(tool Tool) error {
	switch {
	case s.usableTools().has(tool):
		return nil
	case !s.holds(tool):
		return errs.Illegal("seat %d holds no %v", s.turn, tool)
	}
	switch tool {
	case Telephone:
		return errs.Illegal("the Guard is asleep")
	case Bone:
		return errs.Illegal("the Dog is asleep")
	case RadioJammer, DogWhistle:
		return errs.Illegal("the %v works only when its patrol is about to move", tool)
	case JetBoard:
		return s.whyNoMove()
	case LockPick:
		return errs.Illegal("the lock-pick works only from inside the jail")
	}
	return errs.Illegal("the %v is spent by disarming its trap", tool)
}

func (s *State) checkSend(a Action) error {
	tool := a.Tool()
	switch {
	case !s.holds(Robot):
		return errs.Illegal("seat %d does not hold the robot", s.turn)
	case a.arg < 0 || a.arg >= int16(s.players) || a.arg == int16(s.turn):
		return errs.Illegal("the robot goes to another seat from 0 to %d", s.players-1)
	case s.inJail(uint8(a.arg)):
		return errs.Illegal("the robot cannot go to seat %d, who is in jail", a.arg)
	case tool == Robot:
		return errs.Illegal("the robot cannot carry itself")
	case tool != 0 && !s.holds(tool):
		return errs.Illegal("seat %d holds no %v", s.turn, tool)
	}
	return nil
}

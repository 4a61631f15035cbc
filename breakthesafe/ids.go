package breakthesafe

import "slices"

// Actions lists all that Legal can ever list for cfg. An action's index is its
// id, which is the same in every release.
func Actions(cfg Config) ([]Action, error) {
	s, err := cfg.emptyTable()
	if err != nil {
		return nil, err
	}
	return s.everyAction(), nil
}

// AppendLegalIDs appends the id in [Actions] of each action that Legal lists, in
// the same order. It allocates nothing if dst has the room.
func (s State) AppendLegalIDs(dst []int32) []int32 { return s.appendLegalIDs(dst) }

// plainActions start every list of Actions. The sends follow, then the walks,
// the passages and the rolls.
var plainActions = []Action{
	End(), MovePatrols(), Flip(), Disarm(), Reveal(),
	Use(Telephone), Use(Bone), Use(RadioJammer), Use(DogWhistle), Use(JetBoard), Use(LockPick),
}

const sendsToASeat = 1 + len(dealtTools)

func (s *State) everyAction() []Action {
	all := slices.Clone(plainActions)
	for seat := range s.players {
		all = appendSends(all, seat, toolsOf(dealtTools[:]...))
	}
	all = append(all, s.rules.walks...)
	for _, room := range s.rules.board.passages {
		all = append(all, Passage(s.rules.board.nodes[room].place))
	}
	if s.manualDice {
		return append(all, s.rules.rolls...)
	}
	return append(all, Roll())
}

func (s *State) appendLegalIDs(dst []int32) []int32 {
	switch {
	case s.phase.over():
		return dst
	case s.canMove() || s.manualDice:
		var room [maxLegal]Action
		return s.appendIDs(dst, s.appendLegal(room[:0]))
	}
	var room [maxPlayers * sendsToASeat]Action // enough without moves and rolls, and quicker to clear
	return s.appendIDs(dst, s.appendLegal(room[:0]))
}

func (s *State) appendIDs(dst []int32, legal []Action) []int32 {
	board := s.rules.board
	firstWalk := len(plainActions) + int(s.players)*sendsToASeat
	firstPassage := firstWalk + len(s.rules.walks)
	nextRoll := firstPassage + len(board.passages) // Legal lists all the rolls, or none
	for _, a := range legal {
		var id int
		switch a.kind {
		case ActionSend:
			id = len(plainActions) + int(a.arg)*sendsToASeat + int(a.item)
			if Tool(a.item) > Robot {
				id-- // it does not carry itself
			}
		case ActionMove: // the spaces come first
			space, _ := board.find(Place(a.arg))
			id = firstWalk + int(space)
		case ActionEnter:
			id = firstWalk + int(board.spaces) + slices.Index(s.rules.walks[board.spaces:], a)
		case ActionPassage:
			goal, _ := board.find(Place(a.arg))
			id = firstPassage + slices.Index(board.passages, goal)
		case ActionRoll:
			id = nextRoll
			nextRoll++
		default:
			id = slices.Index(plainActions, a)
		}
		dst = append(dst, int32(id))
	}
	return dst
}

package heist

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

func (s *State) appendLegalIDs(dst []int32) []int32 {
	var room [maxLegal]Action
	for _, a := range s.appendLegal(room[:0]) {
		run, place := a.placeInRun()
		dst = append(dst, int32(s.rules.runStarts[s.players][run])+int32(place))
	}
	return dst
}

func (s *State) everyAction() (all []Action) {
	for slot := range s.longestRow() {
		all = append(all, Choose(slot))
	}
	outsider := s.players // in no seat, so that every seat is an opponent
	all = s.appendPlays(all, s.rules.tools.All(), outsider)
	return append(all, End())
}

// placeInRun says where a lies in Actions. The actions of one run lie together
// there: those that play one card, and otherwise those of one kind.
func (a Action) placeInRun() (run uint8, place int) {
	switch {
	case a.kind != ActionPlay:
		return uint8(a.kind), int(a.arg)
	case a.arg == noTarget:
		return uint8(a.card), 0
	case a.card == Wild:
		return uint8(a.card), slices.Index(wildAmounts[:], int(a.arg))
	case a.card == Alarm:
		return uint8(a.card), slices.Index([]Direction{Left, Right}, Direction(a.arg))
	}
	return uint8(a.card), int(a.arg)
}

func (r *rules) findRuns() {
	for players := range r.runStarts {
		s := State{rules: r, players: uint8(players)}
		for id, a := range s.everyAction() {
			run, place := a.placeInRun()
			r.runStarts[players][run] = uint8(id - place)
		}
	}
}

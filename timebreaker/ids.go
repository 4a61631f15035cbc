package timebreaker

import "github.com/heistgames/heistgames/internal/game/cards"

const minPlayers = 2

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
	if s.phase.over() {
		return dst
	}
	if s.phase == PhaseWindow { // as most decisions are, and clearing a large room is slow
		var room [2]Action
		return s.appendIDs(dst, s.appendLegal(room[:0]))
	}
	var room [maxLegal]Action
	return s.appendIDs(dst, s.appendLegal(room[:0]))
}

func (s *State) appendIDs(dst []int32, legal []Action) []int32 {
	starts := &s.rules.runStarts[s.players-minPlayers]
	for _, a := range legal {
		dst = append(dst, int32(starts[a.run()]+a.placeInRun()))
	}
	return dst
}

func (s *State) everyAction() []Action {
	all := []Action{
		Follow(), FollowToward(Up), FollowToward(Down), FollowToward(Left), FollowToward(Right),
		Wormhole(), Arrest(), Redraw(), LeapNone(), Stop(), Pass(), End(),
	}
	deck := &s.rules.deck
	for _, card := range deck.List(deck.Remove(deck.Distinct(deck.All()), StopTime)) {
		plays := everyPlay(card, int(s.players))
		all = append(all, plays...)
		if card.canSteer() && deck.Has(deck.All(), OnTheMove) {
			for _, play := range plays {
				all = append(all, Steer(play))
			}
		}
		if card.isJump() && card != Jump(TRA) {
			all = append(all, Dump(card))
		}
		if deck.Has(deck.All(), QuantumLeap) {
			all = append(all, Leap(card))
		}
		if card == DesperateGrab || card.canLackPlay() {
			all = append(all, Decline(card))
		}
	}
	return all
}

func everyPlay(card Card, players int) (plays []Action) {
	tiles := allTiles
	t := card.target()
	switch {
	case t == onNothing:
		return []Action{Play(card)}
	case t == onDirection:
		for d, last := card.directions(); d <= last; d++ {
			plays = append(plays, PlayToward(card, d))
		}
		return plays
	case t == onSeat:
		for seat := range players {
			plays = append(plays, PlayOnSeat(card, seat))
		}
		return plays
	case card.isJump():
		plays, tiles = []Action{Play(card)}, tiles.without(card.jumpTile())
	case card == CrashAGate:
		tiles = allGates
	}
	return appendOnTiles(plays, card, tiles)
}

// runStarts gives the id that starts each run of Actions. The actions of a run
// differ only in their target, and lie together in its order.
type runStarts [(int(ActionEnd) + 1) * cards.Limit * 2]int16

// run numbers a's run by its kind, its card, and whether it has a target. A
// steered play counts as a kind of its own, with the steering card.
func (a Action) run() int {
	kind, card := a.Kind(), a.Card()
	if a.SteeringCard() != 0 {
		kind, card = 0, a.SteeringCard()
	}
	return (int(kind)*cards.Limit+int(card))*2 + int(min(a.target(), 1))
}

func (a Action) placeInRun() int16 {
	card := a.Card()
	if card == OnTheMove {
		card = a.SteeringCard()
	}
	if card.isJump() && a.arg() > int16(card.jumpTile()) {
		return a.arg() - 1 // a Jump does not name its own tile
	}
	return a.arg()
}

func (r *rules) findRuns() {
	for i := range r.runStarts {
		s := State{rules: r, players: uint8(minPlayers + i)}
		for id, a := range s.everyAction() {
			r.runStarts[i][a.run()] = int16(id) - a.placeInRun()
		}
	}
}

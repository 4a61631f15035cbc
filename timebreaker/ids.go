package timebreaker

import (
	"cmp"

	"github.com/heistgames/heistgames/internal/game/cards"
)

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
	if s.phase == PhaseWindow { // as most decisions are, and clearing a large room is slow
		var room [2]Action
		return s.appendIDs(dst, s.appendLegal(room[:0]))
	}
	var room [maxLegal]Action
	return s.appendIDs(dst, s.appendLegal(room[:0]))
}

func (s *State) appendIDs(dst []int32, legal []Action) []int32 {
	for _, a := range legal {
		start, place := s.rules.runStarts[s.players].find(a)
		dst = append(dst, int32(*start+place))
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

// runStarts says where each run of Actions starts. The actions of a run differ
// only in their target, and lie together in its order.
type runStarts struct {
	cardless [ActionEnd + 1][2]int16 // by kind, without and with a target
	byCard   [cards.Capacity]struct {
		plays, steers       [2]int16 // likewise
		dump, leap, decline int16
	}
}

// find returns the start of a's run, and a's place in it.
func (r *runStarts) find(a Action) (start *int16, place int16) {
	card, targeted := cmp.Or(a.SteeringCard(), a.Card()), min(a.target(), 1)
	place = a.arg()
	if card == 0 {
		return &r.cardless[a.Kind()][targeted], place
	}
	if card.isJump() && place > int16(card.jumpTile()) {
		place-- // a Jump does not name its own tile
	}
	runs := &r.byCard[card-firstCard]
	switch {
	case a.SteeringCard() != 0:
		return &runs.steers[targeted], place
	case a.Kind() == ActionPlay:
		return &runs.plays[targeted], place
	case a.Kind() == ActionDump:
		return &runs.dump, place
	case a.Kind() == ActionLeap:
		return &runs.leap, place
	}
	return &runs.decline, place
}

func (r *rules) findRuns() {
	for players := 2; players <= maxPlayers; players++ {
		s := State{rules: r, players: uint8(players)}
		for id, a := range s.everyAction() {
			start, place := r.runStarts[players].find(a)
			*start = int16(id) - place
		}
	}
}

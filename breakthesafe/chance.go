package breakthesafe

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/dealing"
	"github.com/heistgames/heistgames/internal/game/eventlist"
)

// Deal is [New] with chance in a dealer's hands, and also returns the deal's
// events. The dealer is asked for each "tool" of each agent, from seat 0 on.
// The seed only lays the tiles that are face down. A nil dealer gives the state
// that New gives.
func Deal(cfg Config, seed uint64, dealer heistgames.Dealer) (State, []Event, error) {
	s, err := cfg.emptyTable()
	if err != nil {
		return State{}, nil, err
	}
	var room [len(dealtTools) + eventlist.Usual]Event
	desk := dealing.Open(dealer)
	log := eventLog{events: room[:0], desk: desk}
	s.setUp(seed, &log)
	err = desk.Close()
	if err != nil {
		return State{}, nil, err
	}
	return s, log.events.Clone(), nil
}

// ApplyWith is [State.Apply] with chance in a dealer's hands. The dealer is
// asked for a "trap" as it is flipped, a "secret" as it is revealed, and the
// "roll" of both dice at once, whose options are named as the actions of
// Config.ManualDice are ("roll 4 2"). Everyone sees each. If the dealer fails,
// ApplyWith returns s and its error; a choice out of range matches
// [ErrIllegalAction]. A nil dealer gives what Apply gives.
func (s State) ApplyWith(a Action, dealer heistgames.Dealer) (State, []Event, error) {
	err := s.check(a)
	if err != nil {
		return s, nil, err
	}
	var room [eventlist.Usual]Event
	desk := dealing.Open(dealer)
	log := eventLog{events: room[:0], desk: desk}
	next := s
	next.step(a, &log)
	err = desk.Close()
	if err != nil {
		return s, nil, err
	}
	return next, log.events.Clone(), nil
}

var (
	toolKind   = dealing.Kind[Tool]{What: "tool", First: GasMask, Names: toolNames.Words[GasMask:]}
	trapKind   = dealing.Kind[Trap]{What: "trap", First: PoisonGas, Names: trapNames.Words[PoisonGas:]}
	secretKind = dealing.Kind[Secret]{What: "secret", First: SecretKey, Names: secretNames.Words[SecretKey:]}
)

// askRoll lets the dealer replace the throw that the generator has just made.
func (s *State) askRoll(desk *dealing.Desk) {
	choice, ok := desk.Ask("roll", Spectator, append(desk.Options(), s.rules.throws...))
	if ok {
		s.showDice(s.rules.rolls[choice])
	}
}

// stackTile lets the dealer choose the tile of one room from all of its sort
// that have yet to reach the stage faceUp.
func stackTile[T ~uint8](s *State, kind *dealing.Kind[T], laid *[secretRooms]T, room int, faceUp stage, desk *dealing.Desk) {
	rooms := append(make([]int, 0, secretRooms), room)
	for other, reached := range s.tiles.stages {
		if other != room && reached < faceUp {
			rooms = append(rooms, other)
		}
	}
	pile := make([]T, 0, secretRooms)
	for _, i := range rooms {
		pile = append(pile, laid[i])
	}
	kind.Stack(desk, Spectator, pile, &s.rng)
	for depth, i := range rooms {
		laid[i] = pile[depth]
	}
}

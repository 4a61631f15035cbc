package heist

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/dealing"
	"github.com/heistgames/heistgames/internal/game/eventlist"
)

// Deal is [New] with chance in a dealer's hands, and also returns the deal's
// events. The dealer is asked for each "code" of each row and then for each
// "card" of each hand, from seat 0 on. The seed only orders what is left face
// down. A nil dealer gives the state that New gives.
func Deal(cfg Config, seed uint64, dealer heistgames.Dealer) (State, []Event, error) {
	s, err := cfg.emptyTable()
	if err != nil {
		return State{}, nil, err
	}
	var room [maxCodes + maxPlayers*maxHand + eventlist.Usual]Event
	desk := dealing.Open(dealer)
	log := eventLog{events: room[:0], desk: desk}
	s.rng = dice.New(seed)
	s.startRound(&log)
	err = desk.Close()
	if err != nil {
		return State{}, nil, err
	}
	return s, log.events.Clone(), nil
}

// ApplyWith is [State.Apply] with chance in a dealer's hands. The dealer is
// asked for each "card" that is drawn or turned up, for each spare "code" that
// is dealt, and in a new round as by [Deal]. If it fails, ApplyWith returns s
// and its error; a choice out of range matches [ErrIllegalAction]. A nil dealer
// gives what Apply gives.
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
	toolKind = dealing.Kind[Card]{What: "card", First: firstCard, Names: cardNames.Words[firstCard:]}
	codeKind = dealing.Kind[uint8]{What: "code", Names: []string{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}}
)

// stackTop lets the dealer choose the top of the draw pile, for viewer to see.
func (s *State) stackTop(viewer int, log *eventLog) {
	toolKind.Stack(log.desk, viewer, s.piles.DrawPile(), &s.rng)
}

// stackHands lets a dealer choose every card that the hands are about to be dealt.
func (s *State) stackHands(log *eventLog) {
	if !log.hasDealer() {
		return
	}
	size := int(s.handSize)
	toolKind.StackMany(log.desk, size*int(s.players), func(i int) int { return i / size }, s.piles.DrawPile(), &s.rng)
}

// stackCodes lets a dealer choose the first n of a pile of codes that nobody
// has seen. seatOf says who will see each.
func (s *State) stackCodes(pile []code, n int, seatOf func(int) int, log *eventLog) {
	if !log.hasDealer() {
		return
	}
	var room [maxCodes]uint8
	values := room[:len(pile)]
	for i, c := range pile {
		values[i] = c.value
	}
	codeKind.StackMany(log.desk, n, seatOf, values, &s.rng)
	for i, value := range values {
		pile[i].value = value
	}
}

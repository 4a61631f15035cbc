package timebreaker

import (
	"strconv"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/dealing"
	"github.com/heistgames/heistgames/internal/game/eventlist"
)

// Deal is [New] with chance in a dealer's hands, and also returns the deal's
// events. The dealer is asked for each "gate" of the grid, row by row, and then
// for each "card" of each hand from seat 0 on, and of the first turn. The grid
// has no events: read it from a view. The seed only orders the draw pile. A nil
// dealer gives the state that New gives.
func Deal(cfg Config, seed uint64, dealer heistgames.Dealer) (State, []Event, error) {
	s, err := cfg.emptyTable()
	if err != nil {
		return State{}, nil, err
	}
	var room [maxPlayers*dealSize + eventlist.Usual]Event
	desk := dealing.Open(dealer)
	log := eventLog{events: room[:0], desk: desk}
	s.rng = dice.New(seed)
	s.setUp(&log)
	err = desk.Close()
	if err != nil {
		return State{}, nil, err
	}
	return s, log.events.Clone(), nil
}

// ApplyWith is [State.Apply] with chance in a dealer's hands. The dealer is
// asked for each "card" that is drawn or turned up. If it fails, ApplyWith
// returns s and its error; a choice out of range matches [ErrIllegalAction]. A
// nil dealer gives what Apply gives.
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
	cardKind = dealing.Kind[Card]{What: "card", First: firstCard, Names: cardNames.Words[firstCard:]}
	gateKind = dealing.Kind[uint8]{What: "gate", Names: tileNumbers()}
)

func tileNumbers() []string {
	numbers := make([]string, tileCount)
	for tile := range numbers {
		numbers[tile] = strconv.Itoa(tile)
	}
	return numbers
}

// stackGates lets a dealer choose the gate of each cell, row by row.
func (s *State) stackGates(log *eventLog) {
	if !log.hasDealer() {
		return
	}
	tiles := &s.grid.tiles
	var gates [gateCount]uint8
	copy(gates[:traCell], tiles[:traCell])
	copy(gates[traCell:], tiles[traCell+1:])
	gateKind.StackMany(log.desk, gateCount, func(int) int { return Spectator }, gates[:], &s.rng)
	copy(tiles[:traCell], gates[:traCell])
	copy(tiles[traCell+1:], gates[traCell:])
}

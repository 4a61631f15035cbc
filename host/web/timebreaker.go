package web

import (
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/timebreaker"
)

// gate is a tile, with its name and its arrows.
type gate struct {
	Label string `json:"label"` // the user's text
	Green int    `json:"green"` // where the green arrow leads; 0 for the TRA
	Red   int    `json:"red"`   // where the red arrow leads; 0 for the TRA
}

func timeBreakerBoard(view timebreaker.View) (any, error) {
	cfg := view.Config
	var tiles [25]gate
	for tile := range tiles {
		tiles[tile] = gate{cfg.Label(tile), cfg.GreenArrow(tile), cfg.RedArrow(tile)}
	}
	return tiles, nil
}

// timeBreakerChoice is an action taken apart, with what it does if nobody stops it.
type timeBreakerChoice struct {
	Action   timebreaker.Action `json:"action"`             // as the frame's legal actions spell it
	Kind     string             `json:"kind"`               // the first word of the action
	Card     timebreaker.Card   `json:"card,omitempty"`     // the card that it names
	Steering timebreaker.Card   `json:"steering,omitempty"` // the card that steers On the Move
	Seat     *int               `json:"seat,omitempty"`     // the seat that it names
	Tile     *int               `json:"tile,omitempty"`     // the tile that it names
	Toward   string             `json:"toward,omitempty"`   // the direction that it names

	To   *int              `json:"to,omitempty"`   // the tile to which it leads
	Ends heistgames.Reason `json:"ends,omitempty"` // how the game ends, if it takes the cube to the TRA
}

func timeBreakerChoiceOf(s timebreaker.State, a timebreaker.Action) (timeBreakerChoice, error) {
	choice := timeBreakerChoice{
		Action: a, Kind: a.Kind().String(), Card: a.Card(), Steering: a.SteeringCard(),
		Seat: optional(a.Seat()), Tile: optional(a.Tile()), To: optional(s.Destination(a)),
	}
	if direction, ok := a.Direction(); ok {
		choice.Toward = direction.String()
	}
	if choice.To == nil {
		return choice, nil
	}
	after, _, err := unopposed(s, a)
	if reason := after.Outcome().Reason; reason != timebreaker.ReasonMaxTurns {
		choice.Ends = reason
	}
	return choice, err
}

// unopposed applies an action and passes until no window is open. It reports
// whether a card was cancelled.
func unopposed(s timebreaker.State, a timebreaker.Action) (timebreaker.State, bool, error) {
	s, events, err := s.Apply(a)
	if err == nil && slices.Contains(s.Legal(), timebreaker.Pass()) {
		return unopposed(s, timebreaker.Pass())
	}
	return s, slices.ContainsFunc(events, func(e timebreaker.Event) bool { return e.Kind == timebreaker.EventCancelled }), err
}

// pendingPlay is the card that waits in a window.
type pendingPlay struct {
	timeBreakerChoice
	Cancelled bool `json:"cancelled,omitempty"` // as things stand
}

// pendingIn takes the waiting card back as an owed one, so that the rules can say what it does.
func pendingIn(s timebreaker.State) (pendingPlay, error) {
	_, cancelled, err := unopposed(s, timebreaker.Pass())
	if err != nil {
		return pendingPlay{}, err
	}
	snap := s.Snapshot()
	play := snap.Window.Play
	takeBack := func(card timebreaker.Card, to *[]timebreaker.Card) {
		if i := slices.Index(snap.Table, card); i >= 0 {
			snap.Table = slices.Delete(snap.Table, i, i+1)
			*to = append(*to, card)
		}
	}
	takeBack(play.Card(), &snap.Owed)
	takeBack(play.SteeringCard(), &snap.Seats[snap.Turn].Hand)
	snap.Phase, snap.Window = timebreaker.PhaseOwed, nil
	before, err := timebreaker.Restore(snap)
	if err != nil {
		return pendingPlay{}, err
	}
	choice, err := timeBreakerChoiceOf(before, play)
	return pendingPlay{choice, cancelled}, err
}

// timeBreakerDetail is the scene of a frame of Time Breaker.
type timeBreakerDetail struct {
	Choices []timeBreakerChoice `json:"choices"`           // one for each legal action, in the same order
	Pending *pendingPlay        `json:"pending,omitempty"` // in a window, the play that may be stopped
}

func timeBreakerScene(view timebreaker.View, legal []timebreaker.Action) (any, error) {
	// Where an action leads depends on no secret, so any sample of the view knows.
	sample, err := view.Sample(nil)
	if err != nil {
		return nil, err
	}
	choices := make([]timeBreakerChoice, len(legal))
	for i, a := range legal {
		if choices[i], err = timeBreakerChoiceOf(sample, a); err != nil {
			return nil, err
		}
	}
	if view.Window == nil {
		return timeBreakerDetail{Choices: choices}, nil
	}
	pending, err := pendingIn(sample)
	return timeBreakerDetail{choices, &pending}, err
}

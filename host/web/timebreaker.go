package web

import (
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/timebreaker"
)

type gate struct {
	Label string `json:"label"`
	Green int    `json:"green"`
	Red   int    `json:"red"`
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
	Action   timebreaker.Action `json:"action"`
	Kind     string             `json:"kind"`
	Card     timebreaker.Card   `json:"card,omitempty"`
	Steering timebreaker.Card   `json:"steering,omitempty"`
	Seat     *int               `json:"seat,omitempty"`
	Tile     *int               `json:"tile,omitempty"`
	Toward   string             `json:"toward,omitempty"`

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
	scene := map[string]any{"choices": choices}
	if view.Window != nil {
		scene["pending"], err = pendingIn(sample)
	}
	return scene, err
}

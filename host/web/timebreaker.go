package web

import (
	"github.com/heistgames/heistgames/dice"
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

// timeBreakerChoice is an action taken apart, with the tile to which it leads.
type timeBreakerChoice struct {
	Action   timebreaker.Action `json:"action"`
	Kind     string             `json:"kind"`
	Card     timebreaker.Card   `json:"card,omitempty"`
	Steering timebreaker.Card   `json:"steering,omitempty"`
	Seat     *int               `json:"seat,omitempty"`
	Tile     *int               `json:"tile,omitempty"`
	To       *int               `json:"to,omitempty"`
	Toward   string             `json:"toward,omitempty"`
}

func timeBreakerChoiceOf(s timebreaker.State, a timebreaker.Action) timeBreakerChoice {
	choice := timeBreakerChoice{
		Action: a, Kind: a.Kind().String(), Card: a.Card(), Steering: a.SteeringCard(),
		Seat: optional(a.Seat()), Tile: optional(a.Tile()), To: optional(s.Destination(a)),
	}
	if direction, ok := a.Direction(); ok {
		choice.Toward = direction.String()
	}
	return choice
}

func timeBreakerScene(view timebreaker.View, legal []timebreaker.Action) (any, error) {
	// Where an action leads depends on no secret, so any sample of the view knows.
	rng := dice.New(0)
	sample, err := view.Sample(&rng)
	if err != nil {
		return nil, err
	}
	choices := make([]timeBreakerChoice, len(legal))
	for i, a := range legal {
		choices[i] = timeBreakerChoiceOf(sample, a)
	}
	scene := map[string]any{"choices": choices}
	if view.Window != nil {
		scene["pending"] = timeBreakerChoiceOf(sample, view.Window.Play)
	}
	return scene, nil
}

package main

import (
	"slices"

	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/timebreaker"
)

var timeBreakerGame = &game[timebreaker.State, timebreaker.Action, timebreaker.Event, timebreaker.View]{
	name:   "timebreaker",
	config: reader(timebreaker.ParseConfig),
	deal:   dealer(timebreaker.ParseConfig, timebreaker.New),
	parse:  timebreaker.ParseAction,
	bot:    timebot.New(),
	board:  timeBreakerBoard,
	scene:  timeBreakerScene,
	timing: timeBreakerTiming,
}

// timeBreakerTiming plays a lone action unasked only where that says nothing
// about the rest of the hand. An instant Quantum Leap from a hand of two, say,
// would show that the other card is probably a Stop Time.
func timeBreakerTiming(view timebreaker.View, legal []timebreaker.Action) timing {
	hidden := len(view.Hand) // cards that bear on the list and stay in the hand
	switch view.Phase {
	case timebreaker.PhaseWindow:
		return timingWindow
	case timebreaker.PhaseFollow:
		hidden = 0
	case timebreaker.PhaseLeap:
		if hidden--; legal[0] == timebreaker.LeapNone() {
			hidden = 0
		}
	case timebreaker.PhaseOwed:
		if !slices.Contains(view.Owed, timebreaker.OnTheMove) {
			hidden = 0
		}
	}
	if hidden > 0 {
		return timingChoice
	}
	return timingOf(len(legal), view.Phase == timebreaker.PhaseStart)
}

type gate struct {
	Label string `json:"label"`
	Green int    `json:"green"`
	Red   int    `json:"red"`
}

func timeBreakerBoard(s timebreaker.State) any {
	cfg := s.Config()
	var tiles [25]gate
	for tile := range tiles {
		tiles[tile] = gate{cfg.Label(tile), cfg.GreenArrow(tile), cfg.RedArrow(tile)}
	}
	return tiles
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

package web

import (
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

// cell is one square of the floor plan that is not a wall.
type cell struct {
	X     int                `json:"x"`
	Y     int                `json:"y"`
	Place breakthesafe.Place `json:"place"`
	Door  bool               `json:"door,omitempty"`
}

func safeBoard(view breakthesafe.View) (any, error) {
	board, err := breakthesafe.NewBoard(view.Config.Board)
	if err != nil {
		return nil, err
	}
	var cells []cell
	columns, rows := board.Size()
	for y := range rows {
		for x := range columns {
			if place, door := board.Cell(x, y); place != 0 {
				cells = append(cells, cell{x, y, place, door})
			}
		}
	}
	beats := map[breakthesafe.Trap]breakthesafe.Tool{}
	for trap := breakthesafe.PoisonGas; trap <= breakthesafe.Weight; trap++ {
		if tool, ok := trap.Tool(); ok {
			beats[trap] = tool
		}
	}
	return map[string]any{
		"cells": cells, "rooms": board.Layout().Rooms, "outOfJail": board.OutOfJail(), "beats": beats,
		"routes": map[string]any{"guard": board.Route(breakthesafe.Guard), "dog": board.Route(breakthesafe.Dog)},
	}, nil
}

// safeChoice is an action taken apart, with the walk that it would take.
type safeChoice struct {
	Action breakthesafe.Action `json:"action"`
	Kind   string              `json:"kind"`
	Tool   breakthesafe.Tool   `json:"tool,omitempty"`
	Seat   *int                `json:"seat,omitempty"`
	Place  *breakthesafe.Place `json:"place,omitempty"`
	Dice   *breakthesafe.Dice  `json:"dice,omitempty"`
	Walk   *breakthesafe.Walk  `json:"walk,omitempty"`
}

func safeScene(view breakthesafe.View, legal []breakthesafe.Action) (any, error) {
	// Walks and range depend on no face-down tile, so any sample of the view knows them.
	rng := dice.New(0)
	sample, err := view.Sample(&rng)
	if err != nil {
		return nil, err
	}
	choices := make([]safeChoice, len(legal))
	for i, a := range legal {
		choices[i] = safeChoice{
			Action: a, Kind: a.Kind().String(), Tool: a.Tool(),
			Seat: optional(a.Seat()), Place: optional(a.Place()), Dice: optional(a.Dice()),
		}
		if choices[i].Place != nil {
			walk, err := sample.Walk(a)
			if err != nil {
				return nil, err
			}
			choices[i].Walk = &walk
		}
	}
	return map[string]any{"choices": choices, "inRange": sample.InRange()}, nil
}

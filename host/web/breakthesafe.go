package web

import (
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

// cell is one square of the floor plan that is not a wall.
type cell struct {
	X     int                `json:"x"`              // the column, from 0
	Y     int                `json:"y"`              // the row, from 0
	Place breakthesafe.Place `json:"place"`          // the space, or the room that it is part of
	Door  bool               `json:"door,omitempty"` // it is a door of that room
}

// floorPlan is what play never changes in Break the Safe.
type floorPlan struct {
	Cells     []cell                                         `json:"cells"`     // row by row
	Rooms     map[breakthesafe.Place]breakthesafe.RoomLayout `json:"rooms"`     // by letter
	OutOfJail breakthesafe.Place                             `json:"outOfJail"` // where freed agents stand
	Beats     map[breakthesafe.Trap]breakthesafe.Tool        `json:"beats"`     // the tool that disarms each trap
	Routes    map[breakthesafe.Patrol][]breakthesafe.Place   `json:"routes"`    // each patrol's spaces, by step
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
	routes := map[breakthesafe.Patrol][]breakthesafe.Place{
		breakthesafe.Guard: board.Route(breakthesafe.Guard), breakthesafe.Dog: board.Route(breakthesafe.Dog),
	}
	return floorPlan{cells, board.Layout().Rooms, board.OutOfJail(), beats, routes}, nil
}

// safeChoice is an action taken apart, with the walk that it would take.
type safeChoice struct {
	Action breakthesafe.Action `json:"action"`          // as the frame's legal actions spell it
	Kind   string              `json:"kind"`            // the first word of the action
	Tool   breakthesafe.Tool   `json:"tool,omitempty"`  // the tool that it uses or sends
	Seat   *int                `json:"seat,omitempty"`  // the seat that gets the Robot
	Place  *breakthesafe.Place `json:"place,omitempty"` // where it leads
	Dice   *breakthesafe.Dice  `json:"dice,omitempty"`  // the throw that it names
	Walk   *breakthesafe.Walk  `json:"walk,omitempty"`  // the way to Place
}

// safeDetail is the scene of a frame of Break the Safe.
type safeDetail struct {
	Choices []safeChoice         `json:"choices"` // one for each legal action, in the same order
	InRange []breakthesafe.Place `json:"inRange"` // the spaces where a patrol would catch an agent; null if there are none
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
	return safeDetail{choices, sample.InRange()}, nil
}

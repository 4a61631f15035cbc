package web

import "github.com/heistgames/heistgames/heist"

// heistChoice is an action taken apart, so that the page parses no notation.
type heistChoice struct {
	Action    heist.Action     `json:"action"`
	Kind      string           `json:"kind"`
	Card      heist.Card       `json:"card,omitempty"`
	Slot      *int             `json:"slot,omitempty"`
	Seat      *int             `json:"seat,omitempty"`
	Amount    *int             `json:"amount,omitempty"`
	Direction *heist.Direction `json:"direction,omitempty"`
}

func heistScene(_ heist.View, legal []heist.Action) (any, error) {
	choices := make([]heistChoice, len(legal))
	for i, a := range legal {
		choices[i] = heistChoice{
			Action: a, Kind: a.Kind().String(), Card: a.Card(),
			Slot: optional(a.Slot()), Seat: optional(a.Seat()),
			Amount: optional(a.Amount()), Direction: optional(a.Direction()),
		}
	}
	return map[string]any{"choices": choices}, nil
}

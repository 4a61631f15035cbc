package web

import "github.com/heistgames/heistgames/heist"

// heistChoice is an action taken apart, with what it would do, so that the page
// parses no notation and knows no rule.
type heistChoice struct {
	Action    heist.Action     `json:"action"`              // as the frame's legal actions spell it
	Kind      string           `json:"kind"`                // the first word of the action
	Card      heist.Card       `json:"card,omitempty"`      // the card that it plays
	Slot      *int             `json:"slot,omitempty"`      // the code that it chooses
	Seat      *int             `json:"seat,omitempty"`      // the seat that it names
	Amount    *int             `json:"amount,omitempty"`    // how far a Wild Key turns the dial
	Direction *heist.Direction `json:"direction,omitempty"` // which way Alarm Bells pass the rows
	Toward    string           `json:"toward,omitempty"`    // the direction's name

	Dial    *int `json:"dial,omitempty"`    // where it turns the dial to
	Giver   *int `json:"giver,omitempty"`   // whose row the mover gets
	Cracks  bool `json:"cracks,omitempty"`  // it cracks the mover's code
	NoSpare bool `json:"noSpare,omitempty"` // it finds no spare code to deal
}

// heistDetail is the scene of a frame of Heist.
type heistDetail struct {
	Choices []heistChoice `json:"choices"` // one for each legal action, in the same order
}

func heistScene(view heist.View, legal []heist.Action) (any, error) {
	choices := make([]heistChoice, len(legal))
	for i, a := range legal {
		var err error
		if choices[i], err = heistChoiceOf(view, a); err != nil {
			return nil, err
		}
	}
	return heistDetail{choices}, nil
}

// heistChoiceOf tries an action on a sample of the mover's view. What it keeps
// of the events is the same in every sample.
func heistChoiceOf(view heist.View, a heist.Action) (heistChoice, error) {
	choice := heistChoice{
		Action: a, Kind: a.Kind().String(), Card: a.Card(),
		Slot: optional(a.Slot()), Seat: optional(a.Seat()),
		Amount: optional(a.Amount()), Direction: optional(a.Direction()),
	}
	sample, err := view.Sample(nil)
	if err != nil {
		return choice, err
	}
	_, events, err := sample.Apply(a)
	for _, e := range events {
		switch {
		case e.Kind == heist.EventDialTurned && a.Kind() == heist.ActionPlay: // else a new round's card turns it
			choice.Dial = &e.Dial
		case e.Kind == heist.EventRowsPassed:
			giver := (view.ToMove - int(e.Direction) + sample.Players()) % sample.Players()
			choice.Giver, choice.Toward = &giver, e.Direction.String()
		case e.Kind == heist.EventCracked:
			choice.Cracks = true
		case e.Kind == heist.EventNoSpare:
			choice.NoSpare = true
		}
	}
	return choice, err
}

package heist

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/eventjson"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// Hidden stands for the value of a code that a seat may not see.
const Hidden = -1

// Event is one thing that happened. Its Kind says which fields it uses. An
// effect follows the event that caused it.
type Event struct {
	Kind      EventKind        `json:"kind" strict:"required"`
	Card      Card             `json:"card"` // the zero Card if hidden
	Direction Direction        `json:"direction"`
	Phase     Phase            `json:"phase"`
	Winners   heistgames.Seats `json:"winners"`
	Seat      int              `json:"seat"`
	Slot      int              `json:"slot"`
	Value     int              `json:"value"` // a code, which may be Hidden, or a round's number
	Amount    int              `json:"amount"`
	Dial      int              `json:"dial"`
}

// EventKind says what an event tells.
type EventKind uint8

// The kinds of event, with the fields that each uses.
const (
	EventRoundBegan EventKind = iota + 1 // round Value, started by Seat; the table is cleared and dealt again
	EventCodeDealt                       // Seat's row gains Slot, with a Value that only Seat sees
	EventCodeSeen                        // Seat alone sees the Value in Slot of a row passed to it
	EventDrew                            // Seat draws a Card that only it sees
	EventAsked                           // Seat decides next, in Phase
	EventChose                           // Seat aims at Slot, by choice or because a rule leaves it none
	EventTurnedUp                        // Card is turned onto the discards to open the dial
	EventTurnBegan                       // Seat's turn begins
	EventPlayed                          // Seat plays Card
	EventDialTurned                      // the dial turns by Amount and shows Dial
	EventReversed                        // turns now go in Direction
	EventSkipLaid                        // a Skip is laid before Seat
	EventNoSpare                         // there is no spare to add to Seat's row
	EventRowsPassed                      // every row passes in Direction, and every choice is cleared
	EventCracked                         // Seat cracks the Value in Slot
	EventReshuffled                      // Amount discards become the draw pile
	EventTurnEnded                       // Seat's turn ends
	EventSkipped                         // Seat loses a turn, and one Skip is discarded
	EventRoundWon                        // Seat has cracked its whole row and scores Amount
	EventMaxTurns                        // the last allowed turn has ended
	EventGameOver                        // the game ends, won by Winners
)

var eventNames = notation.Names[EventKind]{What: "event", Words: []string{
	"", "round-began", "code-dealt", "code-seen", "drew", "asked", "chose", "turned-up", "turn-began", "played",
	"dial-turned", "reversed", "skip-laid", "no-spare", "rows-passed", "cracked", "reshuffled",
	"turn-ended", "skipped", "round-won", "max-turns", "game-over",
}}

var eventFields = map[EventKind]string{
	EventRoundBegan: "seat value",
	EventCodeDealt:  "seat slot value?",
	EventCodeSeen:   "seat slot value?",
	EventDrew:       "seat card?",
	EventAsked:      "seat phase",
	EventChose:      "seat slot",
	EventTurnedUp:   "card",
	EventTurnBegan:  "seat",
	EventPlayed:     "seat card",
	EventDialTurned: "amount dial",
	EventReversed:   "direction",
	EventSkipLaid:   "seat",
	EventNoSpare:    "seat",
	EventRowsPassed: "direction",
	EventCracked:    "seat slot value",
	EventReshuffled: "amount",
	EventTurnEnded:  "seat",
	EventSkipped:    "seat",
	EventRoundWon:   "seat amount",
	EventGameOver:   "winners",
}

// String returns the kind's name, such as "dial-turned".
func (k EventKind) String() string { return eventNames.String(k) }

// MarshalText returns the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventNames.Marshal(k) }

// UnmarshalText reads a kind's name.
func (k *EventKind) UnmarshalText(text []byte) error { return eventNames.Unmarshal(k, text) }

func (k EventKind) showsCode() bool { return k == EventCodeDealt || k == EventCodeSeen }

// For returns the event with what seat may not see blanked.
func (e Event) For(seat int) Event {
	switch {
	case seat == e.Seat:
	case e.Kind == EventDrew:
		e.Card = 0
	case e.Kind.showsCode():
		e.Value = Hidden
	}
	return e
}

// MarshalJSON writes the kind and the fields that it uses, less any that are hidden.
func (e Event) MarshalJSON() ([]byte, error) {
	return eventjson.Marshal(e, Event{Value: Hidden}, e.fields())
}

func (e Event) fields() string { return eventFields[e.Kind] }

// UnmarshalJSON reads what MarshalJSON wrote.
func (e *Event) UnmarshalJSON(data []byte) error {
	err := eventjson.Unmarshal(data, e, Event{Value: Hidden}, Event.fields)
	if err == nil && e.Value == Hidden && !e.Kind.showsCode() {
		e.Value = 0
	}
	return err
}

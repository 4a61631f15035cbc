package timebreaker

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/eventjson"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// Event is one thing that happened. Its Kind says which fields it uses. An
// effect follows the event that caused it.
type Event struct {
	Kind    EventKind        `json:"kind" strict:"required"`
	Card    Card             `json:"card"` // the zero Card if hidden
	Phase   Phase            `json:"phase"`
	Cause   Cause            `json:"cause"`
	Winners heistgames.Seats `json:"winners"`
	Action  Action           `json:"action"`
	Seat    int              `json:"seat"`
	From    int              `json:"from"`
	Tile    int              `json:"tile"`
	Amount  int              `json:"amount"`
}

// EventKind says what an event tells.
type EventKind uint8

// The kinds of event, with the fields that each uses.
const (
	EventTurnBegan    EventKind = iota + 1 // Seat's turn begins
	EventDrew                              // Seat draws a Card that only it sees
	EventReshuffled                        // Amount discards become the draw pile
	EventAsked                             // Seat decides next, in Phase
	EventDumped                            // Seat dumps Card
	EventFollowed                          // Seat follows a green arrow
	EventTurnedUp                          // Seat turns up Card and owes it
	EventKept                              // Seat turns up Card, a Stop Time, and keeps it
	EventPlayed                            // Seat plays Card by Action; any steering card goes to the table too
	EventPassed                            // Seat lets the window go by
	EventStopped                           // Seat plays a Stop Time
	EventWorked                            // Seat's Card works
	EventCancelled                         // Seat's Card is cancelled
	EventReturned                          // Seat takes back Card, which was to steer
	EventSetOut                            // Seat sets out Card from its hand and owes it
	EventSetOutNone                        // Seat has no card that it can set out
	EventDeclined                          // Seat gives up the owed Card
	EventDiscarded                         // Seat discards Card for Desperate Grab
	EventBounced                           // an arrow or a Jump leads into the crashed Tile, and so to the TRA
	EventPawnMoved                         // Seat's pawn goes From one tile to Tile, by Cause
	EventBreakerMoved                      // in Seat's turn the cube goes From one tile to Tile, by Cause
	EventCrashed                           // the gate Tile crashes
	EventArrested                          // Seat gains custody
	EventCustodyLost                       // Seat loses custody
	EventTurnEnded                         // Seat's turn ends, and the table joins the discards
	EventSurrendered                       // the cube surrenders
	EventMaxTurns                          // the last allowed turn has ended
	EventGameOver                          // the game ends, won by Winners
)

var eventNames = notation.Names[EventKind]{What: "event", Words: []string{
	"", "turn-began", "drew", "reshuffled", "asked", "dumped", "followed", "turned-up", "kept", "played",
	"passed", "stopped", "worked", "cancelled", "returned", "set-out", "set-out-none", "declined", "discarded",
	"bounced", "pawn-moved", "breaker-moved", "crashed", "arrested", "custody-lost", "turn-ended",
	"surrendered", "max-turns", "game-over",
}}

// String returns the kind's name, such as "pawn-moved".
func (k EventKind) String() string { return eventNames.String(k) }

// MarshalText returns the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventNames.Marshal(k) }

// UnmarshalText reads a kind's name.
func (k *EventKind) UnmarshalText(text []byte) error { return eventNames.Unmarshal(k, text) }

// Cause says what moved a pawn or the cube.
type Cause uint8

// The causes.
const (
	CauseArrow Cause = iota + 1 // a follow
	CauseCard                   // the card that has just worked
	CauseTow                    // a pawn with custody
	CauseCrash                  // the crash of its gate
)

var causeNames = notation.Names[Cause]{What: "cause", Words: []string{"", "arrow", "card", "tow", "crash"}}

// String returns the cause's name, such as "tow".
func (c Cause) String() string { return causeNames.String(c) }

// MarshalText returns the cause's name.
func (c Cause) MarshalText() ([]byte, error) { return causeNames.Marshal(c) }

// UnmarshalText reads a cause's name.
func (c *Cause) UnmarshalText(text []byte) error { return causeNames.Unmarshal(c, text) }

// For returns the event with what seat may not see blanked.
func (e Event) For(seat int) Event {
	if e.Kind == EventDrew && seat != e.Seat {
		e.Card = 0
	}
	return e
}

func (e Event) fields() string {
	switch e.Kind {
	case EventTurnBegan, EventFollowed, EventPassed, EventStopped, EventSetOutNone, EventArrested, EventCustodyLost, EventTurnEnded:
		return "seat"
	case EventDumped, EventTurnedUp, EventKept, EventWorked, EventCancelled, EventReturned, EventSetOut, EventDeclined, EventDiscarded:
		return "seat card"
	case EventDrew:
		return "seat card?"
	case EventReshuffled:
		return "amount"
	case EventAsked:
		return "seat phase"
	case EventPlayed:
		return "seat card action"
	case EventBounced, EventCrashed:
		return "tile"
	case EventPawnMoved, EventBreakerMoved:
		return "seat from tile cause"
	case EventGameOver:
		return "winners"
	}
	return ""
}

// MarshalJSON writes the kind and the fields that it uses, less any that are hidden.
func (e Event) MarshalJSON() ([]byte, error) { return eventjson.Marshal(e, Event{}, e.fields()) }

// UnmarshalJSON reads what MarshalJSON wrote.
func (e *Event) UnmarshalJSON(data []byte) error {
	return eventjson.Unmarshal(data, e, Event{}, Event.fields)
}

package breakthesafe

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/eventjson"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// Event is one thing that happened. Its Kind says which fields it uses. An
// effect follows the event that caused it.
type Event struct {
	Kind        EventKind        `json:"kind" strict:"required"`
	Phase       Phase            `json:"phase"`
	Face        Face             `json:"face"`
	Patrol      Patrol           `json:"patrol"`
	Tool        Tool             `json:"tool"`
	Trap        Trap             `json:"trap"`
	Secret      Secret           `json:"secret"`
	Cause       Cause            `json:"cause"`
	Rank        Rank             `json:"rank"`
	Path        Path             `json:"path"`
	From        Place            `json:"from"`
	Place       Place            `json:"place"`
	Winners     heistgames.Seats `json:"winners"`
	Seat        int              `json:"seat"`
	Target      int              `json:"target"`
	Amount      int              `json:"amount"`
	RemainingMs int              `json:"remainingMs"`
}

// EventKind says what an event tells.
type EventKind uint8

// The kinds of event, with the fields that each uses.
const (
	EventTurnBegan   EventKind = iota + 1 // Seat's turn begins
	EventRolled                           // Seat rolls Face, and Amount on the patrol die
	EventAsked                            // Seat decides next, in Phase
	EventWoke                             // Patrol wakes onto Place, its Awake space
	EventWentHome                         // Patrol goes home to sleep
	EventPatrolled                        // Patrol goes Amount steps, backward if below 0, to Place
	EventWalked                           // Seat walks From one place to Place, along Path
	EventTookPassage                      // Seat takes a secret passage From one room to Place
	EventIntercepted                      // Seat sets off From one place for Place, and gets only to the end of Path
	EventCaught                           // Patrol takes Seat From a space to Place, the jail
	EventFreed                            // Seat leaves jail for Place, by Cause
	EventUsed                             // Seat spends Tool
	EventSent                             // Seat sends the Robot to Target, with Tool if it carries one
	EventFlipped                          // Seat turns up the Trap in Place
	EventDisarmed                         // Seat disarms the Trap in Place
	EventRevealed                         // Seat turns up the Secret in Place, and keeps it if it is a key
	EventStunned                          // Seat will lose its next turn
	EventSkipped                          // Seat loses its turn and is cured
	EventTurnEnded                        // Seat's turn ends
	EventBeeped                           // the safe beeps Amount times, at RemainingMs
	EventClockRan                         // the clock now has RemainingMs
	EventEscaped                          // the team is back with every key, and earns Rank
	EventTimeUp                           // the clock has reached zero
	EventGameOver                         // the game ends, won by Winners
	EventDealt                            // Seat is dealt Tool, face up; only [Deal] tells it
)

var eventNames = notation.Names[EventKind]{What: "event", Words: []string{
	"", "turn-began", "rolled", "asked", "woke", "went-home", "patrolled", "walked", "took-passage", "intercepted",
	"caught", "freed", "used", "sent", "flipped", "disarmed", "revealed", "stunned", "skipped", "turn-ended",
	"beeped", "clock-ran", "escaped", "time-up", "game-over", "dealt",
}}

var eventFields = map[EventKind]string{
	EventTurnBegan:   "seat",
	EventRolled:      "seat face amount",
	EventAsked:       "seat phase",
	EventWoke:        "patrol place",
	EventWentHome:    "patrol",
	EventPatrolled:   "patrol amount place",
	EventWalked:      "seat from place path",
	EventTookPassage: "seat from place",
	EventIntercepted: "seat from place path",
	EventCaught:      "seat patrol from place",
	EventFreed:       "seat place cause",
	EventUsed:        "seat tool",
	EventSent:        "seat target tool?",
	EventFlipped:     "seat place trap",
	EventDisarmed:    "seat place trap",
	EventRevealed:    "seat place secret",
	EventStunned:     "seat",
	EventSkipped:     "seat",
	EventTurnEnded:   "seat",
	EventBeeped:      "amount remainingMs",
	EventClockRan:    "remainingMs",
	EventEscaped:     "rank",
	EventGameOver:    "winners",
	EventDealt:       "seat tool",
}

// String returns the kind's name, such as "caught".
func (k EventKind) String() string { return eventNames.String(k) }

// MarshalText returns the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventNames.Marshal(k) }

// UnmarshalText reads the kind's name.
func (k *EventKind) UnmarshalText(text []byte) error { return eventNames.Unmarshal(k, text) }

// For returns the event as it is: no event of this game holds a secret.
func (e Event) For(seat int) Event { return e }

// MarshalJSON writes the kind and the fields that it uses.
func (e Event) MarshalJSON() ([]byte, error) {
	return eventjson.Marshal(e, Event{}, e.fields())
}

func (e Event) fields() string { return eventFields[e.Kind] }

// UnmarshalJSON reads what MarshalJSON wrote.
func (e *Event) UnmarshalJSON(data []byte) error {
	return eventjson.Unmarshal(data, e, Event{}, Event.fields)
}

package timebreaker

import (
	"fmt"
	"strings"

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

// sentences holds the kinds that use a seat, a seat and a card, or nothing.
var sentences = map[EventKind]struct{ fields, text string }{
	EventTurnBegan:   {"seat", "Seat %d's turn begins."},
	EventDumped:      {"seat card", "Seat %d dumps %v."},
	EventFollowed:    {"seat", "Seat %d follows the green arrow."},
	EventTurnedUp:    {"seat card", "Seat %d turns up %v and owes it."},
	EventKept:        {"seat card", "Seat %d turns up %v and keeps it."},
	EventPassed:      {"seat", "Seat %d passes."},
	EventStopped:     {"seat", "Seat %d stops time."},
	EventWorked:      {"seat card", "Seat %d's %v works."},
	EventCancelled:   {"seat card", "Seat %d's %v is cancelled."},
	EventReturned:    {"seat card", "Seat %d takes back %v."},
	EventSetOut:      {"seat card", "Seat %d sets out %v and owes it."},
	EventSetOutNone:  {"seat", "Seat %d has no card to set out."},
	EventDeclined:    {"seat card", "Seat %d declines %v."},
	EventDiscarded:   {"seat card", "Seat %d discards %v."},
	EventArrested:    {"seat", "Seat %d arrests the Time Breaker."},
	EventCustodyLost: {"seat", "Seat %d loses custody."},
	EventTurnEnded:   {"seat", "Seat %d's turn ends."},
	EventSurrendered: {"", "The Time Breaker surrenders."},
	EventMaxTurns:    {"", "The last allowed turn has ended."},
}

func (e Event) fields() string {
	switch e.Kind {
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
	return sentences[e.Kind].fields
}

// MarshalJSON writes the kind and the fields that it uses, less any that are hidden.
func (e Event) MarshalJSON() ([]byte, error) { return eventjson.Marshal(e, Event{}, e.fields()) }

// UnmarshalJSON reads what MarshalJSON wrote.
func (e *Event) UnmarshalJSON(data []byte) error {
	return eventjson.Unmarshal(data, e, Event{}, Event.fields)
}

// String returns a sentence for a game log.
func (e Event) String() string {
	switch e.Kind {
	case EventDrew:
		if e.Card == 0 {
			return fmt.Sprintf("Seat %d draws a card.", e.Seat)
		}
		return fmt.Sprintf("Seat %d draws %v.", e.Seat, e.Card)
	case EventReshuffled:
		return fmt.Sprintf("The discards are shuffled into a draw pile of %d.", e.Amount)
	case EventAsked:
		return fmt.Sprintf("Seat %d is to %s.", e.Seat, questions[e.Phase])
	case EventPlayed:
		return fmt.Sprintf("Seat %d plays %s.", e.Seat, strings.TrimPrefix(e.Action.String(), "play "))
	case EventBounced:
		return fmt.Sprintf("Gate %d has crashed, so the way leads to the TRA.", e.Tile)
	case EventPawnMoved:
		if e.Cause == CauseCrash {
			return fmt.Sprintf("Seat %d is thrown back to the TRA.", e.Seat)
		}
		return fmt.Sprintf("Seat %d moves to %s.", e.Seat, tileName(e.Tile))
	case EventBreakerMoved:
		if e.Cause == CauseTow {
			return fmt.Sprintf("Seat %d takes the Time Breaker to %s.", e.Seat, tileName(e.Tile))
		}
		return fmt.Sprintf("The Time Breaker flees to %s.", tileName(e.Tile))
	case EventCrashed:
		return fmt.Sprintf("Gate %d crashes.", e.Tile)
	case EventGameOver:
		return fmt.Sprintf("The game is won by %v.", e.Winners)
	}
	sentence, ok := sentences[e.Kind]
	switch {
	case !ok:
		return "Nothing happens."
	case sentence.fields == "":
		return sentence.text
	case sentence.fields == "seat":
		return fmt.Sprintf(sentence.text, e.Seat)
	default:
		return fmt.Sprintf(sentence.text, e.Seat, e.Card)
	}
}

var questions = map[Phase]string{
	PhaseDumping: "dump again or redraw",
	PhaseRedrawn: "take an action",
	PhaseWindow:  "stop or pass",
	PhaseFollow:  "follow an arrow",
	PhaseLeap:    "set out a card",
	PhaseOwed:    "play an owed card",
	PhaseArrest:  "arrest or end the turn",

	PhaseLate:        "dump or end the turn",
	PhaseLateDumping: "dump again or redraw",
}

func tileName(tile int) string {
	if tile == TRA {
		return "the TRA"
	}
	return fmt.Sprintf("gate %d", tile)
}

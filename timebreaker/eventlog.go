package timebreaker

import (
	"github.com/heistgames/heistgames/internal/game/dealing"
	"github.com/heistgames/heistgames/internal/game/eventlist"
)

// eventLog collects events, and carries the dealer if there is one. A nil log
// drops the events, and its helpers for frequent ones then build nothing.
type eventLog struct {
	events eventlist.List[Event]
	desk   *dealing.Desk
}

// hasDealer reports whether a dealer decides the next draw.
func (l *eventLog) hasDealer() bool { return l != nil && l.desk.Asking() }

func (l *eventLog) add(e Event) {
	if l != nil {
		*l.events.Next() = e
	}
}

func (l *eventLog) seat(kind EventKind, seat uint8) {
	if l != nil {
		*l.events.Next() = Event{Kind: kind, Seat: int(seat)}
	}
}

func (l *eventLog) card(kind EventKind, seat uint8, card Card) {
	if l != nil {
		*l.events.Next() = Event{Kind: kind, Seat: int(seat), Card: card}
	}
}

func (l *eventLog) asked(seat uint8, phase Phase) {
	if l != nil {
		*l.events.Next() = Event{Kind: EventAsked, Seat: int(seat), Phase: phase}
	}
}

func (l *eventLog) played(seat uint8, a Action) {
	if l != nil {
		*l.events.Next() = Event{Kind: EventPlayed, Seat: int(seat), Card: a.Card(), Action: a}
	}
}

func (l *eventLog) moved(kind EventKind, seat, from, to uint8, cause Cause) {
	if l != nil {
		*l.events.Next() = Event{Kind: kind, Seat: int(seat), From: int(from), Tile: int(to), Cause: cause}
	}
}

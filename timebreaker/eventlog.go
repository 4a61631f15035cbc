package timebreaker

import "github.com/heistgames/heistgames/internal/game/dealing"

// eventLog collects events, and carries the dealer if there is one. A nil log
// drops the events, and its helpers for frequent ones then build nothing.
type eventLog struct {
	events []Event
	desk   *dealing.Desk
}

// hasDealer reports whether a dealer decides the next draw.
func (l *eventLog) hasDealer() bool { return l != nil && l.desk.Asking() }

// next adds an event, to be filled in where it lies. It does not use append,
// which would move a caller's room for the events from the stack to the heap.
func (l *eventLog) next() *Event {
	n := len(l.events)
	if n == cap(l.events) {
		grown := make([]Event, 2*n+usualEvents)
		copy(grown, l.events)
		l.events = grown
	}
	l.events = l.events[:n+1]
	return &l.events[n]
}

// usualEvents is room for what nearly every action tells.
const usualEvents = 8

// list returns a copy of the events that has no room to spare.
func (l *eventLog) list() []Event {
	events := l.events
	list := make([]Event, len(events))
	copy(list, events)
	return list
}

func (l *eventLog) add(e Event) {
	if l != nil {
		*l.next() = e
	}
}

func (l *eventLog) seat(kind EventKind, seat uint8) {
	if l != nil {
		*l.next() = Event{Kind: kind, Seat: int(seat)}
	}
}

func (l *eventLog) card(kind EventKind, seat uint8, card Card) {
	if l != nil {
		*l.next() = Event{Kind: kind, Seat: int(seat), Card: card}
	}
}

func (l *eventLog) asked(seat uint8, phase Phase) {
	if l != nil {
		*l.next() = Event{Kind: EventAsked, Seat: int(seat), Phase: phase}
	}
}

func (l *eventLog) played(seat uint8, a Action) {
	if l != nil {
		*l.next() = Event{Kind: EventPlayed, Seat: int(seat), Card: a.Card(), Action: a}
	}
}

func (l *eventLog) moved(kind EventKind, seat, from, to uint8, cause Cause) {
	if l != nil {
		*l.next() = Event{Kind: kind, Seat: int(seat), From: int(from), Tile: int(to), Cause: cause}
	}
}

package breakthesafe

import "github.com/heistgames/heistgames/internal/game/dealing"

// eventLog collects events, and carries the dealer if there is one. A nil log
// drops the events, and its helpers for frequent ones then build nothing.
type eventLog struct {
	events []Event
	desk   *dealing.Desk
}

// hasDealer reports whether a dealer decides the next draw.
func (l *eventLog) hasDealer() bool { return l != nil && l.desk.Asking() }

// next adds an event, to be filled in where it lies. It does not append to the
// list, which would move a caller's room for the events from the stack to the heap.
func (l *eventLog) next(kind EventKind) *Event {
	n := len(l.events)
	if n == cap(l.events) {
		l.events = append(make([]Event, 0, 2*n+usualEvents), l.events...)
	}
	l.events = l.events[:n+1]
	l.events[n] = Event{Kind: kind}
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
		*l.next(e.Kind) = e
	}
}

func (l *eventLog) seat(kind EventKind, seat uint8) {
	if l != nil {
		l.next(kind).Seat = int(seat)
	}
}

func (l *eventLog) tool(kind EventKind, seat uint8, tool Tool) {
	if l != nil {
		e := l.next(kind)
		e.Seat, e.Tool = int(seat), tool
	}
}

func (l *eventLog) asked(seat uint8, phase Phase) {
	if l != nil {
		e := l.next(EventAsked)
		e.Seat, e.Phase = int(seat), phase
	}
}

func (l *eventLog) rolled(seat uint8, face Face, pips uint8) {
	if l != nil {
		e := l.next(EventRolled)
		e.Seat, e.Face, e.Amount = int(seat), face, int(pips)
	}
}

func (l *eventLog) sent(seat, to uint8, tool Tool) {
	if l != nil {
		e := l.next(EventSent)
		e.Seat, e.Target, e.Tool = int(seat), int(to), tool
	}
}

func (l *eventLog) moved(kind EventKind, seat uint8, from, to Place, path Path) {
	if l != nil {
		e := l.next(kind)
		e.Seat, e.From, e.Place, e.Path = int(seat), from, to, path
	}
}

func (l *eventLog) patrol(kind EventKind, p Patrol, at Place, steps int) {
	if l != nil {
		e := l.next(kind)
		e.Patrol, e.Place, e.Amount = p, at, steps
	}
}

package timebreaker

// eventLog collects events. A nil log drops them. The helpers for frequent
// events build nothing when it is nil.
type eventLog []Event

func (l *eventLog) add(e Event) {
	if l != nil {
		*l = append(*l, e)
	}
}

// next adds an event to be filled in where it lies, which is quicker than copying one there.
func (l *eventLog) next(kind EventKind) *Event {
	*l = append(*l, Event{})
	e := &(*l)[len(*l)-1]
	e.Kind = kind
	return e
}

func (l *eventLog) seat(kind EventKind, seat uint8) {
	if l != nil {
		l.next(kind).Seat = int(seat)
	}
}

func (l *eventLog) card(kind EventKind, seat uint8, card Card) {
	if l != nil {
		e := l.next(kind)
		e.Seat, e.Card = int(seat), card
	}
}

func (l *eventLog) asked(seat uint8, phase Phase) {
	if l != nil {
		e := l.next(EventAsked)
		e.Seat, e.Phase = int(seat), phase
	}
}

func (l *eventLog) played(seat uint8, a Action) {
	if l != nil {
		e := l.next(EventPlayed)
		e.Seat, e.Card, e.Action = int(seat), a.Card(), a
	}
}

func (l *eventLog) moved(kind EventKind, seat, from, to uint8, cause Cause) {
	if l != nil {
		e := l.next(kind)
		e.Seat, e.From, e.Tile, e.Cause = int(seat), int(from), int(to), cause
	}
}

package timebreaker

// eventLog collects events. A nil log drops them. The helpers for frequent
// events build nothing when it is nil.
type eventLog []Event

func (l *eventLog) add(e Event) {
	if l != nil {
		*l = append(*l, e)
	}
}

func (l *eventLog) seat(kind EventKind, seat uint8) {
	if l != nil {
		*l = append(*l, Event{Kind: kind, Seat: int(seat)})
	}
}

func (l *eventLog) card(kind EventKind, seat uint8, card Card) {
	if l != nil {
		*l = append(*l, Event{Kind: kind, Seat: int(seat), Card: card})
	}
}

func (l *eventLog) asked(seat uint8, phase Phase) {
	if l != nil {
		*l = append(*l, Event{Kind: EventAsked, Seat: int(seat), Phase: phase})
	}
}

func (l *eventLog) played(seat uint8, a Action) {
	if l != nil {
		*l = append(*l, Event{Kind: EventPlayed, Seat: int(seat), Card: a.Card(), Action: a})
	}
}

func (l *eventLog) moved(kind EventKind, seat, from, to uint8, cause Cause) {
	if l != nil {
		*l = append(*l, Event{Kind: kind, Seat: int(seat), From: int(from), Tile: int(to), Cause: cause})
	}
}

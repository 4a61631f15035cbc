package heist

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

func (l *eventLog) code(kind EventKind, seat uint8, slot int, value uint8) {
	if l != nil {
		*l = append(*l, Event{Kind: kind, Seat: int(seat), Slot: slot, Value: int(value)})
	}
}

func (l *eventLog) dial(amount int, dial uint8) {
	if l != nil {
		*l = append(*l, Event{Kind: EventDialTurned, Amount: amount, Dial: int(dial)})
	}
}

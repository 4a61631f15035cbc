package breakthesafe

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

func (l *eventLog) asked(seat uint8, phase Phase) {
	if l != nil {
		*l = append(*l, Event{Kind: EventAsked, Seat: int(seat), Phase: phase})
	}
}

func (l *eventLog) rolled(seat uint8, face Face, pips uint8) {
	if l != nil {
		*l = append(*l, Event{Kind: EventRolled, Seat: int(seat), Face: face, Amount: int(pips)})
	}
}

func (l *eventLog) sent(seat, to uint8, tool Tool) {
	if l != nil {
		*l = append(*l, Event{Kind: EventSent, Seat: int(seat), Target: int(to), Tool: tool})
	}
}

func (l *eventLog) moved(kind EventKind, seat uint8, from, to Place, path Path) {
	if l != nil {
		*l = append(*l, Event{Kind: kind, Seat: int(seat), From: from, Place: to, Path: path})
	}
}

func (l *eventLog) patrol(kind EventKind, p Patrol, b *Board, step uint16, steps int) {
	if l != nil {
		*l = append(*l, Event{Kind: kind, Patrol: p, Place: b.nodes[b.routes[p.index()].spaces[step]].place, Amount: steps})
	}
}

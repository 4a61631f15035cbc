package breakthesafe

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

func (l *eventLog) patrol(kind EventKind, p Patrol, b *Board, step uint16, steps int) {
	if l != nil {
		e := l.next(kind)
		e.Patrol, e.Place, e.Amount = p, b.nodes[b.routes[p.index()].spaces[step]].place, steps
	}
}

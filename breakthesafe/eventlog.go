package breakthesafe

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

func (l *eventLog) tool(kind EventKind, seat uint8, tool Tool) {
	if l != nil {
		*l.events.Next() = Event{Kind: kind, Seat: int(seat), Tool: tool}
	}
}

func (l *eventLog) asked(seat uint8, phase Phase) {
	if l != nil {
		*l.events.Next() = Event{Kind: EventAsked, Seat: int(seat), Phase: phase}
	}
}

func (l *eventLog) rolled(seat uint8, face Face, pips uint8) {
	if l != nil {
		*l.events.Next() = Event{Kind: EventRolled, Seat: int(seat), Face: face, Amount: int(pips)}
	}
}

func (l *eventLog) sent(seat, to uint8, tool Tool) {
	if l != nil {
		*l.events.Next() = Event{Kind: EventSent, Seat: int(seat), Target: int(to), Tool: tool}
	}
}

func (l *eventLog) moved(kind EventKind, seat uint8, from, to Place, path Path) {
	if l != nil {
		*l.events.Next() = Event{Kind: kind, Seat: int(seat), From: from, Place: to, Path: path}
	}
}

func (l *eventLog) patrol(kind EventKind, p Patrol, at Place, steps int) {
	if l != nil {
		*l.events.Next() = Event{Kind: kind, Patrol: p, Place: at, Amount: steps}
	}
}

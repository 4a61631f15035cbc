package heistgames

import (
	"context"
	"iter"

	"github.com/heistgames/heistgames/internal/game/sight"
)

// Entry is one step of a match as one seat sees it. It is safe to send to that
// seat whole, and it shares no memory with the match.
type Entry[A, E, V any] struct {
	Index  int  `json:"index"`           // 0 for the opening view
	Undo   bool `json:"undo,omitempty"`  // the last listed action was taken back
	Action A    `json:"action,omitzero"` // what was done, which is public; none at the opening or an undo
	Seat   int  `json:"seat"`            // who did it; -1 at the opening, an undo or a tick
	Events []E  `json:"events"`          // what happened; none at the opening or an undo
	View   V    `json:"view"`            // the table afterwards
	Legal  []A  `json:"legal"`           // the seat's actions, if it is to move
}

// Watch streams the entries for seat, or for a [Spectator], from index from.
// To resume, pass the last index seen plus one. It waits for entries that have
// not happened yet, and ends only with ctx, since an undo can follow the end
// of the game. A slow watcher neither blocks play nor misses an entry.
func (m *Match[S, A, E, V]) Watch(ctx context.Context, seat, from int) iter.Seq[Entry[A, E, V]] {
	return func(yield func(Entry[A, E, V]) bool) {
		for next := max(from, 0); ctx.Err() == nil; {
			steps, grown := m.stepsBeyond(next)
			if grown != nil {
				select {
				case <-grown:
				case <-ctx.Done():
				}
				continue
			}
			for s := steps.stateAt(max(next-1, 0)); next < len(steps); next++ {
				var entry Entry[A, E, V]
				s, entry = entryAfter(steps, s, next, seat)
				if ctx.Err() != nil {
					return
				}
				if !yield(entry) {
					return
				}
			}
		}
	}
}

// Entry returns one entry for seat without waiting. It reports false if there
// is none with that index.
func (m *Match[S, A, E, V]) Entry(seat, index int) (Entry[A, E, V], bool) {
	steps := m.stepsSoFar()
	if index < 0 || index >= len(steps) {
		return Entry[A, E, V]{}, false
	}
	_, entry := entryAfter(steps, steps.stateAt(max(index-1, 0)), index, seat)
	return entry, true
}

// StateAt returns the state after an entry. It holds every secret. It reports
// false if there is no entry with that index.
func (m *Match[S, A, E, V]) StateAt(index int) (s S, ok bool) {
	m.lock()
	steps, latest := m.steps, m.state
	m.mu.Unlock()
	switch {
	case index < 0 || index >= len(steps):
		return s, false
	case index == len(steps)-1:
		return latest, true
	}
	return steps.stateAt(index), true
}

func (m *Match[S, A, E, V]) stepsSoFar() history[S, A, E, V] {
	m.lock()
	defer m.mu.Unlock()
	return m.steps
}

// stepsBeyond returns the steps if they include index, or else a channel that
// closes when there is one more.
func (m *Match[S, A, E, V]) stepsBeyond(index int) (history[S, A, E, V], <-chan struct{}) {
	m.lock()
	defer m.mu.Unlock()
	if index < len(m.steps) {
		return m.steps, nil
	}
	if m.grown == nil {
		m.grown = make(chan struct{})
	}
	return nil, m.grown
}

// entryAfter takes step index from the state before it.
func entryAfter[S State[S, A, E, V], A comparable, E Event[E], V any](
	steps history[S, A, E, V], s S, index, seat int,
) (S, Entry[A, E, V]) {
	entry := Entry[A, E, V]{Index: index, Seat: Spectator}
	var events []E
	switch steps[index].kind {
	case opening:
	case undo:
		s, entry.Undo = steps.stateAt(index), true
	case decision, tick:
		entry.Action = steps[index].action
		if steps[index].kind == decision {
			entry.Seat = s.ToMove()
		}
		s, events, _ = s.Apply(entry.Action) // accepted once, so accepted again
	}
	entry.Events, entry.View, entry.Legal = sight.Of(seat, events, s)
	return s, entry
}

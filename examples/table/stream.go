package main

import (
	"context"
	"net/http"
	"time"

	"github.com/heistgames/heistgames"
)

const (
	pingEvery  = 15 * time.Second // lets a page notice a dead connection
	logEntries = 400              // how much of the past a new stream is told
)

// sender writes one server-sent event.
type sender func(event string, data any) error

// info describes a table to one link.
type info struct {
	Game    string   `json:"game"`
	Deal    int      `json:"deal"`
	Players []player `json:"players"`
	Seats   []int    `json:"seats"` // those that the link plays
	Watch   string   `json:"watch"`
	Replay  bool     `json:"replay"`
	StepMs  int64    `json:"stepMs"`
	WaitMs  int64    `json:"waitMs"`
	Board   any      `json:"board"`
}

// frame is one entry of a match, with what a page needs to draw it.
type frame[A, E, V any] struct {
	heistgames.Entry[A, E, V]
	Scene    any   `json:"scene"`
	Forced   bool  `json:"forced"` // the one legal action will be played unasked
	Undoable bool  `json:"undoable"`
	Halted   bool  `json:"halted"`
	AgeMs    int64 `json:"ageMs"` // how long the table has waited for the mover
}

// moment is an entry without its view: enough for a log.
type moment[E any] struct {
	Index  int  `json:"index"`
	Undo   bool `json:"undo,omitempty"`
	Events []E  `json:"events"`
}

func (t *table[S, A, E, V]) info(l *link) info { return t.infoOf(t.latest(), l) }

func (t *table[S, A, E, V]) infoOf(d *deal[S, A, E, V], l *link) info {
	return info{
		Game: t.game.name, Deal: d.number, Players: t.players, Seats: l.seats, Watch: l.watch, Replay: t.replay,
		StepMs: t.pace.step.Milliseconds(), WaitMs: t.pace.wait.Milliseconds(), Board: t.game.board(d.State()),
	}
}

// stream sends the present and then each new entry, deal after deal, until
// ctx or the table ends. A page that reconnects needs no memory of its own.
func (t *table[S, A, E, V]) stream(ctx context.Context, l *link, send sender) {
	t.addWatchers(1)
	defer t.addWatchers(-1)
	for ctx.Err() == nil && t.ctx.Err() == nil {
		if t.streamDeal(ctx, t.latest(), l, send) != nil {
			return
		}
	}
}

func (t *table[S, A, E, V]) streamDeal(ctx context.Context, d *deal[S, A, E, V], l *link, send sender) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(d.ctx, cancel)()

	// A shared screen watches as a spectator, and asks for a hand when its owner is ready.
	seat := heistgames.Spectator
	if len(l.seats) == 1 {
		seat = l.seats[0]
	}
	next := d.Index()
	start := map[string]any{"info": t.infoOf(d, l), "past": d.moments(max(next-logEntries, 0), next)}
	if err := send("start", start); err != nil {
		return err
	}
	for ctx.Err() == nil {
		spell, cancel := context.WithTimeout(ctx, pingEvery)
		for entry := range d.Watch(spell, seat, next) {
			f, err := t.frameOf(d, l, entry)
			if err == nil {
				err = send("frame", f)
			}
			if err != nil {
				cancel()
				return err
			}
			next++
		}
		cancel()
		if err := send("ping", next-1); err != nil {
			return err
		}
	}
	return nil
}

// addWatchers counts streams. A table plays on only while it has one.
func (t *table[S, A, E, V]) addWatchers(n int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	before := t.watchers
	if t.watchers += n; before == 0 || t.watchers == 0 {
		t.change()
	}
}

// entry returns one frame. Another seat's is refused until the match is over.
func (t *table[S, A, E, V]) entry(l *link, number, seat, index int) (any, error) {
	d, err := t.find(number)
	if err != nil {
		return nil, err
	}
	if seat != heistgames.Spectator && !l.holds(seat) && !t.replay && !d.State().Over() {
		return nil, refuse(http.StatusForbidden, "this link does not play seat %d", seat)
	}
	entry, ok := d.Entry(seat, index)
	if !ok {
		return nil, refuse(http.StatusNotFound, "the table has no entry %d of deal %d", index, number)
	}
	return t.frameOf(d, l, entry)
}

func (t *table[S, A, E, V]) frameOf(
	d *deal[S, A, E, V], l *link, entry heistgames.Entry[A, E, V],
) (frame[A, E, V], error) {
	scene, err := t.game.scene(entry.View, entry.Legal)
	forced := len(entry.Legal) == 1 && t.timingAt(entry).forced()
	t.mu.Lock()
	defer t.mu.Unlock()
	return frame[A, E, V]{
		Entry: entry, Scene: scene, Forced: forced, Undoable: len(l.seats) > 0 && t.undoable(d),
		Halted: entry.Index >= maxEntries && d.halted(), AgeMs: time.Since(t.since).Milliseconds(),
	}, err
}

// history returns the whole match as a spectator saw it.
func (t *table[S, A, E, V]) history() any {
	d := t.latest()
	return d.moments(0, d.Index()+1)
}

// moments returns the public part of the entries from index from up to end.
func (d *deal[S, A, E, V]) moments(from, end int) []moment[E] {
	past := make([]moment[E], 0, end-from)
	for entry := range d.Watch(d.ctx, heistgames.Spectator, from) {
		if entry.Index < end {
			past = append(past, moment[E]{entry.Index, entry.Undo, entry.Events})
		}
		if entry.Index >= end-1 {
			break
		}
	}
	return past
}

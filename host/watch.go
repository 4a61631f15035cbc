package host

import (
	"context"
	"slices"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
)

// How much of the past a new watch is told, at most.
const (
	pastEntries = 400
	pastEvents  = 4000
)

// UpdateKind says what an [Update] brings. Ignore a kind that you do not know.
type UpdateKind string

// The kinds of update.
const (
	Started    UpdateKind = "started"    // the watch or a rematch has begun: Past, and the latest Frame
	Advanced   UpdateKind = "advanced"   // the next Frame
	Rearranged UpdateKind = "rearranged" // someone came or went, or a hold or a fault began or ended; no new entry
	Gone       UpdateKind = "gone"       // the table was deleted or has expired; the watch ends
)

// Update is news of a table. It is safe to send to its link whole, as JSON.
type Update struct {
	Kind  UpdateKind      `json:"kind"`
	Info  Info            `json:"info"`
	Frame Frame           `json:"frame"`          // the latest
	Past  []catalog.Entry `json:"past,omitempty"` // for a log, the last entries before Frame as a spectator saw them, less the silent ticks
}

// Watch sends the present and then all that happens, deal after deal. It closes
// the channel when ctx, the table or the host ends. A slow reader holds up
// nobody. It misses no frame of a deal that has started for it, and then starts
// on the present one. A link may have 16 watches.
//
// A link with one seat gets that seat's frames. Any other gets a spectator's,
// so a shared screen asks [Link.Frame] for a hand when its owner is ready.
func (l Link) Watch(ctx context.Context) (<-chan Update, error) {
	t, g, err := l.open()
	if err != nil {
		return nil, err
	}
	seated, err := t.join(g)
	if err != nil {
		l.host.release(t.slot)
		return nil, err
	}
	callers := ctx
	ctx, cancel := context.WithCancel(ctx)
	unlink := context.AfterFunc(t.ctx, cancel)
	w := &watch{ctx: ctx, table: t, grant: g, seat: heistgames.Spectator, seated: seated, updates: make(chan Update)}
	if len(g.seats) == 1 {
		w.seat = g.seats[0]
	}
	go func() {
		w.run()
		unlink()
		cancel()
		t.leave(g)
		l.host.release(t.slot)
		w.sayIfGone(callers)
		close(w.updates)
	}()
	return w.updates, nil
}

// join takes the mutex, and reports what seat does.
func (t *table) join(g grant) (seated bool, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.watchers[g.token] >= maxWatchers {
		return false, refuse(ErrCrowded, "this link already has %d watchers", maxWatchers)
	}
	t.rearrange(func() {
		t.watchers[g.token]++
		seated = t.seat(g)
	})
	t.host.mu.Lock()
	defer t.host.mu.Unlock()
	t.slot.changed = time.Now() // a table is not deleted just as someone returns to it
	return seated, nil
}

// seat notes that a link's people have joined, and gives them back their seats.
// It reports false if the store fails, which does not keep them from watching.
func (t *table) seat(g grant) bool {
	seats := slices.Clone(t.deal.Seats)
	for _, seat := range g.seats {
		seats[seat].Joined, seats[seat].Bot = true, ""
	}
	return t.reseat(seats) == nil
}

// leave takes the mutex.
func (t *table) leave(g grant) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.rearrange(func() {
		t.watchers[g.token]--
		if t.watchers[g.token] == 0 {
			delete(t.watchers, g.token)
		}
		if t.heldBy == g.token {
			t.heldBy = ""
		}
	})
}

// watch is one stream of updates.
type watch struct {
	ctx     context.Context
	table   *table
	grant   grant
	seat    int
	seated  bool             // its join has been stored
	retry   <-chan time.Time // of the join, if not
	updates chan Update

	// What has been sent.
	deal    *deal
	latest  catalog.Entry
	version int
}

func (w *watch) run() {
	for t := w.table; w.ctx.Err() == nil; {
		t.mu.Lock()
		// The last frames of a deal come before the start of the next.
		d := t.deal
		if w.deal != nil && w.latest.Index < w.deal.match.Index() {
			d = w.deal
		}
		s, version, news, behind := t.snapshot(d, w.grant), t.version, t.news, d != t.deal
		var past []int
		if d != w.deal {
			past = d.past(s.index)
		}
		t.mu.Unlock()

		if d != w.deal {
			w.latest, _ = d.match.Entry(w.seat, s.index)
			w.send(Update{Kind: Started, Info: s.info, Frame: s.frame(w.latest), Past: d.seenAt(past)})
			w.deal, w.version = d, version
		}
		for entry := range d.entries(w.seat, w.latest.Index+1, s.index) {
			w.latest = entry
			if !w.send(Update{Kind: Advanced, Info: s.info, Frame: s.frame(entry)}) {
				return
			}
		}
		if version != w.version {
			w.send(Update{Kind: Rearranged, Info: s.info, Frame: s.frame(w.latest)})
		}
		w.version = version
		if !behind {
			w.await(news)
		}
	}
}

// await returns when there may be news. It also tries again a join that could not be stored.
func (w *watch) await(news <-chan struct{}) {
	if !w.seated && w.retry == nil {
		w.retry = time.After(retryAfter)
	}
	select {
	case <-news:
	case <-w.ctx.Done():
	case <-w.retry:
		w.retry = nil
		w.table.mu.Lock()
		defer w.table.mu.Unlock()
		w.table.rearrange(func() { w.seated = w.table.seat(w.grant) })
	}
}

func (w *watch) send(u Update) bool {
	select {
	case w.updates <- u:
		return true
	case <-w.ctx.Done():
		return false
	}
}

// past returns the indexes of what a log tells before entry end.
func (d *deal) past(end int) []int {
	last, _ := slices.BinarySearch(d.told, end)
	first, events := last, 0
	for first > max(0, last-pastEntries) {
		index := d.told[first-1]
		events += d.events[index] - d.eventsBefore(index)
		if events > pastEvents {
			break
		}
		first--
	}
	return d.told[first:last]
}

// seenAt returns a spectator's entries. It needs no mutex.
func (d *deal) seenAt(indexes []int) (entries []catalog.Entry) {
	for _, index := range indexes {
		entry, _ := d.match.Entry(heistgames.Spectator, index)
		entries = append(entries, entry)
	}
	return entries
}

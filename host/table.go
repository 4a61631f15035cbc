package host

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
)

// table seats the same players for one deal after another, while it is in
// memory. Its methods need the mutex unless they say that they take it.
type table struct {
	host       *Host
	slot       *slot
	pace, wait time.Duration
	ctx        context.Context // ends when the table leaves memory
	cancel     context.CancelFunc

	mu       sync.Mutex
	deal     *deal
	previous *deal          // kept so that a quick rematch costs nobody their download
	watchers map[string]int // by token
	heldBy   string         // the token that has paused the table, if any
	fault    error          // why the last write failed, if it did

	turn    *turn
	overdue int           // the seat whose turn a bot is finishing since its time ran out, or nobody
	version int           // rises whenever an Info would differ, but by a move
	news    chan struct{} // closed when there is anything new to watch
}

const nobody = -1

// turn is one spell of waiting for a decision. It never changes.
type turn struct {
	asked catalog.Entry // the mover's; its ToMove is -1 if there is none
	since time.Time
	ctx   context.Context // ends with the spell
	end   context.CancelFunc
}

// startTable needs the host's mutex instead.
func (h *Host) startTable(s *slot, present, previous *deal) *table {
	t := &table{
		host: h, slot: s, pace: h.opts.Pace, wait: h.opts.Wait,
		deal: present, previous: previous, watchers: map[string]int{}, news: make(chan struct{}), overdue: nobody,
	}
	switch present.Speed {
	case Slow:
		t.pace, t.wait = t.pace*2, t.wait*2
	case Fast:
		t.pace, t.wait = t.pace/2, t.wait*3/4
	}
	t.ctx, t.cancel = context.WithCancel(h.ctx)
	t.restartTurn()
	h.running.Go(t.autoplay)
	if present.realTime {
		h.running.Go(t.runClock)
	}
	return t
}

// restartTurn starts the wait for the present decision from nothing.
func (t *table) restartTurn() {
	if t.turn != nil {
		t.turn.end()
	}
	match := t.deal.match
	t.turn = &turn{since: time.Now()}
	t.turn.asked, _ = match.Entry(match.ToMove(), match.Index())
	t.turn.ctx, t.turn.end = context.WithCancel(t.ctx)
	if t.turn.asked.ToMove != t.overdue && t.turn.asked.Timing != catalog.Window {
		t.overdue = nobody
	}
}

// present reports whether the link of a seat is watching.
func (t *table) present(seat int) bool { return t.watchers[t.deal.tokenOf(seat)] > 0 }

// announce wakes the watchers.
func (t *table) announce() {
	close(t.news)
	t.news = make(chan struct{})
}

// running reports whether the table moves and keeps time by itself.
func (t *table) running() bool {
	return len(t.watchers) > 0 && t.heldBy == "" && !t.deal.finished() && t.deal.awaited() == nil
}

// rearrange makes a change to who is there, rather than to the match. The wait
// for a decision starts again only if it stops or resumes, or changes hands.
func (t *table) rearrange(do func()) {
	moversBot := func() string {
		if seat := t.turn.asked.ToMove; seat >= 0 {
			return t.deal.Seats[seat].Bot
		}
		return ""
	}
	wasRunning, hadBot := t.running(), moversBot()
	do()
	if t.running() != wasRunning || moversBot() != hadBot {
		t.restartTurn()
	}
	t.version++
	t.announce()
}

// write stores a record, and tells the watchers when the store fails or recovers.
func (t *table) write(d *deal, record any, over bool) error {
	if t.host.ctx.Err() != nil {
		return ErrClosed
	}
	if t.ctx.Err() != nil {
		return errNoTable
	}
	err := t.host.write(t.slot, d, record, over)
	if (err == nil) != (t.fault == nil) {
		t.version++
		t.announce()
		if err != nil {
			t.host.opts.Logger.Error("a table waits for its store", "err", err)
		}
	}
	t.fault = err
	return err
}

// commit stores a change that has been checked, and only then makes it.
func (t *table) commit(c change) error {
	d := t.deal
	c.At = d.match.Index()
	wasFinished := d.finished()
	if err := t.write(d, c, wasFinished); err != nil {
		return err
	}
	if err := d.apply(c); err != nil {
		return err
	}
	ended := d.finished() && !wasFinished
	if ended {
		// The head says so only now. If this fails, the table is merely kept for longer.
		_ = t.host.write(t.slot, d, change{At: d.match.Index(), Seats: d.Seats}, true)
	}
	switch {
	case c.timedOut:
		t.overdue = t.turn.asked.ToMove
	case c.Undo || c.Chosen && t.turn.asked.ToMove == t.overdue:
		t.overdue = nobody // they are back
	}
	if c.Play != "" || c.Undo || ended {
		t.restartTurn()
	}
	t.announce()
	return nil
}

// current returns the deal if it has that number and is not a replay.
func (t *table) current(number int) (*deal, error) {
	switch {
	case number != t.deal.number:
		return nil, fmt.Errorf("%w: the table is at deal %d", heistgames.ErrStale, t.deal.number)
	case t.deal.Replay:
		return nil, refuse(ErrForbidden, "a loaded match can only be stepped through")
	}
	return t.deal, nil
}

// find returns the present deal or the one before.
func (t *table) find(number int) (*deal, error) {
	switch {
	case number == t.deal.number:
		return t.deal, nil
	case t.previous != nil && number == t.previous.number:
		return t.previous, nil
	}
	return nil, refuse(ErrNotFound, "the table keeps no deal %d", number)
}

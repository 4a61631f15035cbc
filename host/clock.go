package host

import (
	"time"

	"github.com/heistgames/heistgames"
)

// A running clock is looked at on every beat. A gap of more than stall means
// that the server slept or hung, so that nobody could play, and costs one beat.
const (
	beat  = 100 * time.Millisecond
	stall = 500 * time.Millisecond
)

// clock measures the time in which a table could be played.
type clock struct {
	runs   bool // as of the last look
	looked time.Time
	owed   time.Duration // measured, and not yet told to the game

	// What is owed lapses with a rematch or an undo.
	deal     *deal
	undoneAt int
}

// runClock passes real time to the game until the table leaves memory. It takes the mutex.
func (t *table) runClock() {
	var c clock
	for t.ctx.Err() == nil {
		var next <-chan time.Time
		t.mu.Lock()
		c.measure(t)
		c.charge(t)
		if c.runs {
			next = time.After(min(beat, t.deal.toWholeSecond()-c.owed-time.Since(c.looked)))
		}
		news := t.news
		t.mu.Unlock()
		select {
		case <-next:
		case <-news:
		case <-t.ctx.Done():
		}
	}
}

func (c *clock) measure(t *table) {
	now := time.Now()
	switch gap := now.Sub(c.looked); {
	case c.deal != t.deal || c.undoneAt != t.deal.undoneAt:
		c.deal, c.undoneAt, c.owed = t.deal, t.deal.undoneAt, 0
	case c.runs && gap > stall:
		c.owed += beat
	case c.runs:
		c.owed += gap
	}
	c.looked, c.runs = now, t.clockRuns()
}

// charge ticks as the clock reaches a whole second, so that a display shows
// each one once, and for the odd part of a second when it stops.
func (c *clock) charge(t *table) {
	for !t.deal.finished() {
		due := t.deal.toWholeSecond()
		if !c.runs {
			due = min(due, c.owed.Truncate(time.Millisecond))
		}
		if c.owed < due {
			return
		}
		action, ok := t.deal.match.ClockAction(due)
		if !ok || t.commit(change{Tick: action}) != nil {
			c.lapse(due)
			return
		}
		c.owed -= due
	}
}

// lapse forgets time that could not be stored, in which nobody could move
// either. A running clock tries its tick again after a while.
func (c *clock) lapse(due time.Duration) {
	c.owed = 0
	if c.runs {
		c.owed = due - retryAfter
	}
}

// clockRuns is true from the first move on, unless the table or the mover has stopped.
func (t *table) clockRuns() bool {
	if !t.running() || t.deal.depth == 0 {
		return false
	}
	mover := t.turn.asked.ToMove
	p := t.deal.Seats[mover]
	dropped := p.Bot == "" && mover != t.overdue && p.Joined && !t.present(mover)
	return !dropped
}

// toWholeSecond returns the next tick's length, which is a second if the game
// does not say what time is left.
func (d *deal) toWholeSecond() time.Duration {
	s, ok := d.match.State().(heistgames.RemainingState)
	if ok && s.Remaining()%time.Second >= time.Millisecond {
		return s.Remaining() % time.Second
	}
	return time.Second
}

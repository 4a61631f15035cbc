package host

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/driver"
)

// retryAfter is how long a table waits before it tries a failing store again.
const retryAfter = time.Second

// timing returns how the table waits for the decision of an entry.
func (d *deal) timing(entry catalog.Entry) catalog.Timing {
	switch {
	case entry.Index == d.first && entry.Timing != catalog.Window:
		return catalog.Choice // the match waits for its first player to arrive
	case entry.Timing == catalog.Opening && d.WaitForMover:
		return catalog.Choice
	}
	return entry.Timing
}

// plan is what the table does if nobody else decides.
type plan struct {
	delay time.Duration // from the start of the turn
	bot   string        // who chooses; with none, it is the last legal action
	timed bool          // the bot moves for a person whose time is up
}

// plan reports false if the table waits for ever.
func (t *table) plan() (plan, bool) {
	if !t.running() {
		return plan{}, false
	}
	d, mover := t.deal, t.turn.asked.ToMove
	timing, seated := d.timing(t.turn.asked), d.Seats[mover].Bot
	usual := d.match.Game().Bots()[0]
	switch {
	case seated != "" && timing == catalog.Window:
		return plan{delay: t.pace / 2, bot: seated}, true
	case seated != "":
		return plan{delay: t.pace, bot: seated}, true
	case timing == catalog.Window:
		return plan{delay: t.wait}, true
	case mover == t.overdue:
		return plan{delay: t.pace, bot: usual, timed: true}, true
	case timing == catalog.Forced:
		return plan{delay: t.pace}, true
	case timing == catalog.Opening:
		return plan{delay: t.wait}, true
	}
	return plan{delay: d.turnTimer(), bot: usual, timed: true}, d.turnTimer() > 0
}

// autoplay makes every move that no person is asked for, until the table
// leaves memory. It takes the mutex.
func (t *table) autoplay() {
	bots := seatedBots{rng: dice.New(secretSeed())}
	for t.ctx.Err() == nil {
		t.mu.Lock()
		d, turn := t.deal, t.turn
		planned, moves := t.plan()
		t.mu.Unlock()
		if !moves {
			bots.release(t.ctx)
			<-turn.ctx.Done()
			continue
		}
		action := turn.asked.Legal[len(turn.asked.Legal)-1]
		if name := planned.bot; name != "" {
			chosen, err := unlessStuck(t.ctx, func() (string, error) { return bots.choose(d, turn, name) })
			if err == nil {
				action = chosen
			} else if turn.ctx.Err() == nil {
				t.host.opts.Logger.Error("a bot failed, and plays its last legal action", "game", d.Game, "bot", name, "err", err)
			}
		}
		// A bot's thinking is part of the delay, so it does not show.
		for due := turn.since.Add(planned.delay); turn.waitUntil(due); due = time.Now().Add(retryAfter) {
			t.playIn(turn, change{Play: action, timedOut: planned.timed})
		}
	}
}

// unlessStuck returns a bot's choice, but leaves behind a bot that goes on after ctx has ended.
func unlessStuck(ctx context.Context, choose func() (string, error)) (string, error) {
	patience, release := driver.Patience(ctx)
	defer release()
	action, err := "", errors.New("called runtime.Goexit")
	done := make(chan struct{})
	go func() {
		defer close(done)
		action, err = choose()
	}()
	select {
	case <-done:
		return action, err
	case <-patience.Done():
		return "", ctx.Err()
	}
}

// waitUntil reports false if the turn ends first.
func (turn *turn) waitUntil(due time.Time) bool {
	select {
	case <-time.After(time.Until(due)):
		return turn.ctx.Err() == nil
	case <-turn.ctx.Done():
		return false
	}
}

// playIn takes the mutex, and plays unless the turn has ended.
func (t *table) playIn(turn *turn, c change) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if turn.ctx.Err() != nil {
		return
	}
	_, err := t.deal.match.Check(turn.asked.ToMove, turn.asked.Index, c.Play)
	if err == nil {
		err = t.commit(c)
	}
	if err != nil && !errors.Is(err, ErrStore) && t.ctx.Err() == nil {
		t.host.opts.Logger.Error("a game refuses an action that it listed", "game", t.deal.Game, "err", err)
	}
}

// seatedBots keeps each bot, and so its memory, for as long as its deal lasts.
type seatedBots struct {
	rng  dice.RNG
	deal *deal
	bots map[seatedBot]catalog.Bot
}

type seatedBot struct {
	seat int
	name string
}

// release asks each bot once more if the game is over, which frees what it holds.
func (b *seatedBots) release(ctx context.Context) {
	if b.deal == nil || !b.deal.match.Over() {
		return
	}
	for _, choose := range b.bots {
		_, _, _ = choose(ctx, &b.rng)
	}
	b.deal, b.bots = nil, nil
}

func (b *seatedBots) choose(d *deal, turn *turn, name string) (action string, err error) {
	defer func() {
		if cause := recover(); cause != nil { // one bot must not end every match
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	if b.deal != d {
		b.deal, b.bots = d, map[seatedBot]catalog.Bot{}
	}
	key := seatedBot{turn.asked.ToMove, name}
	if b.bots[key] == nil {
		seated, err := d.match.Bot(name, key.seat)
		if err != nil {
			return "", err
		}
		b.bots[key] = seated
	}
	_, action, err = b.bots[key](turn.ctx, &b.rng)
	return action, err
}

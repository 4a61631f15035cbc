package host

import (
	"errors"
	"fmt"
	"time"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
)

// retryAfter is how long a table waits before it tries a failing store again.
const retryAfter = time.Second

// timing returns how the table waits for the decision of an entry.
func (d *deal) timing(entry catalog.Entry) catalog.Timing {
	if entry.Index == d.first && entry.Timing != catalog.Window {
		return catalog.Choice // the match waits for its first player to arrive
	}
	return entry.Timing
}

// delay returns how long into the turn the table moves, and false if it never does.
func (t *table) delay() (time.Duration, bool) {
	if !t.running() {
		return 0, false
	}
	timing := t.deal.timing(t.turn.asked)
	isBot := t.deal.Seats[t.turn.asked.ToMove].Bot != ""
	switch {
	case isBot && timing == catalog.Window:
		return t.pace / 2, true
	case isBot, timing == catalog.Forced:
		return t.pace, true
	}
	return t.wait, timing != catalog.Choice
}

// autoplay makes every move that no person is asked for, until the table
// leaves memory. It takes the mutex.
func (t *table) autoplay() {
	bots := seatedBots{rng: dice.New(secretSeed())}
	for t.ctx.Err() == nil {
		t.mu.Lock()
		d, turn, seats := t.deal, t.turn, t.deal.Seats
		delay, moves := t.delay()
		t.mu.Unlock()
		if !moves {
			<-turn.ctx.Done()
			continue
		}
		action := turn.asked.Legal[len(turn.asked.Legal)-1]
		if name := seats[turn.asked.ToMove].Bot; name != "" {
			chosen, err := bots.choose(d, turn, name)
			if err == nil {
				action = chosen
			} else if turn.ctx.Err() == nil {
				t.host.opts.Logger.Error("a bot failed, and plays its last legal action", "game", d.Game, "bot", name, "err", err)
			}
		}
		// A bot's thinking is part of the delay, so it does not show.
		for due := turn.since.Add(delay); turn.waitUntil(due); due = time.Now().Add(retryAfter) {
			t.playIn(turn, action)
		}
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
func (t *table) playIn(turn *turn, action string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if turn.ctx.Err() != nil {
		return
	}
	_, err := t.deal.match.Check(turn.asked.ToMove, turn.asked.Index, action)
	if err == nil {
		err = t.commit(change{Play: action})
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
		b.bots[key], err = d.match.Bot(name, key.seat)
		if err != nil {
			return "", err
		}
	}
	_, action, err = b.bots[key](turn.ctx, &b.rng)
	return action, err
}

// runClock passes real time to the game each second, from the first action on,
// while the table is running. It takes the mutex.
func (t *table) runClock() {
	counted := time.Now()
	every(t.ctx, time.Second, func() {
		elapsed := time.Since(counted).Truncate(time.Millisecond)
		counted = counted.Add(elapsed) // the rest of a millisecond waits for the next tick

		t.mu.Lock()
		defer t.mu.Unlock()
		if !t.running() || t.deal.depth == 0 {
			return
		}
		if action, ok := t.deal.match.ClockAction(elapsed); ok {
			_ = t.commit(change{Tick: action}) // while nobody can move, the clock stands still too
		}
	})
}

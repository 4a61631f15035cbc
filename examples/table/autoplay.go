package main

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// pace is how long the steps that need no click take.
type pace struct {
	step time.Duration // a bot's action, or a forced one
	wait time.Duration // a person's chance to act before the table does
}

// at returns the pace for a speed chosen in the lobby.
func (p pace) at(speed string) (pace, error) {
	switch speed {
	case "", "normal":
		return p, nil
	case "slow":
		return pace{p.step * 2, p.wait * 2}, nil
	case "fast":
		return pace{p.step / 2, p.wait * 3 / 4}, nil
	}
	return p, refuse(http.StatusBadRequest, "speed must be slow, normal or fast")
}

// timing says how long a table waits for a decision. Everyone can see how long
// one took, so a timing must follow from public facts, or from those that the
// action is about to make public. When time is up, the last legal action is played.
type timing int

const (
	timingChoice  timing = iota // a person takes as long as they like
	timingForced                // there is one action, played after a step
	timingOpening               // likewise, but it opens a turn, so a person gets a wait to do it themselves
	timingWindow                // stop or pass: a pass takes the same time with a Stop Time or without
)

func (k timing) forced() bool { return k == timingForced || k == timingOpening }

// timingOf is the timing of a decision whose number of actions is no secret.
func timingOf(actions int, opensTurn bool) timing {
	switch {
	case actions > 1:
		return timingChoice
	case opensTurn:
		return timingOpening
	}
	return timingForced
}

func (t *table[S, A, E, V]) timingAt(entry heistgames.Entry[A, E, V]) timing {
	if entry.Index == 0 {
		return timingChoice // the match waits for its first player to arrive
	}
	return t.game.timing(entry.View, entry.Legal)
}

// autoplay makes every move that no person is asked for, until the table closes.
func (t *table[S, A, E, V]) autoplay() {
	rng := dice.New(secretSeed())
	for t.ctx.Err() == nil {
		t.mu.Lock()
		d, changed, since, watched := t.deal, t.changed, t.since, t.watchers > 0
		seat, at := d.State().ToMove(), d.Index() // ticks take the mutex too, so these agree
		t.mu.Unlock()

		var action A
		var due <-chan time.Time // nil, and so never ready, if there is nothing to do
		if watched && seat >= 0 && at < maxEntries {
			entry, _ := d.Entry(seat, at)
			if a, delay, ok := t.plan(seat, entry, &rng); ok {
				// A bot's thinking is part of the delay, so it does not show.
				action, due = a, time.After(time.Until(since.Add(delay)))
			}
		}
		select {
		case <-due:
			t.mu.Lock()
			if t.changed == changed && !d.halted() {
				if err := t.commit(d, seat, at, action); err != nil {
					slog.Error("closing a table that cannot play on", "game", t.game.name, "err", err)
					t.close()
				}
			}
			t.mu.Unlock()
		case <-changed:
		case <-t.ctx.Done():
		}
	}
}

// plan returns the action to play for seat and its delay, or false to wait for a person.
func (t *table[S, A, E, V]) plan(seat int, entry heistgames.Entry[A, E, V], rng *dice.RNG) (A, time.Duration, bool) {
	last, kind := entry.Legal[len(entry.Legal)-1], t.timingAt(entry)
	if t.players[seat].Sits != sitsBot {
		if kind == timingForced {
			return last, t.pace.step, true
		}
		return last, t.pace.wait, kind != timingChoice
	}
	action, err := t.game.bot(t.ctx, entry.View, entry.Legal, rng)
	if err != nil {
		action = last
		if t.ctx.Err() == nil {
			slog.Error("a bot failed, and plays its last legal action", "game", t.game.name, "err", err)
		}
	}
	if kind == timingWindow {
		return action, t.pace.step / 2, true
	}
	return action, t.pace.step, true
}

// runClock passes real time to the game, from the first action on, while
// anyone is watching.
func (t *table[S, A, E, V]) runClock() {
	counted := time.Now()
	every(t.ctx, time.Second, func() {
		elapsed := time.Since(counted).Truncate(time.Millisecond)
		counted = counted.Add(elapsed) // the rest of a millisecond waits for the next tick

		t.mu.Lock()
		defer t.mu.Unlock()
		d := t.deal
		if t.watchers == 0 || d.depth == 0 || d.halted() {
			return
		}
		if tick, ok := t.game.tick(d.State(), elapsed); ok && d.Apply(tick) == nil && d.State().Over() {
			t.change()
		}
	})
}

// every calls do at each interval until ctx ends.
func every(ctx context.Context, interval time.Duration, do func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			do()
		case <-ctx.Done():
			return
		}
	}
}

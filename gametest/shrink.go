package gametest

import (
	"fmt"
	"slices"
)

// failure is a check that fails at the end of a trace.
type failure[S, A any] struct {
	trace      Trace[S, A]
	check      check[S]
	inspection uint64 // the seed of the check's own choices
	err        error
}

// maxReplays bounds the work of shrinking.
const maxReplays = 500

// shrink drops runs of actions, long ones first, for as long as the same check
// still fails.
func (k *kit[S, A, E, V]) shrink(f failure[S, A]) error {
	f, _ = k.replay(f, f.trace.Actions)
	replays := 0
	for run := len(f.trace.Actions) / 2; run > 0; run = min(run-1, max(run/2, 3)) {
		for at := 0; at+run <= len(f.trace.Actions) && replays < maxReplays; replays++ {
			var shorter bool
			f, shorter = k.replay(f, slices.Concat(f.trace.Actions[:at], f.trace.Actions[at+run:]))
			if !shorter {
				at += max(1, run/2)
			}
		}
	}
	return fmt.Errorf("%s: %w\nafter %v", f.check.name, f.err, f.trace)
}

// replay plays those of the actions that are still accepted, and returns the
// first failure of f's check. If there is none it returns f and false.
func (k *kit[S, A, E, V]) replay(f failure[S, A], actions []A) (failure[S, A], bool) {
	s, err := k.newGame(f.trace.Seed)
	if err != nil {
		return f, false
	}
	var played []A
	for {
		if err := f.check.on(s, f.inspection); err != nil {
			f.trace.Actions, f.err = played, err
			return f, true
		}
		for moved := false; !moved; actions = actions[1:] {
			if len(actions) == 0 {
				return f, false
			}
			refusal := guard(func() error {
				next, err := s.Next(actions[0])
				if err == nil {
					s, played = next, append(played, actions[0])
				}
				return err
			})
			moved = refusal == nil
		}
	}
}

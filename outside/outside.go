// Package outside lets a program in any language play as one of a game's bots.
// The program reads and writes lines of JSON on its standard input and
// output. It is told only what its seat sees, but it is not confined: it runs
// with the rights of the caller.
//
// The program first writes {"format": 1}. It then answers each line whose "kind"
// is "act", with that line's "index" and one of its "legal" actions:
//
//	{"index": 4, "action": "play +3"}
//
// Other lines tell it what happens in the game. [The protocol] describes them.
//
// [The protocol]: https://github.com/heistgames/heistgames/blob/main/docs/outside-bots.md
package outside

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"time"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/driver"
)

const defaultMoveTime = 10 * time.Second

// Options limits a program. A zero field gives its default.
type Options struct {
	// MoveTime is how long it has for each decision; by default 10 s. It has as
	// long to start, but never less than 10 s.
	MoveTime time.Duration
	// MaxProcesses is how many copies of it may run; by default one for each
	// seat of GOMAXPROCS games of the largest size. Each plays one seat at a time.
	// With more seats than that they take turns, and are told each game afresh.
	MaxProcesses int
}

// WithBot returns g with one more bot, which runs command: a program and its
// arguments, with no shell. The name is new to g, and has up to 40 small letters
// and digits, with "-", "_" or "." between. The game must have action ids.
//
// A process starts when a seat first needs one, and goes on to other games. If
// it exits, is late or gives no legal answer, it is ended and that decision
// fails, with an error that quotes the end of its standard error.
//
// stop ends the processes and their children, and waits for that. They also end
// if the calling program does.
func WithBot(g catalog.Game, name string, command []string, opts Options) (_ catalog.Game, stop func(), _ error) {
	switch {
	case len(command) == 0:
		return g, nil, fmt.Errorf("the bot %q has no command", name)
	case opts.MoveTime < 0 || opts.MaxProcesses < 0:
		return g, nil, errors.New("the options MoveTime and MaxProcesses cannot be negative")
	}
	_, seats := g.Players()
	p := &pool{
		name: name, command: slices.Clone(command), moveTime: cmp.Or(opts.MoveTime, defaultMoveTime),
		tokens: make(chan struct{}, cmp.Or(opts.MaxProcesses, seats*runtime.GOMAXPROCS(0))),
	}
	wider, err := driver.WithGuest(g, name, func(seat int) driver.Guest[catalog.Match] { return &guest{pool: p, seat: seat} })
	if err != nil {
		return g, nil, err
	}
	_, err = exec.LookPath(command[0])
	if err != nil {
		return g, nil, fmt.Errorf("the bot %q cannot start: %w", name, err)
	}
	return wider, p.stop, nil
}

package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/driver"
)

// GameError says where a bot failed in a [Tournament]. The same tournament with
// FirstSeed set to Seed and Seeds to 1 repeats the failure.
type GameError struct {
	Seed     uint64
	Rotation int
	Bot      int    // its index among the bots, or -1 if the game itself failed
	Seat     int    // where that bot sat, or -1
	Actions  int    // how many had been played
	Err      error  // the bot's own, a panic, or one that matches ErrIllegalAction
	Stack    string // of a panic
}

// Error names the seed, the bot and the cause.
func (e *GameError) Error() string {
	who := "the game"
	if e.Bot >= 0 {
		who = fmt.Sprintf("bot %d in seat %d", e.Bot, e.Seat)
	}
	return fmt.Sprintf("seed %d, rotation %d, after %d actions: %s: %v", e.Seed, e.Rotation, e.Actions, who, e.Err)
}

// Unwrap returns Err.
func (e *GameError) Unwrap() error { return e.Err }

// game is one game of a tournament. Its worker owns it until done receives.
type game struct {
	GameResult
	done chan error
}

// botIn returns the index of the bot in a seat, and -1 for nobody.
func (g *game) botIn(seat int) int {
	if seat == driver.Nobody {
		return -1
	}
	return g.Bots[seat%len(g.Bots)]
}

// table is where one worker plays its games.
type table[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	driver.Table[S, A, E, V]
	deal     func(seed uint64) (S, error)
	entrants []Entrant[A, E, V]
	opts     TournamentOptions
	rngs     []dice.RNG // one for each seat, then one for throws
}

var errGoexit = errors.New("called runtime.Goexit")

// host plays g and reports on g.done, however the game ends.
func (t *table[S, A, E, V]) host(ctx context.Context, g *game) {
	err := errGoexit
	defer func() {
		stack := ""
		cause := recover()
		if cause != nil {
			err, stack = panicError(cause), string(debug.Stack())
		}
		switch {
		case err == nil:
		case ctx.Err() != nil && stack == "":
			err = ctx.Err()
		default:
			err = &GameError{g.Seed, g.Rotation, g.botIn(t.Busy), t.Busy, g.Actions, err, stack}
		}
		t.End(ctx)
		g.done <- err
	}()
	err = t.play(ctx, g)
}

func panicError(cause any) error {
	if err, ok := cause.(error); ok {
		return fmt.Errorf("panic: %w", err)
	}
	return fmt.Errorf("panic: %v", cause)
}

func (t *table[S, A, E, V]) play(ctx context.Context, g *game) error {
	err := t.setUp(ctx, g)
	for err == nil && g.Actions < t.opts.MaxActions && !t.State.Over() {
		err = t.step(ctx, g)
	}
	if err != nil {
		return err
	}
	g.Over, g.Outcome = t.State.Over(), t.State.Outcome()
	if t.opts.EachGame != nil {
		g.State = t.State
	}
	return nil
}

func (t *table[S, A, E, V]) setUp(ctx context.Context, g *game) error {
	t.Busy = driver.Nobody
	if ctx.Err() != nil {
		return ctx.Err()
	}
	first, err := t.deal(g.Seed)
	if err != nil {
		return err
	}
	t.seedRNGs(g, first.Players())
	return t.Start(first, func(seat int) driver.Agent[A, E, V] { return t.entrants[g.botIn(seat)](seat) })
}

func (t *table[S, A, E, V]) step(ctx context.Context, g *game) error {
	a, err := t.Ask(ctx, &t.rngs[t.State.ToMove()], &t.rngs[len(t.rngs)-1])
	err = cmp.Or(err, ctx.Err()) // the bot may have cut its thinking short
	if err != nil {
		return err
	}
	g.Actions++
	if t.opts.KeepActions {
		g.Played = append(g.Played, fmt.Sprint(a))
	}
	return t.Play(a)
}

// seedRNGs gives each seat numbers that are unrelated to those of the deal, of
// the other seats and of the other rotations.
func (t *table[S, A, E, V]) seedRNGs(g *game, seats int) {
	const apartFromTheDeal = 0x626f7473_5f726e67
	source := dice.New(g.Seed ^ apartFromTheDeal)
	source = dice.New(source.Uint64() + uint64(g.Rotation))
	t.rngs = t.rngs[:0]
	for range seats + 1 {
		t.rngs = append(t.rngs, source.Split())
	}
}

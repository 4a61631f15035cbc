package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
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
	seed     uint64
	rotation int
	done     chan error

	actions int
	over    bool
	winners heistgames.Seats
}

// table is where one worker plays its games.
type table[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	deal       func(seed uint64) (S, error)
	bots       []Bot[V, A]
	maxActions int

	state       S
	rngs        []dice.RNG // one for each seat, then one for throws
	legal, lent []A        // a bot gets a copy, so that it cannot make a move legal
	bot, seat   int        // who is deciding, or -1
}

var errGoexit = errors.New("called runtime.Goexit")

// host plays g and reports on g.done, however the game ends.
func (t *table[S, A, E, V]) host(ctx context.Context, g *game) {
	err := errGoexit
	defer func() {
		stack := ""
		if cause := recover(); cause != nil {
			err, stack = panicError(cause), string(debug.Stack())
		}
		switch {
		case err == nil:
		case ctx.Err() != nil && stack == "":
			err = ctx.Err()
		default:
			err = &GameError{g.seed, g.rotation, t.bot, t.seat, g.actions, err, stack}
		}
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

func (t *table[S, A, E, V]) play(ctx context.Context, g *game) (err error) {
	t.bot, t.seat = -1, -1
	if err = ctx.Err(); err != nil {
		return err
	}
	if t.state, err = t.deal(g.seed); err != nil {
		return err
	}
	t.seedRNGs(g)
	odds := chanceOf[A](&t.state)
	for ; g.actions < t.maxActions && !t.state.Over(); g.actions++ {
		a, err := t.ask(ctx, g.rotation)
		if err != nil {
			return err
		}
		if isThrow(odds, a) {
			a = luck.Weighted(&t.rngs[len(t.rngs)-1], t.legal, odds.Odds)
		}
		if t.state, err = t.state.Next(a); err != nil {
			return err
		}
	}
	g.over, g.winners = t.state.Over(), t.state.Outcome().Winners
	return nil
}

// seedRNGs gives each seat numbers that are unrelated to those of the deal, of
// the other seats and of the other rotations.
func (t *table[S, A, E, V]) seedRNGs(g *game) {
	const apartFromTheDeal = 0x626f7473_5f726e67
	source := dice.New(g.seed ^ apartFromTheDeal)
	source = dice.New(source.Uint64() + uint64(g.rotation))
	t.rngs = t.rngs[:0]
	for range t.state.Players() + 1 {
		t.rngs = append(t.rngs, source.Split())
	}
}

// ask returns the mover's choice, once it is known to be legal.
func (t *table[S, A, E, V]) ask(ctx context.Context, rotation int) (A, error) {
	seat := t.state.ToMove()
	view := t.state.View(seat)
	t.legal = t.state.AppendLegal(t.legal[:0])
	t.lent = append(t.lent[:0], t.legal...)
	t.bot, t.seat = (seat+len(t.bots)-rotation)%len(t.bots), seat
	a, err := t.bots[t.bot](ctx, view, t.lent, &t.rngs[seat])
	switch {
	case err != nil:
		return a, err
	case ctx.Err() != nil: // the bot may have cut its thinking short
		return a, ctx.Err()
	case !slices.Contains(t.legal, a):
		if _, err := t.state.Next(a); err != nil {
			return a, fmt.Errorf("chose %q: %w", fmt.Sprint(a), err)
		}
		return a, fmt.Errorf("chose %q: %w: it is not in the list", fmt.Sprint(a), heistgames.ErrIllegalAction)
	}
	t.bot, t.seat = -1, -1
	return a, nil
}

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
	GameResult
	done chan error
}

// table is where one worker plays its games.
type table[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	deal        func(seed uint64) (S, error)
	entrants    []Entrant[A, E, V]
	redact      func(event E, seat int) E // needed only if an agent remembers
	maxActions  int
	keepsStates bool

	state       S
	agents      []Agent[A, E, V] // by seat
	observers   []int            // the seats whose agents remember
	rngs        []dice.RNG       // one for each seat, then one for throws
	legal, lent []A              // a bot gets a copy, so that it cannot make a move legal
	bot, seat   int              // who is deciding, or -1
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
			err = &GameError{g.Seed, g.Rotation, t.bot, t.seat, g.Actions, err, stack}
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

func (t *table[S, A, E, V]) play(ctx context.Context, g *game) error {
	err := t.setUp(ctx, g)
	if err != nil {
		return err
	}
	odds := chanceOf[A](&t.state)
	for g.Actions < t.maxActions && !t.state.Over() {
		a, err := t.ask(ctx, g)
		if err != nil {
			return err
		}
		if isThrow(odds, a) {
			a = luck.Weighted(&t.rngs[len(t.rngs)-1], t.legal, odds.Odds)
		}
		err = t.apply(g, a)
		if err != nil {
			return err
		}
	}
	g.Over, g.Outcome = t.state.Over(), t.state.Outcome()
	if t.keepsStates {
		g.State = t.state
	}
	return nil
}

// setUp deals g, seats an agent in each place, and shows it the opening view.
func (t *table[S, A, E, V]) setUp(ctx context.Context, g *game) (err error) {
	t.bot, t.seat = -1, -1
	if ctx.Err() != nil {
		return ctx.Err()
	}
	t.state, err = t.deal(g.Seed)
	if err != nil {
		return err
	}
	t.seedRNGs(g)
	t.agents, t.observers = t.agents[:0], t.observers[:0]
	for seat := range t.state.Players() {
		t.turnTo(g, seat)
		agent := t.entrants[t.bot](seat)
		t.agents = append(t.agents, agent)
		switch agent.(type) {
		case nil:
			return errors.New("the entrant made a nil agent")
		case forgetful[A, E, V]:
			continue
		}
		t.observers = append(t.observers, seat)
		err = t.show(g, seat, heistgames.Entry[A, E, V]{Seat: heistgames.Spectator})
		if err != nil {
			return err
		}
	}
	t.bot, t.seat = -1, -1
	return nil
}

// turnTo holds the bot in seat to account for what fails next.
func (t *table[S, A, E, V]) turnTo(g *game, seat int) {
	t.bot, t.seat = g.Bots[seat%len(g.Bots)], seat
}

// apply plays a, and tells the agents that remember.
func (t *table[S, A, E, V]) apply(g *game, a A) (err error) {
	before := t.state
	t.state, err = before.Next(a)
	if err != nil {
		return err
	}
	g.Actions++
	for _, seat := range t.observers {
		// Each seat has events of its own, since it may keep and change them.
		_, events, err := before.Apply(a)
		if err != nil {
			return err
		}
		err = t.show(g, seat, heistgames.Entry[A, E, V]{Action: a, Seat: before.ToMove(), Events: events})
		if err != nil {
			return err
		}
	}
	return nil
}

// show completes entry as a Match would for seat, and gives it to the agent.
func (t *table[S, A, E, V]) show(g *game, seat int, entry heistgames.Entry[A, E, V]) error {
	seen := make([]E, len(entry.Events))
	for i, event := range entry.Events {
		seen[i] = t.redact(event, seat)
	}
	entry.Index, entry.Events, entry.View, entry.Legal = g.Actions, seen, t.state.View(seat), []A{}
	if seat == t.state.ToMove() {
		entry.Legal = t.state.AppendLegal(entry.Legal)
	}
	t.turnTo(g, seat)
	err := t.agents[seat].Observe(entry)
	if err != nil {
		return fmt.Errorf("observing entry %d: %w", entry.Index, err)
	}
	t.bot, t.seat = -1, -1
	return nil
}

// seedRNGs gives each seat numbers that are unrelated to those of the deal, of
// the other seats and of the other rotations.
func (t *table[S, A, E, V]) seedRNGs(g *game) {
	const apartFromTheDeal = 0x626f7473_5f726e67
	source := dice.New(g.Seed ^ apartFromTheDeal)
	source = dice.New(source.Uint64() + uint64(g.Rotation))
	t.rngs = t.rngs[:0]
	for range t.state.Players() + 1 {
		t.rngs = append(t.rngs, source.Split())
	}
}

// ask returns the mover's choice, once it is known to be legal.
func (t *table[S, A, E, V]) ask(ctx context.Context, g *game) (A, error) {
	seat := t.state.ToMove()
	view := t.state.View(seat)
	t.legal = t.state.AppendLegal(t.legal[:0])
	t.lent = append(t.lent[:0], t.legal...)
	t.turnTo(g, seat)
	a, err := t.agents[seat].Act(ctx, view, t.lent, &t.rngs[seat])
	switch {
	case err != nil:
		return a, err
	case ctx.Err() != nil: // the bot may have cut its thinking short
		return a, ctx.Err()
	case !slices.Contains(t.legal, a):
		_, err = t.state.Next(a)
		if err != nil {
			return a, fmt.Errorf("chose %q: %w", fmt.Sprint(a), err)
		}
		return a, fmt.Errorf("chose %q: %w: it is not in the list", fmt.Sprint(a), heistgames.ErrIllegalAction)
	}
	t.bot, t.seat = -1, -1
	return a, nil
}

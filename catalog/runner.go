package catalog

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/driver"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// Runner plays game after game in place, by action ids, and allocates nothing
// unless bots play. A batch of package env is made of runners. The methods that
// it shares with [State] read the present position. It is not safe for
// concurrent use. Only this package makes one, so it may gain methods.
type Runner interface {
	// Deal starts a new game under the same config, with fresh bots.
	Deal(seed uint64) error
	// Start is Deal from a state of the same game and config.
	Start(s State) error
	// Play takes an action for whoever is to move.
	Play(id int32) error
	// Ask returns the choice of the mover's bot, and plays nothing. It draws only on rng.
	Ask(ctx context.Context, rng *dice.RNG) (id int32, err error)
	// State returns a copy of the present position.
	State() State

	ToMove() int
	Outcome() heistgames.Outcome
	Score(seat int) float64
	Progress(seat int) (float64, bool)
	AppendLegalIDs(dst []int32) ([]int32, error)
	AppendFeatures(dst []float32, seat int) []float32
	AppendFullFeatures(dst []float32, seat int) []float32
	AppendCompactFeatures(dst []uint8, seat int) []uint8

	sealed()
}

type runner[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	position[C, S, A, E, V]
	actions *idTable[A]
	table   driver.Table[S, A, E, V]
	bots    []bot.Entrant[A, E, V] // by seat; nil where the caller plays
	seated  bool                   // they are, once a game is dealt or played on
	legal   []A
}

func (s *state[C, S, A, E, V]) NewRunner(bots ...string) (Runner, error) {
	actions, err := s.ids()
	if err != nil {
		return nil, err
	}
	if len(bots) != 0 && len(bots) != s.Players() {
		return nil, errs.Config("bots", "want a name for each of %d seats, got %d", s.Players(), len(bots))
	}
	r := &runner[C, S, A, E, V]{actions: actions, bots: make([]bot.Entrant[A, E, V], len(bots))}
	r.variant, r.at, r.table.NewMatch = s.variant, &r.table.State, driver.NewMatch[S]
	for seat, name := range bots {
		if name == "" {
			continue
		}
		name, err = s.def.game.BotName(name)
		if err != nil {
			return nil, fmt.Errorf("%w: bots: seat %d: %w", errs.ErrInvalidConfig, seat, err)
		}
		r.bots[seat] = s.entrant(name)
	}
	r.table.State = s.typed
	return r, nil
}

func (r *runner[C, S, A, E, V]) ToMove() int  { return r.table.ToMove() }
func (r *runner[C, S, A, E, V]) State() State { return r.hold(r.table.State) }

func (r *runner[C, S, A, E, V]) AppendLegalIDs(dst []int32) ([]int32, error) {
	return r.appendLegalIDs(dst, &r.legal)
}

func (r *runner[C, S, A, E, V]) Deal(seed uint64) error {
	s, err := r.def.New(*r.cfg, seed)
	if err != nil {
		return err
	}
	return r.start(s)
}

func (r *runner[C, S, A, E, V]) Start(from State) error {
	s, ok := from.(*state[C, S, A, E, V])
	switch {
	case !ok || s.def.Name != r.def.Name:
		return errs.State("game", "this is not a state of %s", r.def.Name)
	case s.variant == r.variant:
	case s.Players() != r.table.State.Players(), s.cfg != nil && !bytes.Equal(s.Config(), r.State().Config()):
		return errs.State("config", "the state has another one")
	}
	return r.start(s.typed)
}

func (r *runner[C, S, A, E, V]) start(s S) error {
	var enter func(seat int) driver.Agent[A, E, V]
	if len(r.bots) > 0 {
		enter = r.enter
	}
	err := r.table.Start(s, enter)
	r.seated = err == nil
	return r.blame(err)
}

func (r *runner[C, S, A, E, V]) enter(seat int) driver.Agent[A, E, V] {
	if !r.hasBot(seat) {
		return driver.Forgetful[A, E, V](nil) // never asked
	}
	return r.bots[seat](seat)
}

func (r *runner[C, S, A, E, V]) seat() error {
	if r.seated {
		return nil
	}
	return r.start(r.table.State)
}

func (r *runner[C, S, A, E, V]) hasBot(seat int) bool {
	return 0 <= seat && seat < len(r.bots) && r.bots[seat] != nil
}

func (r *runner[C, S, A, E, V]) Play(id int32) error {
	a, err := r.actions.action(id)
	if err != nil {
		return err
	}
	if err := r.seat(); err != nil {
		return err
	}
	return r.blame(r.table.Play(a))
}

func (r *runner[C, S, A, E, V]) Ask(ctx context.Context, rng *dice.RNG) (int32, error) {
	if !r.hasBot(r.ToMove()) {
		return 0, errors.New("no bot is to move")
	}
	if err := r.seat(); err != nil {
		return 0, err
	}
	rng = luck.OrFixed(rng)
	a, err := r.table.Ask(ctx, rng, rng)
	if err != nil {
		return 0, r.blame(err)
	}
	return r.actions.find(a)
}

// blame names the bot whose error it is, if it is a bot's.
func (r *runner[C, S, A, E, V]) blame(err error) error {
	if err == nil || r.table.Busy == driver.Nobody {
		return err
	}
	return fmt.Errorf("the bot in seat %d: %w", r.table.Busy, err)
}

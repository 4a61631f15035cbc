package catalog

import (
	"context"
	"fmt"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/driver"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// quickSearch plays out a game that has no bot of its own. A full search at
// every move of every playout would take minutes.
const quickSearch = searchBot + ":20"

func (s *state[C, S, A, E, V]) Evaluate(
	ctx context.Context, player string, rng *dice.RNG, opts bot.EvaluateOptions, actions ...string,
) ([]bot.Worth[string], error) {
	return s.def.evaluate(ctx, s.typed, s.typed.View(s.ToMove()).Sample, player, rng, opts, actions)
}

func (m *match[C, S, A, E, V]) Evaluate(
	ctx context.Context, at int, player string, rng *dice.RNG, opts bot.EvaluateOptions, actions ...string,
) ([]bot.Worth[string], error) {
	s, ok := m.Match.StateAt(at)
	if !ok {
		return nil, errs.ConfigInRange("index", at, 0, m.Index())
	}
	mover := follower[S, A, E, V]{Belief: m.def.belief(), seat: s.ToMove()}
	err := mover.catchUp(ctx, m.Match, at)
	if err != nil {
		return nil, err
	}
	return m.def.evaluate(ctx, s, mover.Sample, player, rng, opts, actions)
}

// evaluate asks s only what its mover knows.
func (d *definition[C, S, A, E, V]) evaluate(
	ctx context.Context, s S, sample func(*dice.RNG) (S, error), name string, rng *dice.RNG, opts bot.EvaluateOptions, actions []string,
) ([]bot.Worth[string], error) {
	if s.Over() {
		return nil, heistgames.ErrGameOver
	}
	name, err := d.playoutBot(name)
	if err != nil {
		return nil, err
	}
	legal := make([]A, len(actions))
	for i, action := range actions {
		legal[i], err = parseAction[A](action)
		if err != nil {
			return nil, err
		}
	}
	if len(actions) == 0 {
		legal = s.Legal()
	}
	typed, err := bot.Evaluate(ctx, d.untimed(sample), legal, d.playoutPlayer(name), rng, opts)
	if err != nil {
		return nil, err
	}
	worths := make([]bot.Worth[string], len(typed))
	for i, w := range typed {
		worths[i] = bot.Worth[string]{Action: fmt.Sprint(w.Action), Chance: w.Chance, Error: w.Error, Loss: w.Loss, LossError: w.LossError}
	}
	return worths, nil
}

// untimed returns sample without any real-time clock, which would stand still in a playout.
func (d *definition[C, S, A, E, V]) untimed(sample func(*dice.RNG) (S, error)) func(*dice.RNG) (S, error) {
	return func(rng *dice.RNG) (S, error) {
		s, err := sample(rng)
		if err != nil {
			return s, err
		}
		if _, realTime := d.tick(s, time.Second); realTime {
			return onTurnClock(s)
		}
		return s, nil
	}
}

// playoutBot is [Game.BotName] with a default that is quick enough for playouts.
func (d *definition[C, S, A, E, V]) playoutBot(name string) (string, error) {
	if name == "" && len(d.Bots) == 0 {
		return quickSearch, nil
	}
	return d.game.BotName(name)
}

// playoutPlayer takes a name from playoutBot. An agent meets each decision as
// the opening of a match.
func (d *definition[C, S, A, E, V]) playoutPlayer(name string) bot.Bot[V, A] {
	enter := d.entrant(name)
	if player, ok := enter(0).(driver.Forgetful[A, E, V]); ok {
		return bot.Bot[V, A](player)
	}
	return func(ctx context.Context, view V, _ []A, rng *dice.RNG) (a A, err error) {
		table := driver.Table[S, A, E, V]{NewMatch: driver.NewMatch[S]}
		defer table.End(ctx)
		opening, err := view.Sample(rng)
		if err == nil {
			err = table.Start(opening, func(seat int) driver.Agent[A, E, V] { return enter(seat) })
		}
		if err != nil {
			return a, err
		}
		return table.Ask(ctx, rng, rng)
	}
}

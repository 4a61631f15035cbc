package catalog

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/internal/batch"
)

// Package env reaches a game's types by this hook, so that Game exports nothing for it.
func init() {
	batch.Open = func(game any, config []byte, opts batch.Options) (batch.Batch, error) {
		return game.(Game).batch(config, opts)
	}
}

func (g Game) batch(config []byte, opts batch.Options) (batch.Batch, error) {
	const usualPlayers = 4
	players := cmp.Or(opts.Players, len(opts.Bots), min(max(usualPlayers, g.minPlayers), g.maxPlayers))
	config, err := g.withPlayers(config, players, opts.Players != 0)
	if err != nil {
		return nil, err
	}
	return g.def.batch(g, config, opts)
}

func (d *definition[C, S, A, E, V]) batch(g Game, config []byte, opts batch.Options) (batch.Batch, error) {
	if d.Actions == nil {
		return nil, fmt.Errorf("%w: the description of %s has no Actions", errors.ErrUnsupported, d.Name)
	}
	cfg, err := d.parse(config)
	if err != nil {
		return nil, err
	}
	rules := batch.Rules[S, A, E, V]{
		Name: d.Name, Progress: d.Progress, Bounds: d.Bounds,
		New: func(seed uint64) (S, error) { return d.New(cfg, seed) },
		Bot: func(name string) (bot.Entrant[A, E, V], error) {
			name, err := g.BotName(name)
			return d.entrant(name), err
		},
	}
	rules.Actions, err = d.Actions(cfg)
	if err != nil {
		return nil, err
	}
	rules.Config, err = json.Marshal(cfg)
	if err != nil {
		return nil, err
	}
	return batch.New(rules, opts)
}

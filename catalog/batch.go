package catalog

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/internal/batch"
)

// Batch is how package env reaches the game's types. Call env.New instead.
func (g Game) Batch(config []byte, opts batch.Options) (batch.Batch, error) {
	config, err := g.withPlayers(config, 0, false)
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

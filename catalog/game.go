package catalog

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/internal/driver"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// Game is one game without its type parameters. It never changes, and is safe
// for concurrent use. The zero Game is no game, and its methods give errors.
//
// A config is JSON, as the game's ParseConfig reads it; nil is the default
// game. Beside it, players replaces the config's number of seats unless it is 0.
type Game struct {
	about
	def erased
}

// about is what a game tells without its types.
type about struct {
	name, title, summary   string
	minPlayers, maxPlayers int
	cooperative            bool
	terms                  map[string]Term
	bots                   []string
}

// erased is a [definition] of any types. Its configs have their players.
type erased interface {
	plainConfig(config []byte) ([]byte, int, error)
	newState(config []byte, seed uint64) (State, error)
	load(data []byte, isRecord bool) (Match, error)
	bounds(config []byte) (low, high []float32, err error)
	tournament(ctx context.Context, config []byte, opts bot.TournamentOptions, bots []string) (bot.Result, error)
	tree(config []byte) (Node, error)
	withGuest(name string, enter func(seat int) driver.Guest[Match]) (Game, error)
}

var errZeroGame = fmt.Errorf("%w: this is the zero Game; use Lookup or Define", ErrUnknownGame)

// Name returns a name such as "timebreaker".
func (g Game) Name() string { return g.name }

// Title returns a title such as "Time Breaker".
func (g Game) Title() string { return g.title }

// String returns the name.
func (g Game) String() string { return g.name }

// MarshalText returns the name.
func (g Game) MarshalText() ([]byte, error) { return []byte(g.name), nil }

// UnmarshalText finds a bundled game, as [Lookup] does.
func (g *Game) UnmarshalText(text []byte) error {
	found, err := Lookup(string(text))
	if err == nil {
		*g = found
	}
	return err
}

// Summary says how to play, in a line or two.
func (g Game) Summary() string { return g.summary }

// Players returns the range of seats.
func (g Game) Players() (fewest, most int) { return g.minPlayers, g.maxPlayers }

// Cooperative reports whether all seats win or lose together.
func (g Game) Cooperative() bool { return g.cooperative }

// Terms explains the cards and other pieces, by their notation.
func (g Game) Terms() map[string]Term { return maps.Clone(g.terms) }

// New deals a match. The seed fixes the deal, so a host keeps it secret.
func (g Game) New(config []byte, players int, seed uint64) (Match, error) {
	s, err := g.NewState(config, players, seed)
	if err != nil {
		return nil, err
	}
	return s.NewMatch(), nil
}

// ReadConfig checks a config as its owner typed it, and returns it as plain
// JSON with its number of seats. That is fallback if the file gives none.
func (g Game) ReadConfig(file []byte, fallback int) (config []byte, players int, err error) {
	config, err = g.withPlayers(file, fallback, false)
	if err != nil {
		return nil, 0, err
	}
	return g.def.plainConfig(config)
}

// withPlayers returns a config that says how many play.
func (g Game) withPlayers(config []byte, players int, replace bool) ([]byte, error) {
	if g.def == nil {
		return nil, errZeroGame
	}
	if config == nil {
		config = []byte("{}")
	}
	if players == 0 {
		return config, nil
	}
	if replace {
		if err := errs.ConfigInRange("players", players, g.minPlayers, g.maxPlayers); err != nil {
			return nil, err
		}
	}
	if g.minPlayers == g.maxPlayers {
		return config, nil
	}
	config, err := strictjson.WithField(config, "players", players, replace)
	return config, errs.Wrap(errs.ErrInvalidConfig, err)
}

// parse reads a config. Where it is refused and another game takes it, the
// error says so.
func (d *definition[C, S, A, E, V]) parse(config []byte) (C, error) {
	cfg, err := d.ParseConfig(config)
	if err == nil {
		return cfg, nil
	}
	if title := gameWithFields(config, d.Name); title != "" {
		err = fmt.Errorf("this looks like a config for %s: %w", title, err)
	}
	return cfg, errs.Wrap(errs.ErrInvalidConfig, err)
}

// deal reads a config, and deals from it.
func (d *definition[C, S, A, E, V]) deal(config []byte, seed uint64) (cfg C, s S, err error) {
	cfg, err = d.parse(config)
	if err == nil {
		s, err = d.New(cfg, seed)
	}
	if err == nil {
		err = errs.ConfigInRange("players", s.Players(), d.MinPlayers, d.MaxPlayers)
	}
	return cfg, s, err
}

func (d *definition[C, S, A, E, V]) plainConfig(config []byte) ([]byte, int, error) {
	cfg, s, err := d.deal(config, 0)
	if err != nil {
		return nil, 0, err
	}
	plain, err := json.Marshal(cfg)
	return plain, s.Players(), err
}

// configOf returns the config that a state knows, or nil.
func configOf[C any](s any) *C {
	knowing, ok := s.(heistgames.ConfigState[C])
	if !ok {
		return nil
	}
	cfg := knowing.Config()
	return &cfg
}

func configJSON[C any](cfg *C) []byte {
	if cfg == nil {
		return nil
	}
	config, _ := json.Marshal(*cfg) // nil for a config that is not JSON
	return config
}

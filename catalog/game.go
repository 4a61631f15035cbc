package catalog

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/internal/batch"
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
	newMatch(g Game, config []byte, seed uint64) (Match, error)
	load(g Game, data []byte, isRecord bool) (Match, error)
	actions(config []byte) ([]string, error)
	tournament(ctx context.Context, config []byte, opts bot.TournamentOptions, bots []string) (bot.Result, error)
	batch(g Game, config []byte, opts batch.Options) (batch.Batch, error)
	tree(config []byte) (Node, error)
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
	config, err := g.withPlayers(config, players, true)
	if err != nil {
		return nil, err
	}
	return g.def.newMatch(g, config, seed)
}

// Load opens a record or a save of this game.
func (g Game) Load(data []byte) (Match, error) {
	if g.def == nil {
		return nil, errZeroGame
	}
	_, isRecord, err := strictjson.Identify(data)
	if err != nil {
		return nil, err
	}
	return g.def.load(g, data, isRecord)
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

// Actions returns the notation of every action that can be legal. The index
// is the action's stable id.
func (g Game) Actions(config []byte, players int) ([]string, error) {
	config, err := g.withPlayers(config, players, true)
	if err != nil {
		return nil, err
	}
	return g.def.actions(config)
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

func (d *definition[C, S, A, E, V]) plainConfig(config []byte) ([]byte, int, error) {
	cfg, err := d.parse(config)
	if err != nil {
		return nil, 0, err
	}
	s, err := d.New(cfg, 0)
	if err != nil {
		return nil, 0, err
	}
	plain, err := json.Marshal(cfg)
	return plain, s.Players(), err
}

func (d *definition[C, S, A, E, V]) newMatch(g Game, config []byte, seed uint64) (Match, error) {
	cfg, err := d.parse(config)
	if err != nil {
		return nil, err
	}
	s, err := d.New(cfg, seed)
	if err != nil {
		return nil, err
	}
	return &match[C, S, A, E, V]{heistgames.NewMatch(s), d, g}, nil
}

func (d *definition[C, S, A, E, V]) load(g Game, data []byte, isRecord bool) (Match, error) {
	if isRecord {
		m, err := heistgames.LoadMatch[S](data)
		if err != nil {
			return nil, err
		}
		return &match[C, S, A, E, V]{m, d, g}, nil
	}
	var s, zero S
	var err error
	if reader, ok := any(&s).(json.Unmarshaler); ok {
		err = reader.UnmarshalJSON(data) // unlike json.Unmarshal, it may forgive the encoding
	} else {
		err = decodeExactly(data, &s)
	}
	if err == nil && s == zero {
		err = errors.New("the save holds no game")
	}
	if err != nil {
		return nil, errs.Wrap(errs.ErrInvalidState, err)
	}
	return &match[C, S, A, E, V]{heistgames.NewMatch(s), d, g}, nil
}

// decodeExactly reads any type, and refuses a field that it lacks.
func decodeExactly(data []byte, dst any) error {
	plain, err := strictjson.Clean(data)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(plain))
	decoder.DisallowUnknownFields()
	return decoder.Decode(dst)
}

func (d *definition[C, S, A, E, V]) actions(config []byte) ([]string, error) {
	if d.Actions == nil {
		return nil, fmt.Errorf("%w: the description of %s has no Actions", errors.ErrUnsupported, d.Name)
	}
	cfg, err := d.parse(config)
	if err != nil {
		return nil, err
	}
	all, err := d.Actions(cfg)
	return notations(all), err
}

func notations[A any](actions []A) []string {
	texts := make([]string, len(actions))
	for i, a := range actions {
		texts[i] = fmt.Sprint(a)
	}
	return texts
}

// Package bridge holds the calls that other languages make on states and
// matches. It has no cgo, and each language's own glue only carries them.
//
// Go's values stay here, under handles. The caller chooses a handle for each new
// value, and either releases it or gives it to a later one.
//
// A new state comes back as its brief: a line for each legal action, and a last
// line with the seat to move.
package bridge

import (
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/tree"
)

// ErrClosed is the error for a handle that holds nothing of the kind wanted.
var ErrClosed = errors.New("the value is closed")

// Handle names a value that a bridge holds.
type Handle int32

// Bridge is safe for concurrent use.
type Bridge struct {
	games catalog.List

	mu     sync.Mutex
	values map[Handle]any
	tables map[string]*table // by game and config
}

// New returns a bridge to some games.
func New(games catalog.List) *Bridge {
	return &Bridge{games: games, values: map[Handle]any{}, tables: map[string]*table{}}
}

// Lookup finds one of the bridge's games.
func (b *Bridge) Lookup(name string) (catalog.Game, error) { return b.games.Lookup(name) }

// Put holds a value, in place of any other under its handle.
func (b *Bridge) Put(h Handle, value any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.values[h] = value
}

// Release lets go of a value.
func (b *Bridge) Release(h Handle) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.values, h)
}

// Get returns the value under a handle.
func Get[T any](b *Bridge, h Handle) (T, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	value, ok := b.values[h].(T)
	if !ok {
		return value, ErrClosed
	}
	return value, nil
}

// request has the arguments of every call. Each call reads those that it needs.
type request struct {
	On    Handle `json:"on"`    // the state or match
	Into  Handle `json:"into"`  // for the one that the call makes
	Other Handle `json:"other"` // a second state

	Game   string          `json:"game"`
	Config json.RawMessage `json:"config"`
	Seed   uint64          `json:"seed,string"` // a string, since JavaScript's numbers are too short
	Text   string          `json:"text"`        // a save or a record

	Action string   `json:"action"`
	ID     *int     `json:"id"` // in place of the action
	Seat   int      `json:"seat"`
	Seats  []int    `json:"seats"` // for whom an event is blanked
	Index  *int     `json:"index"` // of an entry, by default the latest; or of an event
	Names  []string `json:"names"`
	Bot    string   `json:"bot"`
	Limit  int      `json:"limit"`
	Deals  int      `json:"deals"`
	Kind   string   `json:"kind"` // of features
}

func (r *request) rng() *dice.RNG {
	rng := dice.New(r.Seed)
	return &rng
}

type call func(*Bridge, *request) (any, error)

var calls = map[string]call{
	"games":      listGames,
	"config":     readConfig,
	"new_state":  newState,
	"load_state": loadState,
	"load_match": loadMatch,
	"evaluate":   evaluate,

	"about":        on(about),
	"outcome":      on(outcome),
	"progress":     on(progress),
	"labels":       on(labels),
	"actions":      on(actions),
	"legal_ids":    on(legalIDs),
	"relative_ids": on(relativeIDs),
	"next":         on(next),
	"apply":        on(apply),
	"event":        on(event),
	"view":         on(view),
	"text":         on(text),
	"features":     on(features),
	"resample":     on(resample),
	"playout":      on(playout),
	"equal":        on(equal),
	"save":         on(save),
	"new_match":    on(newMatch),

	"status":    on(status),
	"set_names": on(setNames),
	"state_at":  on(stateAt),
	"entry":     on(entry),
	"play":      on(play),
	"act":       on(act),
	"undo":      on(undo),
	"ask":       on(ask),
	"sample":    on(sample),
	"record":    on(record),
}

func on[T any](method func(*Bridge, T, *request) (any, error)) call {
	return func(b *Bridge, r *request) (any, error) {
		value, err := Get[T](b, r.On)
		if err != nil {
			return nil, err
		}
		return method(b, value, r)
	}
}

// Call runs a call by name, with a JSON object of arguments. The reply is JSON,
// except that features are an array's little-endian bytes.
func (b *Bridge) Call(name string, arguments []byte) ([]byte, error) {
	run, ok := calls[name]
	if !ok {
		return nil, fmt.Errorf("there is no call %q", name)
	}
	var r request
	err := json.Unmarshal(arguments, &r)
	if wrong := new(json.UnmarshalTypeError); errors.As(err, &wrong) {
		return nil, fmt.Errorf("%w: %s: want %v, not %s", heistgames.ErrInvalidConfig, wrong.Field, wrong.Type, wrong.Value)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", heistgames.ErrInvalidConfig, err)
	}
	reply, err := run(b, &r)
	if err != nil {
		return nil, err
	}
	if raw, ok := reply.([]byte); ok {
		return raw, nil
	}
	return json.Marshal(reply)
}

// kinds has the more particular first, since one error can match several.
var kinds = []struct {
	err  error
	name string
}{
	{ErrClosed, "closed"},
	{heistgames.ErrInvalidState, "state"},
	{heistgames.ErrInvalidConfig, "config"},
	{catalog.ErrUnknownGame, "config"},
	{catalog.ErrUnknownBot, "config"},
	{heistgames.ErrSyntax, "syntax"},
	{heistgames.ErrGameOver, "over"},
	{heistgames.ErrNotYourTurn, "turn"},
	{heistgames.ErrStale, "stale"},
	{heistgames.ErrNothingToUndo, "illegal"},
	{heistgames.ErrIllegalAction, "illegal"},
	{tree.ErrNoChild, "illegal"},
}

// Kind returns the word by which a language chooses its exception for an error.
func Kind(err error) string {
	for _, kind := range kinds {
		if errors.Is(err, kind.err) {
			return kind.name
		}
	}
	return "other"
}

func listGames(b *Bridge, _ *request) (any, error) {
	type game struct {
		Name        string   `json:"name"`
		Title       string   `json:"title"`
		MinPlayers  int      `json:"min_players"`
		MaxPlayers  int      `json:"max_players"`
		Cooperative bool     `json:"cooperative"`
		Bots        []string `json:"bots"`
	}
	var list []game
	for _, g := range b.games {
		fewest, most := g.Players()
		list = append(list, game{g.Name(), g.Title(), fewest, most, g.Cooperative(), g.Bots()})
	}
	return list, nil
}

// configured finds a request's game, and checks its config. Without "players", four play.
func (b *Bridge) configured(r *request) (game catalog.Game, config []byte, err error) {
	const usualPlayers = 4
	game, err = b.Lookup(r.Game)
	if err == nil {
		fewest, most := game.Players()
		config, _, err = game.ReadConfig(r.Config, min(max(usualPlayers, fewest), most))
	}
	return game, config, err
}

// readConfig gives the game's own name, and the config's plain form.
func readConfig(b *Bridge, r *request) (any, error) {
	game, config, err := b.configured(r)
	return []any{game.Name(), json.RawMessage(config)}, err
}

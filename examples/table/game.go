package main

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"net/http"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
)

var games = map[string]anyGame{
	heistGame.name:       heistGame,
	timeBreakerGame.name: timeBreakerGame,
	safeGame.name:        safeGame,
}

func gameNamed(name string) (anyGame, error) {
	if g, ok := games[name]; ok {
		return g, nil
	}
	return nil, refuse(http.StatusBadRequest, "there is no game named %.40q", name)
}

// anyGame is a [game] without its type parameters.
type anyGame interface {
	readConfig(file []byte) (any, error)
	open(ctx context.Context, s setup, p pace) (anyTable, error)
	load(ctx context.Context, record []byte, p pace) (anyTable, error)
}

// game is all that a table needs to know about one game.
type game[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V any] struct {
	name   string
	config func(file []byte) (any, error)
	deal   func(config []byte, seed uint64) (S, error)
	parse  func(text string) (A, error)
	bot    bot.Bot[V, A]

	// board returns what the page draws and play never changes. It is public.
	board func(S) any
	// scene returns what the page needs beside a view, such as where each
	// action leads. It gets only the view, so it cannot give a secret away.
	scene func(view V, legal []A) (any, error)
	// timing says whether the mover must be waited for.
	timing func(view V, legal []A) timing
	// tick returns the action that runs the game's clock, if it has a real one.
	// It may be nil.
	tick func(S, time.Duration) (A, bool)
}

// reader hides the type that a game's ParseConfig returns.
func reader[C any](parse func([]byte) (C, error)) func([]byte) (any, error) {
	return func(file []byte) (any, error) { return parse(file) }
}

func (g *game[S, A, E, V]) readConfig(file []byte) (any, error) { return g.config(file) }

// dealer joins a game's ParseConfig and New.
func dealer[C, S any](parse func([]byte) (C, error), deal func(C, uint64) (S, error)) func([]byte, uint64) (S, error) {
	return func(config []byte, seed uint64) (none S, err error) {
		cfg, err := parse(config)
		if err != nil {
			return none, err
		}
		return deal(cfg, seed)
	}
}

func (g *game[S, A, E, V]) open(ctx context.Context, s setup, p pace) (anyTable, error) {
	state, err := g.deal(s.Config, secretSeed())
	if err != nil {
		return nil, err
	}
	if state.Players() != len(s.Players) {
		return nil, refuse(http.StatusBadRequest, "the config is for %d players, not %d", state.Players(), len(s.Players))
	}
	t := newTable(ctx, g, heistgames.NewMatch(state), s.Players, p)
	t.config = s.Config
	go t.autoplay()
	if g.tick != nil {
		go t.runClock()
	}
	return t, nil
}

func (g *game[S, A, E, V]) load(ctx context.Context, record []byte, p pace) (anyTable, error) {
	match, err := heistgames.LoadMatch[S](record)
	if err != nil {
		return nil, err
	}
	if match.Index() > maxEntries {
		return nil, refuse(http.StatusRequestEntityTooLarge, "the record is over the limit of %d entries", maxEntries)
	}
	players := make([]player, match.State().Players())
	for seat := range players {
		players[seat].Name = defaultName(seat)
	}
	t := newTable(ctx, g, match, players, p)
	t.replay = true
	return t, nil
}

// secretSeed returns a seed that no player can guess.
func secretSeed() uint64 {
	var b [8]byte
	_, _ = rand.Read(b[:]) // never fails
	return binary.LittleEndian.Uint64(b[:])
}

// optional turns an accessor's results into a field that JSON can leave out.
func optional[T any](value T, ok bool) *T {
	if !ok {
		return nil
	}
	return &value
}

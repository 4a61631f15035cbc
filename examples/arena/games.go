package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/bot/safebot"
	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

const (
	gameNames = "heist, timebreaker or breakthesafe"
	botNames  = "random, search, search:SIMULATIONS, new or expert"

	defaultPlayers     = 4
	defaultSimulations = 1000
)

var games = map[string]arena{
	"heist": gameOf(heist.ParseConfig, heist.New, heistbot.New, heistbot.Expert,
		func(c *heist.Config) *int { return &c.Players }, rivals),
	"timebreaker": gameOf(timebreaker.ParseConfig, timebreaker.New, timebot.New, timebot.Expert,
		func(c *timebreaker.Config) *int { return &c.Players }, rivals),
	"breakthesafe": gameOf(breakthesafe.ParseConfig, breakthesafe.New, safebot.New, safebot.Expert,
		func(c *breakthesafe.Config) *int { return &c.Players }, team),
}

// arena is a game with its types out of sight.
type arena interface {
	// play returns a report of the seeds played, even with an error.
	play(ctx context.Context, opts options) (report, error)
	// canonicalConfig checks a config and fills in its defaults, so that equal
	// configs are equal bytes. It also returns the number of seats.
	canonicalConfig(config []byte) (json.RawMessage, int, error)
}

type state[C, S any, A comparable, E, V any] interface {
	heistgames.State[S, A, E, V]
	Config() C
}

type game[C any, S state[C, S, A, E, V], A comparable, E any, V heistgames.View[S]] struct {
	parse         func([]byte) (C, error)
	deal          func(C, uint64) (S, error)
	usual, expert func() bot.Bot[V, A]
	playersOf     func(*C) *int
	lineUp        func(players int) []string // the bots, unless -bots is given
}

func gameOf[C any, S state[C, S, A, E, V], A comparable, E any, V heistgames.View[S]](
	parse func([]byte) (C, error), deal func(C, uint64) (S, error), usual, expert func() bot.Bot[V, A],
	playersOf func(*C) *int, lineUp func(players int) []string,
) arena {
	return game[C, S, A, E, V]{parse, deal, usual, expert, playersOf, lineUp}
}

func rivals(players int) []string {
	return append([]string{"new"}, slices.Repeat([]string{"random"}, players-1)...)
}

func team(int) []string { return []string{"new"} }

func (g game[C, S, A, E, V]) play(ctx context.Context, opts options) (report, error) {
	cfg, err := g.config(opts)
	if err != nil {
		return report{}, err
	}
	rep := report{Format: reportFormat, Game: opts.game, Bots: opts.bots}
	if rep.Config, err = g.encode(cfg); err != nil {
		return report{}, err
	}
	if clocked, ok := any(cfg).(breakthesafe.Config); ok && clocked.RealTime {
		return report{}, errors.New("a tournament never ticks, so under realTime the clock would stand still")
	}
	players := *g.playersOf(&cfg)
	if rep.Bots == nil {
		rep.Bots = g.lineUp(players)
	}
	// Rotating a team of equals would count each deal several times over.
	if len(g.lineUp(players)) == 1 && len(rep.Bots) == players && len(slices.Compact(slices.Clone(rep.Bots))) == 1 {
		rep.Bots = rep.Bots[:1]
	}
	var bots []bot.Bot[V, A]
	for _, name := range rep.Bots {
		bots = append(bots, g.botNamed(name))
	}
	rep.Result, err = bot.Tournament(ctx, g.deal, cfg, opts.tournament, bots...)
	return rep, err
}

func (g game[C, S, A, E, V]) config(opts options) (cfg C, err error) {
	if opts.configPath != "" {
		data, err := readFile(opts.configPath)
		if err != nil {
			return cfg, err
		}
		if cfg, err = g.parse(data); err != nil {
			return cfg, fmt.Errorf("%s: %w", opts.configPath, err)
		}
	}
	listed := len(opts.bots)
	if listed < 2 {
		listed = defaultPlayers
	}
	players := g.playersOf(&cfg)
	*players = cmp.Or(opts.players, *players, listed)
	return cfg, nil
}

func (g game[C, S, A, E, V]) encode(cfg C) (json.RawMessage, error) {
	s, err := g.deal(cfg, 0)
	if err != nil {
		return nil, err
	}
	return json.Marshal(s.Config())
}

func (g game[C, S, A, E, V]) canonicalConfig(config []byte) (json.RawMessage, int, error) {
	cfg, err := g.parse(config)
	if err != nil {
		return nil, 0, err
	}
	canonical, err := g.encode(cfg)
	return canonical, *g.playersOf(&cfg), err
}

// botNamed takes a name from canonicalBots.
func (g game[C, S, A, E, V]) botNamed(name string) bot.Bot[V, A] {
	switch name {
	case "random":
		return bot.Random[V]()
	case "new":
		return g.usual()
	case "expert":
		return g.expert()
	}
	simulations, _ := simulationsOf(name)
	return bot.Search[V](bot.SearchOptions{Simulations: simulations})
}

// canonicalBots checks the names, and spells each bot in just one way.
func canonicalBots(names []string) (canonical []string, err error) {
	for _, given := range names {
		name := strings.ToLower(strings.TrimSpace(given))
		if simulations, ok := simulationsOf(name); ok {
			name = "search:" + strconv.Itoa(simulations)
		} else if name != "random" && name != "new" && name != "expert" {
			return nil, fmt.Errorf("unknown bot %q; want %s", given, botNames)
		}
		canonical = append(canonical, name)
	}
	return canonical, nil
}

func simulationsOf(name string) (int, bool) {
	if name == "search" {
		return defaultSimulations, true
	}
	digits, ok := strings.CutPrefix(name, "search:")
	simulations, err := strconv.Atoi(digits)
	return simulations, ok && err == nil && simulations > 0
}

package catalog

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/driver"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

const (
	usualBot           = "new"
	searchBot          = "search"
	randomBot          = "random"
	defaultSimulations = 1000
)

// Bots returns the names of the game's bots, the usual one first. Besides
// these, "search:N" is a search of N simulations, where "search" has 1,000.
func (g Game) Bots() []string { return slices.Clone(g.bots) }

// BotName checks the name of a bot, and returns its one spelling: "Search" is
// "search:1000". The empty name is the usual bot's. Its error matches
// [ErrUnknownBot].
func (g Game) BotName(name string) (string, error) {
	if g.def == nil {
		return "", errZeroGame
	}
	spelling := cmp.Or(strings.ToLower(strings.TrimSpace(name)), g.bots[0])
	if simulations, ok := simulationsOf(spelling); ok {
		return searchBot + ":" + strconv.Itoa(simulations), nil
	}
	if !slices.Contains(g.bots, spelling) {
		return "", fmt.Errorf("%w %s; want %s", ErrUnknownBot, notation.Quote(name), either(append(g.Bots(), "search:SIMULATIONS")))
	}
	return spelling, nil
}

func simulationsOf(name string) (int, bool) {
	if name == searchBot {
		return defaultSimulations, true
	}
	digits, ok := strings.CutPrefix(name, searchBot+":")
	simulations, err := strconv.Atoi(digits)
	return simulations, ok && err == nil && simulations > 0
}

func botNames[P any](own map[string]P) []string {
	names := slices.Sorted(maps.Keys(own))
	if i := slices.Index(names, usualBot); i > 0 {
		names = slices.Insert(slices.Delete(names, i, i+1), 0, usualBot)
	}
	return append(names, searchBot, randomBot)
}

func checkBots[A, E, V any](own map[string]bot.Entrant[A, E, V]) error {
	for _, name := range slices.Sorted(maps.Keys(own)) {
		switch {
		case name == "" || name != strings.ToLower(name) || strings.ContainsAny(name, ",: "):
			return fmt.Errorf("the bot %q wants a name in small letters, with no comma, colon or space", name)
		case name == searchBot || name == randomBot:
			return fmt.Errorf("every game has a bot named %q already", name)
		case own[name] == nil:
			return fmt.Errorf("the bot %q is nil", name)
		}
	}
	return nil
}

// WithBot returns g with one more bot, or with another in place of its own of
// that name. A name is in small letters, has no comma, colon or space, and is not
// "search" or "random". Use [bot.Enter] for a bot without memory.
func WithBot[A, E, V any](g Game, name string, entrant bot.Entrant[A, E, V]) (Game, error) {
	def, ok := g.def.(botTaker[A, E, V])
	if !ok {
		return g, fmt.Errorf("a bot that plays %T cannot play %q", *new(A), g.name)
	}
	return def.withBot(name, entrant)
}

// botTaker is a [definition] with these of its types.
type botTaker[A, E, V any] interface {
	withBot(name string, entrant bot.Entrant[A, E, V]) (Game, error)
}

func (d *definition[C, S, A, E, V]) withBot(name string, entrant bot.Entrant[A, E, V]) (Game, error) {
	wider := d.Description
	wider.Bots = map[string]bot.Entrant[A, E, V]{}
	maps.Copy(wider.Bots, d.Bots)
	wider.Bots[name] = entrant
	return Define(wider)
}

// entrant takes a name from [Game.BotName].
func (d *definition[C, S, A, E, V]) entrant(name string) bot.Entrant[A, E, V] {
	if own, ok := d.Bots[name]; ok {
		return own
	}
	if simulations, ok := simulationsOf(name); ok {
		return bot.Enter[E](bot.Search[V](bot.SearchOptions{Simulations: simulations}))
	}
	return bot.Enter[E](bot.Random[V]())
}

// Tournament is [bot.AgentTournament] between bots by name: one for each seat,
// or one for all. It refuses a game on a real-time clock, which would stand still.
func (g Game) Tournament(ctx context.Context, config []byte, players int, opts bot.TournamentOptions, bots ...string) (bot.Result, error) {
	config, err := g.withPlayers(config, players, true)
	if err != nil {
		return bot.Result{}, err
	}
	names := make([]string, len(bots))
	for i, name := range bots {
		names[i], err = g.BotName(name)
		if err != nil {
			return bot.Result{}, err
		}
	}
	return g.def.tournament(ctx, config, opts, names)
}

func (d *definition[C, S, A, E, V]) tournament(ctx context.Context, config []byte, opts bot.TournamentOptions, bots []string) (bot.Result, error) {
	cfg, first, err := d.deal(config, opts.FirstSeed)
	if err != nil {
		return bot.Result{}, err
	}
	if _, realTime := d.tick(first, time.Second); realTime {
		return bot.Result{}, errs.Config("realTime", "a tournament never ticks, so the clock would stand still")
	}
	entrants := make([]bot.Entrant[A, E, V], len(bots))
	variant := d.variantFor(&cfg)
	for i, name := range bots {
		entrants[i] = variant.entrant(name)
	}
	return bot.AgentTournament(ctx, d.New, cfg, opts, entrants...)
}

// Bot chooses for one seat of one match, and remembers what that seat has seen
// from the start. It returns a legal action and the index of the entry that it
// answers, for [Match.Play]; it plays nothing itself. It draws only on rng.
// It stops reading a long match if ctx ends, and goes on from there next time.
// Out of turn, its error is heistgames.ErrNotYourTurn or ErrGameOver. Asking
// once more when the game is over lets an outside bot's process go on to another.
type Bot func(ctx context.Context, rng *dice.RNG) (at int, action string, err error)

func (m *match[C, S, A, E, V]) Bot(name string, seat int) (Bot, error) {
	name, err := m.def.game.BotName(name)
	if err != nil {
		return nil, err
	}
	if seat < 0 || seat >= m.Players() {
		return nil, fmt.Errorf("there is no seat %d among %d", seat, m.Players())
	}
	var mu sync.Mutex
	var player driver.Player[S, A, E, V]
	err = player.Sit(seat, m.entrant(name)(seat))
	if err != nil {
		return nil, fmt.Errorf("the bot %q: %w", name, err)
	}
	return func(ctx context.Context, rng *dice.RNG) (int, string, error) {
		mu.Lock()
		defer mu.Unlock()
		at := m.Index()
		s, _ := m.Match.StateAt(at)
		switch {
		case s.Over():
			player.End(ctx)
			return at, "", heistgames.ErrGameOver
		case s.ToMove() != seat:
			return at, "", heistgames.ErrNotYourTurn
		}
		err := player.CatchUp(ctx, m.Match, at)
		if err != nil {
			return at, "", err
		}
		a, err := player.Ask(ctx, &s, rng, rng)
		if err != nil {
			return at, "", err
		}
		return at, fmt.Sprint(a), nil
	}, nil
}

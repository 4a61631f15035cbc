// Package play is any game of the catalog in a terminal: the person is seat 0,
// and bots take the other seats.
package play

import (
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/cli"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/results"
)

// The library's limits.
const (
	maxConfig = 1 << 20
	maxSave   = 64 << 20
)

// Main plays one match on the standard streams, and calls itself name in its
// messages. It returns the exit status: 0, 1 for a bad file or config or a bot
// that failed, or 2 for bad flags.
func Main(name string, args []string) int { return run(name, args, os.Stdin, os.Stdout, os.Stderr) }

// options is what the command line asks for.
type options struct {
	game       string
	players    int
	seed       uint64
	configPath string
	loadPath   string
	bots       string
	outside    cli.OutsideBots
	given      map[string]bool // by the flag's name
}

func run(name string, args []string, in io.Reader, out, errOut io.Writer) int {
	opts := options{given: map[string]bool{}}
	flags := opts.flags(name)
	flags.SetOutput(errOut)
	err := flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	}
	flags.Visit(func(f *flag.Flag) { opts.given[f.Name] = true })
	fail := func(status int, err error) int {
		fmt.Fprintf(errOut, "%s: %s\n", name, cli.Plain(err.Error()))
		return status
	}
	_, err = catalog.Lookup(opts.game)
	switch {
	case flags.NArg() > 0:
		return fail(2, fmt.Errorf("unexpected argument %q; name a game with -game", flags.Arg(0)))
	case err != nil:
		return fail(2, err)
	case opts.given["load"] && opts.given["config"]:
		return fail(2, errors.New("a saved game has its own config, so -load cannot go with -config"))
	}
	if !opts.given["seed"] {
		opts.seed = randomSeed()
	}
	defer opts.outside.Stop()
	games, err := opts.outside.AddTo(catalog.Games()...)
	if err != nil {
		return fail(1, err)
	}
	match, err := opts.open(games)
	if err != nil {
		return fail(1, err)
	}
	s := newSession(match, opts, in, out)
	s.botNames, err = opts.seatBots(match)
	if err != nil {
		return fail(2, err)
	}
	status := 0
	s.warn = func(err error, advice string) {
		if !opts.given["load"] || opts.given["seed"] {
			err = fmt.Errorf("seed %d: %w", opts.seed, err)
		}
		fmt.Fprintf(errOut, "%s: %s\n", name, cli.Explain(err, advice))
		status = 1
	}
	err = s.play()
	if err != nil {
		return fail(1, err)
	}
	return status
}

// seatBots returns the name of each seat's bot. Yours gives the hints.
func (o options) seatBots(match catalog.Match) ([]string, error) {
	game, others := match.Game(), match.Players()-1
	named := slices.Concat(o.outside.Names, game.Bots())[:1]
	if o.given["bots"] {
		named = strings.Split(o.bots, ",")
	}
	if len(named) == 1 {
		named = slices.Repeat(named, others)
	}
	if len(named) != others {
		return nil, fmt.Errorf("-bots has %d names for %d other seats; want one for each, or one for all", len(named), others)
	}
	return results.BotNames(game, slices.Concat(game.Bots()[:1], named), nil)
}

func (o *options) flags(name string) *flag.FlagSet {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.StringVar(&o.game, "game", "heist", "heist, timebreaker or breakthesafe")
	flags.IntVar(&o.players, "players", 3, "the number of seats; overrides the config's")
	flags.Uint64Var(&o.seed, "seed", 0, "fixes the deal and the bots (default: random)")
	flags.StringVar(&o.configPath, "config", "", "a JSON `file` of options and components")
	flags.StringVar(&o.loadPath, "load", "", "a `file` written by save, or a state's JSON, to go on from")
	flags.StringVar(&o.bots, "bots", "", "one `name` for each other seat, with commas, or one for all (default: the first -bot, or new)")
	o.outside.Declare(flags)
	return flags
}

func randomSeed() uint64 {
	var random [8]byte
	_, _ = rand.Read(random[:]) // it never fails
	return binary.LittleEndian.Uint64(random[:])
}

func (o options) open(games catalog.List) (catalog.Match, error) {
	game, _ := games.Lookup(o.game) // it has been checked
	if o.given["load"] {
		return o.load(games, game)
	}
	fewest, most := game.Players()
	if err := errs.ConfigInRange("players", o.players, fewest, most); err != nil {
		return nil, err
	}
	if !o.given["config"] {
		return game.New(nil, o.players, o.seed)
	}
	file, err := cli.ReadFile(o.configPath, maxConfig)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(file)) == 0 {
		return nil, fmt.Errorf("%s is empty", o.configPath)
	}
	if !o.given["players"] {
		_, o.players, err = game.ReadConfig(file, o.players)
		if err != nil {
			return nil, err
		}
	}
	return game.New(file, o.players, o.seed)
}

func (o options) load(games catalog.List, game catalog.Game) (catalog.Match, error) {
	file, err := cli.ReadFile(o.loadPath, maxSave)
	if err != nil {
		return nil, err
	}
	load := games.Load
	if o.given["game"] {
		load = game.Load
	}
	match, err := load(file)
	if err == nil && o.given["players"] && match.Players() != o.players {
		return nil, fmt.Errorf("the saved game has %d players, not %d", match.Players(), o.players)
	}
	return match, err
}

// Package arena plays a tournament between bots in any game of the catalog, or
// merges the results of several.
package arena

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/cli"
)

// The exit statuses, besides 0.
const (
	statusFailed      = 1
	statusUsage       = 2
	statusInterrupted = 130
)

const defaultPlayers = 4

// Main runs the arena on the standard streams, and calls itself name in its
// messages. Ctrl-C prints the results so far. It returns the exit status: 0, 1
// for a tournament or file that is refused or fails, 2 for bad flags, or 130
// after Ctrl-C.
func Main(name string, args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	return run(ctx, name, args, os.Stdout, os.Stderr, cli.IsTerminal(os.Stderr))
}

// run returns the exit status. It draws a progress bar on errOut if showBar.
func run(ctx context.Context, name string, args []string, out, errOut io.Writer, showBar bool) int {
	fail := func(status int, err error) int {
		fmt.Fprintf(errOut, "%s: %s\n", name, cli.Plain(err.Error()))
		return status
	}
	opts, err := parseFlags(name, args, errOut)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return fail(statusUsage, err)
	}

	var rep report
	if opts.merge != nil {
		rep, err = mergeFiles(opts.merge)
	} else {
		bar := cli.NewProgressBar(errOut, "seeds", time.Now)
		if showBar {
			opts.tournament.Progress = func(done int) { bar.Update(done, opts.tournament.Seeds) }
		}
		rep, err = play(ctx, opts)
		bar.Erase()
	}
	if rep.Result.Wins != nil {
		err := rep.write(out, opts.asJSON)
		if err != nil {
			return fail(statusFailed, err)
		}
	}
	var failure *bot.GameError
	switch {
	case errors.As(err, &failure):
		return fail(statusFailed, fmt.Errorf("%w; repeat it with -seeds %d-%[2]d", err, failure.Seed))
	case errors.Is(err, context.Canceled):
		first := opts.tournament.FirstSeed
		next, last := first+uint64(rep.Result.Games)/uint64(len(rep.Bots)), first+uint64(opts.tournament.Seeds-1)
		return fail(statusInterrupted, fmt.Errorf("interrupted; play the rest with -seeds %d-%d", next, last))
	case err != nil:
		return fail(statusFailed, err)
	}
	return 0
}

// play returns a report of the seeds played, even with an error.
func play(ctx context.Context, opts options) (report, error) {
	config, players, err := opts.readConfig()
	if err != nil {
		return report{}, err
	}
	rep := report{Format: reportFormat, Game: opts.game.Name(), players: players, cooperative: opts.game.Cooperative()}
	rep.Config, err = canonicalConfig(opts.game, config, players)
	if err != nil {
		return report{}, err
	}
	rep.Bots = lineUp(opts.game, opts.bots, players)
	games := gameFile{path: opts.csvPath, bots: rep.Bots}
	if opts.csvPath != "" {
		err = games.checkIsNew()
		if err != nil {
			return report{}, err
		}
		opts.tournament.EachGame = games.add
	}
	rep.Result, err = opts.game.Tournament(ctx, config, players, opts.tournament, rep.Bots...)
	return rep, cmp.Or(games.close(), err)
}

// readConfig returns the config, and the number of seats that replaces its own.
func (o options) readConfig() (config []byte, players int, err error) {
	players = defaultPlayers
	if len(o.bots) > 1 {
		players = len(o.bots)
	}
	players = cmp.Or(o.players, players)
	if o.configPath == "" {
		return nil, players, nil
	}
	file, err := cli.ReadFile(o.configPath, maxFile)
	if err != nil {
		return nil, 0, err
	}
	config, players, err = o.game.ReadConfig(file, players)
	if err != nil {
		return nil, 0, fmt.Errorf("%s: %w", o.configPath, err)
	}
	return config, cmp.Or(o.players, players), nil
}

// canonicalConfig checks a config and fills in its defaults, so that equal
// configs are equal bytes.
func canonicalConfig(game catalog.Game, config []byte, players int) ([]byte, error) {
	match, err := game.New(config, players, 0)
	if err != nil {
		return nil, err
	}
	return match.Config(), nil
}

// lineUp returns the bots to enter, given those that -bots names.
func lineUp(game catalog.Game, named []string, players int) []string {
	usual := game.Bots()[:1]
	switch {
	case named == nil && game.Cooperative():
		return usual
	case named == nil:
		return slices.Concat(usual, slices.Repeat([]string{"random"}, players-1))
	case game.Cooperative() && slices.Equal(named, slices.Repeat(named[:1], players)):
		return named[:1] // rotating a team of equals would only play each deal again
	}
	return named
}

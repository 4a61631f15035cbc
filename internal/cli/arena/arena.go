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
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/internal/cli"
	"github.com/heistgames/heistgames/internal/driver"
	"github.com/heistgames/heistgames/internal/results"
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
		err := write(out, rep, opts.asJSON)
		if err != nil {
			return fail(statusFailed, err)
		}
	}
	var failure *bot.GameError
	switch {
	case errors.As(err, &failure):
		fmt.Fprintf(errOut, "%s: %s\n", name, cli.Explain(err, fmt.Sprintf("; repeat it with -seeds %d-%[1]d", failure.Seed)))
		return statusFailed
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
	rep, err := results.New(opts.game, config, players, opts.lineUp(players), opts.outside.Names)
	if err != nil {
		return report{}, err
	}
	workers := min(max(opts.tournament.Workers, runtime.GOMAXPROCS(0)), driver.MaxWorkers)
	opts.outside.Options.MaxProcesses = workers * players
	defer opts.outside.Stop()
	wider, err := opts.outside.AddTo(opts.game)
	if err != nil {
		return report{}, err
	}
	games := gameFile{path: opts.csvPath, bots: rep.Bots}
	if opts.csvPath != "" {
		err = games.checkIsNew()
		if err != nil {
			return report{}, err
		}
		opts.tournament.EachGame = games.add
	}
	rep.Result, err = wider[0].Tournament(ctx, config, players, opts.tournament, rep.Bots...)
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

// lineUp returns the bots to enter.
func (o options) lineUp(players int) []string {
	first := slices.Concat(o.outside.Names, o.game.Bots())[:1]
	_, most := o.game.Players()
	switch {
	case o.bots != nil:
		return o.bots
	case o.game.Cooperative() || players > most: // which will be refused
		return first
	}
	return append(first, slices.Repeat([]string{"random"}, players-1)...)
}

// Arena plays a tournament between bots in any of the three games, or merges
// the results of several.
//
//	arena -game heist -bots new,random,random,random -seeds 0-999
//	arena -seeds 1000-1999 -json > second.json
//	arena -merge first.json second.json
//
// Ctrl-C prints the results so far.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unicode"

	"github.com/heistgames/heistgames/bot"
)

// The exit statuses, besides 0.
const (
	statusFailed      = 1
	statusUsage       = 2
	statusInterrupted = 130
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr, isTerminal(os.Stderr)))
}

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// options is what the command line asks for.
type options struct {
	game       string
	players    int // 0 unless -players is given
	configPath string
	bots       []string
	tournament bot.TournamentOptions
	asJSON     bool
	merge      []string // the files to merge, if any
}

// run returns the exit status. It draws a progress bar on errOut if showBar.
func run(ctx context.Context, args []string, out, errOut io.Writer, showBar bool) int {
	fail := func(status int, err error) int {
		fmt.Fprintln(errOut, "arena:", plain(err.Error()))
		return status
	}
	opts, err := parseFlags(args, errOut)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return fail(statusUsage, err)
	}

	var rep report
	if opts.merge != nil {
		rep, err = mergeFiles(opts.merge)
	} else {
		bar := newProgressBar(errOut, opts.tournament.Seeds, time.Now)
		if showBar {
			opts.tournament.Progress = bar.update
		}
		rep, err = games[opts.game].play(ctx, opts)
		bar.erase()
	}
	if rep.Result.Wins != nil {
		if err := rep.write(out, opts.asJSON); err != nil {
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

func parseFlags(args []string, help io.Writer) (options, error) {
	var opts options
	flags := flag.NewFlagSet("arena", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&opts.game, "game", "heist", gameNames)
	flags.IntVar(&opts.players, "players", 0, "the number of seats (default: the config's, or one for each bot, or 4)")
	flags.StringVar(&opts.configPath, "config", "", "a JSON `file` of options and components")
	bots := flags.String("bots", "", "one `name` for each seat, with commas, or one for all: "+botNames+
		"\n(default: new against random players, or a team of new)")
	seeds := flags.String("seeds", "0-999", "a `range` of seeds, both ends included, or how many to play from 0")
	flags.IntVar(&opts.tournament.Workers, "workers", 0, "games played at once (default: one for each core)")
	flags.IntVar(&opts.tournament.MaxActions, "max-actions", 0, "a game this long counts as unfinished (default 100000)")
	flags.BoolVar(&opts.asJSON, "json", false, "print JSON, which -merge reads")
	merge := flags.Bool("merge", false, "add up the result files named after the flags, and play nothing")
	if err := flags.Parse(args); err != nil {
		if errors.Is(err, flag.ErrHelp) {
			flags.SetOutput(help)
			flags.Usage()
		}
		return opts, err
	}

	var err error
	flags.Visit(func(f *flag.Flag) {
		switch {
		case *merge && f.Name != "merge" && f.Name != "json":
			err = fmt.Errorf("-merge plays nothing, so it cannot go with -%s", f.Name)
		case f.Name == "players" && opts.players < 1:
			err = fmt.Errorf("-players is %d; want a number of seats", opts.players)
		case f.Name == "bots":
			opts.bots = strings.Split(*bots, ",")
		}
	})
	switch {
	case err != nil:
		return opts, err
	case *merge && flags.NArg() == 0:
		return opts, errors.New("-merge needs the files to merge")
	case *merge && slices.Contains(flags.Args(), "-json"):
		return opts, errors.New("-json goes before the files")
	case *merge:
		opts.merge = flags.Args()
		return opts, nil
	case flags.NArg() > 0:
		return opts, fmt.Errorf("unexpected argument %q; files go with -merge or -config", flags.Arg(0))
	case games[opts.game] == nil:
		return opts, fmt.Errorf("unknown game %q; want %s", opts.game, gameNames)
	}
	if opts.bots, err = canonicalBots(opts.bots); err != nil {
		return opts, err
	}
	opts.tournament.FirstSeed, opts.tournament.Seeds, err = parseSeeds(*seeds)
	return opts, err
}

// parseSeeds reads a range such as "1000-1999", or a count such as "1000".
func parseSeeds(text string) (first uint64, count int, err error) {
	from, to, isRange := strings.Cut(text, "-")
	first, err = strconv.ParseUint(from, 10, 64)
	var last uint64
	switch {
	case err != nil:
	case isRange:
		last, err = strconv.ParseUint(to, 10, 64)
	case first == 0:
		return 0, 0, errors.New("-seeds 0 would play nothing; seed 0 alone is 0-0")
	default:
		first, last = 0, first-1
	}
	switch {
	case err != nil || last < first:
		return 0, 0, fmt.Errorf("-seeds is %q; want a rising range such as 0-999, or a count", text)
	case last-first >= math.MaxInt:
		return 0, 0, fmt.Errorf("-seeds %s is more than the limit of %d seeds", text, math.MaxInt)
	}
	return first, int(last-first) + 1, nil
}

// plain replaces whatever in a message could control a terminal.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}

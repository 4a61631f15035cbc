package arena

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/cli"
	"github.com/heistgames/heistgames/internal/results"
)

// options is what the command line asks for.
type options struct {
	game       catalog.Game
	players    int // 0 unless -players is given
	configPath string
	bots       []string
	outside    cli.OutsideBots
	tournament bot.TournamentOptions
	asJSON     bool
	csvPath    string
	merge      []string // the files to merge, if any
}

func parseFlags(name string, args []string, help io.Writer) (options, error) {
	games := catalog.Games()
	gameNames := make([]string, len(games))
	for i, game := range games {
		gameNames[i] = game.Name()
	}

	var opts options
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	game := flags.String("game", gameNames[0], "one of "+strings.Join(gameNames, ", "))
	flags.IntVar(&opts.players, "players", 0, "the number of seats (default: the config's, or one for each bot, or 4)")
	flags.StringVar(&opts.configPath, "config", "", "a JSON `file` of options and components")
	bots := flags.String("bots", "", "one `name` for each seat, with commas, or one for all: "+strings.Join(games[0].Bots(), ", ")+
		", search:SIMULATIONS or a -bot\n(default: new, or the first -bot, against random players or as a team)")
	opts.outside.Declare(flags)
	seeds := flags.String("seeds", "0-999", "a `range` of seeds, both ends included, or how many to play from 0")
	flags.IntVar(&opts.tournament.Workers, "workers", 0, "games played at once (default: one for each core)")
	flags.IntVar(&opts.tournament.MaxActions, "max-actions", 0, "a game this long counts as unfinished (default 100000)")
	flags.BoolVar(&opts.asJSON, "json", false, "print JSON, which -merge reads")
	flags.StringVar(&opts.csvPath, "csv", "", "also write a row for each game to a new `file`")
	merge := flags.Bool("merge", false, "add up the result files named after the flags, and play nothing")
	err := flags.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		flags.SetOutput(help)
		flags.Usage()
	}
	if err != nil {
		return opts, err
	}

	flags.Visit(func(f *flag.Flag) {
		switch {
		case *merge && f.Name != "merge" && f.Name != "json":
			err = fmt.Errorf("-merge plays nothing, so it cannot go with -%s", f.Name)
		case f.Name == "players" && opts.players < 1:
			err = fmt.Errorf("-players is %d; want a number of seats", opts.players)
		case f.Name == "csv" && (opts.csvPath == "" || opts.csvPath[0] == '-'):
			err = fmt.Errorf("-csv is %q; want the name of a file", opts.csvPath)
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
	}
	opts.game, err = catalog.Lookup(*game)
	if err != nil {
		return opts, err
	}
	opts.bots, err = results.BotNames(opts.game, opts.bots, opts.outside.Names)
	if err != nil {
		return opts, err
	}
	opts.tournament.FirstSeed, opts.tournament.Seeds, err = parseSeeds(*seeds)
	return opts, err
}

// parseSeeds reads a range such as "1000-1999", or a count such as "1_000".
func parseSeeds(text string) (first uint64, count int, err error) {
	from, to, isRange := strings.Cut(strings.ReplaceAll(text, "_", ""), "-")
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

// Package review is the program that weighs the decisions of a finished match.
package review

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/cli"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

const (
	statusFailed      = 1
	statusUsage       = 2
	statusInterrupted = 130
)

// Main reviews a record on the standard streams, and calls itself name in its
// messages. It returns the exit status: 0, 1 for a file that is refused, 2 for
// bad flags, or 130 after Ctrl-C, which prints the review so far.
func Main(name string, args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	return run(ctx, name, args, os.Stdout, os.Stderr, cli.IsTerminal(os.Stderr))
}

type options struct {
	catalog.ReviewOptions
	path   string
	asJSON bool
}

// parseFlags has told errOut of any error that it returns.
func parseFlags(name string, args []string, errOut io.Writer) (opts options, err error) {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(errOut)
	flags.Usage = func() {
		fmt.Fprintf(errOut, "Usage: %s [flags] FILE\n\nFILE is the record of a finished match.\n\n", name)
		flags.PrintDefaults()
	}
	flags.BoolVar(&opts.asJSON, "json", false, "print every decision, as JSON")
	flags.IntVar(&opts.Effort, "effort", 1, "play `N` times as many games out, up to 100, to find smaller mistakes")
	flags.Uint64Var(&opts.Seed, "seed", 0, "the `number` from which the deals are sampled")
	err = flags.Parse(args)
	if err == nil && flags.NArg() != 1 {
		err = errors.New("want one file, after the flags")
		fmt.Fprintln(errOut, err)
		flags.Usage()
	}
	opts.path = flags.Arg(0)
	return opts, err
}

// run returns the exit status. It draws a progress bar on errOut if showBar.
func run(ctx context.Context, name string, args []string, out, errOut io.Writer, showBar bool) int {
	fail := func(status int, err error) int {
		fmt.Fprintf(errOut, "%s: %s\n", name, cli.Plain(err.Error()))
		return status
	}
	opts, err := parseFlags(name, args, errOut)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	}
	if err != nil {
		return statusUsage
	}
	match, err := load(opts.path)
	if err != nil {
		return fail(statusFailed, err)
	}
	bar := cli.NewProgressBar(errOut, "decisions", time.Now)
	if showBar {
		opts.Progress = func(r catalog.Review) { bar.Update(len(r.Decisions), r.Total) }
	}
	review, err := match.Review(ctx, opts.ReviewOptions)
	bar.Erase()
	if err != nil && !errors.Is(err, context.Canceled) {
		return fail(statusFailed, err)
	}
	if opts.asJSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		err = encoder.Encode(review)
	} else {
		_, err = io.WriteString(out, report(match, review))
	}
	switch {
	case err != nil:
		return fail(statusFailed, err)
	case !review.Done:
		return fail(statusInterrupted, fmt.Errorf("interrupted after %d of %d decisions", len(review.Decisions), review.Total))
	}
	return 0
}

func load(path string) (catalog.Match, error) {
	file, err := cli.ReadFile(path, strictjson.MaxRecord)
	if err != nil {
		return nil, err
	}
	match, err := catalog.Load(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return match, nil
}

// Package salvage is the program that copies tables out of a damaged store.
package salvage

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/heistgames/heistgames/internal/cli"
	"github.com/heistgames/heistgames/internal/storefile"
)

// Main returns the exit status. It runs the program again with the argument
// "salvage", which must lead back here.
func Main(name string, args []string) int {
	if os.Getenv(scannerVariable) != "" {
		return serveScan(os.Stdin, os.Stdout)
	}
	err := run(name, args, os.Stdout)
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintf(os.Stderr, "%s: %s\n", name, cli.Plain(err.Error()))
		return 1
	}
	return 0
}

func run(name string, args []string, out io.Writer) error {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(out)
	data := flags.String("data", cli.DataFolder(), "the `folder` with the damaged store, which is only read")
	to := flags.String("to", "", `the `+"`folder`"+` for the new store; by default that of -data, with "-salvaged" added`)
	switch err := flags.Parse(args); {
	case err != nil:
		return err
	case flags.NArg() > 0:
		return fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case *data == "":
		return errors.New("there is no folder with a store; name one with -data")
	}
	if *to == "" {
		folder, err := filepath.Abs(*data)
		if err != nil {
			return err
		}
		*to = folder + "-salvaged"
	}
	source, target := filepath.Join(*data, cli.StoreFile), filepath.Join(*to, cli.StoreFile)
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s exists, and is never replaced; -to names another folder", target)
	}
	found, err := storefile.Salvage(source, target, scannerOf(source))
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Matches copied whole: %d\n", len(found.Whole))
	list(out, "Copied up to the damage", found.Cut)
	list(out, "Copied, perhaps without their last moves", found.Unsure)
	list(out, "Lost", found.Lost)
	fmt.Fprintf(out, "%s is as it was.\n", cli.Plain(source))
	fmt.Fprintf(out, "To play on with the same links, give serve this folder as -data: %s\n", cli.Plain(*to))
	return nil
}

// list names matches by their logs: the start of a table's links, and a deal.
func list(out io.Writer, title string, logs []string) {
	if len(logs) > 0 {
		fmt.Fprintf(out, "%s: %d (%s)\n", title, len(logs), cli.Plain(strings.Join(logs, ", ")))
	}
}

// Play is any of the three games in a terminal: you are seat 0, and bots take
// the other seats. Type "help" at the prompt.
package main

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// options is what the command line asks for.
type options struct {
	players    int
	playersSet bool
	seed       uint64
	config     []byte // nil unless -config is given
	saved      []byte // nil unless -load is given
}

// run returns the exit status: 0, 1 for a bad file or config, or 2 for bad flags.
func run(args []string, in io.Reader, out, errOut io.Writer) int {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	flags.SetOutput(errOut)
	var opts options
	name := flags.String("game", "heist", "heist, timebreaker or breakthesafe")
	flags.IntVar(&opts.players, "players", 3, "the number of seats; overrides the config's")
	flags.Uint64Var(&opts.seed, "seed", 0, "fixes the deal and the bots (default: random)")
	configPath := flags.String("config", "", "a JSON `file` of options and components")
	loadPath := flags.String("load", "", "a `file` written by save, or a state's JSON, to go on from")
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	set := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { set[f.Name] = true })
	fail := func(status int, err error) int {
		fmt.Fprintln(errOut, "play:", plain(err.Error()))
		return status
	}
	switch {
	case flags.NArg() > 0:
		return fail(2, fmt.Errorf("unexpected argument %q; name a game with -game", flags.Arg(0)))
	case games[*name] == nil:
		return fail(2, fmt.Errorf("unknown game %q; want heist, timebreaker or breakthesafe", *name))
	case set["load"] && set["config"]:
		return fail(2, errors.New("a saved game has its own config, so -load cannot go with -config"))
	}
	if opts.playersSet = set["players"]; !set["seed"] {
		var random [8]byte
		_, _ = rand.Read(random[:]) // it never fails
		opts.seed = binary.LittleEndian.Uint64(random[:])
	}

	var err error
	if set["config"] {
		opts.config, err = readFile(*configPath, maxConfig)
	} else if set["load"] {
		opts.saved, err = readFile(*loadPath, maxSave)
		if saved := gameOf(opts.saved); !set["game"] && games[saved] != nil {
			*name = saved
		}
	}
	if err == nil {
		err = games[*name].play(opts, in, out)
	}
	if err != nil {
		return fail(1, err)
	}
	return 0
}

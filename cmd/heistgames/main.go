// Heistgames plays Heist, Time Breaker and Break the Safe: in a browser, in a
// terminal, or between bots. Run "heistgames help" for its commands.
package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/heistgames/heistgames/internal/cli/arena"
	"github.com/heistgames/heistgames/internal/cli/play"
	"github.com/heistgames/heistgames/internal/cli/review"
	"github.com/heistgames/heistgames/internal/cli/salvage"
	"github.com/heistgames/heistgames/internal/cli/serve"
)

const usage = `Usage: heistgames COMMAND [flags]

  serve    play in a browser; matches survive a restart
  play     play against bots in this terminal
  arena    play a tournament between bots
  review   show each player's chances in a finished match, and the mistakes
  salvage  copy the tables that can be read out of a damaged store
  help     show this, or with a command its flags
  version  show the version
`

func main() { os.Exit(run(os.Args[1:])) }

// run returns the exit status.
func run(args []string) int {
	if len(args) == 0 {
		fmt.Fprint(os.Stderr, usage)
		return 2
	}
	name, rest := "heistgames "+args[0], args[1:]
	switch args[0] {
	case "serve":
		return serve.Main(name, rest, serve.OnDisk)
	case "play":
		return play.Main(name, rest)
	case "arena":
		return arena.Main(name, rest)
	case "review":
		return review.Main(name, rest)
	case "salvage":
		return salvage.Main(name, rest)
	case "help", "-h", "-help", "--help":
		if len(rest) > 0 && rest[0] != "help" && rest[0] != "version" {
			return run([]string{rest[0], "-h"})
		}
		fmt.Print(usage)
		return 0
	case "version", "-version", "--version":
		fmt.Println("heistgames", version(), runtime.Version())
		return 0
	}
	fmt.Fprintf(os.Stderr, "heistgames: unknown command %q\n\n%s", args[0], usage)
	return 2
}

func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}

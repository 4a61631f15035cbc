// Arena plays a tournament between bots in any of the three games, or merges
// the results of several. It is the same as "heistgames arena".
//
//	arena -game heist -bots new,random,random,random -seeds 0-999
//	arena -seeds 1000-1999 -json > second.json
//	arena -merge first.json second.json
//
// Ctrl-C prints the results so far.
package main

import (
	"os"

	"github.com/heistgames/heistgames/internal/cli/arena"
)

func main() { os.Exit(arena.Main("arena", os.Args[1:])) }

// Play is any of the three games in a terminal: you are seat 0, and bots take
// the other seats. It is the same as "heistgames play". Type "help" at the prompt.
package main

import (
	"os"

	"github.com/heistgames/heistgames/internal/cli/play"
)

func main() { os.Exit(play.Main("play", os.Args[1:])) }

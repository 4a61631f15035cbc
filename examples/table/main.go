// Table is "heistgames serve" with its matches in memory. To serve the games
// from a program of your own, see the example of package host/web.
package main

import (
	"os"

	"github.com/heistgames/heistgames/internal/cli/serve"
)

func main() { os.Exit(serve.Main("table", os.Args[1:], serve.InMemory)) }

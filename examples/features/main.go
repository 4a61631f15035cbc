// Features prints what each part of a game's vectors means. Its arguments are
// the game's name and, if you like, a config as JSON.
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
)

func main() {
	if len(os.Args) < 2 || len(os.Args) > 3 {
		log.Fatal("usage: features GAME [CONFIG]")
	}
	config := `{"players": 4}`
	if len(os.Args) == 3 {
		config = os.Args[2]
	}
	if err := explain(os.Stdout, os.Args[1], config); err != nil {
		log.Fatal(err)
	}
}

func explain(out io.Writer, name, config string) error {
	game, err := catalog.Lookup(name)
	if err != nil {
		return err
	}
	state, err := game.NewState([]byte(config), 0, 1)
	if err != nil {
		return err
	}
	printLayout(out, "compact", state.CompactFeatureLayout())
	printLayout(out, "plain, or full", state.FullFeatureLayout())
	return nil
}

func printLayout(out io.Writer, title string, layout heistgames.FeatureLayout) {
	const row = "%-18s %5v %5v %8v  %s\n"
	fmt.Fprintf(out, "\n"+row, title, "start", "size", "greatest", "holds")
	for _, part := range layout {
		fmt.Fprintf(out, row, part.Name, part.Start, part.Size, slices.Max(part.High), part.Help)
	}
}

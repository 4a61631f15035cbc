package catalog_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/heist"
)

func Example() {
	game, err := catalog.Lookup("Time Breaker")
	if err != nil {
		log.Fatal(err)
	}
	match, err := game.New(nil, 2, 7) // the default config, two players, a seed
	if err != nil {
		log.Fatal(err)
	}
	_ = match.SetNames("Ada", "Bo")
	_ = match.Play(0, match.Index(), "follow up")
	entry, _ := match.Entry(1, match.Index())
	fmt.Println(entry.Texts[1])
	fmt.Println(entry.Legal[0], "is", entry.Labels[0])
	// Output:
	// Ada follows the green arrow to Cave Paintings (4).
	// follow up is Follow the green arrow up to Cave Paintings (4)
}

func ExampleState() {
	game, _ := catalog.Lookup("heist")
	state, err := game.NewState(nil, 2, 7) // the default config, two players, a seed
	if err != nil {
		log.Fatal(err)
	}
	next, events, _ := state.Apply(state.Legal()[2]) // state itself stays as it is
	fmt.Println(events[0].For(1).Text([]string{"Ada", "Bo"}))

	save, _ := json.Marshal(next)
	loaded, _ := catalog.LoadState(save)
	fmt.Println(loaded.Game(), loaded.Equal(next))
	// Output:
	// Ada aims at the 3rd code in the row.
	// heist true
}

// Any game that meets the contract is described like this one. Here Heist's
// types stand in for your own.
func ExampleDefine() {
	game, err := catalog.Define(catalog.Description[heist.Config, heist.State, heist.Action, heist.Event, heist.View]{
		Name: "mine", Title: "My Game", MinPlayers: 2, MaxPlayers: 4,
		New: heist.New, Actions: heist.Actions,
	})
	if err != nil {
		log.Fatal(err)
	}
	games := catalog.List(append(catalog.Games(), game))
	found, _ := games.Lookup("my game")
	fmt.Println(found, found.Bots())
	// Output: mine [search random]
}

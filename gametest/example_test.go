package gametest_test

import (
	"fmt"

	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/gametest"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

func ExampleSteered() {
	games := gametest.Steered(timebreaker.New, timebreaker.Config{Players: 3}, timebot.New(), 0)

	// Inside rapid.Check, call games.Draw(t, "game") instead.
	game := games.Example(1)
	fmt.Println(game.State().Outcome().Reason)
	// Output: delivered
}

func ExampleWholeGames() {
	games := gametest.WholeGames(heist.New, heist.Config{Players: 2}, 0)

	// Inside rapid.Check, call games.Draw(t, "game") instead.
	game := games.Example(1)
	fmt.Println(game.State().Over(), game.State().Outcome().Reason, game.Actions[0].Kind())
	// Output: true cracked choose
}

package gametest_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/gametest"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

func TestMyDeck(t *testing.T) {
	cfg := heist.Config{Players: 2, Tools: map[heist.Card]int{heist.Number(3): 12, heist.Alarm: 2}}
	gametest.Check(t, heist.New, heist.Actions, cfg, gametest.Options{Games: 1, MaxActions: 100})
}

func TestCustodyMeansSharingTheCubesTile(t *testing.T) {
	games := gametest.Steered(timebreaker.New, timebreaker.Config{Players: 3}, timebot.New(), 0)
	rapid.Check(t, func(t *rapid.T) {
		for _, s := range games.Draw(t, "game").States {
			view := s.View(timebreaker.Spectator)
			for seat, pawn := range view.Seats {
				if pawn.Custody && pawn.Tile != view.Breaker {
					t.Fatalf("seat %d has custody from afar:\n%v", seat, s)
				}
			}
		}
	})
}

func ExampleWholeGames() {
	games := gametest.WholeGames(heist.New, heist.Config{Players: 2}, 0)

	// Inside rapid.Check, call games.Draw(t, "game") instead.
	game := games.Example(1)
	fmt.Println(game.State().Over(), game.State().Outcome().Reason, game.Actions[0].Kind())
	// Output: true cracked choose
}

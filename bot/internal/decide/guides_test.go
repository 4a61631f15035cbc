package decide_test

import (
	"testing"

	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/bot/safebot"
	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

func TestPriorsWantAWeightForEachAction(t *testing.T) {
	h, _ := heist.New(heist.Config{Players: 2}, 1)
	tb, _ := timebreaker.New(timebreaker.Config{Players: 2}, 1)
	b, _ := breakthesafe.New(breakthesafe.Config{Players: 2}, 1)
	for game, err := range map[string]error{
		"heist":        heistbot.Guide().Priors(h, h.Legal(), nil),
		"timebreaker":  timebot.Guide().Priors(tb, tb.Legal(), nil),
		"breakthesafe": safebot.Guide().Priors(b, b.Legal(), nil),
	} {
		if err == nil {
			t.Errorf("%s took no weights", game)
		}
	}
}

package host_test

import (
	"context"
	"testing"
	"time"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/host"
)

func TestCloseLeavesBehindABotThatIgnoresItsContext(t *testing.T) {
	var test context.Context
	stuck := func(_ context.Context, _ heist.View, legal []heist.Action, _ *dice.RNG) (heist.Action, error) {
		<-test.Done()
		return legal[0], nil
	}
	game := must(catalog.WithBot(must(catalog.Lookup("heist")), "new", bot.Enter[heist.Event](stuck)))
	withClub(t, host.Options{Games: []catalog.Game{game}}, func(c *club) {
		test = c.Context()
		c.watch(c.open("heist", "{}", host.SitsBot, host.SitsBot).Watch)
		began := time.Now()
		c.Close()
		if took := time.Since(began); took != time.Second/4 {
			c.Errorf("Close took %v", took)
		}
	})
}

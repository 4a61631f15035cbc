package host_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames/host"
)

func TestATableOpensAPersonsTurnOnlyIfItMay(t *testing.T) {
	for _, test := range []struct {
		game, config        string
		waitForMover, opens bool
	}{
		{"heist", `{"handSize":1,"tools":{"+2":15,"-2":15}}`, false, true},
		{"heist", `{"handSize":1,"tools":{"+2":15,"-2":15}}`, true, false},
		{"heist", `{"handSize":2,"tools":{"+2":63,"-2":1}}`, false, false}, // that would show the other card
		{"breakthesafe", `{}`, false, true},
		{"breakthesafe", `{}`, true, false},
	} {
		withClub(t, host.Options{}, func(c *club) {
			tokens := must(c.Open(host.Setup{
				Game: test.game, Config: []byte(test.config), WaitForMover: test.waitForMover, Players: players(host.SitsHere, host.SitsBot),
			}))
			c.restart()
			w := c.watch(tokens.Here)
			if test.game == "heist" {
				c.want(w.play("choose 0"), nil)
				time.Sleep(pace)
			} else {
				c.playToALoneRoll(w)
			}
			asked := w.latest().Frame
			time.Sleep(wait)
			if opened := w.index() > asked.Index; opened != test.opens || asked.Forced != test.opens || asked.Due.IsZero() == test.opens {
				c.Errorf("%+v: opened %v, forced %v, due %v", test, opened, asked.Forced, asked.Due)
			}
		})
	}
}

// playToALoneRoll plays on until the person's turn can open only with a roll, as it does with no Robot to send.
func (c *club) playToALoneRoll(w *watcher) {
	for {
		switch f := w.latest().Frame; {
		case f.Index > 0 && cmp.Equal(f.Legal, []string{"roll"}):
			return
		case f.ToMove < 0:
			c.want(w.Rematch(f.Deal), nil)
		case f.ToMove == 0:
			c.want(w.play(f.Legal[len(f.Legal)-1]), nil)
		default:
			time.Sleep(pace)
		}
	}
}

const turnTimer = 30 * time.Second

func (c *club) openTimed(game, config string) host.Tokens {
	return must(c.Open(host.Setup{
		Game: game, Config: []byte(config), Players: players(host.SitsAway, host.SitsAway),
		WaitForAll: true, WaitForMover: true, TurnTimer: turnTimer,
	}))
}

func TestABotFinishesTheTurnOfSomeoneWhoseTimeIsUp(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		tokens := c.openTimed("heist", evenDeck)
		first := c.watch(tokens.Away[0])
		if time.Sleep(time.Hour); first.index() != 0 {
			c.Fatal("the timer ran before everyone had joined")
		}
		c.restart()
		first, second := c.watch(tokens.Away[0]), c.watch(tokens.Away[1])
		time.Sleep(turnTimer - time.Millisecond)
		c.want(first.play("choose 0"), nil)
		c.want(second.play("choose 0"), nil)
		first.leave()
		if f := second.latest().Frame; !f.Timed || f.Overdue || time.Until(f.Due) != turnTimer {
			c.Fatalf("a rival is told: timed %v, overdue %v, due in %v", f.Timed, f.Overdue, time.Until(f.Due))
		}
		time.Sleep(turnTimer)
		for index := 3; second.latest().Frame.ToMove == 0; index++ {
			if f := second.latest().Frame; f.Index != index || !f.Overdue || f.Timed {
				c.Fatalf("entry %d, want %d: overdue %v, timed %v", f.Index, index, f.Overdue, f.Timed)
			}
			time.Sleep(pace)
		}
		c.want(second.play("play +2"), nil)
		c.want(second.play("end"), nil)
		if f := second.latest().Frame; f.Overdue || time.Until(f.Due) != turnTimer {
			c.Errorf("in their next turn they have %v", time.Until(f.Due))
		}
	})
}

func TestAPersonCanTakeTheirTurnBack(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		tokens := c.openTimed("heist", evenDeck)
		first, second := c.watch(tokens.Away[0]), c.watch(tokens.Away[1])
		c.want(first.play("choose 0"), nil)
		c.want(second.play("choose 0"), nil)
		time.Sleep(turnTimer)
		c.want(first.play("play +2"), nil)
		if f := first.latest().Frame; f.Index != 4 || f.Overdue || time.Until(f.Due) != turnTimer {
			c.Errorf("at entry %d they have %v", f.Index, time.Until(f.Due))
		}
	})
}

func TestATimerFreesEveryGameFromThoseWhoHaveWalkedOff(t *testing.T) {
	for game, config := range map[string]string{
		"heist": `{"maxTurns":6}`, "timebreaker": `{"maxTurns":6}`, "breakthesafe": `{"minutes":1}`,
	} {
		withClub(t, host.Options{}, func(c *club) {
			tokens := c.openTimed(game, config)
			w := c.watch(tokens.Away[0])
			c.watch(tokens.Away[1]).leave()
			if time.Sleep(time.Hour); !w.latest().Info.Over {
				c.Errorf("%s is stuck at entry %d", game, w.index())
			}
		})
	}
}

func TestATurnTimerHasBounds(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		for _, timer := range []time.Duration{-time.Second, 30, 25 * time.Hour} {
			_, err := c.Open(host.Setup{Game: "heist", Players: players(host.SitsHere, host.SitsBot), TurnTimer: timer})
			c.want(err, host.ErrInvalidSetup)
		}
	})
}

func TestARematchPassesTheFirstTurnOn(t *testing.T) {
	for _, test := range []struct {
		game, config string
		pass         bool
		want         []int
	}{
		{"heist", `{"maxTurns":1}`, true, []int{0, 1, 2, 0}},
		{"timebreaker", `{"maxTurns":1,"first":2}`, true, []int{2, 0, 1, 2}},
		{"timebreaker", `{"maxTurns":1,"first":2}`, false, []int{2, 2, 2, 2}},
		{"breakthesafe", `{"minutes":1}`, true, []int{0, 0, 0, 0}}, // its rules start with seat 0
	} {
		withClub(t, host.Options{}, func(c *club) {
			token := must(c.Open(host.Setup{
				Game: test.game, Config: []byte(test.config), PassFirstTurn: test.pass, Players: players(host.SitsBot, host.SitsBot, host.SitsBot),
			})).Watch
			var starters []int
			for deal := 1; deal <= len(test.want); deal++ {
				c.restart()
				w := c.watch(token)
				starters = append(starters, w.latest().Frame.ToMove)
				w.finish()
				c.want(w.Rematch(deal), nil)
			}
			if !cmp.Equal(starters, test.want) {
				c.Errorf("%+v: got %v", test, starters)
			}
		})
	}
}

package host_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/host"
)

// openClocked opens a minute of real time. After "roll 2 1" seat 0 has a move to choose.
func (c *club) openClocked(sit ...host.Sits) host.Tokens {
	config := []byte(`{"realTime":true,"minutes":1,"manualDice":true}`)
	return must(c.Open(host.Setup{Game: "breakthesafe", Config: config, Players: players(sit...), WaitForAll: true}))
}

func (c *club) wantLeft(w *watcher, ms int) {
	c.Helper()
	if left := w.latest().Frame.View.(breakthesafe.View).RemainingMs; left != ms {
		c.Fatalf("%d ms are left, want %d", left, ms)
	}
}

func TestSpellsBetweenPausesAddUp(t *testing.T) {
	for _, pause := range []time.Duration{600 * time.Millisecond, 7 * time.Millisecond, time.Hour} {
		withClub(t, host.Options{}, func(c *club) {
			w := c.watch(c.openClocked(host.SitsHere, host.SitsHere).Here)
			time.Sleep(700 * time.Millisecond)
			c.want(w.play("roll 2 1"), nil)
			for range 4 {
				time.Sleep(400 * time.Millisecond)
				c.want(w.Hold(true), nil)
				time.Sleep(pause)
				c.want(w.Hold(false), nil)
			}
			c.wantLeft(w, 58_400)
		})
	}
}

func TestTheClockShowsEachSecondOnceAndEndsOnTime(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		token := c.openClocked(host.SitsHere, host.SitsHere).Here
		w := c.watch(token)
		c.want(w.play("roll 2 1"), nil)
		time.Sleep(56_300 * time.Millisecond)
		w.leave()
		c.restart()
		w, resumed := c.watch(token), time.Now()
		time.Sleep(time.Minute)
		ended := w.latest().Frame.Since
		var shown []int
		for _, u := range w.updates {
			shown = append(shown, u.Frame.View.(breakthesafe.View).RemainingMs)
		}
		if diff := cmp.Diff([]int{3700, 3000, 2000, 1000, 0}, shown); diff != "" || ended.Sub(resumed) != 3700*time.Millisecond {
			c.Errorf("the game ended after %v (-want +got):\n%s", ended.Sub(resumed), diff)
		}
	})
}

func TestAnUndoGivesBackThePartOfASecondToo(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		w := c.watch(c.openClocked(host.SitsHere, host.SitsBot).Here)
		c.want(w.play("roll 2 1"), nil)
		time.Sleep(2 * time.Second)
		c.want(w.play("end"), nil)
		time.Sleep(1500 * time.Millisecond)
		c.want(w.Undo(1, w.index()), nil)
		time.Sleep(200 * time.Millisecond)
		c.want(w.Hold(true), nil)
		c.wantLeft(w, 57_800)
	})
}

func TestAServerThatHangsChargesOneBeat(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		w := c.watch(c.openClocked(host.SitsHere, host.SitsHere).Here)
		c.want(w.play("roll 2 1"), nil)
		c.store.hang.Store(int64(10 * time.Second)) // at the first tick
		time.Sleep(11_500 * time.Millisecond)
		c.want(w.Hold(true), nil)
		c.wantLeft(w, 60_000-1000-100-500)
	})
}

func TestTheClockStandsForAMoverWhoHasDropped(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		tokens := c.openClocked(host.SitsHere, host.SitsAway)
		w := c.watch(tokens.Here)
		c.watch(tokens.Away[1]).leave()
		c.want(w.play("roll 2 1"), nil)
		time.Sleep(2500 * time.Millisecond) // it is not the guest's turn
		c.want(w.play("end"), nil)
		time.Sleep(time.Hour)
		c.wantLeft(w, 57_500)

		guest := c.watch(tokens.Away[1])
		time.Sleep(1250 * time.Millisecond)
		guest.leave()
		time.Sleep(time.Hour)
		c.wantLeft(w, 56_250)

		c.want(w.SetBot(1, "new"), nil)
		time.Sleep(250 * time.Millisecond)
		c.wantLeft(w, 56_000)
	})
}

func TestARematchWaitsForAGuestWhoIsAway(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		tokens := c.openClocked(host.SitsHere, host.SitsAway)
		w, guest := c.watch(tokens.Here), c.watch(tokens.Away[1])
		for deal := 1; deal <= 2; deal++ {
			c.want(w.play("roll 2 1"), nil)
			w.finish()
			if deal == 2 {
				guest.leave()
			}
			c.want(w.Rematch(deal), nil)
		}
		c.restart()
		w = c.watch(tokens.Here)
		c.want(w.play("roll 2 1"), host.ErrNotNow)
		c.watch(tokens.Away[1])
		c.want(w.play("roll 2 1"), nil)
	})
}

func TestAHoldDoesNotOutlastTheTabThatAskedForIt(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		token := c.openClocked(host.SitsHere, host.SitsHere).Here
		reading, playing := c.watch(token), c.watch(token)
		c.want(playing.play("roll 2 1"), nil)
		c.want(reading.Hold(true), nil)
		reading.leave()
		time.Sleep(3 * time.Second)
		c.wantLeft(playing, 57_000)
	})
}

func TestTicksDoNotCrowdMovesOutOfThePast(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		token := c.open("breakthesafe", `{"realTime":true,"manualDice":true}`, host.SitsHere, host.SitsHere).Here
		c.want(c.watch(token).play("roll 2 1"), nil)
		time.Sleep(8*time.Minute + time.Second)
		var past []string
		for _, entry := range c.watch(token).latest().Past {
			past = append(past, entry.Action)
		}
		eachMinutesBeep := slices.Repeat([]string{"tick 1s"}, 8)
		if diff := cmp.Diff(append([]string{"", "roll 2 1"}, eachMinutesBeep...), past); diff != "" {
			c.Errorf("(-want +got):\n%s", diff)
		}
	})
}

func TestTheClockRunsWhileABotFinishesADroppedMoversTurn(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		tokens := c.openTimed("breakthesafe", `{"realTime":true,"minutes":1}`)
		w := c.watch(tokens.Away[1])
		c.watch(tokens.Away[0]).leave()
		time.Sleep(turnTimer + pace) // the bot rolls, and then takes its time over the next step
		c.wantLeft(w, 59_000)
	})
}

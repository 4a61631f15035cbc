package host_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/host/storetest"
)

func TestMemoryStore(t *testing.T) {
	storetest.Check(t, func(*testing.T) *host.MemoryStore { return new(host.MemoryStore) }, nil)
}

// A table that is restarted after every step shows what it showed before.
func TestARestartLosesNothing(t *testing.T) {
	for game, config := range map[string]string{
		"heist": `{"maxTurns":4}`, "timebreaker": `{"maxTurns":4}`, "breakthesafe": `{"minutes":1,"realTime":true}`,
	} {
		withClub(t, host.Options{}, func(c *club) {
			seats := []host.Player{{Name: "Zoë", Sits: host.SitsHere}, {Name: "Rex", Sits: host.SitsBot, Bot: "random"}}
			tokens := must(c.Open(host.Setup{Game: game, Config: []byte(config), Players: seats}))
			w, rng := c.watch(tokens.Here), dice.New(1)
			for w.latest().Frame.Deal < 4 {
				switch f := w.latest().Frame; {
				case f.ToMove < 0:
					c.want(w.Rematch(f.Deal), nil)
				case f.Undoable && rng.IntN(6) == 0:
					c.want(w.Undo(f.Deal, f.Index), nil)
				case len(f.Legal) > 0 && rng.IntN(4) > 0:
					c.want(w.play(f.Legal[rng.IntN(len(f.Legal))]), nil)
				default:
					time.Sleep(3 * pace)
				}
				before := w.latest()
				c.restart()
				w = c.watch(tokens.Here)
				shown := func(u host.Update) string {
					return string(must(json.Marshal([]any{u.Frame.Entry, u.Frame.Deal, u.Frame.Undoable, u.Info.Players})))
				}
				if diff := cmp.Diff(shown(before), shown(w.latest())); diff != "" {
					c.Fatalf("%s (-before +after):\n%s", game, diff)
				}
			}
			if heads := must(c.store.Heads()); len(heads) != 2 || !bytes.Contains(must(w.Record(3)), []byte(`"names":["Zoë","Rex"]`)) {
				c.Errorf("%s: want the logs of deals 3 and 4, and the names; got %v", game, heads)
			}
		})
	}
}

func TestAMoveIsStoredBeforeAnyoneSeesIt(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		tokens := c.open("heist", "{}", host.SitsHere, host.SitsAway)
		mover, spectator := c.watch(tokens.Here), c.watch(tokens.Watch)
		c.store.gate = make(chan struct{})
		answered := make(chan error, 1)
		go func() { answered <- mover.Play(1, 0, 0, "choose 0") }()
		if spectator.index() != 0 || len(answered) > 0 {
			c.Error("the move was shown or acknowledged while it was being stored")
		}
		close(c.store.gate)
		c.want(<-answered, nil)
		if spectator.index() != 1 {
			c.Error("the stored move was not shown")
		}
	})
}

func TestAFullDiskChangesNothingAndPlayGoesOn(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		w := c.watch(c.open("heist", "{}", host.SitsHere, host.SitsBot).Here)
		c.store.full.Store(true)
		err := w.play("choose 0")
		c.want(err, host.ErrStore)
		if u := w.latest(); !strings.Contains(err.Error(), "no space") || u.Frame.Index != 0 || u.Info.Fault == "" {
			c.Fatalf("after %q the table is at entry %d with the fault %v", err, u.Frame.Index, u.Info.Fault)
		}
		_, err = c.Open(host.Setup{Game: "heist", Players: players(host.SitsBot, host.SitsBot)})
		c.want(err, host.ErrStore)

		c.store.full.Store(false)
		c.want(w.play("choose 0"), nil)
		c.store.full.Store(true)
		c.want(w.Undo(1, 1), host.ErrStore)
		if time.Sleep(time.Minute); w.index() != 1 {
			c.Fatal("the bot moved with nowhere to store it")
		}
		c.store.full.Store(false)
		if time.Sleep(time.Second); w.index() != 2 || w.latest().Info.Fault != "" {
			c.Errorf("with room again the table is at entry %d, want the bot's choice", w.index())
		}
	})
}

func TestTheClockStandsWhileNothingCanBeStored(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		w := c.watch(c.open("breakthesafe", `{"realTime":true,"minutes":1}`, host.SitsHere, host.SitsHere).Here)
		c.want(w.play("roll"), nil)
		c.store.full.Store(true)
		time.Sleep(2 * time.Minute)
		synctest.Wait()
		c.store.full.Store(false)
		time.Sleep(3 * time.Second)
		if left := w.latest().Frame.View.(breakthesafe.View).RemainingMs; left != 57_000 {
			c.Errorf("%d ms are left, want 57,000", left)
		}
	})
}

func TestAMoveWritesOnlyItself(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		bots := []host.Player{{Sits: host.SitsBot, Bot: "random"}, {Sits: host.SitsBot, Bot: "random"}}
		w := c.watch(must(c.Open(host.Setup{Game: "heist", Config: []byte(evenDeck), Players: bots})).Watch)
		before := c.store.written.Load()
		time.Sleep(500 * pace)
		if moves, written := w.index(), c.store.written.Load()-before; moves != 500 || written > 500*40 {
			c.Errorf("%d moves wrote %d bytes", moves, written)
		}
	})
}

func TestOneBadTableTakesNoOtherWithIt(t *testing.T) {
	for want, record := range map[string]string{
		"record 1 is damaged": `{"at":0,"play":"play +9"}`, "is damaged": `{"at":7,"play":"choose 0"}`, "damaged": `{"at`,
		"is newer than this release": "",
	} {
		withClub(t, host.Options{}, func(c *club) {
			bad := c.open("heist", "{}", host.SitsHere, host.SitsBot)
			head := must(c.store.Heads())[0]
			if record == "" {
				record = strings.Replace(string(must(c.store.Read(head.Key))[0]), `{"format":1`, `{"format":2`, 1)
				c.want(c.store.Delete(head.Key), nil)
			}
			c.want(c.store.Append(head, []byte(record)), nil)
			stored := must(c.store.Read(head.Key))
			good := c.open("heist", "{}", host.SitsHere, host.SitsBot)

			c.restart()
			err := c.Link(bad.Here).Play(1, 0, 0, "choose 0")
			c.want(err, host.ErrStore)
			if !strings.Contains(err.Error(), want) || !cmp.Equal(stored, must(c.store.Read(head.Key))) {
				c.Errorf("got %v, want %q and the log untouched", err, want)
			}
			c.want(c.Link(good.Here).Play(1, 0, 0, "choose 0"), nil)
		})
	}
}

func TestIdleTablesLeaveMemoryAndThenTheStore(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		link := c.Link(c.open("heist", "{}", host.SitsHere, host.SitsAway).Here)
		c.want(link.Play(1, 0, 0, "choose 0"), nil)
		for _, step := range []struct {
			idle  time.Duration
			reads int32
		}{{4 * time.Minute, 1}, {7 * time.Minute, 2}, {29 * 24 * time.Hour, 3}} {
			time.Sleep(step.idle)
			if f := must(link.Frame(1, 0, 1)); f.Action != "choose 0" || c.store.reads.Load() != step.reads {
				c.Errorf("after %v: %q, and %d reads; want %d", step.idle, f.Action, c.store.reads.Load(), step.reads)
			}
		}
		time.Sleep(24 * time.Hour)
		_, err := link.Info()
		c.want(err, host.ErrNotFound)
		if heads := must(c.store.Heads()); len(heads) > 0 {
			c.Errorf("the store still has %v", heads)
		}
	})
}

func TestOfPlayedTablesOnlyFinishedUnwatchedOnesMakeRoom(t *testing.T) {
	withClub(t, host.Options{MaxTables: 3}, func(c *club) {
		unfinished := c.open("heist", "{}", host.SitsHere, host.SitsBot)
		c.want(c.Link(unfinished.Here).Play(1, 0, 0, "choose 0"), nil)
		var finished []string
		for range 2 {
			finished = append(finished, c.open("heist", `{"maxTurns":1}`, host.SitsBot, host.SitsBot).Watch)
			c.watch(finished[len(finished)-1]).finish()
		}
		another := func() error {
			tokens, err := c.Open(host.Setup{Game: "heist", Players: players(host.SitsHere, host.SitsBot)})
			if err != nil {
				return err
			}
			return c.Link(tokens.Here).Play(1, 0, 0, "choose 0")
		}
		c.want(another(), host.ErrFull)
		c.restart() // nobody watches now, and the heads alone say which are over
		c.want(another(), nil)
		for token, want := range map[string]error{finished[0]: host.ErrNotFound, finished[1]: nil, unfinished.Here: nil} {
			_, err := c.Link(token).Info()
			c.want(err, want)
		}
		c.want(another(), nil)
		c.want(another(), host.ErrFull)
	})
}

func TestOnlyUnusedTablesLeaveMemoryToMakeRoom(t *testing.T) {
	withClub(t, host.Options{MaxLoaded: 1}, func(c *club) {
		first := c.watch(c.open("heist", "{}", host.SitsHere, host.SitsAway).Here)
		second := c.Link(c.open("heist", "{}", host.SitsHere, host.SitsAway).Here)
		c.want(second.Play(1, 0, 0, "choose 0"), host.ErrFull)
		first.leave()
		c.want(second.Play(1, 0, 0, "choose 0"), nil)
		c.want(first.Play(1, 0, 0, "choose 0"), nil)
		c.want(second.Play(1, 0, 0, "choose 0"), heistgames.ErrStale)
	})
}

// One tick, or one turn, can take 10,000 minutes off a clock, each with its beep.
func TestEventsAreLimited(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		first := must(json.Marshal(must(breakthesafe.New(breakthesafe.Config{Players: 2, RealTime: true, Minutes: 10_000}, 1))))
		_, err := c.Load(fmt.Appendf(nil, `{"format":1,"state":%s,"actions":[%s"roll"]}`, first, strings.Repeat(`"roll","tick 10000m","undo",`, 1000)))
		c.want(err, host.ErrTooLarge)

		config := `{"minutes":10000,"turnSeconds":500000,"manualDice":true}`
		tokens := c.open("breakthesafe", config, host.SitsHere, host.SitsBot)
		w := c.watch(tokens.Here)
		c.want(w.play("roll 1 1"), nil)
		turns := 0
		for ; !w.latest().Frame.Halted && turns < 100; turns++ {
			if turns > 0 {
				c.want(w.Undo(1, w.index()), nil)
			}
			c.want(w.play("end"), nil)
		}
		if turns != 24 { // of 8,333 beeps each, which with their other events pass 200,000
			c.Errorf("the match halted after %d turns", turns)
		}
		c.restart()
		w = c.watch(tokens.Here)
		if start := w.latest(); !start.Frame.Halted || len(start.Past) > 1 {
			c.Errorf("a new watch: halted %v, with a past of %d entries", start.Frame.Halted, len(start.Past))
		}
	})
}

func TestARefusedWriteThatLandedGivesWayToTheNext(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		token := c.open("heist", `{"maxTurns":1}`, host.SitsHere, host.SitsHere).Here
		twice := func(refused, accepted func() error) {
			c.store.late.Store(true)
			c.want(refused(), host.ErrStore)
			c.want(refused(), host.ErrStore)
			c.store.late.Store(false)
			c.want(accepted(), nil)
			c.restart()
		}
		for at := 0; !must(c.Link(token).Info()).Over; at++ {
			link := c.Link(token)
			seat := must(link.Frame(1, -1, at)).ToMove
			legal := must(link.Frame(1, seat, at)).Legal
			meant := legal[len(legal)-1]
			twice(func() error { return link.Play(1, seat, at, legal[0]) }, func() error { return link.Play(1, seat, at, meant) })
			if got := must(c.Link(token).Frame(1, -1, at+1)).Action; got != meant {
				c.Fatalf("entry %d is %q, want %q", at+1, got, meant)
			}
		}
		rematch := func() error { return c.Link(token).Rematch(1) }
		twice(rematch, rematch)
		c.want(c.Link(token).Play(2, 0, 0, "choose 0"), nil)
	})
}

func TestAJoinIsStoredOnceTheStoreRecovers(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		tokens := must(c.Open(host.Setup{
			Game: "breakthesafe", Config: []byte(`{"realTime":true}`), WaitForAll: true, Players: players(host.SitsHere, host.SitsAway),
		}))
		w := c.watch(tokens.Here)
		c.store.full.Store(true)
		c.watch(tokens.Away[1])
		time.Sleep(time.Minute)
		c.want(w.play("roll"), host.ErrNotNow)
		c.store.full.Store(false)
		time.Sleep(time.Second)
		c.want(w.play("roll"), nil)
	})
}

func TestSeatsChangeHandsOnlySoOften(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		owner := c.Link(c.open("heist", "{}", host.SitsHere, host.SitsAway).Owner)
		for i := range 1000 {
			c.want(owner.SetBot(1, []string{"new", "random"}[i%2]), nil)
		}
		c.want(owner.SetBot(1, "new"), host.ErrNotNow)
		c.want(owner.SetBot(1, ""), nil)
	})
}

func TestOnlyAFewTablesAreReadAtOnce(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		var links []host.Link
		for range 10 {
			links = append(links, c.Link(c.open("heist", "{}", host.SitsHere, host.SitsBot).Here))
		}
		c.store.gate = make(chan struct{})
		for _, link := range links {
			go func() { must(link.Info()) }()
		}
		if synctest.Wait(); c.store.reads.Load() != 4 {
			c.Errorf("%d are being read, want 4", c.store.reads.Load())
		}
		close(c.store.gate)
		synctest.Wait()
	})
}

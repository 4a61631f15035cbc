package host_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/host"
)

func TestARealTimeGameWaitsForAll(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		tokens := must(c.Open(host.Setup{
			Game: "breakthesafe", Config: []byte(`{"realTime":true,"minutes":1}`), WaitForAll: true,
			// Whatever the dice, the turn takes over ten seconds to reach the guest, for whom the clock would stand.
			Players: players(host.SitsBot, host.SitsHere, host.SitsHere, host.SitsAway),
		}))
		w := c.watch(tokens.Here)
		time.Sleep(time.Minute)
		if u := w.latest(); !u.Info.Waiting || u.Frame.Index != 0 || !u.Info.Players[1].Present || u.Info.Players[3].Joined {
			c.Fatalf("before the guest has joined: %+v", u.Info)
		}
		c.watch(tokens.Away[3]).leave()
		time.Sleep(10 * time.Second)
		u := w.latest()
		if guest := u.Info.Players[3]; u.Info.Waiting || !guest.Joined || guest.Present || u.Frame.View.(breakthesafe.View).RemainingMs > 51_000 {
			c.Errorf("after the guest has come and gone: %+v", u.Info)
		}
	})
}

func TestABotStandsInUntilThePersonReturns(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		tokens := c.open("heist", "{}", host.SitsAway, host.SitsAway)
		owner, guest := c.watch(tokens.Owner), c.watch(tokens.Away[0])
		if diff := cmp.Diff(tokens, must(owner.Tokens())); diff != "" {
			c.Error(diff)
		}
		for _, token := range []string{tokens.Away[1], tokens.Watch} {
			_, err := c.Link(token).Tokens()
			c.want(err, host.ErrForbidden)
			c.want(c.Link(token).SetBot(0, "new"), host.ErrForbidden)
		}
		c.want(owner.SetBot(0, "new"), host.ErrNotNow)
		guest.leave()
		c.want(owner.SetBot(2, "new"), host.ErrInvalidSetup)
		c.want(owner.SetBot(0, "search:1000000000"), host.ErrInvalidSetup)
		c.want(owner.SetBot(0, "Expert"), nil)
		c.want(guest.Play(1, 0, 0, "choose 0"), host.ErrNotNow)

		c.restart()
		owner = c.watch(tokens.Owner)
		if time.Sleep(time.Minute); owner.index() != 1 || owner.latest().Info.Players[0].Bot != "expert" {
			c.Fatalf("the table is at entry %d, want the stand-in's choice alone", owner.index())
		}
		c.watch(tokens.Away[0])
		if bot := owner.latest().Info.Players[0].Bot; bot != "" {
			c.Errorf("the guest is back, and %s still has the seat", bot)
		}
	})
}

func TestAHoldStopsTheTableOnlyWhereNobodyElseWaits(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		c.want(c.watch(c.open("heist", "{}", host.SitsHere, host.SitsAway).Here).Hold(true), host.ErrNotNow)

		tokens := c.open("heist", evenDeck, host.SitsHere, host.SitsBot)
		w, spectator := c.watch(tokens.Here), c.watch(tokens.Watch)
		c.want(spectator.Hold(true), host.ErrNotNow)
		c.want(w.play("choose 0"), nil)
		time.Sleep(pace + wait/2) // the bot chooses, and "+2" is the only way to open the turn
		if due := w.latest().Frame.Due; time.Until(due) != wait/2 || !spectator.latest().Frame.Due.IsZero() {
			c.Errorf("the mover is told %v, and a spectator %v", time.Until(due), spectator.latest().Frame.Due)
		}
		c.want(w.Hold(true), nil)
		if time.Sleep(time.Hour); w.index() != 2 || !w.latest().Info.Due.IsZero() {
			c.Fatal("the table moved, or meant to, while it was held")
		}
		c.want(w.Hold(false), nil)
		if due := time.Until(w.latest().Info.Due); due != wait {
			c.Errorf("after a hold the wait is %v, want all %v", due, wait)
		}
		c.want(w.Hold(true), nil)
		w.leave()
		if time.Sleep(wait); spectator.index() != 3 {
			c.Error("a hold outlasted its link's watch")
		}
	})
}

func TestComingAndGoingDoesNotMoveACountdown(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		tokens := c.open("heist", "{}", host.SitsBot, host.SitsAway)
		w := c.watch(tokens.Away[1])
		time.Sleep(pace / 2)
		c.watch(tokens.Watch).leave()
		if time.Sleep(pace / 2); w.index() != 1 {
			c.Error("a spectator put off the bot's move")
		}
	})
}

func TestASlowWatcherMissesNoFrameAcrossARematch(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		token := c.open("heist", `{"maxTurns":3}`, host.SitsBot, host.SitsBot).Watch
		quick := c.watch(token)
		slow := must(c.Link(token).Watch(c.Context()))
		<-slow
		quick.finish()
		last := quick.index()
		c.want(quick.Rematch(1), nil)
		next := 1
		for u := range slow {
			if u.Kind == host.Started {
				break
			}
			if u.Kind == host.Advanced && u.Frame.Index == next && u.Frame.Deal == 1 {
				next++
			}
		}
		if next != last+1 {
			c.Errorf("it saw %d of %d frames", next-1, last)
		}
	})
}

func TestABotThatPanicsEndsNoMatch(t *testing.T) {
	broken := func(context.Context, heist.View, []heist.Action, *dice.RNG) (heist.Action, error) { panic("oops") }
	game := must(catalog.WithBot(must(catalog.Lookup("heist")), "broken", bot.Enter[heist.Event](broken)))
	withClub(t, host.Options{Games: []catalog.Game{game}}, func(c *club) {
		seats := []host.Player{{Sits: host.SitsBot, Bot: "broken"}, {Sits: host.SitsHere}}
		w := c.watch(must(c.Open(host.Setup{Game: "heist", Players: seats})).Here)
		if time.Sleep(pace); w.latest().Frame.Action != "choose 4" {
			c.Errorf("it played %q, want its last legal action", w.latest().Frame.Action)
		}
		token := must(w.Tokens()).Here
		c.opts.Games = nil
		c.restart()
		if _, err := c.Link(token).Info(); !strings.Contains(fmt.Sprint(err), `no bot named "broken"`) {
			c.Errorf("a host without the bot must not play for it; got %v", err)
		}
	})
}

func TestADownloadedMatchKeepsItsNames(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		seats := []host.Player{{Name: "Ada", Sits: host.SitsBot}, {Name: "<Bo>", Sits: host.SitsBot}}
		w := c.watch(must(c.Open(host.Setup{Game: "heist", Config: []byte(`{"maxTurns":2}`), Players: seats})).Watch)
		w.finish()
		record := must(w.Record(1))
		loaded := must(c.Link(must(c.Load(record)).Watch).Info())
		names := must(heistgames.LoadMatch[heist.State](record)).Names()
		if !cmp.Equal(names, []string{"Ada", "<Bo>"}) || loaded.Players[1].Name != "<Bo>" {
			c.Errorf("LoadMatch has %q, and the table %+v", names, loaded.Players)
		}
		_, err := c.Open(host.Setup{From: record, Players: seats})
		c.want(err, host.ErrInvalidSetup)
	})
}

func TestASaveIsPlayedOnAndUndoneNoFurther(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		match := heistgames.NewMatch(must(heist.New(heist.Config{Players: 2, Rounds: 3}, 1)))
		c.want(match.Apply(heist.Choose(1)), nil)
		tokens := must(c.Open(host.Setup{From: must(json.Marshal(match)), Players: players(host.SitsBot, host.SitsHere)}))
		w := c.watch(tokens.Here)
		if diff := cmp.Diff(match.State().View(1), w.latest().Frame.View); diff != "" {
			c.Error(diff)
		}
		c.want(w.Undo(1, 1), heistgames.ErrNothingToUndo)
		c.want(w.play("choose 0"), nil)
	})
}

func TestALinkOfNoTable(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		token := c.open("heist", "{}", host.SitsHere, host.SitsBot).Here
		for _, link := range []host.Link{{}, c.Link(""), c.Link(token[:10]), c.Link(token + "A"), c.Link(token[:35] + "!")} {
			_, err := link.Info()
			c.want(err, host.ErrNotFound)
		}
		if printed := fmt.Sprint(c.Link(token), slog.AnyValue(must(c.Link(token).Tokens())).Resolve()); strings.Contains(printed, token[10:]) {
			c.Errorf("a link prints as %q", printed)
		}
		c.Close()
		c.want(c.Link(token).Play(1, 0, 0, "choose 0"), host.ErrClosed)
	})
}

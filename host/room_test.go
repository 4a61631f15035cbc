package host_test

import (
	"bytes"
	"log/slog"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/heistgames/heistgames/host"
)

func (c *club) wantTables(want map[string]error) {
	c.Helper()
	for token, kind := range want {
		_, err := c.Link(token).Info()
		c.want(err, kind)
	}
}

func TestTablesThatNobodyPlayedMakeRoom(t *testing.T) {
	withClub(t, host.Options{MaxTables: 4}, func(c *club) {
		next := func() string {
			time.Sleep(time.Second)
			return c.open("heist", "{}", host.SitsHere, host.SitsAway).Here
		}
		played, watched, visited := next(), next(), next()
		c.want(c.Link(played).Play(1, 0, 0, "choose 0"), nil)
		c.watch(watched).leave()
		time.Sleep(time.Second)
		c.watch(visited).leave()
		unseen := next()
		c.restart()
		c.watch(watched)

		first := next()
		c.wantTables(map[string]error{visited: host.ErrNotFound, unseen: nil})
		second := next()
		c.wantTables(map[string]error{unseen: host.ErrNotFound, played: nil, watched: nil, first: nil, second: nil})
		if heads := must(c.store.Heads()); len(heads) != 4 {
			c.Errorf("the store has %v, want 4 logs", heads)
		}
	})
}

func TestAFullHostReadsEachPlayedTableOnce(t *testing.T) {
	withClub(t, host.Options{MaxTables: 3}, func(c *club) {
		for range 3 {
			c.want(c.Link(c.open("heist", "{}", host.SitsHere, host.SitsAway).Here).Play(1, 0, 0, "choose 0"), nil)
		}
		c.store.reads.Store(0)
		for range 5 {
			_, err := c.Open(host.Setup{Game: "heist", Players: players(host.SitsHere, host.SitsBot)})
			c.want(err, host.ErrFull)
		}
		if reads := c.store.reads.Load(); reads != 3 {
			c.Errorf("%d reads, want 3", reads)
		}
	})
}

func TestSpectatorsMakeRoomForPlayersAlone(t *testing.T) {
	withClub(t, host.Options{MaxLoaded: 2}, func(c *club) {
		ours := c.open("heist", "{}", host.SitsHere, host.SitsAway)
		still := c.open("heist", "{}", host.SitsHere, host.SitsAway)
		bots := c.open("heist", evenDeck, host.SitsBot, host.SitsBot)
		lively := c.watch(bots.Owner)
		idle := must(c.Link(still.Watch).Watch(c.Context()))
		time.Sleep(3 * pace)
		c.wantTables(map[string]error{ours.Watch: host.ErrFull, ours.Here + "X": host.ErrFull})

		c.want(c.watch(ours.Here).play("choose 0"), nil)
		for u := range idle { // it ends
			if u.Kind == host.Gone {
				c.Error("a table that only left memory is said to be gone")
			}
		}
		time.Sleep(pace)
		if lively.index() != 4 {
			c.Fatalf("the table of bots is at entry %d, want 4", lively.index())
		}

		player := c.watch(still.Here)
		c.want(player.play("choose 0"), nil)
		c.wantTables(map[string]error{bots.Owner: host.ErrFull, ours.Watch: nil})
		player.leave()
		if index := c.watch(bots.Watch).index(); index != 4 {
			c.Errorf("the table of bots came back at entry %d, want 4", index)
		}
	})
}

// keeping is a store that cannot delete.
type keeping struct{ host.Store }

func (keeping) Delete(string) error { return syscall.EIO }

func TestOnlyTheOwnerDeletesATable(t *testing.T) {
	withClub(t, host.Options{}, func(c *club) {
		other := c.open("heist", "{}", host.SitsHere, host.SitsAway)
		c.want(c.Link(other.Away[1]).Delete(), host.ErrForbidden)
		c.want(c.Link(other.Watch).Delete(), host.ErrForbidden)

		tokens := c.open("heist", `{"maxTurns":1}`, host.SitsBot, host.SitsBot)
		w := c.watch(tokens.Watch)
		w.finish()
		c.want(w.Rematch(1), nil)
		w.finish()
		c.store.late.Store(true)
		c.want(w.Rematch(2), host.ErrStore)
		c.store.late.Store(false)

		c.want(c.Link(tokens.Owner).Delete(), nil)
		if heads := must(c.store.Heads()); len(heads) != 1 || w.latest().Kind != host.Gone {
			c.Errorf("the store has %v, and the last update is %q", heads, w.latest().Kind)
		}
		c.want(c.Link(tokens.Owner).Delete(), host.ErrNotFound)

		c.opts.Store = keeping{c.store}
		c.restart()
		c.want(c.Link(other.Owner).Delete(), host.ErrStore)
		c.wantTables(map[string]error{tokens.Watch: host.ErrNotFound, other.Here: nil})
	})
}

func TestAnExpiryIsLoggedAndToldButAShutdownIsNot(t *testing.T) {
	withClub(t, host.Options{Keep: time.Hour}, func(c *club) {
		tokens := c.open("heist", "{}", host.SitsHere, host.SitsAway)
		before := c.watch(tokens.Watch)
		var log bytes.Buffer
		c.opts.Logger = slog.New(slog.NewTextHandler(&log, nil))
		c.restart()
		w := c.watch(tokens.Watch)
		time.Sleep(time.Hour + time.Minute)
		if before.latest().Kind == host.Gone || w.latest().Kind != host.Gone {
			c.Errorf("a shutdown ends with %q, and an expiry with %q", before.latest().Kind, w.latest().Kind)
		}
		if want := `msg="a table has expired" table=` + tokens.Watch[:10] + " keep=1h0m0s\n"; !strings.HasSuffix(log.String(), want) {
			c.Errorf("the log is %q, want %q", &log, want)
		}
	})
}

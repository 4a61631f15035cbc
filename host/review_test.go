package host_test

import (
	"context"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/host"
)

// withThinker runs a test on a Heist whose usual bot calls think, and then plays its last action.
func withThinker(t *testing.T, think func(), test func(c *club, record []byte)) {
	thinker := func(_ context.Context, _ heist.View, legal []heist.Action, _ *dice.RNG) (heist.Action, error) {
		think()
		return legal[len(legal)-1], nil
	}
	game := must(catalog.WithBot(must(catalog.Lookup("heist")), "new", bot.Enter[heist.Event](thinker)))
	record := must(os.ReadFile("../catalog/testdata/blunder.record.json"))
	withClub(t, host.Options{Games: []catalog.Game{game}}, func(c *club) { test(c, record) })
}

func TestAReviewIsWorkedOutOnlyWhileSomeoneAsks(t *testing.T) {
	var thoughts atomic.Int64
	think := func() {
		thoughts.Add(1)
		time.Sleep(time.Millisecond)
	}
	withThinker(t, think, func(c *club, record []byte) {
		links := []host.Link{c.Link(must(c.Load(record)).Watch), c.Link(must(c.Load(record)).Watch), c.Link(must(c.Load(record)).Watch)}
		for i, link := range links {
			review := must(link.Review(c.Context(), 1, 0))
			if atWork := review.Total > 0; review.Done || review.Format != 1 || atWork != (i < 2) {
				c.Errorf("review %d begins as %+v; want two at work", i, review)
			}
		}
		time.Sleep(2 * time.Second)
		paused := thoughts.Load()
		time.Sleep(time.Minute)
		if thoughts.Load() != paused {
			c.Error("a review goes on though nobody asks")
		}

		var got []catalog.Decision
		for review := (catalog.Review{}); !review.Done; {
			review = must(links[0].Review(c.Context(), 1, len(got)))
			got = append(got, review.Decisions...)
			if len(review.Decisions) > 0 {
				time.Sleep(3 * time.Second) // so that it pauses, and has to go on
			}
		}
		want := must(must(c.Games()[0].Load(record)).Review(c.Context(), catalog.ReviewOptions{}))
		if diff := cmp.Diff(want.Decisions, got); diff != "" {
			c.Error(diff)
		}
	})
}

func TestABotsPanicFailsOnlyItsReview(t *testing.T) {
	withThinker(t, func() { panic("oops") }, func(c *club, record []byte) {
		_, err := c.Link(must(c.Load(record)).Watch).Review(c.Context(), 1, 0)
		if err == nil || err.Error() != "the review failed: panic: oops" {
			c.Errorf("got the error %v", err)
		}
	})
}

func TestChancesAreSecretWhileAMatchIsPlayed(t *testing.T) {
	withThinker(t, func() { time.Sleep(time.Second) }, func(c *club, _ []byte) {
		tokens := c.open("heist", "{}", host.SitsHere, host.SitsAway)
		for _, token := range []string{tokens.Here, tokens.Away[1], tokens.Watch} {
			_, err := c.Link(token).Review(c.Context(), 1, 0)
			c.want(err, host.ErrForbidden)
			_, err = c.Link(token).Evaluate(c.Context(), 1, 0, "choose 0")
			if token == tokens.Here {
				c.want(err, host.ErrNotNow) // it may ask, but this bot is too slow
			} else {
				c.want(err, heistgames.ErrNotYourTurn)
			}
		}
	})
}

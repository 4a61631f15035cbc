package bot_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
)

func TestDeadlineHoldsAgainstABotThatIgnoresIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		games, began := 0, time.Now()
		stuck := func(context.Context, toyView, []string, *dice.RNG) (string, error) {
			if games++; games == 4 {
				<-t.Context().Done()
			}
			return "0", nil
		}
		got, err := bot.Tournament(ctx, newToy, pickAWinner, bot.TournamentOptions{Workers: 1}, stuck)
		if late := time.Since(began) - time.Minute; !errors.Is(err, context.DeadlineExceeded) || late != time.Second/4 {
			t.Errorf("got %v, %v after the deadline", err, late)
		}
		if diff := cmp.Diff(seeds(0, 2), got.Seeds); diff != "" {
			t.Error(diff)
		}
	})
}

func TestBotThatHeedsItsContextHasStoppedByTheReturn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		var stopped atomic.Int64
		slow := func(ctx context.Context, _ toyView, _ []string, _ *dice.RNG) (string, error) {
			<-ctx.Done()
			time.Sleep(100 * time.Millisecond)
			stopped.Add(1)
			return "", ctx.Err()
		}
		_, err := bot.Tournament(ctx, newToy, pickAWinner, bot.TournamentOptions{Workers: 3}, slow)
		if !errors.Is(err, context.DeadlineExceeded) || stopped.Load() != 3 {
			t.Errorf("got %v, and %d of 3 bots had stopped", err, stopped.Load())
		}
	})
}

package batched_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/batched"
)

// takeFirstIDs answers so many batches, or with -1 all.
func takeFirstIDs(ctx context.Context, tournament *batched.Tournament, batches int) (err error) {
	for n := 0; n != batches && err == nil; n++ {
		batch, over := tournament.Next(ctx)
		if over {
			break
		}
		var ids []int64
		for _, d := range batch {
			ids = append(ids, int64(d.IDs[0]))
		}
		err = tournament.Answer(batch, ids)
	}
	return err
}

// The Python package's tests check the results. A bubble fails on a deadlock,
// and on a goroutine that is left.
func TestNoGameIsLeftWaiting(t *testing.T) {
	for _, stopAfter := range []int{0, 5, -1} {
		synctest.Test(t, func(t *testing.T) {
			// These seeds make two parts, and every game is stopped unfinished.
			opts := batched.Options{Bots: []string{"a", "random", "b"}, Policies: []string{"a", "b"}, Seeds: 70, MaxActions: 5, Size: 3}
			tournament, err := batched.Start(catalog.Games()[0], []byte(`{"players": 3}`), opts)
			if err != nil {
				t.Fatal(err)
			}
			err = takeFirstIDs(t.Context(), tournament, stopAfter)
			report, ending := tournament.Stop()
			if err != nil || errors.Is(ending, context.Canceled) != (stopAfter >= 0) || stopAfter < 0 && report.Result.Unfinished != 210 {
				t.Errorf("stopped after %d batches: %v, %v, %+v", stopAfter, err, ending, report.Result)
			}
		})
	}
}

// An operation is one seed between a policy that costs nothing and a random player.
func BenchmarkTournament(b *testing.B) {
	for _, game := range catalog.Games() {
		b.Run(game.Name(), func(b *testing.B) {
			opts := batched.Options{Bots: []string{"mine", "random"}, Policies: []string{"mine"}, Seeds: b.N, MaxActions: 300, Size: 256}
			opts.CompactFeatures, opts.RelativeIDs = true, true
			tournament, err := batched.Start(game, []byte(`{"players": 2}`), opts)
			if err == nil {
				err = takeFirstIDs(b.Context(), tournament, -1)
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

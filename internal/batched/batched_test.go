package batched_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/batched"
)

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
			for n := 0; n != stopAfter && err == nil; n++ {
				batch, over := tournament.Next(t.Context())
				if over {
					break
				}
				var ids []int64
				for _, d := range batch {
					ids = append(ids, int64(d.IDs[0]))
				}
				err = tournament.Answer(batch, ids)
			}
			report, ending := tournament.Stop()
			if err != nil || errors.Is(ending, context.Canceled) != (stopAfter >= 0) || stopAfter < 0 && report.Result.Unfinished != 210 {
				t.Errorf("stopped after %d batches: %v, %v, %+v", stopAfter, err, ending, report.Result)
			}
		})
	}
}

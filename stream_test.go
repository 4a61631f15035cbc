package heistgames_test

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// synctest makes the sleeps free, and fails if any goroutine is left behind.
func TestAThousandWatchedMatches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var wg sync.WaitGroup
		for seed := range uint64(1000) {
			wg.Go(func() { watchedMatch(t, seed) })
		}
		wg.Wait()
	})
}

func watchedMatch(t *testing.T, seed uint64) {
	const players = 3
	m := heistgames.NewMatch(must(heist.New(heist.Config{Players: players, MaxTurns: 10}, seed)))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var wg sync.WaitGroup
	var seen [players + 1]int
	for seat := heistgames.Spectator; seat < players; seat++ {
		wg.Go(func() {
			rng, next := dice.New(seed+uint64(seat)), &seen[seat+1]
			for over := false; !over && ctx.Err() == nil; { // each pass is a connection that may drop
				connection, drop := context.WithTimeout(ctx, time.Duration(1+rng.IntN(60))*time.Second)
				for entry := range m.Watch(connection, seat, *next) {
					if entry.Index != *next || connection.Err() != nil || !redacted(entry, seat) {
						t.Errorf("match %d, seat %d: wanted entry %d, got %+v", seed, seat, *next, entry)
						cancel()
					}
					*next++
					if over = entry.View.ToMove < 0; over {
						break
					}
					if len(entry.Legal) > 0 {
						if err := m.Play(seat, entry.Index, entry.Legal[rng.IntN(len(entry.Legal))]); err != nil {
							t.Errorf("match %d: %v", seed, err)
							cancel()
						}
					}
					if rng.IntN(4) == 0 { // slow
						time.Sleep(time.Duration(rng.IntN(10_000)) * time.Millisecond)
					}
				}
				drop()
			}
		})
	}
	wg.Wait()
	for _, n := range seen {
		if n != m.Index()+1 {
			t.Errorf("match %d has %d entries, and its watchers saw %v", seed, m.Index()+1, seen)
		}
	}
}

func redacted(entry heist.Entry, seat int) bool {
	for _, e := range entry.Events {
		if e.Kind == heist.EventDrew && (e.Card != 0) != (e.Seat == seat) {
			return false
		}
	}
	return entry.View.Seat == seat && (len(entry.Legal) > 0) == (seat >= 0 && entry.View.ToMove == seat)
}

func TestAStalledWatcherBlocksNothingAndMissesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := heistgames.NewMatch(must(heist.New(heist.Config{Players: 2}, 1)))
		ctx, cancel := context.WithCancel(t.Context())
		release, seen := make(chan struct{}), 0
		go func() {
			for range m.Watch(ctx, 0, -3) {
				<-release
				seen++
			}
		}()
		synctest.Wait()
		for rng := dice.New(1); !m.State().Over(); {
			legal := m.State().Legal()
			wantError(t, "play", m.Apply(legal[rng.IntN(len(legal))]), nil)
		}
		close(release)
		synctest.Wait()
		wantError(t, "an undo after the end", m.Undo(), nil)
		if synctest.Wait(); seen != m.Index()+1 {
			t.Errorf("the watcher saw %d of %d entries", seen, m.Index()+1)
		}
		cancel()
	})
}

//go:build python

package main

/*
#include <stdint.h>

// The caller's arrays, with a row for each game. Earned is the reward of the seat
// that took the step. Only last_rows of last_features are written: those of the
// games that ended, in order.
typedef struct {
	void *movers, *rewards, *terminated, *truncated, *earned, *ended, *last_features;
	int64_t last_rows;
} hg_results;
*/
import "C"

import (
	"encoding/json"
	"fmt"
	"sync"
	"unsafe"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/env"
)

// lockedBatch takes one call at a time, since Python lets other threads run meanwhile.
type lockedBatch struct {
	sync.Mutex
	*env.Batch
	ids    []int32
	actors []int32 // who moved in the latest step
}

func withBatch(handle C.uint64_t, call func(*lockedBatch) error) *C.char {
	return with(handle, func(b *lockedBatch) error {
		b.Lock()
		defer b.Unlock()
		return call(b)
	})
}

// hg_batch takes env.Options as JSON, and describes the new batch.
//
//export hg_batch
func hg_batch(name, config, options *C.char, handle *C.uint64_t, out **C.char) *C.char {
	return guard(func() error {
		game, err := catalog.Lookup(C.GoString(name))
		if err != nil {
			return err
		}
		var opts env.Options
		err = json.Unmarshal([]byte(C.GoString(options)), &opts)
		if err != nil {
			return fmt.Errorf("%w: %w", heistgames.ErrInvalidConfig, err)
		}
		batch, err := env.New(game, []byte(C.GoString(config)), opts)
		if err != nil {
			return err
		}
		*handle = hold(&lockedBatch{Batch: batch, actors: make([]int32, batch.Size())})
		low, high := batch.Bounds()
		return giveJSON(out, map[string]any{
			"size": batch.Size(), "players": batch.Players(), "actions": batch.Actions(), "low": low, "high": high,
		})
	})
}

//export hg_reset
func hg_reset(handle, seed C.uint64_t, features, masks unsafe.Pointer, results *C.hg_results) *C.char {
	return withBatch(handle, func(b *lockedBatch) error {
		err := b.Reset(uint64(seed))
		if err != nil {
			return err
		}
		fill(features, b.Features())
		b.report(masks, results)
		return nil
	})
}

// hg_step takes its ids as int64, so that none wraps around to a legal one.
//
//export hg_step
func hg_step(handle C.uint64_t, ids unsafe.Pointer, count C.int64_t, features, masks unsafe.Pointer, results *C.hg_results) *C.char {
	return withBatch(handle, func(b *lockedBatch) error {
		b.ids = b.ids[:0]
		for game, id := range array[int64](ids, int(count)) {
			if id != int64(int32(id)) {
				return fmt.Errorf("game %d: %w: id %d is not from 0 to %d", game, heistgames.ErrIllegalAction, id, b.NumActions()-1)
			}
			b.ids = append(b.ids, int32(id))
		}
		copy(b.actors, b.Movers())
		err := b.StepInto(array[float32](features, b.Size()*b.NumFeatures()), b.ids)
		if err == nil {
			b.report(masks, results)
		}
		return err
	})
}

func fill[T any](at unsafe.Pointer, items []T) { copy(array[T](at, len(items)), items) }

func (b *lockedBatch) report(masks unsafe.Pointer, results *C.hg_results) {
	fill(masks, b.Masks())
	fill(results.movers, b.Movers())
	fill(results.rewards, b.Rewards())
	fill(results.terminated, b.Terminated())
	fill(results.truncated, b.Truncated())

	rewards, terminated, truncated := b.Rewards(), b.Terminated(), b.Truncated()
	players, width := b.Players(), b.NumFeatures()
	earned, ended := array[float32](results.earned, b.Size()), array[bool](results.ended, b.Size())
	last := array[float32](results.last_features, b.Size()*width)[:0]
	results.last_rows = 0
	for game, actor := range b.actors {
		earned[game] = rewards[game*players+int(actor)]
		ended[game] = terminated[game] || truncated[game]
		if ended[game] {
			last = append(last, b.LastFeatures()[game*width:][:width]...)
			results.last_rows++
		}
	}
}

//export hg_save
func hg_save(handle C.uint64_t, out **C.char) *C.char {
	return withBatch(handle, func(b *lockedBatch) error {
		data, err := b.Save()
		return giveText(out, data, err)
	})
}

//export hg_restore
func hg_restore(handle C.uint64_t, checkpoint *C.char) *C.char {
	return withBatch(handle, func(b *lockedBatch) error { return b.Restore([]byte(C.GoString(checkpoint))) })
}

// withEpisode finds the game in play in one place, or the last that ended there.
func withEpisode(handle C.uint64_t, game, last C.int64_t, call func(env.Episode) error) *C.char {
	return withBatch(handle, func(b *lockedBatch) error {
		episode, ok := b.Episode(int(game))
		if !ok {
			return fmt.Errorf("there is no game %d among %d", game, b.Size())
		}
		if last != 0 {
			episode, ok = b.LastEpisode(int(game))
		}
		if !ok {
			return fmt.Errorf("no game has ended in place %d since the last reset", game)
		}
		return call(episode)
	})
}

//export hg_episode_features
func hg_episode_features(handle C.uint64_t, game, last, seat C.int64_t, features unsafe.Pointer, width C.int64_t) *C.char {
	return withEpisode(handle, game, last, func(e env.Episode) error {
		e.AppendFeatures(array[float32](features, int(width))[:0], int(seat))
		return nil
	})
}

//export hg_episode_text
func hg_episode_text(handle C.uint64_t, game, last, seat C.int64_t, out **C.char) *C.char {
	return withEpisode(handle, game, last, func(e env.Episode) error { return giveText(out, []byte(e.ViewString(int(seat))), nil) })
}

//export hg_episode_record
func hg_episode_record(handle C.uint64_t, game, last C.int64_t, out **C.char) *C.char {
	return withEpisode(handle, game, last, func(e env.Episode) error {
		data, err := e.Record()
		return giveText(out, data, err)
	})
}

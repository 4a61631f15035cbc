//go:build python

package main

/*
#include <stdint.h>

// The caller's arrays, with a row for each game. Earned is the reward of the seat
// that took the step. The count of changes tells an interrupted caller whether
// its call was made.
typedef struct {
	void *movers, *rewards, *terminated, *truncated, *earned, *ended, *passed_over, *passed_over_scores;
	int64_t ends, changes;
} hg_results;
*/
import "C"

import (
	"cmp"
	"encoding/json"
	"fmt"
	"sync"
	"unsafe"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/env"
	"github.com/heistgames/heistgames/internal/bridge"
)

// lockedBatch takes one call at a time, since Python lets other threads run meanwhile.
type lockedBatch struct {
	sync.Mutex
	*env.Batch
	first   bridge.State
	compact bool
	ids     []int32
	actors  []int32 // who moved in the latest step
	ends    []int   // the games that ended in it
}

func withBatch(handle C.int, call func(*lockedBatch) error) *C.char {
	return with(handle, func(b *lockedBatch) error {
		b.Lock()
		defer b.Unlock()
		return call(b)
	})
}

// hg_batch takes env.Options as JSON, and describes the new batch.
//
//export hg_batch
func hg_batch(name, config, options *C.char, copies, into C.int, out **C.char) *C.char {
	return guard(func() error {
		game, err := held.Lookup(C.GoString(name))
		if err != nil {
			return err
		}
		var opts env.Options
		err = json.Unmarshal([]byte(C.GoString(options)), &opts)
		if err != nil {
			return fmt.Errorf("%w: %w", heistgames.ErrInvalidConfig, err)
		}
		err = checkBytes(game, []byte(C.GoString(config)), opts, int(copies))
		if err != nil {
			return err
		}
		b, err := newBatch(game, []byte(C.GoString(config)), opts)
		if err != nil {
			return err
		}
		held.Put(bridge.Handle(into), b)
		low, high := b.Bounds()
		return giveJSON(out, map[string]any{
			"size": b.Size(), "players": b.Players(), "actions": b.Actions(),
			"low": low, "high": high, "layout": b.Layout(), "compact": b.compact,
		})
	})
}

func newBatch(game catalog.Game, config []byte, opts env.Options) (*lockedBatch, error) {
	batch, err := env.New(game, config, opts)
	if err != nil {
		return nil, err
	}
	episode, _ := batch.Episode(0)
	first, err := held.Adopt(episode.State())
	return &lockedBatch{Batch: batch, first: first, compact: opts.CompactFeatures, actors: make([]int32, batch.Size())}, err
}

// checkBytes counts Python's arrays beside Go's: some copies of the features and masks.
func checkBytes(game catalog.Game, config []byte, opts env.Options, copies int) error {
	const mostGames, mib = 1 << 16, 1 << 20
	if opts.Size < 2 || opts.Size > mostGames || opts.MaxBytes < 0 {
		return nil // env decides
	}
	one, err := env.New(game, config, env.Options{FullFeatures: opts.FullFeatures, CompactFeatures: opts.CompactFeatures})
	if err != nil {
		return err
	}
	rows := 4*len(one.Features()) + len(one.CompactFeatures()) + len(one.Masks())
	need, limit := int64(opts.Size)*(one.Bytes()+int64(copies*rows)), cmp.Or(opts.MaxBytes, env.DefaultMaxBytes)
	if need > limit {
		return fmt.Errorf("%w: size: %d games need %d MiB, and max_bytes allows %d MiB",
			heistgames.ErrInvalidConfig, opts.Size, (need+mib-1)/mib, limit/mib)
	}
	return nil
}

// hg_reset starts from the states under count handles, or with no handles, deals.
//
//export hg_reset
func hg_reset(handle C.int, seed C.uint64_t, handles unsafe.Pointer, count C.int64_t, features, masks unsafe.Pointer, results *C.hg_results) *C.char {
	return withBatch(handle, func(b *lockedBatch) (err error) {
		if handles == nil {
			err = b.Reset(uint64(seed))
		} else {
			err = b.startFrom(array[bridge.Handle](handles, int(count)), uint64(seed))
		}
		if err != nil {
			return err
		}
		if b.compact {
			fill(features, b.CompactFeatures())
		} else {
			fill(features, b.Features())
		}
		b.report(masks, results)
		return nil
	})
}

func (b *lockedBatch) startFrom(handles []bridge.Handle, seed uint64) error {
	states := make([]catalog.State, len(handles))
	for i, handle := range handles {
		s, err := bridge.Get[*bridge.State](held, handle)
		if err != nil {
			return err
		}
		states[i] = s.State
	}
	return b.StartFrom(states, seed)
}

// hg_step takes its ids as int64, so that none wraps around to a legal one.
//
//export hg_step
func hg_step(handle C.int, ids unsafe.Pointer, count C.int64_t, features, masks unsafe.Pointer, results *C.hg_results) *C.char {
	return withBatch(handle, func(b *lockedBatch) (err error) {
		b.ids = b.ids[:0]
		for game, id := range array[int64](ids, int(count)) {
			if id != int64(int32(id)) {
				return fmt.Errorf("game %d: %w: id %d is not from 0 to %d", game, heistgames.ErrIllegalAction, id, b.NumActions()-1)
			}
			b.ids = append(b.ids, int32(id))
		}
		copy(b.actors, b.Movers())
		if n := b.Size() * b.NumFeatures(); b.compact {
			err = b.StepCompactInto(array[uint8](features, n), b.ids)
		} else {
			err = b.StepInto(array[float32](features, n), b.ids)
		}
		if err == nil {
			b.report(masks, results)
		}
		return err
	})
}

func fill[T any](at unsafe.Pointer, items []T) { copy(array[T](at, len(items)), items) }

func (b *lockedBatch) report(masks unsafe.Pointer, results *C.hg_results) {
	rewards, terminated, truncated := b.Rewards(), b.Terminated(), b.Truncated()
	fill(masks, b.Masks())
	fill(results.movers, b.Movers())
	fill(results.rewards, rewards)
	fill(results.terminated, terminated)
	fill(results.truncated, truncated)
	fill(results.passed_over, b.PassedOver())
	fill(results.passed_over_scores, b.PassedOverScores())

	earned, ended, players := array[float32](results.earned, b.Size()), array[bool](results.ended, b.Size()), b.Players()
	b.ends = b.ends[:0]
	for game, actor := range b.actors {
		earned[game] = rewards[game*players+int(actor)]
		ended[game] = terminated[game] || truncated[game]
		if ended[game] {
			b.ends = append(b.ends, game)
		}
	}
	results.ends = C.int64_t(len(b.ends))
	results.changes++
}

// hg_ends writes a row for each game that the latest step ended, up to count.
//
//export hg_ends
func hg_ends(handle C.int, count C.int64_t, features, masks, movers unsafe.Pointer) *C.char {
	return withBatch(handle, func(b *lockedBatch) error {
		games := b.ends[:min(int(count), len(b.ends))]
		if b.compact {
			gather(features, b.LastCompactFeatures(), b.NumFeatures(), games)
		} else {
			gather(features, b.LastFeatures(), b.NumFeatures(), games)
		}
		gather(masks, b.LastMasks(), b.NumActions(), games)
		gather(movers, b.LastMovers(), 1, games)
		return nil
	})
}

func gather[T any](at unsafe.Pointer, rows []T, width int, games []int) {
	dst := array[T](at, len(games)*width)
	for i, game := range games {
		copy(dst[i*width:], rows[game*width:][:width])
	}
}

//export hg_legal_ids
func hg_legal_ids(handle C.int, length *C.int64_t, out **C.char) *C.char {
	return withBatch(handle, func(b *lockedBatch) error {
		ids, _ := b.LegalIDs()
		raw := array[byte](unsafe.Pointer(&ids[0]), 4*len(ids))
		*length, *out = C.int64_t(len(raw)), (*C.char)(C.CBytes(raw))
		return nil
	})
}

//export hg_save
func hg_save(handle C.int, out **C.char) *C.char {
	return withBatch(handle, func(b *lockedBatch) error {
		data, err := b.Save()
		return giveText(out, data, err)
	})
}

//export hg_restore
func hg_restore(handle C.int, checkpoint *C.char) *C.char {
	return withBatch(handle, func(b *lockedBatch) error { return b.Restore([]byte(C.GoString(checkpoint))) })
}

// episode finds the game in play in one place, or the last that ended there.
func (b *lockedBatch) episode(game int, last bool) (env.Episode, error) {
	episode, ok := b.Episode(game)
	if !ok {
		return episode, fmt.Errorf("there is no game %d among %d", game, b.Size())
	}
	if last {
		episode, ok = b.LastEpisode(game)
	}
	if !ok {
		return episode, fmt.Errorf("no game has ended in place %d since the last reset", game)
	}
	return episode, nil
}

func withEpisode(handle C.int, game, last C.int64_t, call func(*lockedBatch, env.Episode) error) *C.char {
	return withBatch(handle, func(b *lockedBatch) error {
		episode, err := b.episode(int(game), last != 0)
		if err != nil {
			return err
		}
		return call(b, episode)
	})
}

// hg_episode_states holds count states, from a game's on, and gives their briefs.
//
//export hg_episode_states
func hg_episode_states(handle C.int, game, last C.int64_t, into unsafe.Pointer, count C.int64_t, out **C.char) *C.char {
	return withBatch(handle, func(b *lockedBatch) error {
		var briefs []byte
		for i, into := range array[bridge.Handle](into, int(count)) {
			episode, err := b.episode(int(game)+i, last != 0)
			if err == nil {
				briefs, err = held.Keep(briefs, into, b.first.With(episode.State()))
			}
			if err != nil {
				return err
			}
			briefs = append(briefs, '\f')
		}
		return giveText(out, briefs, nil)
	})
}

//export hg_episode_features
func hg_episode_features(handle C.int, game, last, seat C.int64_t, features unsafe.Pointer) *C.char {
	return withEpisode(handle, game, last, func(b *lockedBatch, e env.Episode) error {
		if b.compact {
			e.AppendCompactFeatures(array[uint8](features, b.NumFeatures())[:0], int(seat))
		} else {
			e.AppendFeatures(array[float32](features, b.NumFeatures())[:0], int(seat))
		}
		return nil
	})
}

//export hg_episode_text
func hg_episode_text(handle C.int, game, last, seat C.int64_t, out **C.char) *C.char {
	return withEpisode(handle, game, last, func(_ *lockedBatch, e env.Episode) error {
		return giveText(out, []byte(e.ViewString(int(seat))), nil)
	})
}

//export hg_episode_record
func hg_episode_record(handle C.int, game, last C.int64_t, out **C.char) *C.char {
	return withEpisode(handle, game, last, func(_ *lockedBatch, e env.Episode) error {
		data, err := e.Record()
		return giveText(out, data, err)
	})
}

//go:build python

package main

// #include <stdint.h>
import "C"

import (
	"context"
	"encoding/json"
	"fmt"
	"time"
	"unsafe"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/batched"
	"github.com/heistgames/heistgames/internal/bridge"
	"github.com/heistgames/heistgames/internal/results"
)

// tournament keeps the batch that Python has been given.
type tournament struct {
	*batched.Tournament
	batch []*batched.Decision
}

// hg_tournament takes batched.Options as JSON, and gives the widths of the features and masks.
//
//export hg_tournament
func hg_tournament(name, config, options *C.char, into C.int, out **C.char) *C.char {
	return guard(func() error {
		game, err := held.Lookup(C.GoString(name))
		if err != nil {
			return err
		}
		var opts batched.Options
		err = json.Unmarshal([]byte(C.GoString(options)), &opts)
		if err != nil {
			return fmt.Errorf("%w: %w", heistgames.ErrInvalidConfig, err)
		}
		t, err := batched.Start(game, []byte(C.GoString(config)), opts)
		if err != nil {
			return err
		}
		held.Put(bridge.Handle(into), &tournament{Tournament: t})
		return giveJSON(out, []int{t.NumFeatures, t.NumActions})
	})
}

// hg_tournament_step answers the latest batch, and writes the next one's rows.
// It gives their number: -1 at the end, and 0 now and then to let Python see a Ctrl-C.
//
//export hg_tournament_step
func hg_tournament_step(handle C.int, ids unsafe.Pointer, count C.int64_t, policies, features, masks unsafe.Pointer, rows *C.int64_t) *C.char {
	return with(handle, func(t *tournament) error {
		err := t.Answer(t.batch, array[int64](ids, int(count)))
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(context.Background(), 100*time.Millisecond)
		defer cancel()
		batch, over := t.Next(ctx)
		t.batch, *rows = batch, C.int64_t(len(batch))
		if over {
			*rows = -1
		}
		allFeatures, allMasks := array[float32](features, len(batch)*t.NumFeatures), array[bool](masks, len(batch)*t.NumActions)
		clear(allMasks)
		for row, d := range batch {
			array[int32](policies, len(batch))[row] = int32(d.Policy)
			copy(allFeatures[row*t.NumFeatures:], d.Features)
			for _, id := range d.IDs {
				allMasks[row*t.NumActions+int(id)] = true
			}
		}
		return nil
	})
}

// hg_tournament_stop gives the result file of a tournament that has ended, and stops any other.
//
//export hg_tournament_stop
func hg_tournament_stop(handle C.int, out **C.char) *C.char {
	return with(handle, func(t *tournament) error {
		report, err := t.Stop()
		if err != nil {
			return err
		}
		return giveJSON(out, report)
	})
}

// hg_merge adds up a JSON list of result files.
//
//export hg_merge
func hg_merge(list *C.char, out **C.char) *C.char {
	return guard(func() error {
		var files []json.RawMessage
		err := json.Unmarshal([]byte(C.GoString(list)), &files)
		if err != nil || len(files) == 0 {
			return fmt.Errorf("%w: results: want at least one", heistgames.ErrInvalidConfig)
		}
		var sum results.Report
		for i, file := range files {
			part, err := results.Parse(file)
			if err != nil {
				return fmt.Errorf("%w: results[%d] is not a tournament's result: %w", heistgames.ErrInvalidState, i, err)
			}
			if i == 0 {
				sum = part
			} else if err := sum.Add(part); err != nil {
				return fmt.Errorf("%w: results[%d] does not go with those before it: %w", heistgames.ErrInvalidState, i, err)
			}
		}
		return giveJSON(out, sum.Rated())
	})
}

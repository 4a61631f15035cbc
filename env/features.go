package env

import (
	"fmt"
	"math"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// featureRows is a batch's features of one type. Those of the type that the
// batch does not use stay zero.
type featureRows[T any] struct {
	append    func(game catalog.Runner, dst []T, seat int) []T
	width     int
	own, last []T
	target    []T // where the step in hand writes, if not to own
}

// rows is a featureRows of either type.
type rows interface {
	allocate(size int)
	show(i int, game catalog.Runner, seat int) error
	showLast(i int, game catalog.Runner, seat int)
}

func (f *featureRows[T]) allocate(size int) {
	f.own, f.last = make([]T, size*f.width), make([]T, size*f.width)
}

func (f *featureRows[T]) show(i int, game catalog.Runner, seat int) error {
	dst := f.target
	if dst == nil {
		dst = f.own
	}
	written := f.append(game, row(dst, i, f.width)[:0], seat)
	if len(written) != f.width {
		return fmt.Errorf("the game gave %d features, after %d at first", len(written), f.width)
	}
	return nil
}

func (f *featureRows[T]) showLast(i int, game catalog.Runner, seat int) {
	f.append(game, row(f.last, i, f.width)[:0], seat)
}

// chooseFeatures learns the width and bounds of the features that the options ask for.
func (b *Batch) chooseFeatures() error {
	seat := b.first.ToMove()
	low, high, err := b.game.Bounds(b.config, b.opts.Players)
	least, greatest := float32(math.Inf(-1)), float32(math.Inf(1))
	switch {
	case b.opts.CompactFeatures:
		b.rows, b.bytes.append = &b.bytes, catalog.Runner.AppendCompactFeatures
		b.bytes.width = len(b.first.AppendCompactFeatures(nil, seat))
		if b.bytes.width == 0 {
			return errs.Config("compactFeatures", "%v has none", b.game)
		}
		low, high = b.Layout().Bounds()
		least, greatest = 0, math.MaxUint8
	case b.opts.FullFeatures:
		b.rows, b.floats.append = &b.floats, catalog.Runner.AppendFullFeatures
		b.floats.width = len(b.first.AppendFullFeatures(nil, seat))
	default:
		b.rows, b.floats.append = &b.floats, catalog.Runner.AppendFeatures
		b.floats.width = len(b.first.AppendFeatures(nil, seat))
	}
	b.low = slices.Repeat([]float32{least}, b.NumFeatures())
	b.high = slices.Repeat([]float32{greatest}, b.NumFeatures())
	copy(b.low, low)
	copy(b.high, high)
	return err
}

// NumFeatures returns the length of a row of features, compact or not.
func (b *Batch) NumFeatures() int { return b.floats.width + b.bytes.width }

// Bounds returns the least and the greatest value of each feature, in new
// slices. Where an outside game gives none, they are those of the type.
func (b *Batch) Bounds() (low, high []float32) {
	return slices.Clone(b.low), slices.Clone(b.high)
}

// Layout names the parts of a row of features. It is nil if the game names none.
func (b *Batch) Layout() heistgames.FeatureLayout {
	switch {
	case b.first == nil:
		return nil
	case b.opts.CompactFeatures:
		return b.first.CompactFeatureLayout()
	case b.opts.FullFeatures:
		return b.first.FullFeatureLayout()
	}
	return b.first.FeatureLayout()
}

// Features returns what the seat to move sees in each game. It is empty under
// Options.CompactFeatures.
func (b *Batch) Features() []float32 {
	b.refresh()
	return b.floats.own
}

// CompactFeatures takes the place of [Batch.Features] under Options.CompactFeatures.
func (b *Batch) CompactFeatures() []uint8 {
	b.refresh()
	return b.bytes.own
}

// refresh brings the batch's own array up to date.
func (b *Batch) refresh() {
	if b.stale && b.failure == nil {
		for i := range b.slots {
			_ = b.showFeatures(i) // the step has written the same
		}
		b.stale = false
	}
}

// LastFeatures returns the end of each game that the latest step terminated or
// truncated, as the seat that took the step sees it. Other rows mean nothing.
// For another seat's features, use [Batch.LastEpisode].
func (b *Batch) LastFeatures() []float32 { return b.floats.last }

// LastCompactFeatures takes the place of [Batch.LastFeatures] under Options.CompactFeatures.
func (b *Batch) LastCompactFeatures() []uint8 { return b.bytes.last }

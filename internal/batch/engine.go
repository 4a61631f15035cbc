package batch

import (
	"fmt"
	"math"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// engine is the one implementation of Batch.
type engine[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	rules Rules[S, A, E, V]
	opts  Options
	out   Arrays
	ids   idTable[A]
	bots  []player[A, E, V] // by seat
	slots []slot[S, A, E, V]
	crew  crew
	lists [][]A    // by worker: room for the legal actions
	legal []uint64 // an idSet for each game, equal to its mask

	features []float32
	stale    bool  // the latest features went to a caller's array instead
	failure  error // a game or a bot has failed, and only Reset or Restore mends that

	// The arguments of the step in hand, for the workers.
	chosen []int32
	target []float32

	stepSlot job // made once, so that a step allocates nothing
}

// New deals a batch.
func New[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]](
	rules Rules[S, A, E, V], opts Options,
) (Batch, error) {
	opts, err := opts.checked()
	if err != nil {
		return nil, err
	}
	if opts.Shaping != 0 && rules.Progress == nil {
		return nil, errs.Config("shaping", "%s has no measure of progress", rules.Name)
	}
	first, err := rules.New(opts.Seed)
	if err != nil {
		return nil, err
	}
	b := &engine[S, A, E, V]{rules: rules, opts: opts, ids: newIDTable(rules.Actions)}
	b.bots, err = seatBots(opts.Bots, first.Players(), rules.Bot)
	if err != nil {
		return nil, err
	}
	for _, a := range rules.Actions {
		b.out.Actions = append(b.out.Actions, fmt.Sprint(a))
	}
	b.allocate(first)
	b.bound(first)
	b.crew.hire(opts.Workers, opts.Size)
	b.stepSlot = b.step
	err = b.Reset(opts.Seed)
	if err != nil {
		return nil, err
	}
	return b, nil
}

func (b *engine[S, A, E, V]) allocate(first S) {
	out, size := &b.out, b.opts.Size
	out.Size = size
	out.Players = first.Players()
	out.Width = len(featuresOf[S, A, E](&first, b.opts.FullFeatures)(nil, first.ToMove()))
	out.Masks = make([]bool, size*len(out.Actions))
	out.Movers = make([]int32, size)
	out.Rewards = make([]float32, size*out.Players)
	out.Terminated = make([]bool, size)
	out.Truncated = make([]bool, size)
	out.LastFeatures = make([]float32, size*out.Width)
	b.features = make([]float32, size*out.Width)
	b.legal = make([]uint64, size*wordsFor(len(out.Actions)))
	b.slots = b.newSlots()
	for range b.opts.Workers {
		b.lists = append(b.lists, make([]A, 0, len(out.Actions)))
	}
}

// bound takes the game's bounds, and leaves open those that it does not give.
func (b *engine[S, A, E, V]) bound(first S) {
	b.out.Low = slices.Repeat([]float32{float32(math.Inf(-1))}, b.out.Width)
	b.out.High = slices.Repeat([]float32{float32(math.Inf(1))}, b.out.Width)
	if b.rules.Bounds != nil {
		low, high := b.rules.Bounds(first)
		copy(b.out.Low, low)
		copy(b.out.High, high)
	}
}

func (b *engine[S, A, E, V]) Arrays() Arrays { return b.out }

func (b *engine[S, A, E, V]) Features() []float32 {
	if b.stale && b.failure == nil {
		for i := range b.slots {
			g := &b.slots[i]
			g.features(row(b.features, i, b.out.Width)[:0], g.mover)
		}
		b.stale = false
	}
	return b.features
}

func (b *engine[S, A, E, V]) Reset(seed uint64) error {
	b.clearResults()
	return b.each(b.features, func(worker, i int) error {
		b.take(worker, i).hasLast = false
		return b.start(i, seed+uint64(i))
	})
}

func (b *engine[S, A, E, V]) Step(ids []int32) error { return b.StepInto(b.features, ids) }

func (b *engine[S, A, E, V]) StepInto(features []float32, ids []int32) error {
	err := b.check(features, ids)
	if err != nil {
		return err
	}
	b.clearResults()
	b.chosen = ids
	return b.each(features, b.stepSlot)
}

func (b *engine[S, A, E, V]) clearResults() {
	clear(b.out.Rewards)
	clear(b.out.Terminated)
	clear(b.out.Truncated)
}

// each does a job for every game, with their features going to target.
func (b *engine[S, A, E, V]) each(target []float32, job job) error {
	b.target = target
	b.stale = len(target) > 0 && &target[0] != &b.features[0]
	i, err := b.crew.run(job)
	b.chosen, b.target, b.failure = nil, nil, nil
	if err != nil {
		b.failure = fmt.Errorf("game %d, seed %d: %w", i, b.slots[i].seed, err)
	}
	return b.failure
}

func (b *engine[S, A, E, V]) needsReset() error {
	return fmt.Errorf("the batch needs a reset after this failure: %w", b.failure)
}

// check refuses a step before any game has moved.
func (b *engine[S, A, E, V]) check(features []float32, ids []int32) error {
	switch size := len(b.slots); {
	case b.failure != nil:
		return b.needsReset()
	case len(ids) < size:
		return errs.Illegal("game %d has no id: want %d ids, got %d", len(ids), size, len(ids))
	case len(ids) > size:
		return errs.Illegal("there is no game %d: want %d ids, got %d", size, size, len(ids))
	case len(features) != len(b.features):
		return fmt.Errorf("want room for %d features, got %d", len(b.features), len(features))
	}
	for i, id := range ids {
		if !b.legalIn(i).has(id) {
			return fmt.Errorf("game %d: %w", i, b.refusal(b.slots[i].state, id))
		}
	}
	return nil
}

func (b *engine[S, A, E, V]) legalIn(i int) idSet {
	return row(b.legal, i, wordsFor(len(b.rules.Actions)))
}

// refusal says why id is not among the legal ones, in the game's words if it has any.
func (b *engine[S, A, E, V]) refusal(s S, id int32) error {
	if id < 0 || int(id) >= len(b.rules.Actions) {
		return errs.Illegal("id %d is not from 0 to %d", id, len(b.rules.Actions)-1)
	}
	_, err := s.Next(b.rules.Actions[id])
	if err == nil {
		err = errs.Illegal("it is not in the list")
	}
	return fmt.Errorf("id %d, %q: %w", id, b.out.Actions[id], errs.Wrap(errs.ErrIllegalAction, err))
}

// featuresOf returns the quickest way to the features of whatever state *s
// holds at the time of asking.
func featuresOf[S heistgames.State[S, A, E, V], A comparable, E any, V heistgames.View[S]](
	s *S, full bool,
) func(dst []float32, seat int) []float32 {
	type fullState interface {
		AppendFullFeatures(dst []float32, seat int) []float32
	}
	type fullView interface {
		AppendFullFeatures(dst []float32) []float32
	}
	type plainState interface {
		AppendFeatures(dst []float32, seat int) []float32
	}
	var view V
	if direct, ok := any(s).(fullState); ok && full {
		return direct.AppendFullFeatures
	}
	if _, ok := any(view).(fullView); ok && full {
		return func(dst []float32, seat int) []float32 {
			return any((*s).View(seat)).(fullView).AppendFullFeatures(dst)
		}
	}
	if direct, ok := any(s).(plainState); ok {
		return direct.AppendFeatures
	}
	return func(dst []float32, seat int) []float32 { return (*s).View(seat).AppendFeatures(dst) }
}

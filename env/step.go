package env

import (
	"errors"
	"fmt"
	"slices"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// Step plays ids[i] in game i. It allocates nothing, unless bots play, records
// grow, or an outside game's state has no AppendFeatures.
//
// An illegal id or a wrong length changes nothing: the error names the game and
// matches [heistgames.ErrIllegalAction]. After any other error, which only an
// outside game or bot should cause, the batch needs a [Batch.Reset].
func (b *Batch) Step(ids []int32) error {
	err := b.check(ids)
	if err != nil {
		return err
	}
	b.chosen = ids
	return b.each(b.stepSlot)
}

// StepInto is [Batch.Step], but writes the new features straight to an array of
// the caller's, such as a part of a rollout's buffer, and does not keep it. The
// batch's own array is brought up to date only when [Batch.Features] is called.
func (b *Batch) StepInto(features []float32, ids []int32) error {
	return stepInto(b, &b.floats, features, ids)
}

// StepCompactInto takes the place of [Batch.StepInto] under Options.CompactFeatures.
func (b *Batch) StepCompactInto(features []uint8, ids []int32) error {
	return stepInto(b, &b.bytes, features, ids)
}

func stepInto[T any](b *Batch, f *featureRows[T], features []T, ids []int32) error {
	err := b.check(ids)
	switch {
	case err != nil:
		return err
	case b.rows != rows(f):
		return errors.New("StepCompactInto is for a batch with CompactFeatures, and StepInto for one without")
	case len(features) != len(f.own):
		return fmt.Errorf("want room for %d features, got %d", len(f.own), len(features))
	}
	b.chosen, f.target = ids, features
	err = b.each(b.stepSlot)
	b.stale, f.target = len(features) > 0 && &features[0] != &f.own[0], nil
	return err
}

// Reset deals every game again, as [New] does with this seed.
func (b *Batch) Reset(seed uint64) error {
	if b.slots == nil {
		return errZeroBatch
	}
	return b.startAll(make([]catalog.State, len(b.slots)), seed)
}

// StartFrom is [Batch.Reset] with a given state for each game, of the batch's
// own game and config. The seed fixes the bots' play and the later deals. A
// state that ends before the learner has a step is passed over. If one is
// refused nothing changes, and the error matches [heistgames.ErrInvalidState].
func (b *Batch) StartFrom(states []catalog.State, seed uint64) error {
	if b.slots == nil {
		return errZeroBatch
	}
	if len(states) != len(b.slots) {
		return errs.State("states", "want %d, got %d", len(b.slots), len(states))
	}
	trial, err := b.first.NewRunner()
	if err != nil {
		return err
	}
	for i, s := range states {
		err = trial.Start(s)
		if err != nil {
			return fmt.Errorf("game %d: %w", i, err)
		}
	}
	return b.startAll(states, seed)
}

func (b *Batch) startAll(states []catalog.State, seed uint64) error {
	clear(b.masks)
	return b.each(func(i int) error {
		b.slots[i].hasLast = false
		return b.start(i, states[i], seed+uint64(i))
	})
}

// each clears the results and does a job for every game.
func (b *Batch) each(job job) error {
	clear(b.rewards)
	clear(b.terminated)
	clear(b.truncated)
	clear(b.passedOver)
	clear(b.passedOverScores)
	i, err := b.crew.run(job)
	b.chosen, b.stale, b.failure = nil, false, nil
	if err != nil {
		b.failure = fmt.Errorf("game %d, seed %d: %w", i, b.slots[i].seed, err)
	}
	return b.failure
}

// usable refuses the zero Batch, and one that has failed.
func (b *Batch) usable() error {
	switch {
	case b.slots == nil:
		return errZeroBatch
	case b.failure != nil:
		return fmt.Errorf("the batch needs a reset after this failure: %w", b.failure)
	}
	return nil
}

// check refuses a step before any game has moved.
func (b *Batch) check(ids []int32) error {
	switch size, err := len(b.slots), b.usable(); {
	case err != nil:
		return err
	case len(ids) < size:
		return errs.Illegal("game %d has no id: want %d ids, got %d", len(ids), size, len(ids))
	case len(ids) > size:
		return errs.Illegal("there is no game %d: want %d ids, got %d", size, size, len(ids))
	}
	for i, id := range ids {
		if !slices.Contains(b.slots[i].legal, id) && (id != Wait || !b.opts.AllowWait) {
			return fmt.Errorf("game %d: %w", i, b.refusal(&b.slots[i], id))
		}
	}
	return nil
}

// refusal says why id is not legal in a game, in the game's words if it has any.
func (b *Batch) refusal(g *slot, id int32) error {
	if id < 0 || int(id) >= len(b.actions) {
		return errs.Illegal("id %d is not from 0 to %d", id, len(b.actions)-1)
	}
	_, err := g.game.State().Next(b.actions[b.toGame.of(g.mover, id)])
	if err == nil {
		err = errs.Illegal("it is not in the list")
	}
	return fmt.Errorf("id %d, %q: %w", id, b.actions[id], errs.Wrap(errs.ErrIllegalAction, err))
}

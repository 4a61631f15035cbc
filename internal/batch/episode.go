package batch

import (
	"errors"
	"slices"

	"github.com/heistgames/heistgames"
)

var errNotRecorded = errors.New("the batch keeps no actions: set the option Record")

// episode is a copy of a course. It reads only what never changes in its batch.
type episode[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	course[S]
	batch *engine[S, A, E, V]
}

func (b *engine[S, A, E, V]) Episode(i int) (Episode, bool) {
	if i < 0 || i >= len(b.slots) {
		return nil, false
	}
	return b.copyOf(b.slots[i].course), true
}

func (b *engine[S, A, E, V]) LastEpisode(i int) (Episode, bool) {
	if i < 0 || i >= len(b.slots) || !b.slots[i].hasLast {
		return nil, false
	}
	return b.copyOf(*b.slots[i].last), true
}

func (b *engine[S, A, E, V]) copyOf(c course[S]) Episode {
	c.history = slices.Clone(c.history)
	return &episode[S, A, E, V]{c, b}
}

func (e *episode[S, A, E, V]) Seed() uint64 { return e.seed }

func (e *episode[S, A, E, V]) Outcome() heistgames.Outcome { return e.state.Outcome() }

func (e *episode[S, A, E, V]) AppendFeatures(dst []float32, seat int) []float32 {
	return featuresOf[S, A, E](&e.state, e.batch.opts.FullFeatures)(dst, seat)
}

func (e *episode[S, A, E, V]) ViewString(seat int) string { return e.state.View(seat).String() }

func (e *episode[S, A, E, V]) Record() ([]byte, error) {
	if !e.batch.opts.Record {
		return nil, errNotRecorded
	}
	first, err := e.batch.rules.New(e.seed)
	if err != nil {
		return nil, err
	}
	match := heistgames.NewMatch[S, A, E, V](first)
	for _, id := range e.history {
		err = match.Apply(e.batch.rules.Actions[id])
		if err != nil {
			return nil, err
		}
	}
	return match.MarshalJSON()
}

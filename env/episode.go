package env

import (
	"errors"
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
)

var errNotRecorded = errors.New("the batch keeps no actions: set the option Record")

// Episode is a copy of one game of a batch, which later steps do not change. A
// seat out of range is a spectator. The zero Episode is no game, and gives nothing.
type Episode struct {
	game *episode
}

type episode struct {
	batch   *Batch        // only what never changes in it is read
	from    catalog.State // nil unless it was given in place of a deal
	state   catalog.State
	seed    uint64
	history []int32
}

func (b *Batch) copyOf(c course) Episode {
	return Episode{&episode{b, c.from, c.game.State(), c.seed, slices.Clone(c.history)}}
}

// Episode returns game i as it stands. It reports false if there is no such game.
func (b *Batch) Episode(i int) (Episode, bool) {
	if i < 0 || i >= len(b.slots) {
		return Episode{}, false
	}
	return b.copyOf(b.slots[i].course), true
}

// LastEpisode returns the game that ended most recently in place i. It reports
// false if none has since the last reset.
func (b *Batch) LastEpisode(i int) (Episode, bool) {
	if i < 0 || i >= len(b.slots) || !b.slots[i].hasLast {
		return Episode{}, false
	}
	return b.copyOf(b.slots[i].last), true
}

// Seed returns the seed of the deal.
func (e Episode) Seed() uint64 {
	if e.game == nil {
		return 0
	}
	return e.game.seed
}

// State returns the game's state, which holds every secret. It is nil for the zero Episode.
func (e Episode) State() catalog.State {
	if e.game == nil {
		return nil
	}
	return e.game.state
}

// Outcome is zero until the end, and for a game that MaxActions cut short.
func (e Episode) Outcome() heistgames.Outcome {
	if e.game == nil {
		return heistgames.Outcome{}
	}
	return e.game.state.Outcome()
}

// AppendFeatures appends what seat sees.
func (e Episode) AppendFeatures(dst []float32, seat int) []float32 {
	switch {
	case e.game == nil:
		return dst
	case e.game.batch.opts.FullFeatures:
		return e.game.state.AppendFullFeatures(dst, seat)
	}
	return e.game.state.AppendFeatures(dst, seat)
}

// AppendCompactFeatures appends the same as compact features.
func (e Episode) AppendCompactFeatures(dst []uint8, seat int) []uint8 {
	if e.game == nil {
		return dst
	}
	return e.game.state.AppendCompactFeatures(dst, seat)
}

// ViewString shows the table as seat sees it.
func (e Episode) ViewString(seat int) string {
	if e.game == nil {
		return ""
	}
	return fmt.Sprint(e.game.state.View(seat))
}

// Record returns the game as a match's record, which catalog.Load opens and
// the table replays. It needs Options.Record.
func (e Episode) Record() ([]byte, error) {
	if e.game == nil {
		return nil, fmt.Errorf("%w: this is the zero Episode", heistgames.ErrInvalidState)
	}
	b := e.game.batch
	if !b.opts.Record {
		return nil, errNotRecorded
	}
	first, err := e.game.from, error(nil)
	if first == nil {
		first, err = b.game.NewState(b.config, b.opts.Players, e.game.seed)
	}
	if err != nil {
		return nil, err
	}
	match := first.NewMatch()
	for _, id := range e.game.history {
		err = match.Apply(b.actions[id])
		if err != nil {
			return nil, err
		}
	}
	return match.MarshalJSON()
}

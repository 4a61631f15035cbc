package env

import (
	"fmt"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/batch"
)

// Episode is a copy of one game of a batch, which later steps do not change. A
// seat out of range is a spectator. The zero Episode is no game, and gives nothing.
type Episode struct {
	game batch.Episode
}

// Episode returns game i as it stands. It reports false if there is no such game.
func (b *Batch) Episode(i int) (Episode, bool) {
	if b.engine == nil {
		return Episode{}, false
	}
	game, ok := b.engine.Episode(i)
	return Episode{game}, ok
}

// LastEpisode returns the game that ended most recently in place i. It reports
// false if none has since the last reset.
func (b *Batch) LastEpisode(i int) (Episode, bool) {
	if b.engine == nil {
		return Episode{}, false
	}
	game, ok := b.engine.LastEpisode(i)
	return Episode{game}, ok
}

// Seed returns the seed of the deal.
func (e Episode) Seed() uint64 {
	if e.game == nil {
		return 0
	}
	return e.game.Seed()
}

// Outcome is zero until the end, and for a game that MaxActions cut short.
func (e Episode) Outcome() heistgames.Outcome {
	if e.game == nil {
		return heistgames.Outcome{}
	}
	return e.game.Outcome()
}

// AppendFeatures appends what seat sees.
func (e Episode) AppendFeatures(dst []float32, seat int) []float32 {
	if e.game == nil {
		return dst
	}
	return e.game.AppendFeatures(dst, seat)
}

// ViewString shows the table as seat sees it.
func (e Episode) ViewString(seat int) string {
	if e.game == nil {
		return ""
	}
	return e.game.ViewString(seat)
}

// Record returns the game as a match's record, which catalog.Load opens and
// the table replays. It needs Options.Record.
func (e Episode) Record() ([]byte, error) {
	if e.game == nil {
		return nil, fmt.Errorf("%w: this is the zero Episode", heistgames.ErrInvalidState)
	}
	return e.game.Record()
}

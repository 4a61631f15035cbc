package env

import (
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/batch"
)

// Options chooses a batch. By default the learner has every seat, every action
// is a step, and the only reward is the score at the end.
type Options struct {
	// Size is the number of games, up to 65,536; by default 1.
	Size int
	// Seed fixes every deal and every bot's play. Game i starts from Seed+i,
	// and each of its later deals adds Size. A deal that ends before the
	// learner has a step in it is passed over.
	Seed uint64
	// Players replaces the config's number of seats unless it is 0. If neither
	// gives one, it is the length of Bots, or else four, or the nearest that the
	// game allows.
	Players int

	// SkipForced plays an action that is the only legal one without a step.
	SkipForced bool
	// Bots names a bot for each seat, or "" for a seat of the learner's, as in
	// {"", "new", "new", "random"}. The bots play between steps.
	Bots []string
	// Shaping adds to a seat's reward this weight times the change in its
	// progress: State.Progress in the bundled games, which runs from 0 to 1,
	// and Description.Progress in another. The changes of a game sum to its
	// last progress less its first, so no loop earns anything.
	Shaping float64
	// FullFeatures uses AppendFullFeatures in a game that has it, as Heist
	// does. Other games ignore it.
	FullFeatures bool

	// MaxActions cuts a game short after this many actions, those of bots and
	// forced ones included; by default 100,000.
	MaxActions int
	// Record keeps each game's actions, for [Episode] and [Batch.Save].
	Record bool
	// Workers is how many goroutines share a step; by default 1. The result is
	// the same for any number.
	Workers int
}

// Batch is a fixed number of games, each waiting for the learner. It is not
// safe for concurrent use. The zero Batch has no games.
//
// Its methods that return numbers or flags lend flat arrays with a row for each
// game. They are the same arrays every time: read them, and do not write to
// them. The next step changes them.
type Batch struct {
	engine batch.Batch
	arrays batch.Arrays
}

var errZeroBatch = fmt.Errorf("%w: this is the zero Batch; use New", heistgames.ErrInvalidState)

// New deals a batch. The config is JSON, as the game's ParseConfig reads it; nil
// is the default game. A bad config or option gives an error that matches
// [heistgames.ErrInvalidConfig].
func New(game catalog.Game, config []byte, opts Options) (*Batch, error) {
	engine, err := batch.Open(game, config, batch.Options(opts))
	if err != nil {
		return nil, err
	}
	return &Batch{engine, engine.Arrays()}, nil
}

// Size returns the number of games.
func (b *Batch) Size() int { return b.arrays.Size }

// Players returns the number of seats, which is the length of a row of rewards.
func (b *Batch) Players() int { return b.arrays.Players }

// NumFeatures returns the length of a row of features.
func (b *Batch) NumFeatures() int { return b.arrays.Width }

// NumActions returns the number of ids, which is the length of a mask.
func (b *Batch) NumActions() int { return len(b.arrays.Actions) }

// Actions returns the notation of each id, in a new slice.
func (b *Batch) Actions() []string { return slices.Clone(b.arrays.Actions) }

// Bounds returns the least and the greatest value of each feature, in new
// slices. They are infinite where an outside game gives none.
func (b *Batch) Bounds() (low, high []float32) {
	return slices.Clone(b.arrays.Low), slices.Clone(b.arrays.High)
}

// Features returns what the seat to move sees in each game.
func (b *Batch) Features() []float32 {
	if b.engine == nil {
		return nil
	}
	return b.engine.Features()
}

// Masks returns which ids are legal in each game. At least one is.
func (b *Batch) Masks() []bool { return b.arrays.Masks }

// Movers returns the seat to move in each game.
func (b *Batch) Movers() []int32 { return b.arrays.Movers }

// Rewards returns what the latest step gave each seat of each game: its score
// if the game ended, and any shaping.
func (b *Batch) Rewards() []float32 { return b.arrays.Rewards }

// Terminated returns which games the rules ended in the latest step, with a win
// or a loss. Their features, masks and movers are those of the next deal.
func (b *Batch) Terminated() []bool { return b.arrays.Terminated }

// Truncated returns which games were cut short in the latest step, by
// Options.MaxActions or the config's maxTurns. They too have been dealt again.
// No game is both terminated and truncated.
func (b *Batch) Truncated() []bool { return b.arrays.Truncated }

// LastFeatures returns the end of each game that the latest step terminated or
// truncated, as the seat that took the step sees it. Other rows mean nothing.
// For another seat's features, use [Batch.LastEpisode].
func (b *Batch) LastFeatures() []float32 { return b.arrays.LastFeatures }

// Step plays ids[i] in game i. It allocates nothing, unless bots play, records
// grow, or an outside game's state has no AppendFeatures.
//
// An illegal id or a wrong length changes nothing: the error names the game and
// matches [heistgames.ErrIllegalAction]. After any other error, which only an
// outside game or bot should cause, the batch needs a [Batch.Reset].
func (b *Batch) Step(ids []int32) error {
	if b.engine == nil {
		return errZeroBatch
	}
	return b.engine.Step(ids)
}

// StepInto is [Batch.Step], but writes the new features straight to an array of
// the caller's, such as a part of a rollout's buffer, and does not keep it. The
// batch's own array is brought up to date only when [Batch.Features] is called.
func (b *Batch) StepInto(features []float32, ids []int32) error {
	if b.engine == nil {
		return errZeroBatch
	}
	return b.engine.StepInto(features, ids)
}

// Reset deals every game again, as [New] does with this seed.
func (b *Batch) Reset(seed uint64) error {
	if b.engine == nil {
		return errZeroBatch
	}
	return b.engine.Reset(seed)
}

// Save returns a checkpoint in JSON, which holds every secret. It needs
// Options.Record.
func (b *Batch) Save() ([]byte, error) {
	if b.engine == nil {
		return nil, errZeroBatch
	}
	return b.engine.Save()
}

// Restore takes up the games and last episodes of a checkpoint with the same
// game, config and size. Under the same options, play then goes on as it would
// have; the rewards and flags are clear until the next step. A checkpoint that
// is refused changes nothing, and its error matches [heistgames.ErrInvalidState].
func (b *Batch) Restore(checkpoint []byte) error {
	if b.engine == nil {
		return errZeroBatch
	}
	return b.engine.Restore(checkpoint)
}

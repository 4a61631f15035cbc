package env

import (
	"fmt"
	"math"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// Batch is a fixed number of games, each waiting for the learner. It is not
// safe for concurrent use. The zero Batch has no games.
//
// Its methods that return numbers or flags lend flat arrays with a row for each
// game. They are the same arrays every time: read them, and do not write to
// them. The next step changes them.
type Batch struct {
	game    catalog.Game
	config  []byte
	opts    Options
	first   catalog.State // of some deal
	actions []string
	width   int // of a row of features

	low, high             []float32
	features              []float32
	masks                 []bool
	movers                []int32
	rewards               []float32
	terminated, truncated []bool
	lastFeatures          []float32

	slots   []slot
	legal   []uint64 // an idSet for each game, equal to its mask
	crew    crew
	lists   [][]int32 // by worker: room for the legal ids
	stale   bool      // the latest features went to a caller's array instead
	failure error     // a game or a bot has failed, and only Reset or Restore mends that

	// The arguments of the step in hand, for the workers.
	chosen []int32
	target []float32

	stepSlot job // made once, so that a step allocates nothing
}

var errZeroBatch = fmt.Errorf("%w: this is the zero Batch; use New", heistgames.ErrInvalidState)

// New deals a batch. The config is JSON, as the game's ParseConfig reads it; nil
// is the default game. A bad config or option gives an error that matches
// [heistgames.ErrInvalidConfig].
func New(game catalog.Game, config []byte, opts Options) (*Batch, error) {
	opts, err := opts.checked(game, config)
	if err != nil {
		return nil, err
	}
	b := &Batch{game: game, config: slices.Clone(config), opts: opts}
	err = b.measure()
	if err != nil {
		return nil, err
	}
	b.slots, err = b.newSlots()
	if err != nil {
		return nil, err
	}
	b.allocate()
	err = b.Reset(opts.Seed)
	if err != nil {
		return nil, err
	}
	return b, nil
}

// measure learns the game's actions and features from one deal.
func (b *Batch) measure() (err error) {
	b.first, err = b.game.NewState(b.config, b.opts.Players, b.opts.Seed)
	if err != nil {
		return err
	}
	if _, ok := b.first.Progress(0); !ok && b.opts.Shaping != 0 {
		return errs.Config("shaping", "%v has no measure of progress", b.game)
	}
	b.actions, err = b.first.Actions()
	if err != nil {
		return err
	}
	b.width = len(b.appendFeatures(nil, b.first, b.first.ToMove()))
	b.low = slices.Repeat([]float32{float32(math.Inf(-1))}, b.width)
	b.high = slices.Repeat([]float32{float32(math.Inf(1))}, b.width)
	low, high, err := b.game.Bounds(b.config, b.opts.Players)
	copy(b.low, low)
	copy(b.high, high)
	return err
}

func (b *Batch) allocate() {
	size := b.opts.Size
	b.features = make([]float32, size*b.width)
	b.masks = make([]bool, size*len(b.actions))
	b.movers = make([]int32, size)
	b.rewards = make([]float32, size*b.opts.Players)
	b.terminated = make([]bool, size)
	b.truncated = make([]bool, size)
	b.lastFeatures = make([]float32, size*b.width)
	b.legal = make([]uint64, size*wordsFor(len(b.actions)))
	for range b.opts.Workers {
		b.lists = append(b.lists, make([]int32, 0, len(b.actions)))
	}
	b.crew.hire(b.opts.Workers, size)
	b.stepSlot = b.step
}

// featured is a state or a runner.
type featured interface {
	heistgames.FeaturesState
	heistgames.FullFeaturesState
}

func (b *Batch) appendFeatures(dst []float32, game featured, seat int) []float32 {
	if b.opts.FullFeatures {
		return game.AppendFullFeatures(dst, seat)
	}
	return game.AppendFeatures(dst, seat)
}

// row returns the i-th run of width items, with no room to grow into the next.
func row[T any](items []T, i, width int) []T { return items[i*width : (i+1)*width : (i+1)*width] }

// Size returns the number of games.
func (b *Batch) Size() int { return b.opts.Size }

// Players returns the number of seats, which is the length of a row of rewards.
func (b *Batch) Players() int { return b.opts.Players }

// NumFeatures returns the length of a row of features.
func (b *Batch) NumFeatures() int { return b.width }

// NumActions returns the number of ids, which is the length of a mask.
func (b *Batch) NumActions() int { return len(b.actions) }

// Actions returns the notation of each id, in a new slice.
func (b *Batch) Actions() []string { return slices.Clone(b.actions) }

// Bounds returns the least and the greatest value of each feature, in new
// slices. They are infinite where an outside game gives none.
func (b *Batch) Bounds() (low, high []float32) {
	return slices.Clone(b.low), slices.Clone(b.high)
}

// Features returns what the seat to move sees in each game.
func (b *Batch) Features() []float32 {
	if b.stale && b.failure == nil {
		for i, g := range b.slots {
			b.appendFeatures(row(b.features, i, b.width)[:0], g.game, g.mover)
		}
		b.stale = false
	}
	return b.features
}

// Masks returns which ids are legal in each game. At least one is.
func (b *Batch) Masks() []bool { return b.masks }

// Movers returns the seat to move in each game.
func (b *Batch) Movers() []int32 { return b.movers }

// Rewards returns what the latest step gave each seat of each game: its score
// if the game ended, and any shaping.
func (b *Batch) Rewards() []float32 { return b.rewards }

// Terminated returns which games the rules ended in the latest step, with a win
// or a loss. Their features, masks and movers are those of the next deal.
func (b *Batch) Terminated() []bool { return b.terminated }

// Truncated returns which games were cut short in the latest step, by
// Options.MaxActions or the config's maxTurns. They too have been dealt again.
// No game is both terminated and truncated.
func (b *Batch) Truncated() []bool { return b.truncated }

// LastFeatures returns the end of each game that the latest step terminated or
// truncated, as the seat that took the step sees it. Other rows mean nothing.
// For another seat's features, use [Batch.LastEpisode].
func (b *Batch) LastFeatures() []float32 { return b.lastFeatures }

package env

import (
	"fmt"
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
	players int
	actions []string

	toGame, toLearner numbering // of ids

	floats    featureRows[float32]
	bytes     featureRows[uint8]
	rows      rows // the one in use
	low, high []float32

	masks                 []bool
	movers                []int32
	rewards               []float32
	terminated, truncated []bool
	lastMasks             []bool
	lastMovers            []int32
	passedOver            []int32
	passedOverScores      []float32
	legalIDs              []int32

	slots   []slot
	crew    crew
	stale   bool  // the latest features went to a caller's array instead
	failure error // a game or a bot has failed, and only Reset or Restore mends that

	chosen   []int32 // the ids of the step in hand, for the workers
	stepSlot job     // made once, so that a step allocates nothing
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
	if need := b.Bytes(); need > opts.MaxBytes {
		return nil, errs.Config("size", "%d games need %d MiB, and maxBytes allows %d MiB", opts.Size, need>>20, opts.MaxBytes>>20)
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
	b.players = b.first.Players()
	b.actions, err = b.first.Actions()
	if err == nil {
		err = b.chooseIDs()
	}
	if err != nil {
		return err
	}
	return b.chooseFeatures()
}

// Bytes returns about how much memory the batch needs, as Options.MaxBytes counts it.
func (b *Batch) Bytes() int64 {
	const perSlot = 2400 // with its two runners, its legal ids and its small rows
	features, masks := 2*(4*b.floats.width+b.bytes.width), 2*len(b.actions)
	return int64(b.opts.Size) * int64(perSlot+features+masks)
}

func (b *Batch) allocate() {
	size := b.opts.Size
	b.rows.allocate(size)
	b.masks = make([]bool, size*len(b.actions))
	b.movers = make([]int32, size)
	b.rewards = make([]float32, size*b.players)
	b.terminated = make([]bool, size)
	b.truncated = make([]bool, size)
	b.lastMasks = make([]bool, size*len(b.actions))
	b.lastMovers = make([]int32, size)
	b.passedOver = make([]int32, size)
	b.passedOverScores = make([]float32, size*b.players)
	b.crew.hire(b.opts.Workers, size)
	b.stepSlot = b.step
}

// row returns the i-th run of width items, with no room to grow into the next.
func row[T any](items []T, i, width int) []T { return items[i*width : (i+1)*width : (i+1)*width] }

// Size returns the number of games.
func (b *Batch) Size() int { return b.opts.Size }

// Players returns the number of seats, which is the length of a row of rewards.
func (b *Batch) Players() int { return b.players }

// NumActions returns the number of ids, which is the length of a mask.
func (b *Batch) NumActions() int { return len(b.actions) }

// Actions returns the notation of each id, in a new slice.
func (b *Batch) Actions() []string { return slices.Clone(b.actions) }

// Masks returns which ids are legal in each game. At least one is.
func (b *Batch) Masks() []bool { return b.masks }

// LegalIDs returns what [Batch.Masks] does as rows of ids in rising order. The
// rows are as wide as the longest list of the moment, and padded with -1. The
// array is lent until the next call.
func (b *Batch) LegalIDs() (ids []int32, width int) {
	for i := range b.slots {
		width = max(width, len(b.slots[i].legal))
	}
	ids = b.legalIDs[:0]
	for i := range b.slots {
		ids = append(ids, b.slots[i].legal...)
		slices.Sort(ids[i*width:])
		for len(ids) < (i+1)*width {
			ids = append(ids, -1)
		}
	}
	b.legalIDs = ids
	return ids, width
}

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

// LastMovers returns the seat that was to move in each game that has just ended,
// or -1 if it was over. For a learner with one seat, MaxActions leaves that seat to move.
func (b *Batch) LastMovers() []int32 { return b.lastMovers }

// LastMasks returns, for the same games, which ids were legal for that seat. If
// that is not the seat that took the step, [Batch.LastEpisode] has its features.
func (b *Batch) LastMasks() []bool { return b.lastMasks }

// PassedOver returns how many games ended in each place, in the latest step or
// reset, before the learner had a step in them. A true rate of wins counts them.
func (b *Batch) PassedOver() []int32 { return b.passedOver }

// PassedOverScores returns each seat's total score in those games.
func (b *Batch) PassedOverScores() []float32 { return b.passedOverScores }

package env

import (
	"cmp"
	"math"
	"slices"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/game/errs"
)

const (
	maxSize           = 1 << 16
	defaultMaxActions = 100_000
	maxOverrun        = 10_000
	usualPlayers      = 4
)

// DefaultMaxBytes is the default of Options.MaxBytes.
const DefaultMaxBytes int64 = 2 << 30

// Wait is the id that leaves a game as it is for one step, under Options.AllowWait.
const Wait = -1

// Options chooses a batch. By default the learner has every seat, every action
// is a step, and the only reward is the score at the end.
type Options struct {
	// Size is the number of games, up to 65,536; by default 1.
	Size int
	// Seed fixes every deal and every bot's play. Game i starts from Seed+i,
	// and each of its later deals adds Size. A deal that ends before the
	// learner has a step in it is passed over, and [Batch.PassedOver] counts it.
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
	// CompactFeatures gives [Batch.CompactFeatures] in place of the features: a
	// short row of bytes, as seen from the mover's seat. Learners do far better on it.
	CompactFeatures bool
	// RelativeIDs counts the seat in an action from the mover's, as compact
	// features do: the id of "play skip 1" is then always aimed at the next seat.
	// It holds for every id that the batch gives or takes. Records and
	// checkpoints are the same with it and without.
	RelativeIDs bool

	// MaxActions cuts a game short at the learner's first decision after this
	// many actions, those of bots and forced ones included; by default 100,000.
	// If none comes within 10,000 more, the game is cut there.
	MaxActions int
	// AllowWait lets a step take the id [Wait].
	AllowWait bool
	// MaxBytes refuses a batch whose games and arrays need more memory; by
	// default 2 GiB. It does not count what records and bots gather in play.
	MaxBytes int64
	// Record keeps each game's actions, for [Episode] and [Batch.Save].
	Record bool
	// Workers is how many goroutines share a step; by default 1. The result is
	// the same for any number.
	Workers int
}

// checked returns the options with their defaults filled in.
func (o Options) checked(game catalog.Game, config []byte) (Options, error) {
	err := errs.First(
		errs.ConfigInRange("size", o.Size, 0, maxSize),
		errs.ConfigInRange("maxActions", o.MaxActions, 0, math.MaxInt32),
		errs.ConfigInRange("workers", o.Workers, 0, maxSize),
	)
	switch {
	case err != nil:
	case !(math.Abs(o.Shaping) <= math.MaxFloat32):
		err = errs.Config("shaping", "%v is not a weight that a float32 can hold", o.Shaping)
	case o.CompactFeatures && o.FullFeatures:
		err = errs.Config("compactFeatures", "choose either these or fullFeatures")
	case o.MaxBytes < 0:
		err = errs.Config("maxBytes", "%d is below 0", o.MaxBytes)
	case len(o.Bots) > 0 && !slices.Contains(o.Bots, ""):
		err = errs.Config("bots", "every seat has a bot; leave the learner's name empty")
	case o.Players == 0:
		fewest, most := game.Players()
		_, o.Players, err = game.ReadConfig(config, cmp.Or(len(o.Bots), min(max(usualPlayers, fewest), most)))
	}
	o.Size = max(o.Size, 1)
	o.MaxActions = cmp.Or(o.MaxActions, defaultMaxActions)
	o.MaxBytes = cmp.Or(o.MaxBytes, DefaultMaxBytes)
	o.Workers = min(max(o.Workers, 1), o.Size)
	o.Bots = slices.Clone(o.Bots)
	return o, err
}

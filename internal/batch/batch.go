// Package batch steps many games at once. It is the typed engine under package
// env, which documents its behaviour; package catalog joins the two.
package batch

import (
	"cmp"
	"math"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/internal/game/errs"
)

const (
	maxSize           = 1 << 16
	defaultMaxActions = 100_000
)

// Open deals a batch of a catalog.Game. Package catalog sets it as it starts.
var Open func(game any, config []byte, opts Options) (Batch, error)

// Options has the fields of env.Options, which converts to it.
type Options struct {
	Size         int
	Seed         uint64
	Players      int
	SkipForced   bool
	Bots         []string
	Shaping      float64
	FullFeatures bool
	MaxActions   int
	Record       bool
	Workers      int
}

// checked returns the options with their defaults filled in.
func (o Options) checked() (Options, error) {
	err := errs.First(
		errs.ConfigInRange("size", o.Size, 0, maxSize),
		errs.ConfigInRange("maxActions", o.MaxActions, 0, math.MaxInt32),
		errs.ConfigInRange("workers", o.Workers, 0, maxSize),
	)
	if err != nil {
		return o, err
	}
	if !(math.Abs(o.Shaping) <= math.MaxFloat32) {
		return o, errs.Config("shaping", "%v is not a weight that a float32 can hold", o.Shaping)
	}
	o.Size = max(o.Size, 1)
	o.MaxActions = cmp.Or(o.MaxActions, defaultMaxActions)
	o.Workers = min(max(o.Workers, 1), o.Size)
	return o, nil
}

// Rules is one game under one config.
type Rules[S, A, E, V any] struct {
	Name     string
	Config   []byte // JSON, the same for equal configs
	New      func(seed uint64) (S, error)
	Actions  []A
	Bot      func(name string) (bot.Entrant[A, E, V], error)
	Progress func(s S, seat int) float64     // optional
	Bounds   func(s S) (low, high []float32) // optional; of the longest vector
}

// Arrays is what a batch shows. Every slice is made once.
type Arrays struct {
	Size, Players, Width int
	Actions              []string
	Low, High            []float32

	Masks                 []bool
	Movers                []int32
	Rewards               []float32
	Terminated, Truncated []bool
	LastFeatures          []float32
}

// Batch is an engine without its type parameters.
type Batch interface {
	Arrays() Arrays
	Features() []float32
	Reset(seed uint64) error
	Step(ids []int32) error
	StepInto(features []float32, ids []int32) error
	Episode(game int) (Episode, bool)
	LastEpisode(game int) (Episode, bool)
	Save() ([]byte, error)
	Restore(data []byte) error
}

// Episode is what an env.Episode holds.
type Episode interface {
	Seed() uint64
	Outcome() heistgames.Outcome
	AppendFeatures(dst []float32, seat int) []float32
	ViewString(seat int) string
	Record() ([]byte, error)
}

// row returns the i-th run of width items, with no room to grow into the next.
func row[T any](items []T, i, width int) []T { return items[i*width : (i+1)*width : (i+1)*width] }

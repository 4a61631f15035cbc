// Package belief holds what the games' Belief types share: the order of a
// seat's entries, and what the seat can tell of cards and codes that it has not seen.
package belief

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// ErrNothingSeen refuses a sample from a belief that has had no entry.
var ErrNothingSeen = errs.State("belief", "it has observed no entry yet")

// State is what a trail needs of a game's state.
type State[S any] interface {
	Equal(S) bool
	ToMove() int
}

// Sight is an entry's view, as states that can be compared.
type Sight[S any] struct {
	Seat  int // whose view it is
	Table S   // has the view, with stand-ins for the secrets
	Empty S   // has the view's config and nothing else
}

// Trail is how far a seat's stream has come. The zero Trail has had no entry.
type Trail[S State[S]] struct {
	Sight[S]
	index int
	begun bool
}

// Begun reports whether the trail has had an entry.
func (t *Trail[S]) Begun() bool { return t.begun }

// Follow returns the trail after entry, or an error unless entry comes next.
func Follow[S State[S], A, E, V any](t *Trail[S], entry *heistgames.Entry[A, E, V], sight Sight[S]) (Trail[S], error) {
	var err error
	switch {
	case entry.Index < 0:
		err = errs.State("index", "is %d; entries count from 0", entry.Index)
	case !t.begun:
	case entry.Index != t.index+1:
		err = errs.State("index", "entry %d is out of order: the belief waits for entry %d", entry.Index, t.index+1)
	case sight.Seat != t.Seat:
		err = errs.State("view", "is for seat %d, and the belief has followed seat %d", sight.Seat, t.Seat)
	case !sight.Empty.Equal(t.Empty):
		err = errs.State("config", "differs from that of the earlier entries")
	case entry.Seat != heistgames.Spectator && entry.Seat != t.Table.ToMove():
		err = errs.State("seat", "is %d, which was not to move after entry %d", entry.Seat, t.index)
	}
	return Trail[S]{Sight: sight, index: entry.Index, begun: true}, err
}

// Misfit refuses an entry that no game could give after the earlier ones.
func Misfit(why string) error {
	return errs.State("entry", "it does not follow from the earlier ones: %s", why)
}

package breakthesafe

import (
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/belief"
)

// Belief is what one seat, or a spectator, can tell from all that it has
// watched. In this game that is the latest view: a tile that has been seen
// stays face up, and no rule looks at one that has not. Belief is here so that
// a program can treat the games alike.
//
// The zero Belief has seen nothing. A copy is a cheap clone that goes its own
// way. Goroutines may call Sample together, but not during Observe.
type Belief struct {
	trail belief.Trail[State]
}

// Observe takes in the seat's next entry, ticks included. Any entry may be the
// first. After an undo the belief is what it was at that earlier position, so
// it forgets a tile that is face down again. An entry that is out of order
// gives an error that matches [ErrInvalidState] and leaves the belief unchanged.
func (b *Belief) Observe(entry Entry) error {
	table, err := entry.View.Sample(nil)
	if err != nil {
		return err
	}
	empty, _ := entry.View.Config.emptyTable() // Sample has checked it
	trail, err := belief.Follow(&b.trail, &entry, belief.Sight[State]{Seat: entry.View.Seat, Table: table, Empty: empty})
	if err != nil {
		return err
	}
	b.trail = trail
	return nil
}

// Sample returns a random state that has the latest view, with the face-down
// tiles at their exact odds. It allocates nothing, and fails only before the
// first entry. A nil rng is dice.New(0).
func (b Belief) Sample(rng *dice.RNG) (State, error) {
	if !b.trail.Begun() {
		return State{}, belief.ErrNothingSeen
	}
	return b.trail.Table.Resample(b.trail.Seat, rng), nil
}

package heistbot

import (
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

var Vouches = vouches

// Endgame reports whether the players see a way to finish. It also returns the
// state that they would search.
func Endgame(v heist.View, legal []heist.Action, rng *dice.RNG) (heist.State, bool) {
	t := newThief(&v, legal, rng)
	_, finishes := t.endgame()
	return t.decidingRound(), finishes
}

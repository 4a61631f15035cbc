package bot

import (
	"math"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot/internal/forced"
)

const (
	linePositions = 2000 // looked at in all, or twice the simulations if that is fewer
	lineProofs    = 64   // deals that a line must win in

	gameWon = math.MaxInt // the worth of a line, beyond any points
)

// sureWin returns the index of a move that begins a few actions in a row by
// which the mover wins the game, or else the most points, or noNode. A tree can
// miss them: it rates a move by the mean of all that may follow, and the other
// ways to go on may all lose.
//
// In a game that we do not know, a secret may decide which line wins. So the
// very same line must win in every deal.
func sureWin[S heistgames.State[S, A, E, V], A comparable, E, V any](
	root S, legal []A, moves []move[A], guide Guide[S, A], simulations int, seed uint64,
) int {
	var m simulation[S, A, E, V]
	m.prepare(root, guide)
	odds := chanceOf[A](&root)
	throws := func(a A) bool { return isThrow(odds, a) }
	best, sure := 0, noNode
	forced.EachLine(root, legal, throws, len(moves)+2*min(simulations, linePositions/2), func(line []A, end S) bool {
		m.state = end
		least := m.worth()
		for proof := uint64(0); proof < lineProofs && least > best; proof++ {
			least = min(least, m.replay(line, seed+proof))
		}
		if least > best {
			best, sure = least, slices.Index(moves, move[A]{action: line[0]})
		}
		return best == gameWon
	})
	return sure
}

// worth returns gameWon, or the points that the searcher has gained, or 0.
func (m *simulation[S, A, E, V]) worth() int {
	switch {
	case m.state.Over() && m.state.Outcome().Winners.Has(m.seat):
		return gameWon
	case m.state.Over() || m.score == nil:
		return 0
	}
	return m.gain(m.seat)
}

// replay returns a line's worth in another deal.
func (m *simulation[S, A, E, V]) replay(line []A, seed uint64) int {
	err := m.begin(seed) // if this fails, the search proper reports it
	for _, a := range line {
		if err != nil || m.mover() != m.seat || isThrow(m.cup.chance, a) {
			return 0
		}
		err = m.play(move[A]{action: a})
	}
	if err != nil {
		return 0
	}
	return m.worth()
}

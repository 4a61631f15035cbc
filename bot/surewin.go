package bot

import (
	"math"
	"slices"

	"github.com/heistgames/heistgames"
)

const (
	longestLine   = 4    // actions
	linePositions = 2000 // looked at in all, or twice the simulations if that is fewer
	lineProofs    = 64   // deals that a line must win in

	gameWon = math.MaxInt // the worth of a line, beyond any points
)

// lineFinder looks for a few actions in a row by which the mover wins the game,
// or else a round, whatever the secrets. A tree can miss them: it rates a move
// by the mean of all that may follow, and the other ways to go on may all lose.
type lineFinder[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	simulation[S, A, E, V]

	seed   uint64
	budget int // positions
	line   []A
	ahead  []move[A] // a stack of the moves at each depth

	best  int // the worth of the best line so far
	first A   // and its first action
}

// sureWin returns the index of the move that begins the best such line found,
// and of those the shortest, or noNode.
func sureWin[S heistgames.State[S, A, E, V], A comparable, E, V any](
	root S, moves []move[A], guide Guide[S, A], simulations int, seed uint64,
) int {
	f := &lineFinder[S, A, E, V]{seed: seed, budget: len(moves) + 2*min(simulations, linePositions/2)}
	f.prepare(root, guide)
	for depth := range longestLine {
		f.extend(root, moves, depth)
	}
	if f.best == 0 {
		return noNode
	}
	return slices.Index(moves, move[A]{action: f.first})
}

// extend tries the lines that go on from s by one of the moves and depth more.
func (f *lineFinder[S, A, E, V]) extend(s S, moves []move[A], depth int) {
	length, stacked := len(f.line), len(f.ahead)
	for _, m := range moves {
		if m.throws || f.budget <= 0 || f.best == gameWon {
			continue
		}
		f.budget--
		next, err := s.Next(m.action)
		if err != nil {
			continue
		}
		f.state, f.line = next, append(f.line[:length], m.action)
		if depth == 0 {
			f.consider()
		} else if f.mover() == f.seat {
			f.listMoves()
			f.ahead = append(f.ahead[:stacked], f.moves...)
			f.extend(next, f.ahead[stacked:], depth-1)
		}
	}
	f.line, f.ahead = f.line[:length], f.ahead[:stacked]
}

// worth returns gameWon, or the points that the mover has gained, or 0.
func (f *lineFinder[S, A, E, V]) worth() int {
	switch {
	case f.state.Over() && f.state.Outcome().Winners.Has(f.seat):
		return gameWon
	case f.state.Over() || f.score == nil:
		return 0
	}
	return f.gain(f.seat)
}

// consider keeps the line just played if it beats the best in other deals too.
func (f *lineFinder[S, A, E, V]) consider() {
	least := f.worth()
	for proof := uint64(0); proof < lineProofs && least > f.best; proof++ {
		f.budget--
		least = min(least, f.replay(f.seed+proof))
	}
	if least > f.best {
		f.best, f.first = least, f.line[0]
	}
}

// replay returns the line's worth in another deal.
func (f *lineFinder[S, A, E, V]) replay(seed uint64) int {
	err := f.begin(seed) // if this fails, the search proper reports it
	for _, a := range f.line {
		if err != nil || f.mover() != f.seat {
			return 0
		}
		err = f.play(move[A]{action: a})
	}
	if err != nil {
		return 0
	}
	return f.worth()
}

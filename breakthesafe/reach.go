package breakthesafe

import "github.com/heistgames/heistgames/internal/game/intern"

// maxWalk is the longest walk: the highest face, doubled by the Jet Board.
const maxWalk = 2 * maxNumber

// reachTable says where walks can end, for every start and number of steps.
type reachTable struct {
	board *Board
	words int
	// onward, by steps left, space and heading, holds the spaces where a walk
	// that has just stepped onto that space can end.
	onward []uint64
	// moves, by Config.StopShort, steps and start, holds the legal destinations.
	moves [2][]uint64
}

func (t *reachTable) setAt(sets []uint64, i int) nodeSet { return sets[i*t.words:][:t.words] }

func (t *reachTable) endsAfter(step link, left int) nodeSet {
	return t.setAt(t.onward, (left*int(t.board.spaces)+int(step.to))*len(headings)+int(step.heading))
}

func (t *reachTable) destinations(from node, steps int, stopShort bool) nodeSet {
	sets := t.moves[0]
	if stopShort {
		sets = t.moves[1]
	}
	return t.setAt(sets, steps*len(t.board.nodes)+int(from))
}

// reachTables holds the tables in use. Games on one board whose dice have the
// same highest number share one.
var reachTables intern.Table[reachKey, reachTable]

type reachKey struct {
	board   *Board
	longest int
}

// reachUpTo returns the table for walks of up to that length.
func (b *Board) reachUpTo(longest int) *reachTable {
	t, _ := reachTables.Get(reachKey{b, longest}, func() (*reachTable, error) { return newReachTable(b, longest), nil })
	return t
}

func newReachTable(b *Board, longest int) *reachTable {
	t := &reachTable{board: b, words: b.setWords()}
	t.onward = make([]uint64, longest*int(b.spaces)*len(headings)*t.words)
	for left := range longest {
		for n := range b.spaces {
			for heading := range uint8(len(headings)) {
				t.fillOnward(link{n, heading}, left)
			}
		}
	}
	for i := range t.moves {
		t.moves[i] = make([]uint64, (longest+1)*len(b.nodes)*t.words)
	}
	for n := range b.nodes {
		t.fillMoves(node(n), longest)
	}
	return t
}

func (t *reachTable) fillOnward(step link, left int) {
	ends := t.endsAfter(step, left)
	if left == 0 {
		ends.add(step.to)
		return
	}
	for _, next := range t.board.links[step.to] {
		straightBack := next.heading == opposite[step.heading]
		if next.to < t.board.spaces && !straightBack {
			ends.addAll(t.endsAfter(next, left-1))
		}
	}
}

// fillMoves gives a space exactly its steps, or with StopShort at most that
// many, and a room at most that many. No walk ends where it began.
func (t *reachTable) fillMoves(from node, longest int) {
	b := t.board
	for steps := 1; steps <= longest; steps++ {
		exact, short := t.destinations(from, steps, false), t.destinations(from, steps, true)
		for _, first := range b.links[from] {
			if first.to < b.spaces {
				exact.addAll(t.endsAfter(first, steps-1))
			}
		}
		for room := b.spaces; int(room) < len(b.nodes); room++ {
			if b.distance(room, from) <= steps {
				exact.add(room)
			}
		}
		exact.remove(from)
		short.addAll(exact)
		short.addAll(t.destinations(from, steps-1, true))
	}
}

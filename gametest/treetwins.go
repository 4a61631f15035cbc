package gametest

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/tree"
)

// maxTwins bounds the twins that go beside a walk.
const maxTwins = 8

// treeTwin is a history that one seat cannot yet tell from the walk's own.
type treeTwin[S tree.State[S, A, E], A comparable, E heistgames.Event[E]] struct {
	node    tree.Node[S, A, E]
	seat    int
	changes []string // how it differs
}

// moveTwins gives each twin the move that the walk has made from before. If the
// move had draws, each seat gets a new twin in which they may fall otherwise.
func (w *treeWalk[S, A, E, V]) moveTwins(before tree.Node[S, A, E], move []branch) error {
	twins, old := w.twins, len(w.twins)
	if len(move) > 1 || before.ToMove() == tree.Chance {
		for seat := heistgames.Spectator; seat < before.Players(); seat++ {
			twins = append(twins, treeTwin[S, A, E]{node: before, seat: seat})
		}
	}
	w.twins = nil
	for i, twin := range twins {
		followed := w.follow(&twin, move, i >= old)
		if !followed || len(twin.changes) == 0 {
			continue
		}
		if err := w.checkKey(twin.node, twin.seat); err != nil {
			return fmt.Errorf("%w\nwith %q", err, twin.changes)
		}
		switch {
		case twin.node.Key(twin.seat) == w.node.Key(twin.seat):
			w.twins = append(w.twins, twin)
		case encode(twin.node.State().View(twin.seat)) == encode(w.node.State().View(twin.seat)) && !w.erases(before, move):
			return fmt.Errorf("secrecy: with %q, seat %d has the same views and another key", twin.changes, twin.seat)
		}
	}
	for len(w.twins) > maxTwins {
		i := w.rng.IntN(len(w.twins))
		w.twins = slices.Delete(w.twins, i, i+1)
	}
	return nil
}

// follow takes a twin down the same branches, as far as its seat can see them.
// It reports false if the twin cannot go that way.
func (w *treeWalk[S, A, E, V]) follow(twin *treeTwin[S, A, E], move []branch, vary bool) bool {
	for step, b := range move {
		draw, isChance := twin.node.Draw()
		if step > 0 && !isChance {
			return false
		}
		i := slices.Index(namesOf(twin.node), b.name)
		hidden := isChance && draw.Seat != heistgames.Spectator && draw.Seat != twin.seat
		if hidden && (i < 0 || vary && w.rng.IntN(len(move)) < 3) {
			i = w.pick(twin.node)
		}
		if i >= 0 && twin.node.Name(i) != b.name {
			at := len(w.path) - len(move) + step
			twin.changes = append(twin.changes, fmt.Sprintf("%s at step %d", twin.node.Name(i), at))
		}
		var err error
		twin.node, err = twin.node.Child(i)
		if err != nil {
			return false
		}
	}
	return twin.node.ToMove() != tree.Chance
}

// erases reports whether a move has an event after which a view may no longer
// hold all that the move showed.
func (w *treeWalk[S, A, E, V]) erases(before tree.Node[S, A, E], move []branch) bool {
	a, ok := before.Action(move[0].index)
	if !ok {
		return false
	}
	_, events, _ := before.State().ApplyWith(a, func(heistgames.Draw) (int, error) {
		move = move[1:]
		return move[0].index, nil
	})
	return slices.ContainsFunc(events, func(e E) bool { return isOfKind(e, w.opts.Erasers) })
}

func isOfKind(event any, kinds []string) bool {
	var head struct{ Kind string }
	return json.Unmarshal([]byte(encode(event)), &head) == nil && slices.Contains(kinds, head.Kind)
}

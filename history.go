package heistgames

// stepKind says what made an entry of a match.
type stepKind uint8

const (
	opening  stepKind = iota
	decision          // a listed action
	tick              // an action that only the host can apply
	undo
)

// checkpointEvery bounds the actions replayed to rebuild an entry's state.
const checkpointEvery = 32

// step is one entry of a match, without what can be worked out from it.
type step[S, A any] struct {
	checkpoint *S  // the state after this step, kept now and then
	base       int // the step whose state this one acts on, or returns to
	action     A
	kind       stepKind
	distance   uint8 // steps back to a checkpoint
}

// history is the steps of a match. It only grows and no step ever changes, so
// a copy of the slice can be read without a lock.
type history[S State[S, A, E, V], A comparable, E, V any] []step[S, A]

// with returns h with one more step, which leads to the state after.
func (h history[S, A, E, V]) with(next step[S, A], after S) history[S, A, E, V] {
	if next.kind != opening {
		next.distance = (h[next.base].distance + 1) % checkpointEvery
	}
	if next.distance == 0 {
		next.checkpoint = new(S)
		*next.checkpoint = after
	}
	return append(h, next)
}

// stateAt returns the state after step i.
func (h history[S, A, E, V]) stateAt(i int) S {
	if h[i].checkpoint != nil {
		return *h[i].checkpoint
	}
	s := h.stateAt(h[i].base)
	if h[i].kind != undo {
		s, _ = s.Next(h[i].action) // accepted once, so accepted again
	}
	return s
}

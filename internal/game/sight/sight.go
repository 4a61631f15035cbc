// Package sight is the one place that redacts a step of a game for a seat.
package sight

// State is the part of heistgames.State that a seat's entry draws on.
type State[A, V any] interface {
	ToMove() int
	AppendLegal(dst []A) []A
	View(seat int) V
}

// Of returns what seat may know of some events and of the state after them, with
// its legal actions if it is to move. Neither list is nil.
func Of[S State[A, V], A any, E interface{ For(seat int) E }, V any](seat int, events []E, after S) (seen []E, view V, legal []A) {
	seen, legal = make([]E, len(events)), []A{}
	for i, e := range events {
		seen[i] = e.For(seat)
	}
	if seat == after.ToMove() {
		legal = after.AppendLegal(legal)
	}
	return seen, after.View(seat), legal
}

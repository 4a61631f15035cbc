// Package eventlist collects the events of an action in room that the caller
// lends, which may be on its stack.
package eventlist

// Usual is room for what nearly every action tells.
const Usual = 8

// List is the events so far.
type List[E any] []E

// Next adds a place at the end, for the caller to overwrite. It does not append
// to l, which would move the caller's room from the stack to the heap.
func (l *List[E]) Next() *E {
	n := len(*l)
	if n == cap(*l) {
		*l = append(make([]E, 0, 2*n+Usual), *l...)
	}
	*l = (*l)[:n+1]
	return &(*l)[n]
}

// Clone returns a copy that has no room to spare.
func (l List[E]) Clone() []E {
	events := make([]E, len(l))
	copy(events, l)
	return events
}

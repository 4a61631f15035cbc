package tree

import "testing"

func TestAValueThatCannotBeComparedIsStillDigested(t *testing.T) {
	type event struct {
		_    [0]func()
		Card int8
	}
	h := newHasher[event]()
	one, two := event{Card: 1}, event{Card: 2}
	if h.same(one, two) || h.digest(one) == h.digest(two) {
		t.Error("two events are taken for one")
	}
}

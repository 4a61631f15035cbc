// Package intern shares equal things by content. While anything points to a
// value, its key gives that same pointer, so pointers compare as contents do.
// Once nothing does, the value is collected and its entry goes.
package intern

import (
	"runtime"
	"sync"
	"weak"
)

// Table holds one value for each key in use. Its zero value is ready, and it is
// safe for concurrent use. A key must not point to its value, or neither goes.
type Table[K comparable, V any] struct {
	entries sync.Map // from K to *entry[V]
}

type entry[V any] struct {
	value weak.Pointer[V]
	// lease holds the value for a collection or two after its last use, for a
	// caller that holds nothing between calls, as a bot between views.
	lease sync.Pool
}

// Get returns the value for key, and calls build if there is none. The value is
// shared, so nobody changes it. An error of build is returned and not kept.
// Goroutines that miss at once each build, and all get the same result.
func (t *Table[K, V]) Get(key K, build func() (*V, error)) (*V, error) {
	found, ok := t.entries.Load(key)
	if ok {
		value := found.(*entry[V]).use()
		if value != nil {
			return value, nil
		}
	}
	built, err := build()
	if err != nil {
		return nil, err
	}
	return t.add(key, built), nil
}

// use returns the value, or nil if it has been collected.
func (e *entry[V]) use() *V {
	value := e.value.Value()
	e.lease.Get()
	e.lease.Put(value)
	return value
}

// add enters built, unless another goroutine's value is there already.
func (t *Table[K, V]) add(key K, built *V) *V {
	ours := &entry[V]{value: weak.Make(built)}
	for {
		found, taken := t.entries.LoadOrStore(key, ours)
		if !taken {
			runtime.AddCleanup(built, func(key K) { t.entries.CompareAndDelete(key, ours) }, key)
			ours.lease.Put(built)
			return built
		}
		theirs := found.(*entry[V]).use()
		if theirs != nil {
			return theirs
		}
		t.entries.CompareAndDelete(key, found) // collected, with its cleanup still to run
	}
}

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
	entries sync.Map // from K to weak.Pointer[V]

	// latest keeps the last value given alive for a collection or two. A caller
	// that holds nothing between calls, as a bot between views, is spared a
	// rebuild after each collection. It never decides which pointer a key gives.
	latest sync.Pool
}

// Get returns the value for key, and calls build if there is none. The value is
// shared, so nobody changes it. An error of build is returned and not kept.
// Goroutines that miss at once each build, and all get the same result.
func (t *Table[K, V]) Get(key K, build func() (*V, error)) (*V, error) {
	value := t.find(key)
	if value == nil {
		built, err := build()
		if err != nil {
			return nil, err
		}
		value = t.add(key, built)
	}
	t.latest.Get()
	t.latest.Put(value)
	return value, nil
}

func (t *Table[K, V]) find(key K) *V {
	entry, ok := t.entries.Load(key)
	if !ok {
		return nil
	}
	return entry.(weak.Pointer[V]).Value()
}

// add enters built, unless another goroutine's value is there already.
func (t *Table[K, V]) add(key K, built *V) *V {
	ours := weak.Make(built)
	for {
		entry, taken := t.entries.LoadOrStore(key, ours)
		if !taken {
			runtime.AddCleanup(built, func(key K) { t.entries.CompareAndDelete(key, ours) }, key)
			return built
		}
		theirs := entry.(weak.Pointer[V]).Value()
		if theirs != nil {
			return theirs
		}
		t.entries.CompareAndDelete(key, entry) // collected, with its cleanup still to run
	}
}

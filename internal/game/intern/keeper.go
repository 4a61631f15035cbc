package intern

import (
	"hash/maphash"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

const (
	// maxKept bounds the keys that a keeper remembers, and the values that it keeps.
	maxKept = 256
	// maxIdle is how many collections a kept value may go without a Get.
	maxIdle = 3
)

// keeper serves callers that hold nothing between calls, as a bot between views.
// Their values would be built again after every collection, so a value that has
// to be built a second time is kept alive for as long as it is asked for. One
// that is built once, as in a search over boards, is never kept. Keeping saves
// time and no more: it never decides which pointer a key gives.
type keeper[K comparable, V any] struct {
	kept atomic.Int32

	mu    sync.Mutex
	built []uint64 // hashes of the keys last built, oldest first
}

var seed = maphash.MakeSeed()

func (k *keeper[K, V]) noteBuilt(key K, e *entry[V], value *V) {
	hash := maphash.Comparable(seed, key)
	k.mu.Lock()
	defer k.mu.Unlock()
	again := slices.Contains(k.built, hash)
	if again && k.kept.Load() < maxKept {
		k.kept.Add(1)
		k.keep(e, value)
	}
	if !again {
		k.built = append(k.built, hash)
		k.built = k.built[max(0, len(k.built)-maxKept):]
	}
}

// keep holds value through the next collection, as the argument of a cleanup on
// an object that is garbage already. The cleanup renews the hold or lets go.
func (k *keeper[K, V]) keep(e *entry[V], value *V) {
	garbage := new(*V) // with a pointer in it, it shares its memory with no other object
	runtime.AddCleanup(garbage, func(value *V) {
		idle := e.idle.Add(1)
		if idle > maxIdle {
			k.kept.Add(-1)
			return
		}
		k.keep(e, value)
	}, value)
}

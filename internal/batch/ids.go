package batch

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"unsafe"
)

// idTable finds an action's id. A mask needs one for every legal action, and a
// map would take a fifth of a step. So the actions also lie in a table hashed
// by their first bytes. That is only a guess, which == confirms: an action that
// the table misses, such as a string, is found in the map.
type idTable[A comparable] struct {
	quick []idEntry[A] // a power of two, at most a quarter full
	shift uint
	all   map[A]int32
}

type idEntry[A comparable] struct {
	action A
	id     int32
	used   bool
}

func newIDTable[A comparable](actions []A) idTable[A] {
	width := bits.Len(uint(4 * len(actions)))
	t := idTable[A]{quick: make([]idEntry[A], 1<<width), shift: uint(64 - width), all: map[A]int32{}}
	for id, a := range actions {
		t.all[a] = int32(id)
		at := t.home(a)
		for t.quick[at].used {
			at = (at + 1) & (len(t.quick) - 1)
		}
		t.quick[at] = idEntry[A]{a, int32(id), true}
	}
	return t
}

// home returns where the search for a starts, by Fibonacci hashing.
func (t *idTable[A]) home(a A) int {
	const goldenRatio = 0x9e3779b97f4a7c15
	var first [8]byte
	copy(first[:], unsafe.Slice((*byte)(unsafe.Pointer(&a)), unsafe.Sizeof(a)))
	return int(binary.LittleEndian.Uint64(first[:]) * goldenRatio >> t.shift)
}

func (t *idTable[A]) find(a A) (int32, bool) {
	for at := t.home(a); t.quick[at].used; at = (at + 1) & (len(t.quick) - 1) {
		if t.quick[at].action == a {
			return t.quick[at].id, true
		}
	}
	id, ok := t.all[a]
	return id, ok
}

// idSet is a set of ids, a bit for each.
type idSet []uint64

func wordsFor(ids int) int { return (ids + 63) / 64 }

func (s idSet) add(id int32) { s[id>>6] |= 1 << (id & 63) }

func (s idSet) has(id int32) bool { return id >= 0 && int(id>>6) < len(s) && s[id>>6]>>(id&63)&1 != 0 }

// drain empties the set as it visits the ids.
func (s idSet) drain() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for s[i] = 0; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

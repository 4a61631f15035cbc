package env

import (
	"iter"
	"math/bits"
)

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

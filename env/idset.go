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

func (s idSet) len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s idSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

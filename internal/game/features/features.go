// Package features builds the games' vectors of features, and their layouts.
package features

import "slices"

// Vector is a run of features that begin as zeros. Most stay so, which makes
// clearing them at once and setting a few much quicker than appending each.
type Vector []float32

// clearAtOnce keeps a clear under 2 KiB. From there Go on amd64 uses an
// instruction that is slow to start, and that stalls the writes after it.
const clearAtOnce = 448

// Grow appends n zeros to dst, and returns them as well.
func Grow(dst []float32, n int) (grown []float32, added Vector) {
	grown = slices.Grow(dst, n)[:len(dst)+n]
	added = grown[len(dst):]
	for start := 0; start < n; start += clearAtOnce {
		clear(added[start:min(start+clearAtOnce, n)])
	}
	return grown, added
}

// Hot sets the feature at index to 1, if there is one.
func (v Vector) Hot(index int) {
	if uint(index) < uint(len(v)) {
		v[index] = 1
	}
}

// HotSeats writes the three one-hots that every game's vector starts with.
func (v Vector) HotSeats(players, viewer, toMove, turn int) {
	v[:players].Hot(viewer)
	v[players : 2*players].Hot(toMove)
	v[2*players : 3*players].Hot(turn)
}

// Bit returns 1 if on, and else 0. It compiles without a branch, which matters
// where on is as good as random.
func Bit(on bool) float32 {
	var n int32
	if on {
		n = 1
	}
	return float32(n)
}

// Tally adds 1 to a feature for each of items. The first feature counts the
// value first, and a value without a feature is left out. It is not inlined,
// so that its loop stays in registers.
//
//go:noinline
func Tally[T ~uint8](v Vector, items []T, first T) {
	for _, item := range items {
		index := int(item) - int(first)
		if uint(index) < uint(len(v)) {
			v[index]++
		}
	}
}

// Ratio returns part divided by whole, or 0 if whole is not above 0.
func Ratio(part, whole int) float32 {
	if whole <= 0 {
		return 0
	}
	return float32(part) / float32(whole)
}

// At returns items[i], or the zero T if there is none.
func At[T any](items []T, i int) T {
	if i < len(items) {
		return items[i]
	}
	var none T
	return none
}

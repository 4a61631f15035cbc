package features

import "slices"

// Vector is a run of features that begin as zeros. Most stay so, which makes
// clearing them at once and setting a few much quicker than appending each.
type Vector []float32

// Grow appends n zeros to dst, and returns them as well.
func Grow(dst []float32, n int) (grown []float32, added Vector) {
	grown = slices.Grow(dst, n)[:len(dst)+n]
	added = grown[len(dst):]
	clear(added)
	return grown, added
}

// Take cuts the next n features off v and returns them, so that a layout is
// written as its parts in order.
func (v *Vector) Take(n int) Vector {
	part := (*v)[:n]
	*v = (*v)[n:]
	return part
}

// Hot sets the feature at index to 1, if there is one.
func (v Vector) Hot(index int) {
	if uint(index) < uint(len(v)) {
		v[index] = 1
	}
}

// Flag sets the feature at index to 1 if on.
func (v Vector) Flag(index int, on bool) {
	if on {
		v[index] = 1
	}
}

// Tally adds 1 to a feature for each of items. The first feature counts the
// value first, and a value without a feature is left out.
func Tally[T ~uint8](v Vector, items []T, first T) {
	for _, item := range items {
		if index := int(item) - int(first); uint(index) < uint(len(v)) {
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

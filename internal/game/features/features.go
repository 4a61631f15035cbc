// Package features builds the vectors of View.AppendFeatures. Each helper
// appends a length that does not depend on the values given.
package features

// Flag appends 1 or 0 for each of its arguments.
func Flag(dst []float32, flags ...bool) []float32 {
	for _, on := range flags {
		if on {
			dst = append(dst, 1)
		} else {
			dst = append(dst, 0)
		}
	}
	return dst
}

// OneHot appends n values: 1 at index, if that is among them, and 0 elsewhere.
func OneHot(dst []float32, index, n int) []float32 {
	dst = append(dst, make([]float32, n)...)
	if 0 <= index && index < n {
		dst[len(dst)-n+index] = 1
	}
	return dst
}

// Counts appends how often each of the values first to last occurs in items.
func Counts[T ~uint8](dst []float32, items []T, first, last T) []float32 {
	start := len(dst)
	dst = append(dst, make([]float32, last-first+1)...)
	for _, item := range items {
		if first <= item && item <= last {
			dst[start+int(item-first)]++
		}
	}
	return dst
}

// Share appends part divided by whole, or 0 if whole is not above 0.
func Share(dst []float32, part, whole int) []float32 {
	if whole <= 0 {
		return append(dst, 0)
	}
	return append(dst, float32(part)/float32(whole))
}

// At returns items[i], or the zero T if there is none.
func At[T any](items []T, i int) T {
	if i < len(items) {
		return items[i]
	}
	var none T
	return none
}

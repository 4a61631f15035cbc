// Package luck holds the draws that the games and the bots share. Unlike those
// of package dice, they may change between releases.
package luck

import "github.com/heistgames/heistgames/dice"

// OrFixed returns rng, or dice.New(0) if it is nil. It is small enough to be
// inlined, and so allocates nothing.
func OrFixed(rng *dice.RNG) *dice.RNG {
	if rng == nil {
		fixed := zeroSeeded
		return &fixed
	}
	return rng
}

var zeroSeeded = dice.New(0)

// Fraction returns a number from 0 up to 1.
func Fraction(rng *dice.RNG) float64 { return float64(rng.Uint64()>>11) / (1 << 53) }

// Weighted draws one of the items in proportion to its odds. It returns the
// zero T if none has any.
func Weighted[T any](rng *dice.RNG, items []T, odds func(T) float64) (drawn T) {
	total := 0.0
	for _, item := range items {
		total += odds(item)
	}
	left := total * Fraction(rng)
	for _, item := range items {
		share := odds(item)
		if share > 0 {
			drawn = item
			left -= share
			if left < 0 {
				break
			}
		}
	}
	return drawn
}

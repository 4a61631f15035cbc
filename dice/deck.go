package dice

import "math/bits"

// Shuffle puts pile in a uniformly random order.
func Shuffle[T any](rng *RNG, pile []T) {
	// Fisher-Yates, with one draw for as many swaps as it has the bits for.
	for n := uint64(len(pile)); n > 1; {
		outcomes, last := n, n
		for last > 2 && bits.Len64(outcomes)+bits.Len64(n) <= 56 {
			last--
			outcomes *= last
		}
		for x := rng.fair(outcomes); n >= last; n-- {
			var j uint64
			j, x = bits.Mul64(x, n)
			pile[n-1], pile[j] = pile[j], pile[n-1]
		}
	}
}

// Draw returns the top card and the rest of the pile. It reports false if the
// pile is empty.
func Draw[T any](pile []T) (card T, rest []T, ok bool) {
	if len(pile) == 0 {
		return card, pile, false
	}
	return pile[0], pile[1:], true
}

// Deal returns the top n cards, or all if there are fewer, and the rest of the
// pile. Both share the pile's storage, but appending to hand never changes rest.
func Deal[T any](pile []T, n int) (hand, rest []T) {
	n = max(0, min(n, len(pile)))
	return pile[:n:n], pile[n:]
}

// Reshuffle shuffles the discards and puts them under pile. Like append, it
// returns the grown pile and allocates only if pile lacks the capacity. The
// two may share storage. The caller empties its discards.
func Reshuffle[T any](rng *RNG, pile, discards []T) []T {
	grown := append(pile, discards...)
	Shuffle(rng, grown[len(pile):])
	return grown
}

package dice

import "math/bits"

// Shuffle puts pile in a uniformly random order.
func Shuffle[T any](rng *RNG, pile []T) {
	// This is the Fisher-Yates shuffle: with n cards still unplaced, swap the
	// last of them with one of the n, picked at random. Every saved game depends
	// on the order that results, so none of the arithmetic ever changes.
	//
	// One draw makes several picks. Picks among n, n-1, ... last cards are the
	// digits of one number below the product of those counts, as hours, minutes
	// and seconds are the digits of a time of day. A draw that is fair for the
	// product is thus fair for all of them at once. Scaled by n, as in IntN, it gives the
	// first digit, and leaves a fraction to scale by n-1 for the second.
	for unplaced := uint64(len(pile)); unplaced > 1; {
		last, outcomes := batch(unplaced)
		fraction := rng.fair(outcomes)
		for ; unplaced >= last; unplaced-- {
			var pick uint64
			pick, fraction = bits.Mul64(fraction, unplaced)
			pile[unplaced-1], pile[pick] = pile[pick], pile[unplaced-1]
		}
	}
}

// batchBits bounds the outcomes of one draw. With 8 of its 64 bits to spare,
// fewer than one draw in 256 is rejected.
const batchBits = 56

// batch says how far one draw takes a shuffle that has n cards unplaced: down to
// the pick among last cards. Those picks have n × (n-1) × ... × last outcomes.
func batch(n uint64) (last, outcomes uint64) {
	last, outcomes = n, n
	limit := uint64(1) << max(0, batchBits-bits.Len64(n)) // no further factor has more bits than n
	for last > 2 && outcomes < limit {
		last--
		outcomes *= last
	}
	return last, outcomes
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

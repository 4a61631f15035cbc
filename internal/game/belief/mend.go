package belief

import (
	"slices"

	"github.com/heistgames/heistgames/dice"
)

// uphillOdds is the odds against a trade, for each copy too many that it adds.
const uphillOdds = 40

// mend searches for a story that fits, and returns how many trades it tried.
//
// A walk's own steps would be slow to find one in which a card has been hoarded,
// since they favour the many stories that shuffle fates within a pile. So mend
// ignores weights, and takes each pile's cards to leave a hand in the order in
// which they came, which rules out the least.
func (w *walk) mend(rng *dice.RNG, most int) (steps int) {
	for ; w.excess > 0 && steps < most; steps++ {
		at := rng.IntN(w.size())
		for steps%2 == 0 && w.left[w.draws[at].pile][w.draws[at].kind] >= 0 {
			at = (at + 1) % w.size() // every other step starts from a copy too many
		}
		w.trade(rng, at)
	}
	return steps
}

// trade swaps the fate of one draw with that of another by the same seat, if
// that does little harm and can be put in order.
func (w *walk) trade(rng *dice.RNG, at int) {
	seat := 0
	for w.starts[seat+1] <= at {
		seat++
	}
	other := w.starts[seat] + rng.IntN(len(w.of(seat)))
	if w.draws[at].pile == w.draws[other].pile {
		return
	}
	excess, p := w.excess, pair{uint8(min(at, other)), uint8(max(at, other))}
	w.swap(p)
	welcome := true
	for range w.excess - excess {
		welcome = welcome && rng.IntN(uphillOdds) == 0
	}
	if welcome && canPutInOrder(w.of(seat)) {
		slices.SortStableFunc(w.of(seat), byPileAndTime)
	} else {
		w.swap(p)
	}
}

func byPileAndTime(a, b draw) int {
	return (int(a.pile)-int(b.pile))<<8 + int(a.after) - int(b.after)
}

// canPutInOrder reports whether, with each pile's fates sorted by time, every
// card is drawn before it leaves.
func canPutInOrder(draws []draw) bool {
	var room [roomForDraws]draw
	sorted := append(room[:0], draws...)
	slices.SortStableFunc(sorted, byPileAndTime)
	for i, d := range sorted {
		if int(d.after) <= i {
			return false
		}
	}
	return true
}

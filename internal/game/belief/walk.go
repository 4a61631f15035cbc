package belief

import (
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/cards"
)

// One entry may go this far past the limits before it is settled.
const (
	roomForDraws = maxDraws + cards.Capacity
	roomForPiles = maxPiles + 4
)

// How hard a walk works, in steps.
const (
	spreadStories = 16 // kept to sample from
	spreadSteps   = 5  // between those, for each draw up to recentDraws
	recentDraws   = 48
	stirSteps     = 10 // from one of those to a sample
)

// The range of what a copy too many multiplies a story's weight by.
const mildest, harshest = 0.25, 0.0005

// walk is a Metropolis chain over stories, for when there are too many to list.
//
// A step swaps the fates of two cards that one seat held at the same time, and
// such swaps lead from any story to any other. A story fits unless it takes more
// copies of a card from a pile than were there. It then weighs as much as the
// number of ways to lay out the cards that it leaves hidden. The walk may pass
// through stories that do not fit, at a penalty for each copy too many, but it
// never stops at one.
type walk struct {
	draws   [roomForDraws]draw
	starts  [maxSeats + 1]int // where each seat's draws begin
	seats   [maxSeats]uint8   // those with a fate in doubt
	inDoubt int               // how many such seats there are

	left    [roomForPiles]counts // each pile's cards that stay hidden, and under heldKind their number
	excess  int                  // copies too many
	penalty float64
	even    bool // whether all stories that fit weigh the same
}

func (w *walk) start(s *story, piles []counts, toDraw int) {
	copy(w.left[:], piles)
	w.left[len(piles)-1][heldKind] = int8(toDraw)
	w.inDoubt, w.excess = 0, 0
	for seat, draws := range s {
		w.starts[seat+1] = w.starts[seat] + copy(w.draws[w.starts[seat]:], draws)
		for _, d := range draws {
			w.put(d)
		}
		if slices.ContainsFunc(draws, func(d draw) bool { return !d.isHeld() }) {
			w.seats[w.inDoubt] = uint8(seat)
			w.inDoubt++
		}
	}
}

func (w *walk) size() int { return w.starts[maxSeats] }

func (w *walk) of(seat int) []draw { return w.draws[w.starts[seat]:w.starts[seat+1]] }

// put counts a draw against its pile.
func (w *walk) put(d draw) {
	left := &w.left[d.pile][d.kind]
	if d.isHeld() {
		*left++
		return
	}
	if *left <= 0 {
		w.excess++
	}
	*left--
}

// lift undoes put.
func (w *walk) lift(d draw) {
	left := &w.left[d.pile][d.kind]
	if d.isHeld() {
		*left--
		return
	}
	*left++
	if *left <= 0 {
		w.excess--
	}
}

// factor returns what putting a card of that kind into a pile multiplies the
// weight by, or, if it is there already, what it did.
func (w *walk) factor(pile, kind uint8, already bool) float64 {
	n := w.left[pile][kind]
	if already != (kind == heldKind) {
		n++
	}
	if n <= 0 {
		return w.penalty
	}
	if w.even {
		return 1
	}
	return float64(n)
}

// pair is two places in a walk's draws.
type pair struct{ early, late uint8 }

func (w *walk) swap(p pair) {
	a, b := &w.draws[p.early], &w.draws[p.late]
	w.lift(*a)
	w.lift(*b)
	a.fate, b.fate = b.fate, a.fate
	w.put(*a)
	w.put(*b)
}

// step proposes a swap, and reports whether it was made.
func (w *walk) step(rng *dice.RNG) (pair, bool) {
	random := chunks(rng.Uint64())
	seat := int(w.seats[random.below(w.inDoubt)])
	first, size := w.starts[seat], len(w.of(seat))
	i, j := random.recent(size), random.recent(size)
	early, late := min(i, j), max(i, j)
	p := pair{uint8(first + early), uint8(first + late)}

	a, b := w.draws[p.early], w.draws[p.late]
	if a.fate == b.fate || late >= int(a.after) {
		return p, false // the same, or one had gone before the other was drawn
	}
	if a.pile != b.pile && a.kind != b.kind {
		old := w.factor(a.pile, a.kind, true) * w.factor(b.pile, b.kind, true)
		swapped := w.factor(a.pile, b.kind, false) * w.factor(b.pile, a.kind, false)
		if swapped < old && float64(rng.Uint64()>>32)*old >= swapped*(1<<32) {
			return p, false
		}
	}
	w.swap(p)
	return p, true
}

// chunks hands out one random word twelve bits at a time. That is too coarse to
// be uniform, but any fixed way of proposing swaps leaves the weights exact.
type chunks uint64

const chunkBits = 12

func (c *chunks) below(n int) int {
	chunk := int(*c % (1 << chunkBits))
	*c >>= chunkBits
	return chunk * n >> chunkBits
}

// recent picks one of n draws, and favours the late ones, which matter most.
func (c *chunks) recent(n int) int {
	if n <= 8 {
		return c.below(n)
	}
	return max(c.below(n), c.below(n))
}

// wander goes from a story that fits to another, and counts only the steps that
// end at such stories. If too many do not, it goes back to the last that did and
// reports false.
func (w *walk) wander(rng *dice.RNG, steps int) bool {
	var room [roomForDraws]pair
	astray := room[:0] // the swaps since the story last fitted
	for patience := 2 * steps; steps > 0 && patience > 0 && len(astray) < len(room); patience-- {
		p, swapped := w.step(rng)
		if w.excess == 0 {
			astray = astray[:0]
			steps--
		} else if swapped {
			astray = append(astray, p)
		}
	}
	for i := len(astray) - 1; i >= 0; i-- {
		w.swap(astray[i])
	}
	return steps == 0
}

// spread returns stories from along a walk. On the way it finds about the
// mildest penalty with which the walk does not get lost.
func (w *walk) spread(rng *dice.RNG, steps int) []draw {
	stories := make([]draw, 0, spreadStories*w.size())
	for range spreadStories {
		arrived := w.wander(rng, steps)
		if arrived {
			w.penalty = min(w.penalty*1.1, mildest)
		} else {
			w.penalty = max(w.penalty*0.6, harshest)
		}
		stories = append(stories, w.draws[:w.size()]...)
	}
	return stories
}

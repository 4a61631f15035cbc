package belief

import (
	"math/bits"
	"slices"

	"github.com/heistgames/heistgames/dice"
)

// How hard a roam works.
const (
	roamTries   = 30
	drawsPerTry = 300  // taken back, before a search gives up
	roamLooks   = 8000 // in all, at a kind for a draw
)

// roam moves on to any deal that fits, however little it weighs.
//
// A walk seldom can, even without weights: who may have hoarded a card changes
// only with every reshuffle since. So roam swaps hidden cards as it likes, and
// keeps the swaps if it can play the game backwards from there.
func (d *deal) roam(rng *dice.RNG, piles []counts) {
	var r rewind
	r.start(d, piles)
	for tries, looks := 0, 0; tries < roamTries && looks < roamLooks; tries++ {
		before := d.hidden
		for again := true; again; again = rng.IntN(3) == 0 {
			a, b := d.anyCard(rng), d.anyCard(rng)
			*a, *b = *b, *a
		}
		r.patience = drawsPerTry
		if !r.reaches(d) {
			d.hidden = before
		}
		looks += (drawsPerTry - r.patience) * bits.OnesCount64(r.kinds)
	}
	dice.Shuffle(rng, d.of(drawPile))
}

// anyCard picks a hidden card, with the same odds for every kind in a hand.
func (d *deal) anyCard(rng *dice.RNG) *uint8 {
	var hand []uint8
	for len(hand) == 0 {
		hand = d.of(rng.IntN(drawPile + 1))
	}
	for {
		i := rng.IntN(len(hand))
		if slices.Index(hand, hand[i]) == i {
			return &hand[i]
		}
	}
}

// move is a card's being drawn, or shown.
type move struct {
	seat, pile uint8
	kind       uint8 // for a draw, the first to try
	shown      bool
}

// rewind searches, backwards in time, for draws that lead to a deal. It stops at
// the first pile, which had just what is then left in the hands.
type rewind struct {
	moves    [2 * maxDraws]move // latest first
	length   int
	kinds    uint64 // a bit for each that is in play
	hands    [maxSeats]counts
	piles    [maxPiles]counts // the cards that have yet to go back
	verdicts [1 << 12]uint64  // hashes of positions searched; odd if a way leads there
	patience int
}

func (r *rewind) start(d *deal, piles []counts) {
	copy(r.piles[:], piles)
	for _, kind := range d.hidden {
		r.kinds |= 1 << kind
	}
	var draws [maxSeats][]draw
	var hidden [maxSeats][]uint8
	for seat := range maxSeats {
		draws[seat], hidden[seat] = d.walk.of(seat), d.of(seat)
	}
	for pile := d.last; pile > 0; pile-- {
		for seat := range uint8(maxSeats) {
			draws[seat], hidden[seat] = r.addMoves(seat, pile, draws[seat], hidden[seat])
		}
	}
}

// addMoves adds a seat's latest draws, as far as they are from pile, and what it
// showed after each. It returns the earlier draws and their hidden cards.
func (r *rewind) addMoves(seat, pile uint8, draws []draw, hidden []uint8) ([]draw, []uint8) {
	add := func(m move) {
		r.moves[r.length] = m
		r.length++
		r.kinds |= 1 << m.kind
	}
	for i := len(draws) - 1; i >= 0 && draws[i].pile == pile; i-- {
		for _, earlier := range draws {
			if int(earlier.after) == i+1 {
				add(move{seat: seat, kind: earlier.kind, shown: true})
			}
		}
		kind := draws[i].kind
		if draws[i].isHeld() {
			kind, hidden = hidden[len(hidden)-1], hidden[:len(hidden)-1]
		}
		add(move{seat: seat, pile: pile, kind: kind})
		draws = draws[:i]
	}
	return draws, hidden
}

// reaches reports whether it finds a way to d before its patience ends.
func (r *rewind) reaches(d *deal) bool {
	r.hands = [maxSeats]counts{}
	var hash uint64
	for seat := range r.hands {
		for _, kind := range d.of(seat) {
			r.hands[seat][kind]++
			hash += scatter[seat][kind]
		}
	}
	last := &r.piles[d.last]
	whole := *last
	for _, kind := range d.of(drawPile) {
		last[kind]--
	}
	found := slices.Min(last[:]) >= 0 && r.from(0, hash)
	*last = whole
	return found
}

// from takes back the moves from the given one on. The hash is of the hands, and
// of how many draws have gone back.
func (r *rewind) from(at int, hash uint64) bool {
	if at == r.length {
		return true
	}
	m := r.moves[at]
	hand, pile := &r.hands[m.seat], &r.piles[m.pile]
	if m.shown {
		hand[m.kind]++
		found := r.from(at+1, hash+scatter[m.seat][m.kind])
		hand[m.kind]--
		return found
	}
	hash += scatter[drawPile][0]
	verdict := &r.verdicts[hash>>52]
	if *verdict|1 == hash|1 {
		return *verdict&1 == 1
	}
	r.patience--
	for rest := bits.RotateLeft64(r.kinds, -int(m.kind)); rest != 0 && r.patience > 0; rest &= rest - 1 {
		kind := (int(m.kind) + bits.TrailingZeros64(rest)) % 64
		if hand[kind] == 0 || pile[kind] == 0 {
			continue
		}
		hand[kind]--
		pile[kind]--
		found := r.from(at+1, hash-scatter[m.seat][kind])
		hand[kind]++
		pile[kind]++
		if found {
			*verdict = hash | 1
			return true
		}
	}
	if r.patience > 0 {
		*verdict = hash &^ 1
	}
	return false
}

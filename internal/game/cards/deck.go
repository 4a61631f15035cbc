// Package cards stores the decks, hands and piles of the card games in fixed
// space. A card is a number from [First], and 0 is no card.
package cards

import (
	"math"
	"math/bits"
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// Capacity is the most cards in a deck.
const Capacity = 64

// First is the lowest value of a card. It is above any number that a user would
// write for one, so that the constant 7 is refused instead of naming another card.
const First = Capacity

// Limit is above every card.
const Limit = First + Capacity

// Words returns the words of a notation.Names for cards that count up from First.
func Words(names ...string) []string { return append(make([]string, First), names...) }

// Hand is an unordered group of cards from one Deck. Each card of the deck
// owns a run of bits, one for each copy, and a hand sets the lowest of them.
// Equal hands are therefore equal numbers.
type Hand uint64

// Len returns the number of cards.
func (h Hand) Len() int { return bits.OnesCount64(uint64(h)) }

// Among returns the cards of h that are in set, which holds one copy of each of
// its cards. It gives one copy too.
func (h Hand) Among(set Hand) Hand { return h & set }

// Rest returns h without its first card. With [Deck.First] it walks a hand in order.
func (h Hand) Rest() Hand { return h & (h - 1) }

// lowest returns the lowest bit of h, or none. Negating flips every bit above it.
func (h Hand) lowest() Hand { return h & -h }

// Deck is the make-up of a deck. It gives a Hand its meaning.
type Deck[C ~uint8] struct {
	run    [Capacity]Hand // the bits of each card's copies; card%Capacity is its distance from First
	firsts Hand           // the lowest bit of every run
	cards  [Capacity]C    // by bit
	size   int
}

// Copies says how many of each card a deck has, from First on. Equal decks
// have equal Copies.
type Copies [Capacity]uint8

// Count checks a config's table of cards.
func Count[C ~uint8](field string, table map[C]int, names *notation.Names[C]) (Copies, error) {
	listed := make([]C, 0, Capacity)
	for card := range table {
		listed = append(listed, card)
	}
	slices.Sort(listed) // so that the same fault is always named
	var copies Copies
	room := Capacity
	for _, card := range listed {
		n := table[card]
		switch {
		case !names.Has(card):
			return copies, errs.Config(field, "the value %d is not a card; use the package's constants and constructors", card)
		case n < 0:
			return copies, errs.Config(field, "the count of %s is %d, below 0", names.String(card), n)
		case n > room:
			return copies, errs.Config(field, "a deck has room for %d cards at most", Capacity)
		}
		copies[card-First] = uint8(n)
		room -= n
	}
	return copies, nil
}

// NewDeck builds the deck of copies that [Count] gave.
func NewDeck[C ~uint8](copies Copies) Deck[C] {
	var d Deck[C]
	for i, n := range copies {
		for range n {
			d.run[i] |= 1 << d.size
			d.cards[d.size] = First + C(i)
			d.size++
		}
		d.firsts |= d.run[i].lowest()
	}
	return d
}

// Cards returns every card of the deck in order. The caller must not change it.
func (d *Deck[C]) Cards() []C { return d.cards[:d.size] }

// All returns the whole deck as a hand.
func (d *Deck[C]) All() Hand { return math.MaxUint64 >> (Capacity - d.size) }

// Counts returns the deck as a config gives it.
func (d *Deck[C]) Counts() map[C]int {
	counts := map[C]int{}
	for _, card := range d.Cards() {
		counts[card]++
	}
	return counts
}

// Only returns the copies of card in h.
func (d *Deck[C]) Only(h Hand, card C) Hand { return h & d.run[card%Capacity] }

// Has reports whether h holds card.
func (d *Deck[C]) Has(h Hand, card C) bool {
	return First <= card && card < First+Capacity && d.Only(h, card) != 0
}

// Add returns h with one more copy of card, if the deck has one to spare.
func (d *Deck[C]) Add(h Hand, card C) Hand {
	free := d.run[card%Capacity] &^ h
	return h | free.lowest()
}

// Remove returns h with one copy of card fewer, if it has any.
func (d *Deck[C]) Remove(h Hand, card C) Hand {
	run := d.run[card%Capacity]
	return h&^run | (h&run)>>1&run // a shift down drops one of the run's set bits
}

// Distinct returns one copy of each card in h.
func (d *Deck[C]) Distinct(h Hand) Hand { return h & d.firsts }

// First returns the first card of h, which must not be empty.
func (d *Deck[C]) First(h Hand) C { return d.cards[uint(bits.TrailingZeros64(uint64(h)))%Capacity] }

// Append appends the cards of h in order.
func (d *Deck[C]) Append(dst []C, h Hand) []C {
	for ; h != 0; h = h.Rest() {
		dst = append(dst, d.First(h))
	}
	return dst
}

// Tally adds 1 to counts[card-First] for each card of h that has a place there.
func (d *Deck[C]) Tally(counts []float32, h Hand) {
	for ; h != 0; h = h.Rest() {
		if i := int(d.First(h) - First); i < len(counts) {
			counts[i]++
		}
	}
}

// List returns the cards of h in order, and never nil.
func (d *Deck[C]) List(h Hand) []C { return d.Append(make([]C, 0, h.Len()), h) }

// Without returns h with the given cards removed.
func (d *Deck[C]) Without(h Hand, list []C) Hand {
	for _, card := range list {
		h = d.Remove(h, card)
	}
	return h
}

// Minus returns h with the cards of other removed.
func (d *Deck[C]) Minus(h, other Hand) Hand {
	for ; other != 0; other = other.Rest() {
		h = d.Remove(h, d.First(other))
	}
	return h
}

// Redeal keeps the known part of each hand, and fills the rest of the hands and
// the draw pile at random from the other cards of pool. It depends on the old
// hands and pile only for their sizes.
func (d *Deck[C]) Redeal(rng *dice.RNG, pool Hand, hands, known []Hand, draw []C) {
	for _, hand := range known {
		pool = d.Minus(pool, hand)
	}
	var room [Capacity]C
	pile := d.Append(room[:0], pool)
	dice.Shuffle(rng, pile)
	for seat, old := range hands {
		var dealt []C
		dealt, pile = dice.Deal(pile, old.Len()-known[seat].Len())
		hands[seat] = known[seat]
		for _, card := range dealt {
			hands[seat] = d.Add(hands[seat], card)
		}
	}
	copy(draw, pile)
}

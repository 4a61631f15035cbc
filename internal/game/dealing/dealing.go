// Package dealing puts a game's draws to a [heistgames.Dealer]. The rules
// shuffle as they always do, and just before a draw the dealer's choice is
// moved to the top of the pile, so there is still one rules path.
package dealing

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// Desk is a dealer at work on one Deal or ApplyWith. It keeps the first error
// and then asks no more, so the rules run on by the seed and need not unwind.
// A nil Desk has no dealer.
type Desk struct {
	dealer  heistgames.Dealer
	err     error
	options []heistgames.Option
}

// desks keeps lists of options, which a call to a dealer would move to the heap.
var desks = sync.Pool{New: func() any { return new(Desk) }}

// Open returns a desk for dealer, or nil if there is none.
func Open(dealer heistgames.Dealer) *Desk {
	if dealer == nil {
		return nil
	}
	d := desks.Get().(*Desk)
	d.dealer = dealer
	return d
}

// Close ends the use of d and returns its error. After one, the caller drops
// the state that the rules made.
func (d *Desk) Close() error {
	if d == nil {
		return nil
	}
	err := d.err
	d.dealer, d.err = nil, nil
	desks.Put(d)
	return err
}

// Asking reports whether a dealer decides the next draw.
func (d *Desk) Asking() bool { return d != nil && d.err == nil }

// Options returns an empty list to fill for [Desk.Ask].
func (d *Desk) Options() []heistgames.Option { return d.options[:0] }

// Ask returns the dealer's choice among options, which grew from
// [Desk.Options]. It reports false if the dealer fails. Call it only while
// [Desk.Asking], and even for a lone option: whether a dealer is asked must not
// depend on a secret.
func (d *Desk) Ask(what string, seat int, options []heistgames.Option) (choice int, ok bool) {
	d.options = options
	choice, d.err = d.dealer(heistgames.Draw{What: what, Seat: seat, Options: slices.Clip(options)})
	if d.err == nil && (choice < 0 || choice >= len(options)) {
		d.err = errs.Illegal("the dealer chose option %d of a %s, and they run from 0 to %d", choice, what, len(options)-1)
	}
	return choice, d.err == nil
}

// maxNames is the most names of a [Kind].
const maxNames = 64

// Kind describes the things in one sort of pile.
type Kind[T ~uint8] struct {
	What  string   // as in heistgames.Draw
	First T        // the lowest value
	Names []string // of the values from First on; at most 64
}

// Stack lets the dealer, if d is asking, choose the top of a shuffled pile.
// The options are the pile's distinct values in rising order, and seat is who
// will see the one drawn.
func (k *Kind[T]) Stack(d *Desk, seat int, pile []T, rng *dice.RNG) {
	k.StackMany(d, 1, func(int) int { return seat }, pile, rng)
}

// StackMany is Stack for each of the top n places in turn, where seatOf says who
// will see each. It counts the pile only once.
func (k *Kind[T]) StackMany(d *Desk, n int, seatOf func(place int) int, pile []T, rng *dice.RNG) {
	if !d.Asking() {
		return
	}
	var room [maxNames]stock[T]
	left := count(&room, pile, k.First)
	options := slices.Grow(d.Options(), len(left))[:len(left)]
	for i, s := range left {
		options[i].Name = k.Names[s.item-k.First]
	}
	for place := range min(n, len(pile)) {
		rest := pile[place:]
		setOdds(options, left, float64(len(rest)))
		choice, ok := d.Ask(k.What, seatOf(place), options)
		if !ok {
			return
		}
		raise(rest, left[choice].item, int(left[choice].copies), rng)
		left[choice].copies--
		if left[choice].copies == 0 {
			left = append(left[:choice], left[choice+1:]...)
			options = append(options[:choice], options[choice+1:]...)
		}
	}
}

// stock is how many copies of an item a pile has.
type stock[T any] struct {
	item   T
	copies uint8
}

// count fills room with the pile's distinct items in rising order. Neither it
// nor setOdds is inlined, so that their loops stay in registers.
//
//go:noinline
func count[T ~uint8](room *[maxNames]stock[T], pile []T, first T) []stock[T] {
	var copies [maxNames]uint8
	var present uint64 // a bit for each name that has copies
	for _, item := range pile {
		name := uint(item-first) % maxNames
		copies[name]++
		present |= 1 << name
	}
	left := room[:bits.OnesCount64(present)]
	for i := range left {
		name := uint(bits.TrailingZeros64(present)) % maxNames
		left[i] = stock[T]{first + T(name), copies[name]}
		present &= present - 1
	}
	return left
}

//go:noinline
func setOdds[T any](options []heistgames.Option, left []stock[T], total float64) {
	for i, s := range left[:len(options)] {
		options[i].Odds = float64(s.copies) / total
	}
}

// raise swaps one of item's copies to the top of pile. It takes a random copy:
// always taking the first would leave the others lying deeper than chance has
// them, for whoever plays on without a dealer. If item is on top nothing
// changes, so a dealer that agrees with the seed gives the seed's own state.
func raise[T comparable](pile []T, item T, copies int, rng *dice.RNG) {
	if pile[0] == item {
		return
	}
	at := 0
	for range 1 + rng.IntN(copies) {
		at += 1 + slices.Index(pile[at+1:], item)
	}
	pile[0], pile[at] = pile[at], pile[0]
}

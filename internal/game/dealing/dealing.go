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
	if !d.Asking() || len(pile) == 0 {
		return
	}
	var copies [maxNames]uint8
	var present uint64 // a bit for each name that has copies
	for _, item := range pile {
		name := (item - k.First) % maxNames
		copies[name]++
		present |= 1 << name
	}
	var items [maxNames]T
	options := d.Options()
	for ; present != 0; present &= present - 1 {
		name := bits.TrailingZeros64(present)
		items[len(options)] = k.First + T(name)
		options = append(options, heistgames.Option{Name: k.Names[name], Odds: float64(copies[name]) / float64(len(pile))})
	}
	choice, ok := d.Ask(k.What, seat, options)
	if ok {
		raise(pile, items[choice], int(copies[items[choice]-k.First]), rng)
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

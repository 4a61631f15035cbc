package belief

import (
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/cards"
)

const (
	maxSeats = 6
	maxKinds = 48 // of cards, counted from cards.First

	// Past either of these, the two oldest piles are remembered as one.
	maxPiles = 32
	maxDraws = 180
)

// counts is a multiset of cards.
type counts [maxKinds]int8

// knowledge is what one viewer can tell at one position.
type knowledge struct {
	known  [maxSeats]cards.Hand // certain to be in each hand
	misses Misses
	told   *doubt // as the latest entry to change it left it, not yet solved
	earned int    // steps of search, since then
}

// doubt is what a viewer can tell of the cards that it has not seen.
//
// Every draw pile is a known multiset: the first is all that the viewer could
// not see, and each later one is the discards that were shuffled. What is in
// doubt is which pile a card that a rival shows had come from. A [story] settles
// that for every such card. Given one, a pile's other cards lie at random among
// those drawn from it and still held.
type doubt struct {
	piles   []counts // oldest first, less the cards known to have left them
	toDraw  int      // the size of the last
	story   story    // one that fits, once solved
	tooMany bool     // whether the stories could not be listed, since the last reshuffle
	penalty float64  // for a walk from it
	rng     dice.RNG // for finding stories, so that equal entries give equal beliefs
	debt    int      // steps of search taken beyond those earned
}

func (d *doubt) clone() doubt {
	copied := *d
	copied.piles, copied.story = slices.Clone(d.piles), d.story.clone()
	return copied
}

// hidden returns the cards in the pile and in the unknown parts of the hands.
func (d *doubt) hidden() counts {
	var all counts
	for i := range d.piles {
		for kind, n := range &d.piles[i] {
			all[kind] += n
		}
	}
	for _, draws := range d.story {
		for _, drawn := range draws {
			if !drawn.isHeld() {
				all[drawn.kind]--
			}
		}
	}
	return all
}

// reader takes the news of one entry into a copy of the knowledge.
type reader[C ~uint8] struct {
	knowledge
	*doubt // the solved one, until a change makes it the told one
	deck   *cards.Deck[C]
	fault  string // the first thing told that cannot be
}

// require notes a fault unless ok, and reports whether there is none so far.
func (r *reader[C]) require(ok bool, fault string) bool {
	if !ok && r.fault == "" {
		r.fault = fault
	}
	return r.fault == ""
}

// change gets ready to alter the doubt, which is shared until then. It reports
// false once something impossible has been told.
func (r *reader[C]) change() bool {
	if r.doubt != r.told {
		own := r.clone()
		own.debt, r.earned = max(own.debt-r.earned, 0), 0
		r.doubt, r.told = &own, &own
	}
	return r.require(r.story.size() < roomForDraws && len(r.piles) < roomForPiles, "too much happens at once")
}

func (r *reader[C]) read(f fact) {
	seat, card := int(f.seat), C(f.value)
	switch {
	case f.verb == ended:
		r.earned += stepsPerEntry
	case f.verb == dealt:
		r.change()
		r.knowledge, *r.doubt = knowledge{told: r.told}, doubt{penalty: mildest, rng: dice.New(0), debt: r.debt}
	case f.verb == reshuffled:
		r.reshuffle()
	case f.verb == missed:
		r.misses[seat][f.n] |= 1 << f.value
	case f.verb == rowsPassed:
		r.misses.pass(f.value, f.n)
	case !r.require(f.verb == TurnedUp || seat < maxSeats, "an event names no seat"):
	case f.verb == Drew && card == 0:
		if r.takeTop() {
			r.story[seat] = append(r.story[seat], draw{pile: uint8(len(r.piles) - 1), fate: held})
		}
	case !r.require(r.deck.Has(r.deck.All(), card), "an event names no card of the deck"):
	case f.verb == piled:
		r.piles[len(r.piles)-1][card-cards.First] = int8(f.n)
		r.toDraw += int(f.n)
		r.require(r.toDraw <= cards.Capacity, "more cards are shuffled than there are")
	case f.verb == Drew:
		r.turnUp(card)
		r.keep(seat, card)
	case f.verb == TurnedUp:
		r.turnUp(card)
	case f.verb == Kept:
		r.keep(seat, card)
	case f.verb == Lost:
		r.lose(seat, card)
	case f.verb == HoldsOnly:
		r.holdsOnly(seat, card)
	}
}

func (r *reader[C]) takeTop() bool {
	if r.change() {
		r.toDraw--
	}
	return r.require(r.toDraw >= 0, "a card is drawn from an empty pile")
}

func (r *reader[C]) turnUp(card C) {
	if r.takeTop() {
		r.takeFrom(len(r.piles)-1, card)
	}
}

func (r *reader[C]) takeFrom(pile int, card C) {
	left := &r.piles[pile][card-cards.First]
	if r.require(*left > 0, "a card shows up where it cannot have been") {
		*left--
	}
}

func (r *reader[C]) keep(seat int, card C) { r.known[seat] = r.deck.Add(r.known[seat], card) }

// lose takes a card from a hand. If the seat was known to hold one, that says
// nothing about the rest of the hand.
func (r *reader[C]) lose(seat int, card C) {
	if r.deck.Has(r.known[seat], card) {
		r.known[seat] = r.deck.Remove(r.known[seat], card)
	} else {
		r.show(seat, card)
	}
}

func (r *reader[C]) holdsOnly(seat int, card C) {
	r.require(r.deck.Only(r.known[seat], card) == r.known[seat], "a seat is known to hold a card that it denies")
	for range r.story.holding(seat) {
		r.show(seat, card)
		r.keep(seat, card)
	}
}

// show gives one of seat's hidden cards its fate. Any will do for now, since
// solve mends a story that does not fit.
func (r *reader[C]) show(seat int, card C) {
	if !r.change() || !r.require(r.story.holding(seat) > 0, "a seat loses a card that it cannot have") {
		return
	}
	draws := r.story[seat]
	last := len(draws) - 1
	if draws[sinceEmpty(draws)].pile == draws[last].pile {
		r.takeFrom(int(draws[last].pile), card) // all that it can hold came from one pile
		r.story[seat] = draws[:last]
		return
	}
	for !draws[last].isHeld() {
		last--
	}
	draws[last].fate = fate{kind: uint8(card - cards.First), after: uint8(len(draws))}
}

func (r *reader[C]) reshuffle() {
	if r.change() && r.require(r.toDraw == 0, "the discards are shuffled before the pile is empty") {
		r.nameLoneHand()
		r.piles, r.tooMany = append(r.piles, counts{}), false
	}
}

// nameLoneHand applies when the pile is empty: if only one hand has hidden
// cards, it has all that are unaccounted for, and nothing is left in doubt.
func (r *reader[C]) nameLoneHand() {
	holders, holder := 0, 0
	for seat := range r.story {
		if r.story.holding(seat) > 0 {
			holders, holder = holders+1, seat
		}
	}
	if holders > 1 {
		return
	}
	for kind, n := range r.hidden() {
		r.require(n >= 0, "more copies of a card show up than there are")
		for range n {
			r.keep(holder, cards.First+C(kind))
		}
	}
	r.piles, r.story = nil, story{}
}

// compare notes a fault unless what has been told leads to what is shown.
func (r *reader[C]) compare(shown *Shown[C]) {
	var unseen counts
	for seat, hand := range shown.Hands {
		r.require(r.known[seat].Len()+r.story.holding(seat) == hand.Len(), "a hand has the wrong size")
		r.require(r.deck.Minus(shown.Known[seat], r.known[seat]) == 0, "a hand has a card that was not drawn")
		r.count(&unseen, hand, 1)
		r.count(&unseen, r.known[seat], -1)
	}
	for _, card := range shown.Pile {
		unseen[card-cards.First]++
	}
	r.require(r.toDraw == len(shown.Pile) && r.hidden() == unseen, "the cards do not add up")
}

func (r *reader[C]) count(into *counts, hand cards.Hand, each int8) {
	for ; hand != 0; hand = hand.Rest() {
		into[r.deck.First(hand)-cards.First] += each
	}
}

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

// Cards is what one viewer can tell of the hands and the draw pile.
//
// Every draw pile is a known multiset: the first is all that the viewer could
// not see, and each later one is the discards that were shuffled. What is in
// doubt is which pile a card that a rival shows had come from. A [story] settles
// that for every such card. Given one, a pile's other cards lie at random among
// those drawn from it and still held.
//
// To take in an entry, call Edit, tell the copy each thing that happened, and
// call Settle. A settled Cards never changes again.
type Cards[C ~uint8] struct {
	deck    *cards.Deck[C]
	known   [maxSeats]cards.Hand // certain to be in each hand
	piles   []counts             // oldest first, less the cards known to have left them
	toDraw  int                  // the size of the last
	story   story                // one that fits, once settled
	stories []draw               // those to sample from, end to end
	totals  []float64            // their running weights if they are all; nil if they are a spread
	penalty float64              // for a walk from a spread
	rng     dice.RNG             // for finding stories, so that equal entries give equal beliefs

	changed bool
	fault   string // the first thing told that cannot be
}

// NewCards starts from a view. The hands and the pile have stand-ins for what
// the view omits, and known is the part of each hand that it shows.
func NewCards[C ~uint8](deck *cards.Deck[C], hands, known []cards.Hand, pile []C) *Cards[C] {
	c := &Cards[C]{deck: deck, piles: make([]counts, 1), toDraw: len(pile), penalty: mildest, rng: dice.New(0)}
	copy(c.known[:], known)
	c.piles[0] = c.unseen(hands, pile)
	for seat, hand := range hands {
		c.story[seat] = slices.Repeat([]draw{{fate: held}}, hand.Len()-c.known[seat].Len())
	}
	c.retell()
	return c
}

// unseen returns the cards of the hands and the pile, less the known ones.
func (c *Cards[C]) unseen(hands []cards.Hand, pile []C) counts {
	var all counts
	for seat, hand := range hands {
		c.count(&all, hand, 1)
		c.count(&all, c.known[seat], -1)
	}
	for _, card := range pile {
		all[card-cards.First]++
	}
	return all
}

func (c *Cards[C]) count(into *counts, hand cards.Hand, each int8) {
	for ; hand != 0; hand = hand.Rest() {
		into[c.deck.First(hand)-cards.First] += each
	}
}

// Edit returns a copy to be told of one entry.
func (c *Cards[C]) Edit() *Cards[C] {
	next := *c
	next.changed = false
	return &next
}

// change gets ready to alter the piles or the story, which are shared until
// then. It reports false once something impossible has been told.
func (c *Cards[C]) change() bool {
	if !c.changed {
		c.piles, c.story, c.changed = slices.Clone(c.piles), c.story.clone(), true
	}
	return c.require(c.story.size() < roomForDraws && len(c.piles) < roomForPiles, "too much happens at once")
}

// require notes a fault unless ok, and reports whether there is none so far.
func (c *Cards[C]) require(ok bool, fault string) bool {
	if !ok && c.fault == "" {
		c.fault = fault
	}
	return c.fault == ""
}

func (c *Cards[C]) isSeat(seat int) bool {
	return c.require(0 <= seat && seat < maxSeats, "an event names no seat")
}

func (c *Cards[C]) isCard(card C) bool {
	return c.require(c.deck.Has(c.deck.All(), card), "an event names no card of the deck")
}

func (c *Cards[C]) takeTop() bool {
	c.toDraw--
	return c.change() && c.require(c.toDraw >= 0, "a card is drawn from an empty pile")
}

// Draw tells that seat drew card, which is zero if the viewer did not see it.
func (c *Cards[C]) Draw(seat int, card C) {
	if card != 0 {
		c.TurnUp(card)
		c.Keep(seat, card)
	} else if c.isSeat(seat) && c.takeTop() {
		c.story[seat] = append(c.story[seat], draw{pile: uint8(len(c.piles) - 1), fate: held})
	}
}

// TurnUp tells that the viewer saw card leave the draw pile.
func (c *Cards[C]) TurnUp(card C) {
	if c.isCard(card) && c.takeTop() {
		c.takeFrom(len(c.piles)-1, uint8(card-cards.First))
	}
}

func (c *Cards[C]) takeFrom(pile int, kind uint8) {
	if c.require(c.piles[pile][kind] > 0, "a card shows up where it cannot have been") {
		c.piles[pile][kind]--
	}
}

// Keep tells that the viewer saw card join seat's hand.
func (c *Cards[C]) Keep(seat int, card C) {
	if c.isSeat(seat) && c.isCard(card) {
		c.known[seat] = c.deck.Add(c.known[seat], card)
	}
}

// Lose tells that card left seat's hand face up. If the seat was known to hold
// one, that says nothing about the rest of the hand.
func (c *Cards[C]) Lose(seat int, card C) {
	switch {
	case !c.isSeat(seat) || !c.isCard(card):
	case c.deck.Has(c.known[seat], card):
		c.known[seat] = c.deck.Remove(c.known[seat], card)
	default:
		c.show(seat, uint8(card-cards.First))
	}
}

// HoldsOnly tells that every card in seat's hand is a copy of card.
func (c *Cards[C]) HoldsOnly(seat int, card C) {
	if !c.isSeat(seat) || !c.isCard(card) {
		return
	}
	c.require(c.deck.Only(c.known[seat], card) == c.known[seat], "a seat is known to hold a card that it denies")
	for range c.story.holding(seat) {
		c.show(seat, uint8(card-cards.First))
		c.Keep(seat, card)
	}
}

// show gives one of seat's hidden cards its fate. Any will do for now, since
// Settle mends a story that does not fit.
func (c *Cards[C]) show(seat int, kind uint8) {
	if !c.change() || !c.require(c.story.holding(seat) > 0, "a seat loses a card that it cannot have") {
		return
	}
	draws := c.story[seat]
	last := len(draws) - 1
	if draws[sinceEmpty(draws)].pile == draws[last].pile {
		c.takeFrom(int(draws[last].pile), kind) // all that it can hold came from one pile
		c.story[seat] = draws[:last]
		return
	}
	for !draws[last].isHeld() {
		last--
	}
	draws[last].fate = fate{kind: kind, after: uint8(len(draws))}
}

// Reshuffle tells that discards became the draw pile.
func (c *Cards[C]) Reshuffle(discards cards.Hand) {
	if !c.change() || !c.require(c.toDraw == 0, "the discards are shuffled before the pile is empty") {
		return
	}
	c.nameLoneHand()
	var pile counts
	c.count(&pile, discards, 1)
	c.piles, c.toDraw = append(c.piles, pile), discards.Len()
}

// nameLoneHand applies when the pile is empty: if only one hand has hidden
// cards, it has all that are unaccounted for, and nothing is left in doubt.
func (c *Cards[C]) nameLoneHand() {
	holders, holder := 0, 0
	for seat := range c.story {
		if c.story.holding(seat) > 0 {
			holders, holder = holders+1, seat
		}
	}
	if holders > 1 {
		return
	}
	for kind, n := range c.hidden() {
		c.require(n >= 0, "more copies of a card show up than there are")
		for range n {
			c.Keep(holder, cards.First+C(kind))
		}
	}
	c.piles, c.story = c.piles[:0], story{}
}

// hidden returns the cards in the pile and in the unknown parts of the hands.
func (c *Cards[C]) hidden() counts {
	var all counts
	for i := range c.piles {
		for kind, n := range &c.piles[i] {
			all[kind] += n
		}
	}
	for _, draws := range c.story {
		for _, d := range draws {
			if !d.isHeld() {
				all[d.kind]--
			}
		}
	}
	return all
}

// Settle ends an edit. It takes the view afterwards as NewCards does, and
// returns an error if what was told does not lead there.
func (c *Cards[C]) Settle(hands, known []cards.Hand, pile []C) error {
	for seat, hand := range hands {
		c.require(c.known[seat].Len()+c.story.holding(seat) == hand.Len(), "a hand has the wrong size")
		c.require(c.deck.Minus(known[seat], c.known[seat]) == 0, "a hand has a card that was not drawn")
	}
	c.require(c.toDraw == len(pile) && c.hidden() == c.unseen(hands, pile), "the cards do not add up")
	if c.fault == "" && c.changed {
		c.retell()
	}
	if c.fault != "" {
		return Misfit(c.fault)
	}
	return nil
}

// Deal fills the hands and the draw pile at random, as far as they are unknown.
func (c *Cards[C]) Deal(rng *dice.RNG, hands []cards.Hand, pile []C) {
	w := walk{penalty: c.penalty}
	c.pick(&w, rng)

	// Each pile's unaccounted cards are shuffled in a stretch of their own.
	var room [cards.Capacity]C
	var stretches [roomForPiles][]C
	rest := room[:0]
	for i := range c.piles {
		from := len(rest)
		for kind := 0; len(rest)-from < int(w.left[i][heldKind]); kind++ {
			for range w.left[i][kind] {
				rest = append(rest, cards.First+C(kind))
			}
		}
		stretches[i] = rest[from:]
		dice.Shuffle(rng, stretches[i])
	}
	for seat := range hands {
		hands[seat] = c.known[seat]
		for _, d := range w.of(seat) {
			if d.isHeld() {
				hands[seat] = c.deck.Add(hands[seat], stretches[d.pile][0])
				stretches[d.pile] = stretches[d.pile][1:]
			}
		}
	}
	copy(pile, stretches[len(c.piles)-1])
}

// HandOf returns a list of cards as a hand.
func HandOf[C ~uint8](deck *cards.Deck[C], list []C) cards.Hand {
	var hand cards.Hand
	for _, card := range list {
		hand = deck.Add(hand, card)
	}
	return hand
}

package cards

import (
	"fmt"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// Tally checks that a snapshot or view has no card in more places than the
// deck has copies. It keeps the first fault.
type Tally[C ~uint8] struct {
	deck *Deck[C]
	left Hand
	err  error
}

// NewTally starts with the whole deck unplaced.
func NewTally[C ~uint8](deck *Deck[C]) Tally[C] { return Tally[C]{deck: deck, left: deck.All()} }

// Place accounts for the cards of one field and returns them as a hand.
func (t *Tally[C]) Place(field string, list []C) Hand {
	var hand Hand
	for _, card := range list {
		if t.err != nil {
			break
		}
		if !t.deck.Has(t.left, card) {
			t.err = errs.State(field, "one %v too many: the deck has %d, and each copy is in one hand or pile", card, t.copies(card))
			break
		}
		t.left, hand = t.deck.Remove(t.left, card), t.deck.Add(hand, card)
	}
	return hand
}

func (t *Tally[C]) copies(card C) int {
	if !t.deck.Has(t.deck.All(), card) {
		return 0
	}
	return t.deck.Only(t.deck.All(), card).Len()
}

// Fill accounts for n cards that a view hides, and returns stand-ins for them.
func (t *Tally[C]) Fill(field string, n int) []C {
	if t.err == nil && (n < 0 || n > t.left.Len()) {
		t.err = errs.State(field, "needs %d hidden cards, and %d are unaccounted for", n, t.left.Len())
	}
	if t.err != nil {
		return nil
	}
	list := t.deck.List(t.left)[:n]
	t.left = t.deck.Without(t.left, list)
	return list
}

// Close returns the first fault. A card left unplaced is one.
func (t *Tally[C]) Close() error {
	if t.err == nil && t.left != 0 {
		missing := fmt.Sprintf("%s in no pile or hand", notation.Count(t.left.Len(), "card"))
		return errs.State("draw", "%s: %s", missing, notation.List(t.deck.List(t.left)))
	}
	return t.err
}

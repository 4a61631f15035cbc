package cards

import (
	"maps"
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// Rest returns the deck less the named cards, shuffled. It passes over a card
// that is named too often, which Restore then refuses.
func Rest[T comparable](rng *dice.RNG, deck, named []T) []T {
	rest := slices.Clone(deck)
	for _, card := range named {
		i := slices.Index(rest, card)
		if i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	dice.Shuffle(rng, rest)
	return rest
}

// Arrange gives each seat its named hand, or else deals it a hand of its size
// while cards last. It returns the hands, and a pile of top and then what is
// left. The cards that lie aside are in neither.
func Arrange[T comparable](rng *dice.RNG, deck []T, sizes []int, named map[int][]T, top, aside []T) (hands [][]T, pile []T) {
	placed := slices.Concat(top, aside)
	for seat := range sizes {
		placed = append(placed, named[seat]...)
	}
	pile = Rest(rng, deck, placed)
	for seat, size := range sizes {
		hand, given := named[seat]
		if !given {
			hand, pile = dice.Deal(pile, size)
		}
		hands = append(hands, hand)
	}
	return hands, slices.Concat(top, pile)
}

// Seated refuses a field that names a seat which is not in the game.
func Seated[V any](field string, bySeat map[int]V, players int) error {
	for _, seat := range slices.Sorted(maps.Keys(bySeat)) {
		if seat < 0 || seat >= players {
			return errs.State(field, "there is no seat %d; the seats are 0 to %d", seat, players-1)
		}
	}
	return nil
}

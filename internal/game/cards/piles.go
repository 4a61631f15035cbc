package cards

import (
	"slices"

	"github.com/heistgames/heistgames/dice"
)

// Piles holds the draw pile, the discards, and the cards on the table that
// will join the discards. The discards grow from the front of one array, with
// the table on top of them, and the draw pile fills its back. Unused places
// are zero, so that equal piles compare equal.
type Piles[C ~uint8] struct {
	cards                [Capacity]C
	draw, discard, table uint8
}

// NewPiles returns piles with the given cards, each listed top first.
// Together they must be within Capacity.
func NewPiles[C ~uint8](draw, discard, table []C) Piles[C] {
	p := Piles[C]{draw: uint8(len(draw)), discard: uint8(len(discard)), table: uint8(len(table))}
	copy(p.DrawPile(), draw)
	copy(p.FaceUp(), table)
	copy(p.FaceUp()[len(table):], discard)
	slices.Reverse(p.FaceUp())
	return p
}

// DrawPile returns the storage of the draw pile, top first.
func (p *Piles[C]) DrawPile() []C { return p.cards[Capacity-p.draw:] }

// FaceUp returns the storage of the discards and the table, bottom first.
func (p *Piles[C]) FaceUp() []C { return p.cards[:p.discard+p.table] }

// Discards returns the storage of the discards, bottom first.
func (p *Piles[C]) Discards() []C { return p.cards[:p.discard] }

// DrawLen returns the size of the draw pile.
func (p *Piles[C]) DrawLen() int { return int(p.draw) }

// DiscardLen returns the number of discards.
func (p *Piles[C]) DiscardLen() int { return int(p.discard) }

// CanDraw reports whether a card can be drawn, after a reshuffle if need be.
func (p *Piles[C]) CanDraw() bool { return p.draw|p.discard != 0 }

// Draw takes the top card, or returns 0 if the draw pile is empty.
func (p *Piles[C]) Draw() C {
	pile := p.DrawPile()
	card, _, ok := dice.Draw(pile)
	if ok {
		pile[0] = 0
		p.draw--
	}
	return card
}

// Reshuffle turns the discards into the draw pile, which must be empty.
func (p *Piles[C]) Reshuffle(rng *dice.RNG) {
	old, start := p.cards, Capacity-p.discard
	p.cards = [Capacity]C{}
	copy(p.cards[:], old[p.discard:p.discard+p.table])
	dice.Reshuffle(rng, p.cards[start:start], old[:p.discard])
	p.draw, p.discard = p.discard, 0
}

// Discard puts a card on the discards.
func (p *Piles[C]) Discard(card C) {
	for i := p.discard + p.table; i > p.discard; i-- {
		p.cards[i] = p.cards[i-1]
	}
	p.cards[p.discard] = card
	p.discard++
}

// Lay puts a card on the table.
func (p *Piles[C]) Lay(card C) {
	p.cards[p.discard+p.table] = card
	p.table++
}

// OnTable returns the storage of the table, bottom first.
func (p *Piles[C]) OnTable() []C { return p.FaceUp()[p.discard:] }

// TakeBack removes the topmost copy of card from the table, which must hold one.
func (p *Piles[C]) TakeBack(card C) {
	table := p.OnTable()
	i := len(table) - 1
	for table[i] != card {
		i--
	}
	copy(table[i:], table[i+1:])
	table[len(table)-1] = 0
	p.table--
}

// ClearTable moves the table to the discards.
func (p *Piles[C]) ClearTable() { p.discard, p.table = p.discard+p.table, 0 }

// ListDraw returns a copy of the draw pile, top first.
func (p *Piles[C]) ListDraw() []C { return append([]C{}, p.DrawPile()...) }

// ListDiscard returns a copy of the discards, top first.
func (p *Piles[C]) ListDiscard() []C { return reversed(p.Discards()) }

// ListTable returns a copy of the table, top first.
func (p *Piles[C]) ListTable() []C { return reversed(p.OnTable()) }

func reversed[C any](pile []C) []C {
	list := append([]C{}, pile...)
	slices.Reverse(list)
	return list
}

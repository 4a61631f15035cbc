package belief

import (
	"hash/maphash"

	"github.com/heistgames/heistgames/internal/game/cards"
)

// Verb is what became of a card or a code.
type Verb uint8

// What a game can tell with [News.Add].
const (
	Drew      Verb = iota // the seat drew the card, which is zero if the viewer did not see it
	TurnedUp              // the card left the draw pile face up
	Kept                  // the card joined the seat's hand face up
	Lost                  // the card left the seat's hand face up
	HoldsOnly             // every card in the seat's hand is a copy of the card

	dealt      // all that was known is void
	reshuffled // a new draw pile begins
	piled      // it has n copies of the card
	missed     // the seat's code in slot n does not have the value
	rowsPassed // each of n rows moved so many seats clockwise
	ended      // the entry is over; the rest of the fact is a hash of its view
)

type fact struct {
	verb           Verb
	seat, value, n uint8
}

// News is what entries tell of the secrets, in order. It is small enough for a
// belief to keep all of it.
type News[C ~uint8] []fact

// Add tells of one card.
func (n *News[C]) Add(verb Verb, seat int, card C) {
	*n = append(*n, fact{verb: verb, seat: uint8(min(uint(seat), maxSeats)), value: uint8(card)})
}

// Reshuffle tells that discards became the draw pile.
func (n *News[C]) Reshuffle(discards []C) {
	*n = append(*n, fact{verb: reshuffled})
	var copies [256]uint8
	for _, card := range discards {
		copies[card]++
	}
	for card, count := range copies {
		if count > 0 {
			*n = append(*n, fact{verb: piled, value: uint8(card), n: count})
		}
	}
}

// Miss tells that one of seat's codes does not have a value.
func (n *News[C]) Miss(seat, slot, value uint8) {
	*n = append(*n, fact{verb: missed, seat: seat, value: value, n: slot})
}

// PassRows tells that every row of codes moved so many seats clockwise.
func (n *News[C]) PassRows(seats, players uint8) {
	*n = append(*n, fact{verb: rowsPassed, value: seats, n: players})
}

// Shown is the cards of a view. The hands and the pile have stand-ins for what
// it omits.
type Shown[C ~uint8] struct {
	Deck  *cards.Deck[C]
	Hands []cards.Hand
	Known []cards.Hand // the part of each hand that the view shows
	Pile  []C
	Hash  uint64 // of the whole view, from [Hash]
}

var hashSeed = maphash.MakeSeed() // no sample depends on it

// Hash returns a number by which to know a position again.
func Hash[S comparable](table S) uint64 { return maphash.Comparable(hashSeed, table) }

func (s *Shown[C]) ending() fact {
	return fact{ended, uint8(s.Hash), uint8(s.Hash >> 8), uint8(s.Hash >> 16)}
}

// Opening returns the news of a deal that leads straight to the view.
func (s *Shown[C]) Opening() News[C] {
	pile := append([]C{}, s.Pile...)
	for _, hand := range s.Hands {
		pile = s.Deck.Append(pile, hand)
	}
	news := News[C]{{verb: dealt}}
	news.Reshuffle(pile)
	for seat, hand := range s.Hands {
		for _, card := range s.Deck.List(s.Known[seat]) {
			news.Add(Drew, seat, card)
		}
		for range hand.Len() - s.Known[seat].Len() {
			news.Add(Drew, seat, 0)
		}
	}
	return news
}

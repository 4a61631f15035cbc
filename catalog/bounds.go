package catalog

import (
	"slices"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

// Bounds returns the least and the greatest value of each feature, of the full
// features where the game has them. Both are nil if the game gives none.
func (g Game) Bounds(config []byte, players int) (low, high []float32, err error) {
	config, err = g.withPlayers(config, players, true)
	if err != nil {
		return nil, nil, err
	}
	return g.def.bounds(config)
}

func (d *definition[C, S, A, E, V]) bounds(config []byte) (low, high []float32, err error) {
	_, s, err := d.deal(config, 0)
	if err == nil && d.Bounds != nil {
		low, high = d.Bounds(s)
	}
	return low, high, err
}

// Each feature of a bundled game is a flag, a share or a count. So the bounds
// are read off a view that has every count at its greatest, and no layout is
// written down a second time.

func boundsOf(greatest []float32) (low, high []float32) {
	for i := range greatest {
		greatest[i] = max(greatest[i], 1)
	}
	return make([]float32, len(greatest)), greatest
}

// wholeDeck lists a deck's cards, in no order.
func wholeDeck[Card comparable](counts, standard map[Card]int) (deck []Card) {
	if counts == nil {
		counts = standard
	}
	for card, n := range counts {
		deck = append(deck, slices.Repeat([]Card{card}, n)...)
	}
	return deck
}

func heistBounds(s heist.State) (low, high []float32) {
	const fullHand = 5
	v := s.View(0)
	deck := wholeDeck(v.Config.Tools, heist.DefaultTools())
	codes := v.SpareCount + len(v.Seats)*len(v.Seats[0].Codes)
	skips := 0
	for _, card := range deck {
		if card == heist.Skip {
			skips++
		}
	}
	v.Hand, v.Discard, v.DrawCount = deck, deck, len(deck)
	for i := range v.Seats {
		seat := &v.Seats[i]
		seat.HandCount, seat.Skips = fullHand, skips
		if v.Config.Rounds > 1 {
			seat.Points = v.Config.Rounds * codes
		}
	}
	return boundsOf(v.AppendFullFeatures(nil)) // which begins with the plain vector
}

func timeBreakerBounds(s timebreaker.State) (low, high []float32) {
	const doubleTime = 2 // arrows
	v := s.View(0)
	deck := wholeDeck(v.Config.Cards, timebreaker.DefaultCards())
	v.Hand, v.Discard, v.Table, v.Owed = deck, deck, deck, deck
	v.DrawCount, v.Dumped, v.Follows = len(deck), len(deck), doubleTime
	for i := range v.Seats {
		v.Seats[i].HandCount, v.Seats[i].Shown = len(deck), deck
	}
	return boundsOf(v.AppendFeatures(nil))
}

func safeBounds(s breakthesafe.State) (low, high []float32) {
	const allKeys = 4
	v := s.View(0)
	for i := range v.Seats {
		v.Seats[i].Keys = allKeys
	}
	return boundsOf(v.AppendFeatures(nil))
}

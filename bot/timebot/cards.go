package timebot

import (
	"math/bits"

	"github.com/heistgames/heistgames/internal/game/cards"
	tb "github.com/heistgames/heistgames/timebreaker"
)

// firstCard is the Jump to the TRA. The other Jumps and the named cards follow it.
const firstCard = tb.MoveH - tileCount

// cardSet is a set of card names.
type cardSet uint64

func only(c tb.Card) cardSet         { return 1 << (c - firstCard) }
func (s cardSet) has(c tb.Card) bool { return s&only(c) != 0 }
func (s cardSet) first() tb.Card     { return firstCard + tb.Card(bits.TrailingZeros64(uint64(s))) }
func (s cardSet) rest() cardSet      { return s & (s - 1) }
func (s cardSet) count() float64     { return float64(bits.OnesCount64(uint64(s))) }

// jumpsTo returns the Jumps to some tiles.
func jumpsTo(tiles tileSet) cardSet { return cardSet(tiles) }

var (
	moveCards = only(tb.MoveH) | only(tb.MoveV) | only(tb.MoveAny)
	// bystanders are the cards that leave one's own pawn where it is.
	bystanders = only(tb.JoinMe) | only(tb.QuantumLeap) | only(tb.CrashAGate) | only(tb.OnTheMove) | only(tb.ShutAndRun) | only(tb.StopTime)
)

// hand counts up to two cards of each name, which is all that a plan uses.
type hand struct{ names, pairs cardSet }

func handOf(cards []tb.Card) hand {
	var h hand
	for _, c := range cards {
		h = h.with(c)
	}
	return h
}

func (h hand) with(c tb.Card) hand {
	return hand{names: h.names | only(c), pairs: h.pairs | h.names&only(c)}
}

func (h hand) without(c tb.Card) hand {
	if h.pairs.has(c) {
		h.pairs &^= only(c)
	} else {
		h.names &^= only(c)
	}
	return h
}

func (h hand) count(among cardSet) float64 {
	return (h.names & among).count() + (h.pairs & among).count()
}

// deck counts cards by name. It has room for any card that is added later.
type deck [cards.Capacity]int8

func deckOf(cfg tb.Config) deck {
	if len(cfg.Cards) == 0 {
		return defaultDeck
	}
	return countCards(cfg.Cards)
}

var defaultDeck = countCards(tb.DefaultCards())

func countCards(counts map[tb.Card]int) deck {
	var d deck
	for c := range d {
		d[c] = int8(counts[firstCard+tb.Card(c)])
	}
	return d
}

func (d *deck) copies(c tb.Card) int { return int(d[c-firstCard]) }

func (d *deck) names() cardSet {
	var names cardSet
	for c, n := range d {
		if n > 0 {
			names |= only(firstCard + tb.Card(c))
		}
	}
	return names
}

func (d *deck) remove(cards []tb.Card) {
	for _, c := range cards {
		d[c-firstCard]--
	}
}

// odds gives the chance that a card which the player has not seen has each name.
type odds struct {
	names  cardSet
	byCard [len(deck{})]float64
}

func (o *odds) of(c tb.Card) float64 { return o.byCard[c-firstCard] }

func unseenOdds(unseen deck, v *tb.View) odds {
	unseen.remove(v.Hand)
	unseen.remove(v.Table)
	unseen.remove(v.Owed)
	if v.DrawCount > 0 { // or else the discards are about to come back
		unseen.remove(v.Discard)
	}
	for seat := range v.Seats {
		if seat != v.Seat {
			unseen.remove(v.Seats[seat].Shown)
		}
	}
	total := 0
	for _, n := range unseen {
		total += int(n)
	}
	var o odds
	for c, n := range unseen {
		if n > 0 {
			o.names |= only(firstCard + tb.Card(c))
			o.byCard[c] = float64(n) / float64(total)
		}
	}
	return o
}

// among returns the chance that at least one of some unseen cards is wanted.
func (o *odds) among(cards int, wanted cardSet) float64 {
	miss := 1.0
	for wanted &= o.names; wanted != 0; wanted = wanted.rest() {
		miss -= o.of(wanted.first())
	}
	none := 1.0
	for range cards {
		none *= miss
	}
	return 1 - none
}

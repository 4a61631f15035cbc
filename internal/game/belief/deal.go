package belief

import (
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// evenOdds is the odds against a deal that ignores the weights. Hoarding a card
// weighs next to nothing, yet players do it. Tests replace it.
var evenOdds = 64

// Deal fills the hands and the draw pile at random, as far as they are unknown.
func (p *Past[C]) Deal(rng *dice.RNG, hands []cards.Hand, pile []C) {
	var d deal
	d.walk.penalty, d.walk.even = p.now.penalty, rng.IntN(evenOdds) == 0
	p.now.pick(&d.walk, rng)
	d.lay(rng, len(p.now.piles))
	if d.walk.even && p.now.tooMany {
		d.roam(rng, p.now.piles)
	}
	for seat := range hands {
		hands[seat] = p.present().known[seat]
		for _, kind := range d.of(seat) {
			hands[seat] = p.deck.Add(hands[seat], cards.First+C(kind))
		}
	}
	for i, kind := range d.of(drawPile) {
		pile[i] = cards.First + C(kind)
	}
}

// pick starts w at a random story.
func (c *solution) pick(w *walk, rng *dice.RNG) {
	var i int
	switch {
	case c.tooMany:
		i = rng.IntN(spreadStories)
	case w.even:
		i = rng.IntN(len(c.totals))
	default:
		i, _ = slices.BinarySearch(c.totals, luck.Fraction(rng)*c.totals[len(c.totals)-1])
	}
	told := c.story.retold(c.stories, i)
	w.start(&told, c.piles, c.toDraw)
	switch {
	case !c.tooMany:
	case w.even:
		w.wander(rng, roomForDraws)
	default:
		w.wander(rng, stirSteps) // so that samples are not confined to the spread
	}
}

// drawPile counts as one more seat, which holds what is left of the last pile.
const drawPile = maxSeats

// deal is a story, and the kinds of the cards that it leaves hidden.
type deal struct {
	walk   walk
	last   uint8                 // the pile that is being drawn
	hidden [cards.Capacity]uint8 // seat by seat, in the order of the held draws
	starts [drawPile + 2]uint8   // where each seat's begin
}

func (d *deal) of(seat int) []uint8 { return d.hidden[d.starts[seat]:d.starts[seat+1]] }

// lay shares each pile's unaccounted cards at random among those who hold some.
func (d *deal) lay(rng *dice.RNG, piles int) {
	var room [cards.Capacity]uint8
	var stretches [roomForPiles][]uint8
	rest := room[:0]
	for i := range piles {
		from, left := len(rest), &d.walk.left[i]
		for kind := uint8(0); len(rest)-from < int(left[heldKind]); kind++ {
			for range left[kind] {
				rest = append(rest, kind)
			}
		}
		stretches[i] = rest[from:]
		dice.Shuffle(rng, stretches[i])
	}
	var n uint8
	for seat := range maxSeats {
		for _, drawn := range d.walk.of(seat) {
			if drawn.isHeld() {
				d.hidden[n], stretches[drawn.pile] = stretches[drawn.pile][0], stretches[drawn.pile][1:]
				n++
			}
		}
		d.starts[seat+1] = n
	}
	d.last, d.starts[drawPile+1] = uint8(piles-1), n+uint8(copy(d.hidden[n:], stretches[piles-1]))
}

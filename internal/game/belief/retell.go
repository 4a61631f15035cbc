package belief

import (
	"cmp"
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// retell finds stories that fit all that has been told: all of them if they are
// few, and otherwise a spread. If it finds none in a long search, it forgets the
// oldest reshuffle and tries again, so it may come to allow too much, but never
// rules out the truth.
func (c *Cards[C]) retell() {
	c.dropSpentPiles()
	for c.fault == "" {
		if len(c.piles) <= maxPiles && c.story.size() <= maxDraws {
			found := c.listStories() || c.spreadStories()
			if found {
				return
			}
		}
		c.forgetOldestShuffle() // with one pile nothing is in doubt, and the list is short
	}
}

func (c *Cards[C]) listStories() bool {
	stories, weights, ok := c.story.list(c.piles, mostAccounts(len(c.deck.Cards())))
	if !ok || !c.require(len(weights) > 0, "no deal has the cards where they show up") {
		return ok
	}
	told := make([]story, len(weights))
	for i := range told {
		told[i] = c.story.retold(stories, i)
	}
	if len(told) == 1 || len(c.piles) > maxPiles/4 || c.story.size() > maxDraws/4 {
		c.dropAgreed(told)
	}
	c.story, c.stories, c.totals = told[0], make([]draw, 0, len(told)*told[0].size()), weights
	for i := range told {
		for _, draws := range told[i] {
			c.stories = append(c.stories, draws...)
		}
		if i > 0 {
			c.totals[i] += c.totals[i-1]
		}
	}
	return true
}

// dropAgreed keeps the list short to make. It takes each seat's earliest fates
// as certain, as far as all the listed stories agree on them. That rules out no
// state, now or later, though it may shift later weights.
func (c *Cards[C]) dropAgreed(told []story) {
	for seat := range maxSeats {
		for told[0].holding(seat) < len(told[0][seat]) {
			draws := told[0][seat]
			earliest := slices.MinFunc(draws, func(a, b draw) int { return cmp.Compare(a.after, b.after) })
			at := slices.Index(draws, earliest)
			if slices.ContainsFunc(told, func(s story) bool { return s[seat][at] != earliest }) {
				break
			}
			c.takeFrom(int(earliest.pile), earliest.kind)
			for i := range told {
				told[i].drop(seat, at)
			}
		}
	}
}

func (c *Cards[C]) spreadStories() bool {
	w := walk{penalty: c.penalty}
	w.start(&c.story, c.piles, c.toDraw)
	mended := w.mend(&c.rng)
	if mended {
		c.stories, c.totals = w.spread(&c.rng), nil
		c.story, c.penalty = c.story.retold(c.stories, spreadStories-1), w.penalty
	}
	return mended
}

// evenOdds is the odds against picking among listed stories without regard to
// weight. Hoarding a card weighs next to nothing, yet players do it.
const evenOdds = 64

// pick starts w at a random story.
func (c *Cards[C]) pick(w *walk, rng *dice.RNG) {
	var i int
	switch {
	case c.totals == nil:
		i = rng.IntN(spreadStories)
	case rng.IntN(evenOdds) == 0:
		i = rng.IntN(len(c.totals))
	default:
		i, _ = slices.BinarySearch(c.totals, luck.Fraction(rng)*c.totals[len(c.totals)-1])
	}
	told := c.story.retold(c.stories, i)
	w.start(&told, c.piles, c.toDraw)
	if c.totals == nil {
		w.stir(rng)
	}
}

// dropSpentPiles drops the old piles that no draw in doubt came from.
func (c *Cards[C]) dropSpentPiles() {
	for pile := len(c.piles) - 2; pile >= 0; pile-- {
		if c.piles[pile] == (counts{}) && !c.story.drewFrom(pile) {
			c.piles = slices.Delete(c.piles, pile, pile+1)
			c.story.renumberAbove(pile)
		}
	}
}

// forgetOldestShuffle makes one pile of the two oldest. Cards that left a hand
// before it drew from any other are then no longer in doubt.
func (c *Cards[C]) forgetOldestShuffle() {
	for kind, n := range &c.piles[0] {
		c.piles[1][kind] += n
	}
	c.piles = c.piles[1:]
	c.story.renumberAbove(0)
	for seat := range c.story {
		for at := 0; at < len(c.story[seat]); {
			d := c.story[seat][at]
			if d.isHeld() || c.story[seat][d.after-1].pile > 0 {
				at++
				continue
			}
			c.takeFrom(0, d.kind)
			c.story.drop(seat, at)
		}
	}
}

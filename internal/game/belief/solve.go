package belief

import (
	"cmp"
	"slices"
)

// A belief's searches are bounded, so that no deck makes a long game slow. Work
// is counted in steps of a walk. Each entry earns some, and a belief may run so
// far into debt: further to keep a story than to weigh it well.
const (
	stepsPerEntry = 450
	debtToWeigh   = 8_000_000
	debtToMend    = 12_000_000

	stepsPerAccount = 12
	stepsPerTrade   = 10
)

// solution is a doubt with stories that fit it. It never changes once made.
type solution struct {
	doubt
	stories []draw    // those to sample from, end to end
	totals  []float64 // their running weights, unless they are too many and these are a spread
}

// solve finds stories that fit all that has been told: all of them if they are
// few, and otherwise a spread. If it finds none in a long search, it forgets the
// oldest reshuffle and tries again, so it may come to allow too much, but never
// rules out the truth. It reports false if it proves that no story fits.
func solve(told *doubt, deckSize int) (c *solution, ok bool) {
	c = &solution{doubt: told.clone()}
	c.dropSpentPiles()
	for slices.Min(c.piles[0][:]) >= 0 {
		remembered := len(c.piles) <= maxPiles && c.story.size() <= maxDraws
		if remembered && (c.listStories(mostAccounts(deckSize)) || c.spreadStories()) {
			return c, c.tooMany || len(c.totals) > 0
		}
		c.forgetOldestShuffle() // with one pile nothing is in doubt, and any story fits
	}
	return c, false
}

// allowance returns the steps that one list or one spread may take.
func (c *solution) allowance() int { return max(debtToWeigh-c.debt, 0) / 32 }

func (c *solution) listStories(most int) bool {
	if c.tooMany {
		return false
	}
	cards := c.story.leavers()
	accounts, ok := c.list(cards, most)
	c.tooMany = !ok
	if len(accounts) == 0 {
		return ok
	}
	stories, weights := make([]draw, 0, len(accounts)*c.story.size()), make([]float64, len(accounts))
	told := make([]story, len(accounts))
	for i, a := range accounts {
		stories, weights[i] = c.story.appendTold(stories, cards, a), a.weight
		told[i] = c.story.retold(stories, i)
	}
	if len(told) == 1 || len(c.piles) > maxPiles/4 || c.story.size() > maxDraws/4 {
		c.dropAgreed(told)
	}
	c.story, c.stories, c.totals = told[0].clone(), make([]draw, 0, len(told)*told[0].size()), weights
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
func (c *solution) dropAgreed(told []story) {
	for seat := range maxSeats {
		for told[0].holding(seat) < len(told[0][seat]) {
			draws := told[0][seat]
			earliest := slices.MinFunc(draws, func(a, b draw) int { return cmp.Compare(a.after, b.after) })
			at := slices.Index(draws, earliest)
			if slices.ContainsFunc(told, func(s story) bool { return s[seat][at] != earliest }) {
				break
			}
			c.piles[earliest.pile][earliest.kind]--
			for i := range told {
				told[i].drop(seat, at)
			}
		}
	}
}

func (c *solution) spreadStories() bool {
	w := walk{penalty: c.penalty}
	w.start(&c.story, c.piles, c.toDraw)
	c.debt += stepsPerTrade * w.mend(&c.rng, (debtToMend-c.debt)/8/stepsPerTrade)
	if w.excess > 0 {
		return false
	}
	steps := min(spreadSteps*min(w.size(), recentDraws), max(c.allowance()/spreadStories, stirSteps))
	c.stories, c.debt = w.spread(&c.rng, steps), c.debt+steps*spreadStories
	c.story, c.penalty = c.story.retold(c.stories, spreadStories-1), w.penalty
	return true
}

// dropSpentPiles drops the old piles that no draw in doubt came from.
func (c *solution) dropSpentPiles() {
	for pile := len(c.piles) - 2; pile >= 0; pile-- {
		if c.piles[pile] == (counts{}) && !c.story.drewFrom(pile) {
			c.piles = slices.Delete(c.piles, pile, pile+1)
			c.story.renumberAbove(pile)
		}
	}
}

// forgetOldestShuffle makes one pile of the two oldest. Cards that left a hand
// before it drew from any other are then no longer in doubt.
func (c *solution) forgetOldestShuffle() {
	for kind, n := range &c.piles[0] {
		c.piles[1][kind] += n
	}
	c.piles, c.tooMany = c.piles[1:], false
	c.story.renumberAbove(0)
	for seat := range c.story {
		for at := 0; at < len(c.story[seat]); {
			d := c.story[seat][at]
			if d.isHeld() || c.story[seat][d.after-1].pile > 0 {
				at++
				continue
			}
			c.piles[0][d.kind]--
			c.story.drop(seat, at)
		}
	}
}

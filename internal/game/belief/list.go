package belief

import (
	"cmp"
	"slices"

	"github.com/heistgames/heistgames/dice"
)

// mostAccounts returns how many accounts a list may take. In a small deck each
// story counts, and a walk has little room to move. Tests replace it.
var mostAccounts = func(deckSize int) int {
	if deckSize <= 20 {
		return 8000
	}
	return 200
}

// leaver is a card in doubt that left a hand.
type leaver struct {
	seat uint8
	fate
}

// account says which pile each of the first few leavers came from.
type account struct {
	piles  string
	weight float64 // with that of all others that leave the same cards in the same places
	leaves uint64  // a hash of those cards and places
}

// list returns an account for each way in which the hidden cards can be shared
// among the piles and the hands, with the weights of a [walk] summed for each. It
// reports false if that takes more than most accounts, or too long.
func (c *solution) list(cards []leaver, most int) (accounts []account, ok bool) {
	sizes := make([]int, len(c.piles))
	for pile := range c.piles {
		for _, n := range &c.piles[pile] {
			sizes[pile] += int(n)
		}
	}
	accounts = []account{{weight: 1}}
	limit := c.debt + c.allowance()
	for i := range cards {
		if len(accounts) > most {
			return nil, false
		}
		accounts = c.story.extend(accounts, cards[:i+1], c.piles, sizes)
		c.debt += stepsPerAccount * (len(accounts) + 1)
		if c.debt+len(accounts)*c.story.size() > limit {
			return nil, false
		}
	}
	c.debt += len(accounts) * c.story.size()
	return accounts, true
}

// leavers lists the cards in doubt near enough in order of time for wrong
// accounts to fail early, and each seat's exactly so.
func (s *story) leavers() []leaver {
	var cards []leaver
	for seat, draws := range s {
		for _, d := range draws {
			if !d.isHeld() {
				cards = append(cards, leaver{uint8(seat), d.fate})
			}
		}
	}
	latestPile := func(c leaver) uint8 { return s[c.seat][c.after-1].pile }
	slices.SortStableFunc(cards, func(a, b leaver) int {
		return cmp.Or(cmp.Compare(latestPile(a), latestPile(b)), cmp.Compare(a.after, b.after))
	})
	return cards
}

// extend adds the last of cards to each account, in every way that fits.
func (s *story) extend(accounts []account, cards []leaver, piles []counts, sizes []int) []account {
	card := cards[len(cards)-1]
	var drawn [roomForPiles]int
	for _, d := range s[card.seat][:card.after] {
		drawn[d.pile]++
	}
	var longer []account
	places := make(map[uint64]int, 2*len(accounts))
	for _, a := range accounts {
		var taken [roomForPiles]struct{ all, bySeat, ofKind uint8 }
		for i, pile := range []byte(a.piles) {
			taken[pile].all++
			taken[pile].bySeat += oneIf(cards[i].seat == card.seat)
			taken[pile].ofKind += oneIf(cards[i].kind == card.kind)
		}
		for pile := range piles {
			inHand, copies := drawn[pile]-int(taken[pile].bySeat), int(piles[pile][card.kind])-int(taken[pile].ofKind)
			if inHand <= 0 || copies <= 0 {
				continue
			}
			leaves := a.leaves + scatter[pile][card.kind] + scatter[pile][maxKinds+card.seat]
			place, ok := places[leaves]
			if !ok {
				place, places[leaves] = len(longer), len(longer)
				longer = append(longer, account{piles: a.piles + string(rune(pile)), leaves: leaves})
			}
			longer[place].weight += a.weight * float64(inHand*copies) / float64(sizes[pile]-int(taken[pile].all))
		}
	}
	return longer
}

func oneIf(ok bool) uint8 {
	if ok {
		return 1
	}
	return 0
}

// scatter gives each pair a number of its own that looks random, so that sums of
// them tell multisets apart.
var scatter = func() (numbers [roomForPiles][maxKinds + maxSeats]uint64) {
	rng := dice.New(0)
	for i := range numbers {
		for j := range numbers[i] {
			numbers[i][j] = rng.Uint64()
		}
	}
	return numbers
}()

// appendTold appends the draws of s, seat by seat, with the fates of a whole account.
func (s *story) appendTold(dst []draw, cards []leaver, a account) []draw {
	for seat, draws := range s {
		for _, d := range draws {
			dst = append(dst, draw{d.pile, held})
		}
		told := dst[len(dst)-len(draws):]
		for i, card := range cards {
			if int(card.seat) == seat {
				told[slices.Index(told, draw{a.piles[i], held})].fate = card.fate
			}
		}
	}
	return dst
}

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

// shown is a card in doubt that left a hand.
type shown struct {
	seat uint8
	fate
}

// account says which pile each of the first few shown cards came from.
type account struct {
	piles  string
	weight float64 // with that of all others that leave the same cards in the same places
	leaves uint64  // a hash of those cards and places
}

// list returns a story for each way in which the hidden cards can be shared
// among the piles and the hands, and the weights of a [walk] summed for each. It
// reports false if that takes more than most accounts.
func (s *story) list(piles []counts, most int) (stories []draw, weights []float64, ok bool) {
	cards := s.shownInOrder()
	sizes := make([]int, len(piles))
	for pile := range piles {
		for _, n := range &piles[pile] {
			sizes[pile] += int(n)
		}
	}
	accounts := []account{{weight: 1}}
	for i := range cards {
		if len(accounts) > most {
			return nil, nil, false
		}
		accounts = s.extend(accounts, cards[:i+1], piles, sizes)
	}
	for _, a := range accounts {
		stories, weights = s.appendTold(stories, cards, a), append(weights, a.weight)
	}
	return stories, weights, true
}

// shownInOrder lists the cards in doubt near enough in order of time for wrong
// accounts to fail early, and each seat's exactly so.
func (s *story) shownInOrder() []shown {
	var cards []shown
	for seat, draws := range s {
		for _, d := range draws {
			if !d.isHeld() {
				cards = append(cards, shown{uint8(seat), d.fate})
			}
		}
	}
	latestPile := func(c shown) uint8 { return s[c.seat][c.after-1].pile }
	slices.SortStableFunc(cards, func(a, b shown) int {
		return cmp.Or(cmp.Compare(latestPile(a), latestPile(b)), cmp.Compare(a.after, b.after))
	})
	return cards
}

// extend adds the last of cards to each account, in every way that fits.
func (s *story) extend(accounts []account, cards []shown, piles []counts, sizes []int) []account {
	card := cards[len(cards)-1]
	var drawn [roomForPiles]int
	for _, d := range s[card.seat][:card.after] {
		drawn[d.pile]++
	}
	var longer []account
	places := map[uint64]int{}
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
			leaves := a.leaves + scatter(pile, card.kind) + scatter(pile, maxKinds+card.seat)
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
func scatter(pile int, what uint8) uint64 {
	rng := dice.New(uint64(pile)<<8 | uint64(what))
	return rng.Uint64()
}

// appendTold appends the draws of s, seat by seat, with the fates of a whole account.
func (s *story) appendTold(dst []draw, cards []shown, a account) []draw {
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

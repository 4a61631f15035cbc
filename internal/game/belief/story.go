package belief

import (
	"math"
	"slices"
)

// story lists, for each seat in order of time, the cards that it drew unseen,
// with one account of what became of each. Draws whose fate is certain are left out.
type story [maxSeats][]draw

type draw struct {
	pile uint8 // which one it was drawn from
	fate
}

// fate is a card's leaving the hand, face up, or else held.
type fate struct {
	kind  uint8
	after uint8 // how many of its draws the seat had made by then
}

const heldKind = maxKinds - 1 // no card has it

var held = fate{kind: heldKind, after: math.MaxUint8}

func (f fate) isHeld() bool { return f.kind == heldKind }

func (s *story) clone() story {
	var copied story
	all := make([]draw, 0, s.size())
	for seat, draws := range s {
		all = append(all, draws...)
		copied[seat] = slices.Clip(all[len(all)-len(draws):])
	}
	return copied
}

func (s *story) size() int {
	n := 0
	for _, draws := range s {
		n += len(draws)
	}
	return n
}

// holding returns how many cards of seat's hand are hidden.
func (s *story) holding(seat int) int {
	n := 0
	for _, d := range s[seat] {
		if d.isHeld() {
			n++
		}
	}
	return n
}

// sinceEmpty returns the first of a seat's draws since it last had no hidden
// card. No story lets it hold an earlier one.
func sinceEmpty(draws []draw) int {
	first, allGoneAfter := 0, 0
	for i, d := range draws {
		allGoneAfter = max(allGoneAfter, int(d.after))
		if allGoneAfter == i+1 {
			first = i + 1
		}
	}
	return first
}

// retold returns story number i of a list of stories with the draws of s.
func (s *story) retold(stories []draw, i int) story {
	var told story
	rest := stories[i*s.size():]
	for seat, draws := range s {
		told[seat], rest = rest[:len(draws)], rest[len(draws):]
	}
	return told
}

func (s *story) drewFrom(pile int) bool {
	return slices.ContainsFunc(s[:], func(draws []draw) bool {
		return slices.ContainsFunc(draws, func(d draw) bool { return int(d.pile) == pile })
	})
}

func (s *story) renumberAbove(pile int) {
	for _, draws := range s {
		for i := range draws {
			if int(draws[i].pile) > pile {
				draws[i].pile--
			}
		}
	}
}

// drop removes one of seat's draws, whose fate is no longer in doubt.
func (s *story) drop(seat, at int) {
	s[seat] = slices.Delete(s[seat], at, at+1)
	for i, d := range s[seat] {
		if !d.isHeld() && int(d.after) > at {
			s[seat][i].after--
		}
	}
}

package main

import (
	"errors"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/tree"
)

// node is a tree.Node, kept in memory so that the rules run only once.
type node struct {
	children []node
	odds     float64  // that chance, if it moves above, comes here; else 1
	set      *infoSet // nil at a chance node or an end
	payoff   float64  // at an end, to seat 0; seat 1 gets the opposite
}

// infoSet is the decisions that a seat cannot tell apart.
type infoSet struct {
	seat     int
	strategy []float64 // what this iteration plays
	regrets  []float64
	total    []float64 // the strategies so far, summed
}

// solver finds an equilibrium of a game for two by counterfactual regret minimization.
type solver struct {
	root       node
	sets       map[tree.Key]*infoSet
	nodes      int
	iterations int
	plain      bool // CFR as first published, and not CFR+
}

const maxNodes = 5_000_000

// newSolver reads a whole tree, and calls found at one node of each information set.
func newSolver[S tree.State[S, A, E], A comparable, E heistgames.Event[E]](
	root tree.Node[S, A, E], found func(*infoSet, S),
) (*solver, error) {
	if root.Players() != 2 {
		return nil, errors.New("the solver takes a game of two players")
	}
	s := &solver{sets: map[tree.Key]*infoSet{}}
	var read func(from tree.Node[S, A, E], to *node, depth int) error
	read = func(from tree.Node[S, A, E], to *node, depth int) error {
		s.nodes++
		if s.nodes > maxNodes || depth > 1000 {
			return errors.New("the game is too large: use fewer cards, or a lower maxTurns")
		}
		seat, n := from.ToMove(), from.Len()
		if n == 0 {
			to.payoff = from.State().Score(0) - from.State().Score(1)
		}
		if seat >= 0 && n > 1 {
			key := from.Key(seat)
			if s.sets[key] == nil {
				s.sets[key] = &infoSet{seat, normalized(make([]float64, n)), make([]float64, n), make([]float64, n)}
				found(s.sets[key], from.State())
			}
			to.set = s.sets[key]
		}
		to.children = make([]node, n)
		for i := range n {
			to.children[i].odds = 1
			if seat == tree.Chance {
				to.children[i].odds = from.Odds(i)
			}
			child, err := from.Child(i)
			if err == nil {
				err = read(child, &to.children[i], depth+1)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return s, read(root, &s.root, 0)
}

// normalized scales the positive weights to sum to 1. With none, all are equal.
func normalized(weights []float64) []float64 {
	odds, sum := make([]float64, len(weights)), 0.0
	for _, w := range weights {
		sum += max(w, 0)
	}
	for i, w := range weights {
		odds[i] = 1 / float64(len(weights))
		if sum > 0 {
			odds[i] = max(w, 0) / sum
		}
	}
	return odds
}

// sign turns seat 0's payoff into a seat's own.
var sign = [2]float64{1, -1}

// iterate improves each seat's strategy in turn.
func (s *solver) iterate() {
	s.iterations++
	for seat := range 2 {
		s.train(&s.root, seat, 1, 1)
		for _, set := range s.sets {
			for i := range set.regrets {
				if !s.plain {
					set.regrets[i] = max(set.regrets[i], 0)
				}
			}
			set.strategy = normalized(set.regrets)
		}
	}
}

// train adds to seat's regrets at n and below, and returns n's value to seat.
// own is the odds that seat plays to n, and others that its rival and chance do.
func (s *solver) train(n *node, seat int, own, others float64) float64 {
	value := sign[seat] * n.payoff
	if n.set == nil || n.set.seat != seat {
		for i := range n.children {
			odds := n.children[i].odds
			if n.set != nil {
				odds = n.set.strategy[i]
			}
			value += odds * s.train(&n.children[i], seat, own, others*odds)
		}
		return value
	}
	weight := float64(s.iterations) // CFR+ trusts later strategies more
	if s.plain {
		weight = 1
	}
	for i, odds := range n.set.strategy {
		after := s.train(&n.children[i], seat, own*odds, others)
		value += odds * after
		n.set.regrets[i] += others * after
		n.set.total[i] += weight * own * odds
	}
	for i := range n.set.regrets {
		n.set.regrets[i] -= others * value
	}
	return value
}

// policy gives the odds of each action in every information set.
type policy map[*infoSet][]float64

// average returns the policy that converges to an equilibrium.
func (s *solver) average() policy {
	p := policy{}
	for _, set := range s.sets {
		p[set] = normalized(set.total)
	}
	return p
}

// exploitability returns what the best response to p wins, averaged over the two
// seats. It is 0 only for an equilibrium.
func (s *solver) exploitability(p policy) float64 {
	return (s.bestResponse(p, 0) + s.bestResponse(p, 1)) / 2
}

// bestResponse returns the most that seat can expect against p, seeing only
// what the rules show it.
func (s *solver) bestResponse(p policy, seat int) float64 {
	// Each way into one of seat's sets is a sequence of its own choices, and each
	// choice gathers the payoffs that follow it before seat chooses again.
	type choice struct {
		payoff float64
		next   []*infoSet
	}
	choices := map[*infoSet][]choice{}
	var gather func(n *node, last *choice, others float64)
	gather = func(n *node, last *choice, others float64) {
		last.payoff += others * sign[seat] * n.payoff
		if n.set != nil && n.set.seat == seat && choices[n.set] == nil {
			choices[n.set], last.next = make([]choice, len(n.children)), append(last.next, n.set)
		}
		for i := range n.children {
			switch child := &n.children[i]; {
			case n.set == nil:
				gather(child, last, others*child.odds)
			case n.set.seat == seat:
				gather(child, &choices[n.set][i], others)
			case p[n.set][i] > 0:
				gather(child, last, others*p[n.set][i])
			}
		}
	}
	var worth func(choice) float64
	worth = func(c choice) float64 {
		for _, set := range c.next {
			var values []float64
			for _, option := range choices[set] {
				values = append(values, worth(option))
			}
			c.payoff += slices.Max(values)
		}
		return c.payoff
	}
	var start choice
	gather(&s.root, &start, 1)
	return worth(start)
}

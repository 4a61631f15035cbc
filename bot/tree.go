package bot

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/heistgames/heistgames"
)

const (
	// exploration weighs a move's uncertainty, in units of a typical reward.
	exploration = 1.5
	// judgedExploration does so in units of the range of an evaluator's values.
	judgedExploration = 0.6
	// priorExploration multiplies either, where priors share it out.
	priorExploration = 2

	// maxNodes bounds a tree's memory. A full tree goes on refining its counts.
	maxNodes = 1 << 20

	noNode = -1
)

// node is a move that was a choice, reached by the same choices in any of the
// sampled states. A forced move has no node.
type node[A comparable] struct {
	move[A]
	seat           int8 // who makes it
	child, sibling int32
	visits         int
	offers         int     // visits to its parent in which it was legal
	reward         float64 // to seat, over all visits
}

// tree is one worker's search.
type tree[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	simulation[S, A, E, V]

	seed       uint64
	nodes      []node[A] // the root's moves come first
	rootMoves  []int32
	rootPriors []float64
	sure       int // the root move that begins a sure win, or noNode
	firstTry   int // the root move to begin with, so that brief searches cover them all

	done, budget    int     // simulations
	squares         float64 // the sum of the searcher's squared rewards
	lowest, highest float64 // of its rewards

	path     []int32
	children []int32 // the node of each listed move, or noNode
	priors   []float64
}

func newTree[S heistgames.State[S, A, E, V], A comparable, E, V any](
	root S, found *findings[A], guide Guide[S, A], budget int, seed uint64,
) *tree[S, A, E, V] {
	t := &tree[S, A, E, V]{seed: seed, budget: budget, rootPriors: found.priors, sure: found.sure}
	t.lowest, t.highest = math.Inf(1), math.Inf(-1)
	t.prepare(root, guide)
	t.nodes = append(make([]node[A], 0, len(found.moves)+min(budget, defaultSimulations)), found.moves...)
	for i := range t.nodes {
		t.nodes[i].child = noNode
		t.rootMoves = append(t.rootMoves, int32(i))
	}
	return t
}

func (t *tree[S, A, E, V]) grow(stopped func() bool) error {
	for ; t.done < t.budget && !stopped(); t.done++ {
		err := t.descend()
		if err == nil {
			err = t.finish(stopped)
		}
		if errors.Is(err, errStopped) {
			break
		}
		if err != nil {
			return err
		}
		t.backUp()
	}
	return nil
}

// descend deals the secrets afresh, and follows the tree until it adds a node.
func (t *tree[S, A, E, V]) descend() error {
	width := t.width()
	at := t.pickRootMove(width)

	// The nth visit of every root move meets the same deal, so that they are
	// compared on equal luck.
	err := t.begin(t.seed + uint64(t.nodes[at].visits))
	if err != nil {
		return err
	}
	t.path = t.path[:0]
	if t.nodes[at].throws {
		t.listMoves()
		if !slices.ContainsFunc(t.moves, move[A].isThrows) {
			return errStraySample
		}
	}
	for at != noNode {
		t.path = append(t.path, at)
		err = t.play(t.nodes[at].move)
		if err != nil || t.nodes[at].visits == 0 {
			return err
		}
		choice, err := t.playForced()
		if !choice {
			return err
		}
		at, err = t.pickChild(at, width)
		if err != nil {
			return err
		}
	}
	return nil
}

// width is what a unit of uncertainty is worth. It follows the rewards, which
// are tiny where wins are far off and close together under most evaluators.
func (t *tree[S, A, E, V]) width() float64 {
	const firstGuess = 0.01 // of squares, or of the range, before rewards have differed
	if t.guide.Evaluate != nil {
		return judgedExploration * max(t.highest-t.lowest, firstGuess)
	}
	return exploration * math.Sqrt((t.squares+firstGuess)/float64(t.done+1))
}

func (t *tree[S, A, E, V]) pickRootMove(width float64) int32 {
	for _, i := range t.rootMoves {
		t.nodes[i].offers++
	}
	switch {
	case t.rootPriors != nil:
		return int32(t.mostPromising(t.rootMoves, t.rootPriors, width))
	case t.done < len(t.rootMoves):
		return int32((t.firstTry + t.done) % len(t.rootMoves))
	case t.sure != noNode:
		return int32(t.sure)
	}
	return int32(t.highestBound(t.rootMoves, width))
}

// pickChild returns the node of one of the listed moves, which it adds if it is
// new. It returns noNode if the tree has no room for that.
func (t *tree[S, A, E, V]) pickChild(parent int32, width float64) (int32, error) {
	seat := int8(t.state.ToMove())
	untried := t.findChildren(parent, seat)
	var pick int
	switch {
	case t.guide.Priors != nil:
		priors, err := priorsOf(t.priors, t.guide.Priors, t.state, t.legal, t.moves)
		if err != nil {
			return noNode, err
		}
		t.priors = priors
		pick = t.mostPromising(t.children, priors, width)
	case untried > 0:
		pick = t.nthUntried(t.rng.IntN(untried))
	default:
		pick = t.highestBound(t.children, width)
	}
	if t.children[pick] != noNode || len(t.nodes) >= maxNodes {
		return t.children[pick], nil
	}
	t.nodes = append(t.nodes, node[A]{move: t.moves[pick], seat: seat, child: noNode, sibling: t.nodes[parent].child, offers: 1})
	t.nodes[parent].child = int32(len(t.nodes) - 1)
	return t.nodes[parent].child, nil
}

// findChildren fills t.children, and counts the moves that have no node.
func (t *tree[S, A, E, V]) findChildren(parent int32, seat int8) (untried int) {
	t.children = t.children[:0]
	for _, m := range t.moves {
		i := t.nodes[parent].child
		for i != noNode && (t.nodes[i].move != m || t.nodes[i].seat != seat) {
			i = t.nodes[i].sibling
		}
		if i == noNode {
			untried++
		} else {
			t.nodes[i].offers++
		}
		t.children = append(t.children, i)
	}
	return untried
}

func (t *tree[S, A, E, V]) nthUntried(n int) int {
	pick := slices.Index(t.children, noNode)
	for range n {
		pick += 1 + slices.Index(t.children[pick+1:], noNode)
	}
	return pick
}

// highestBound picks among visited nodes by their upper confidence bounds (UCB1).
func (t *tree[S, A, E, V]) highestBound(nodes []int32, width float64) int {
	best, highest := 0, math.Inf(-1)
	for pick, i := range nodes {
		n := &t.nodes[i]
		visits := float64(n.visits)
		bound := n.reward/visits + width*math.Sqrt(math.Log(float64(n.offers))/visits)
		if bound > highest {
			best, highest = pick, bound
		}
	}
	return best
}

// mostPromising picks by mean reward, plus a share of the exploration that
// follows the prior and falls with each visit (PUCT). An untried move is taken
// to be as good as the mean of the others.
func (t *tree[S, A, E, V]) mostPromising(nodes []int32, priors []float64, width float64) int {
	allVisits, allRewards := 0.0, 0.0
	for _, i := range nodes {
		if i != noNode {
			allVisits += float64(t.nodes[i].visits)
			allRewards += t.nodes[i].reward
		}
	}
	urge := priorExploration * width * math.Sqrt(allVisits+1)
	best, highest := 0, math.Inf(-1)
	for pick, i := range nodes {
		visits, mean := 0.0, allRewards/max(1, allVisits)
		if i != noNode && t.nodes[i].visits > 0 {
			visits = float64(t.nodes[i].visits)
			mean = t.nodes[i].reward / visits
		}
		promise := mean + urge*priors[pick]/(visits+1)
		if priors[pick] > 0 && promise > highest {
			best, highest = pick, promise
		}
	}
	return best
}

// priorsOf asks a guide about the actions, and returns a prior for each of their
// moves. These sum to 1. It may reuse the memory of room.
func priorsOf[S any, A comparable](
	room []float64, ask func(S, []A, []float64) error, s S, legal []A, moves []move[A],
) ([]float64, error) {
	room = append(room[:0], make([]float64, len(moves)+len(legal))...)
	priors, weights := room[:len(moves)], room[len(moves):]
	err := ask(s, legal, weights)
	if err != nil {
		return nil, fmt.Errorf("the guide's Priors: %w", err)
	}
	// The moves are the actions in order, less every throw but the first.
	throws := slices.IndexFunc(moves, move[A].isThrows)
	next, total := 0, 0.0
	for i, weight := range weights {
		total += weight
		switch {
		case weight < 0 || math.IsNaN(weight) || math.IsInf(total, 0):
			return nil, fmt.Errorf("the guide's Priors gave %q a weight of %v; want 0 or more, and a finite sum", fmt.Sprint(legal[i]), weight)
		case next < len(moves) && moves[next].action == legal[i]:
			priors[next] = weight
			next++
		default:
			priors[throws] += weight
		}
	}
	for i := range priors {
		if total == 0 {
			priors[i] = 1 / float64(len(priors))
		} else {
			priors[i] /= total
		}
	}
	return priors, nil
}

// backUp rewards each move of the path for the seat that made it.
func (t *tree[S, A, E, V]) backUp() {
	bonus := t.mobilityBonus()
	for _, i := range t.path {
		n := &t.nodes[i]
		n.visits++
		n.reward += t.rewards[n.seat]
		if int(n.seat) == t.seat {
			n.reward += bonus
		}
	}
	own, bonusSpread := t.rewards[t.seat], t.mobilityWeight/2
	t.squares += own*own + bonusSpread*bonusSpread
	t.lowest, t.highest = min(t.lowest, own), max(t.highest, own)
}

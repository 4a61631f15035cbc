package bot

import (
	"context"
	"math"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
)

const (
	// Who wins after a long run of random actions says little about the move
	// before them. So a playout stops at the horizon, and a win loses half its
	// worth in every halfLife actions.
	horizon  = 80
	halfLife = 50

	// mobilityWeight times the logarithm of how many moves the searcher has on
	// its next turn is added to its reward. Random playouts squander whatever a
	// move has saved, so they cannot tell thrift from waste; this can.
	mobilityWeight = 0.02

	// exploration weighs a move's uncertainty, in units of a typical reward.
	exploration = 1.5

	// maxNodes bounds a tree's memory. A full tree goes on refining its counts.
	maxNodes = 1 << 20

	// noNode ends a list of children. Node 0 is a move of the root, so no child.
	noNode = 0
)

// node is a move, reached by the same moves in any of the sampled states.
type node[A comparable] struct {
	move[A]
	seat           int8 // who makes it
	child, sibling int32
	visits         int
	offers         int     // visits to its parent in which it was legal
	reward         float64 // to seat, over all visits
}

// bound is the node's upper confidence bound.
func (n *node[A]) bound(width float64, offers int) float64 {
	visits := float64(n.visits)
	return n.reward/visits + width*math.Sqrt(math.Log(float64(offers))/visits)
}

// tree is one worker's search.
type tree[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	root          S
	seat, players int
	seed          uint64
	nodes         []node[A] // the root's moves come first
	rootMoves     int
	simulations   int
	squares       float64 // the sum of the searcher's squared rewards
	err           error

	// The simulation under way.
	state    S
	odds     chance[A] // of state
	rng      dice.RNG
	legal    []A
	moves    []move[A]
	path     []int32
	actions  int
	passed   bool // another seat has had to move
	mobility int  // the searcher's moves when it first moved after that, or 0
}

func newTree[S heistgames.State[S, A, E, V], A comparable, E, V any](root S, moves []node[A], simulations int, seed uint64) *tree[S, A, E, V] {
	t := &tree[S, A, E, V]{root: root, seat: root.ToMove(), players: root.Players(), seed: seed, rootMoves: len(moves)}
	t.nodes = append(make([]node[A], 0, len(moves)+min(simulations, defaultSimulations)), moves...)
	for i := range t.nodes {
		t.nodes[i].seat = int8(t.seat)
	}
	t.odds = chanceOf[A](&t.state)
	return t
}

func (t *tree[S, A, E, V]) grow(ctx context.Context, simulations int) {
	for ; t.simulations < simulations && t.err == nil && ctx.Err() == nil; t.simulations++ {
		t.descend()
		t.backUp(t.playOut())
	}
}

// descend deals the secrets afresh, and follows the tree until it adds a node.
func (t *tree[S, A, E, V]) descend() {
	const firstGuess = 0.01 // of squares, before any reward has been seen
	width := exploration * math.Sqrt((t.squares+firstGuess)/float64(t.simulations+1))
	at := t.pickRootMove(width)

	// The nth visit of every root move meets the same deal, so that they are
	// compared on equal luck.
	t.rng = dice.New(t.seed + uint64(t.nodes[at].visits))
	t.state = t.root.Resample(t.seat, &t.rng)
	t.path, t.actions, t.passed, t.mobility = t.path[:0], 0, false, 0
	if t.nodes[at].throws {
		t.listMoves()
	}
	for {
		t.path = append(t.path, at)
		a := t.nodes[at].action
		if t.nodes[at].throws {
			a = luck.Weighted(&t.rng, t.legal, t.odds.Odds)
		}
		t.state, t.err = t.state.Next(a)
		t.actions++
		if t.err != nil || t.nodes[at].visits == 0 {
			return
		}
		seat := t.state.ToMove()
		if seat < 0 {
			return
		}
		if t.listMoves(); t.isNextTurn(seat) {
			t.mobility = len(t.moves)
		}
		if at = t.pickChild(at, int8(seat), width); at == noNode {
			return
		}
	}
}

func (t *tree[S, A, E, V]) listMoves() {
	t.legal = t.state.AppendLegal(t.legal[:0])
	t.moves = appendMoves(t.moves[:0], t.legal, t.odds)
}

// isNextTurn notes that seat is to move, and reports whether that begins the
// searcher's next turn.
func (t *tree[S, A, E, V]) isNextTurn(seat int) bool {
	t.passed = t.passed || seat != t.seat
	return t.passed && seat == t.seat && t.mobility == 0
}

func (t *tree[S, A, E, V]) pickRootMove(width float64) int32 {
	if t.simulations < t.rootMoves {
		return int32(t.simulations)
	}
	best, highest := 0, math.Inf(-1)
	for i := range t.rootMoves {
		if bound := t.nodes[i].bound(width, t.simulations); bound > highest {
			best, highest = i, bound
		}
	}
	return int32(best)
}

// pickChild returns a new node for one of the listed moves that parent has not
// tried, or else the child with the highest bound.
func (t *tree[S, A, E, V]) pickChild(parent int32, seat int8, width float64) int32 {
	best, highest := int32(noNode), math.Inf(-1)
	untried := t.moves[:0]
	for _, m := range t.moves {
		i := t.nodes[parent].child
		for i != noNode && (t.nodes[i].move != m || t.nodes[i].seat != seat) {
			i = t.nodes[i].sibling
		}
		if i == noNode {
			untried = append(untried, m)
			continue
		}
		child := &t.nodes[i]
		child.offers++
		if bound := child.bound(width, child.offers); bound > highest {
			best, highest = i, bound
		}
	}
	if len(untried) == 0 {
		return best
	}
	if len(t.nodes) >= maxNodes {
		return noNode
	}
	m := untried[t.rng.IntN(len(untried))]
	t.nodes = append(t.nodes, node[A]{move: m, seat: seat, sibling: t.nodes[parent].child, offers: 1})
	t.nodes[parent].child = int32(len(t.nodes) - 1)
	return t.nodes[parent].child
}

// playOut plays at random up to the horizon, and returns who has won by then.
// Until the searcher's next turn it goes one action at a time.
func (t *tree[S, A, E, V]) playOut() heistgames.Seats {
	limit := t.actions + horizon
	for t.mobility == 0 && t.actions < limit {
		seat := t.state.ToMove()
		if seat < 0 {
			break
		}
		if t.isNextTurn(seat) {
			t.listMoves()
			t.mobility = len(t.moves)
			break
		}
		t.state, _ = t.state.Playout(&t.rng, 1)
		t.actions++
	}
	end, played := t.state.Playout(&t.rng, limit-t.actions)
	t.actions += played
	return end.Outcome().Winners
}

// backUp rewards each move of the path for the seat that made it. What a winner
// gains, the losers share as a loss, so that they put off defeat.
func (t *tree[S, A, E, V]) backUp(winners heistgames.Seats) {
	var win, loss float64
	if winners != 0 {
		win = math.Exp2(-float64(t.actions) / halfLife)
		loss = -win / float64(max(1, t.players-1))
	}
	rewardOf := func(seat int) float64 {
		if winners.Has(seat) {
			return win
		}
		return loss
	}
	bonus := mobilityWeight * math.Log(float64(max(1, t.mobility)))
	for _, i := range t.path {
		n := &t.nodes[i]
		n.visits++
		n.reward += rewardOf(int(n.seat))
		if int(n.seat) == t.seat {
			n.reward += bonus
		}
	}
	const bonusSpread = mobilityWeight / 2
	t.squares += rewardOf(t.seat)*rewardOf(t.seat) + bonusSpread*bonusSpread
}

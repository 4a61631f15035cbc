package catalog

import (
	"errors"
	"fmt"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/tree"
)

// Node is a [tree.Node] without its type parameters, and as immutable. The
// methods that look at the table see the position of [tree.Node.State]; during
// the deal there is none, and they give nothing.
type Node interface {
	// Players returns the number of seats.
	Players() int
	// ToMove returns the seat that decides, or [tree.Chance], or -1 at the end.
	ToMove() int
	// Len returns the number of children.
	Len() int
	// Name returns the notation of child i's action or option.
	Name(i int) string
	// Odds returns the probability of child i of a chance node.
	Odds(i int) float64
	// Child returns child i.
	Child(i int) (Node, error)
	// Key names all that seat has seen, in order.
	Key(seat int) tree.Key

	// Score returns 1 for a winner and 0 for anyone else.
	Score(seat int) float64
	// AppendFeatures appends the features of seat's view.
	AppendFeatures(dst []float32, seat int) []float32
	// ViewString shows the table as seat sees it.
	ViewString(seat int) string

	sealed() // so that a later release may add methods
}

// Tree returns the root of the game's tree, before anything is dealt. The error
// matches [errors.ErrUnsupported] if the game cannot name its chance.
func (g Game) Tree(config []byte, players int) (Node, error) {
	config, err := g.withPlayers(config, players, true)
	if err != nil {
		return nil, err
	}
	return g.def.tree(config)
}

func (d *definition[C, S, A, E, V]) tree(config []byte) (Node, error) {
	_, takesDealer := any(new(S)).(heistgames.ApplyWithState[S, A, E])
	if d.Deal == nil || !takesDealer {
		return nil, fmt.Errorf("%w: a tree of %s needs Deal in its description, and its state's ApplyWith", errors.ErrUnsupported, d.Name)
	}
	cfg, _, err := d.deal(config, 0)
	if err != nil {
		return nil, err
	}
	deal := func(cfg C, seed uint64, dealer heistgames.Dealer) (treeState[S, A, E, V], []E, error) {
		s, events, err := d.Deal(cfg, seed, dealer)
		return treeState[S, A, E, V]{s}, events, err
	}
	return erasedNode(tree.New(deal, cfg))
}

// treeState meets [tree.State] for an S whose constraint does not promise ApplyWith.
type treeState[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	state S
}

func (p treeState[S, A, E, V]) Players() int            { return p.state.Players() }
func (p treeState[S, A, E, V]) ToMove() int             { return p.state.ToMove() }
func (p treeState[S, A, E, V]) Score(seat int) float64  { return p.state.Score(seat) }
func (p treeState[S, A, E, V]) AppendLegal(dst []A) []A { return p.state.AppendLegal(dst) }

func (p treeState[S, A, E, V]) ApplyWith(a A, dealer heistgames.Dealer) (treeState[S, A, E, V], []E, error) {
	next, events, err := any(p.state).(heistgames.ApplyWithState[S, A, E]).ApplyWith(a, dealer)
	return treeState[S, A, E, V]{next}, events, err
}

func (p treeState[S, A, E, V]) Odds(a A) float64 {
	if thrower, ok := any(p.state).(heistgames.OddsState[A]); ok {
		return thrower.Odds(a)
	}
	return 0
}

type node[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	tree.Node[treeState[S, A, E, V], A, E]
}

func erasedNode[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]](
	typed tree.Node[treeState[S, A, E, V], A, E], err error,
) (Node, error) {
	if err != nil {
		return nil, err
	}
	return node[S, A, E, V]{typed}, nil
}

func (n node[S, A, E, V]) sealed() {}

func (n node[S, A, E, V]) Child(i int) (Node, error) { return erasedNode(n.Node.Child(i)) }

// table returns the position, and reports false during the deal.
func (n node[S, A, E, V]) table() (S, bool) {
	var undealt S
	s := n.State().state
	return s, s != undealt
}

func (n node[S, A, E, V]) Score(seat int) float64 {
	if s, ok := n.table(); ok {
		return s.Score(seat)
	}
	return 0
}

func (n node[S, A, E, V]) AppendFeatures(dst []float32, seat int) []float32 {
	if s, ok := n.table(); ok {
		return s.View(seat).AppendFeatures(dst)
	}
	return dst
}

func (n node[S, A, E, V]) ViewString(seat int) string {
	if s, ok := n.table(); ok {
		return s.View(seat).String()
	}
	return ""
}

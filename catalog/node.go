package catalog

import (
	"errors"
	"fmt"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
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
	// Resample returns a node with the same key for seat, drawn from that seat's
	// [heistgames.Belief]; see [tree.Redeal]. A chance node has none.
	Resample(seat int, rng *dice.RNG) (Node, error)

	// State returns the position. It reports false during the deal.
	State() (State, bool)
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
	deal := func(cfg C, seed uint64, dealer heistgames.Dealer) (*treeState[S, A, E, V], []E, error) {
		s, events, err := d.Deal(cfg, seed, dealer)
		if err != nil {
			return nil, nil, err
		}
		return &treeState[S, A, E, V]{state: s}, events, nil
	}
	return d.variantFor(&cfg).erase(tree.New(deal, cfg))
}

// treeState meets [tree.State] for an S whose constraint does not promise
// ApplyWith. It keeps its past, for beliefs.
type treeState[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V any] struct {
	state S

	before   *treeState[S, A, E, V] // nil after the deal
	seat     int                    // whose action, or whose sample, led here
	action   A
	events   []E
	isSample bool
}

func (p *treeState[S, A, E, V]) Players() int            { return p.state.Players() }
func (p *treeState[S, A, E, V]) ToMove() int             { return p.state.ToMove() }
func (p *treeState[S, A, E, V]) Score(seat int) float64  { return p.state.Score(seat) }
func (p *treeState[S, A, E, V]) AppendLegal(dst []A) []A { return p.state.AppendLegal(dst) }
func (p *treeState[S, A, E, V]) View(seat int) V         { return p.state.View(seat) }

func (p *treeState[S, A, E, V]) ApplyWith(a A, dealer heistgames.Dealer) (*treeState[S, A, E, V], []E, error) {
	next, events, err := any(&p.state).(heistgames.ApplyWithState[S, A, E]).ApplyWith(a, dealer)
	if err != nil {
		return p, nil, err
	}
	return &treeState[S, A, E, V]{state: next, before: p, seat: p.ToMove(), action: a, events: events}, events, nil
}

func (p *treeState[S, A, E, V]) Odds(a A) float64 {
	if thrower, ok := any(&p.state).(heistgames.OddsState[A]); ok {
		return thrower.Odds(a)
	}
	return 0
}

type node[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	tree.Node[*treeState[S, A, E, V], A, E]
	variant *variant[C, S, A, E, V]
}

func (v *variant[C, S, A, E, V]) erase(typed tree.Node[*treeState[S, A, E, V], A, E], err error) (Node, error) {
	if err != nil {
		return nil, err
	}
	return &node[C, S, A, E, V]{typed, v}, nil
}

func (n *node[C, S, A, E, V]) sealed() {}

func (n *node[C, S, A, E, V]) Child(i int) (Node, error) { return n.variant.erase(n.Node.Child(i)) }

// Name looks an action's notation up where it can, which is quicker than spelling it.
func (n *node[C, S, A, E, V]) Name(i int) string {
	a, isAction := n.Action(i)
	if table, err := n.variant.ids(); isAction && err == nil {
		if id, ok := table.ids[a]; ok {
			return table.texts[id]
		}
	}
	return n.Node.Name(i)
}

func (n *node[C, S, A, E, V]) State() (State, bool) {
	if p := n.Node.State(); p != nil {
		return n.variant.hold(p.state), true
	}
	return nil, false
}

func (n *node[C, S, A, E, V]) Score(seat int) float64 {
	if p := n.Node.State(); p != nil {
		return p.Score(seat)
	}
	return 0
}

func (n *node[C, S, A, E, V]) AppendFeatures(dst []float32, seat int) []float32 {
	if s, ok := n.State(); ok {
		return s.AppendFeatures(dst, seat)
	}
	return dst
}

func (n *node[C, S, A, E, V]) ViewString(seat int) string {
	if p := n.Node.State(); p != nil {
		return p.View(seat).String()
	}
	return ""
}

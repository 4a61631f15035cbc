package tree

import (
	"errors"
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// Chance is what [Node.ToMove] returns where chance decides.
const Chance = -2

// ErrNoChild is matched by the error for a child that a node does not have.
var ErrNoChild = errors.New("no such child")

// State is what a tree needs of a game's state S, with its action A and event
// E. The methods are those of [heistgames.State], and ApplyWith.
//
// Every seat sees every action, and learns all else from the events and from
// the draws that name it. A spectator sees nothing that a seat does not.
//
// If S is also a [heistgames.OddsState], its throws of the dice become the
// children of a chance node.
type State[S, A, E any] interface {
	Players() int
	ToMove() int
	Score(seat int) float64
	AppendLegal(dst []A) []A
	heistgames.ApplyWithState[S, A, E]
}

// Node is one history of a game: a decision, a draw or the end. Like a State it
// is an immutable value, so goroutines share it freely. The zero Node is an end.
type Node[S State[S, A, E], A comparable, E heistgames.Event[E]] struct {
	game     *game[S, A, E]
	mover    int
	children int
	options  []heistgames.Option // of a chance node
	seen     memory

	few  [8]A        // a decision's actions, which mostly fit
	many *choices[A] // nil if they do, and none is a throw
	draw pending[A]  // where a dealer was asked

	state S
}

// choices is the actions of a decision, or the throws of a chance node.
type choices[A any] struct {
	actions []A
	throws  []A // what a decision's last child, "roll", leads to
}

// ToMove returns the seat that decides, or [Chance], or -1 at the end.
func (n Node[S, A, E]) ToMove() int {
	if n.game == nil {
		return -1
	}
	return n.mover
}

// Players returns the number of seats.
func (n Node[S, A, E]) Players() int {
	if n.game == nil {
		return 0
	}
	return n.game.players
}

// Len returns the number of children: the legal actions in order, or the
// draw's options. It is 0 only at the end.
//
// Where throws of dice are legal beside other actions, they count as one last
// child named "roll", which is a chance node.
func (n Node[S, A, E]) Len() int { return n.children }

// Name returns the notation of child i's action or option, or "" if there is no
// such child.
func (n Node[S, A, E]) Name(i int) string {
	a, isAction := n.action(i)
	switch {
	case i < 0 || i >= n.children:
		return ""
	case isAction:
		return fmt.Sprint(a)
	case n.mover == Chance:
		return n.options[i].Name
	}
	return roll
}

// Action returns the action that leads to child i. It reports false if no one
// action does, as for the option of a draw.
func (n Node[S, A, E]) Action(i int) (A, bool) { return n.action(i) }

func (n *Node[S, A, E]) action(i int) (a A, ok bool) {
	switch {
	case i < 0 || i >= n.children:
	case n.many == nil && n.mover != Chance:
		return n.few[i], true
	case n.many != nil && i < len(n.many.actions):
		return n.many.actions[i], true
	}
	return a, false
}

// Odds returns the probability of child i of a chance node, and otherwise 0.
func (n Node[S, A, E]) Odds(i int) float64 {
	if i < 0 || i >= len(n.options) {
		return 0
	}
	return n.options[i].Odds
}

// Draw returns what a chance node decides and who will see it. It reports
// false for any other node.
func (n Node[S, A, E]) Draw() (heistgames.Draw, bool) {
	if n.mover != Chance {
		return heistgames.Draw{}, false
	}
	draw := heistgames.Draw{What: n.draw.what, Seat: n.draw.seat, Options: slices.Clone(n.options)}
	for i := range draw.Options {
		draw.Options[i].Name = n.Name(i) // a throw is named only when asked for
	}
	return draw, true
}

// State returns the position at a decision or the end. At a chance node it is
// the position before the action that is under way, and the zero S during the
// deal. What nobody has seen yet, such as the order of a pile, is arbitrary.
func (n Node[S, A, E]) State() S { return n.state }

// Key names all that seat has seen, in order, since the root. A seat out of
// range is a spectator. Two seats never share a key.
func (n Node[S, A, E]) Key(seat int) Key {
	if n.game == nil {
		return Key{}
	}
	return n.seen.key(turns.Viewer(seat, n.game.players))
}

// Child returns child i. The error matches [ErrNoChild] unless i is from 0 to
// Len()-1; any other is the game's own.
func (n Node[S, A, E]) Child(i int) (Node[S, A, E], error) {
	if i < 0 || i >= n.children {
		return Node[S, A, E]{}, fmt.Errorf("%w: child %d of a node with %d", ErrNoChild, i, n.children)
	}
	err := n.descend(i)
	if err != nil {
		return Node[S, A, E]{}, err
	}
	return n, nil
}

package tree

import (
	"errors"
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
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
// If S also has a method Odds(A) float64, the legal actions with odds above 0
// are throws of dice, which become the children of a chance node.
type State[S, A, E any] interface {
	Players() int
	ToMove() int
	Score(seat int) float64
	AppendLegal(dst []A) []A
	ApplyWith(a A, dealer heistgames.Dealer) (S, []E, error)
}

// Node is one history of a game: a decision, a draw or the end. It is small and
// immutable, so goroutines share it freely. The zero Node is an end.
type Node[S State[S, A, E], A comparable, E heistgames.Event[E]] struct {
	at *node[S, A, E]
}

type node[S State[S, A, E], A comparable, E heistgames.Event[E]] struct {
	game  *game[S, A, E]
	state *S
	seen  memory
	mover int

	actions []A         // of a decision, or the throws of a chance node
	throws  []A         // what a decision's last child, "roll", leads to
	draw    *pending[A] // of a chance node that a dealer was asked for
}

// ToMove returns the seat that decides, or [Chance], or -1 at the end.
func (n Node[S, A, E]) ToMove() int {
	if n.at == nil {
		return -1
	}
	return n.at.mover
}

// Players returns the number of seats.
func (n Node[S, A, E]) Players() int {
	if n.at == nil {
		return 0
	}
	return n.at.game.players
}

// Len returns the number of children: the legal actions in order, or the
// draw's options. It is 0 only at the end.
//
// Where throws of dice are legal beside other actions, they count as one last
// child named "roll", which is a chance node.
func (n Node[S, A, E]) Len() int {
	switch {
	case n.at == nil:
		return 0
	case n.at.draw != nil:
		return len(n.at.draw.Options)
	case len(n.at.throws) > 0:
		return len(n.at.actions) + 1
	}
	return len(n.at.actions)
}

func (n Node[S, A, E]) has(i int) bool { return 0 <= i && i < n.Len() }

// Name returns the notation of child i's action or option, or "" if there is no
// such child.
func (n Node[S, A, E]) Name(i int) string {
	switch {
	case !n.has(i):
		return ""
	case n.at.draw != nil:
		return n.at.draw.Options[i].Name
	case i == len(n.at.actions):
		return roll
	}
	return fmt.Sprint(n.at.actions[i])
}

// Action returns the action that leads to child i. It reports false if no one
// action does, as for the option of a draw.
func (n Node[S, A, E]) Action(i int) (A, bool) {
	if !n.has(i) || i >= len(n.at.actions) {
		var none A
		return none, false
	}
	return n.at.actions[i], true
}

// Odds returns the probability of child i of a chance node, and otherwise 0.
func (n Node[S, A, E]) Odds(i int) float64 {
	switch {
	case n.ToMove() != Chance || !n.has(i):
		return 0
	case n.at.draw != nil:
		return n.at.draw.Options[i].Odds
	}
	return any(n.at.state).(thrower[A]).Odds(n.at.actions[i])
}

// Draw returns what a chance node decides and who will see it. It reports
// false for any other node.
func (n Node[S, A, E]) Draw() (heistgames.Draw, bool) {
	if n.ToMove() != Chance {
		return heistgames.Draw{}, false
	}
	draw := heistgames.Draw{What: roll, Seat: heistgames.Spectator}
	if n.at.draw != nil {
		draw.What, draw.Seat = n.at.draw.What, n.at.draw.Seat
	}
	draw.Options = slices.Grow(draw.Options, n.Len())
	for i := range n.Len() {
		draw.Options = append(draw.Options, heistgames.Option{Name: n.Name(i), Odds: n.Odds(i)})
	}
	return draw, true
}

// State returns the position at a decision or the end. At a chance node it is
// the position before the action that is under way, and the zero S during the
// deal. What nobody has seen yet, such as the order of a pile, is arbitrary.
func (n Node[S, A, E]) State() S {
	if n.at == nil {
		var none S
		return none
	}
	return *n.at.state
}

// Key names all that seat has seen, in order, since the root. A seat out of
// range is a spectator. Two seats never share a key.
func (n Node[S, A, E]) Key(seat int) Key {
	if n.at == nil {
		return Key{}
	}
	if seat < 0 || seat >= n.at.game.players {
		seat = heistgames.Spectator
	}
	return n.at.seen.key(seat)
}

// Child returns child i. The error matches [ErrNoChild] unless i is from 0 to
// Len()-1; any other is the game's own.
func (n Node[S, A, E]) Child(i int) (Node[S, A, E], error) {
	if !n.has(i) {
		return Node[S, A, E]{}, fmt.Errorf("%w: child %d of a node with %d", ErrNoChild, i, n.Len())
	}
	return n.at.child(i)
}

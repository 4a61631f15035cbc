package tree

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
)

const roll = "roll"

// thrower is a state that may list throws of dice as actions.
type thrower[A any] interface{ Odds(A) float64 }

// game is what all the nodes of one tree share.
type game[S State[S, A, E], A comparable, E heistgames.Event[E]] struct {
	deal    func(heistgames.Dealer) (S, []E, error)
	players int
	actions layout[A]
	events  layout[E]
}

func newGame[S State[S, A, E], A comparable, E heistgames.Event[E]](players int) *game[S, A, E] {
	return &game[S, A, E]{players: players, actions: layoutOf[A](), events: layoutOf[E]()}
}

// New returns the root of the game that deal sets up, with nothing dealt yet,
// as in New(heist.Deal, cfg). It returns deal's error for a bad config.
func New[S State[S, A, E], A comparable, E heistgames.Event[E], Config any](
	deal func(cfg Config, seed uint64, dealer heistgames.Dealer) (S, []E, error), cfg Config,
) (Node[S, A, E], error) {
	if deal == nil {
		return Node[S, A, E]{}, fmt.Errorf("%w: a tree needs a function that deals", heistgames.ErrInvalidConfig)
	}
	// One whole deal checks the config and counts the seats. Its choices vary, in
	// case the game draws again until it likes the result.
	asked := 0
	dealt, _, err := deal(cfg, 0, func(d heistgames.Draw) (int, error) {
		asked++
		return asked % max(len(d.Options), 1), nil
	})
	if err != nil {
		return Node[S, A, E]{}, err
	}
	g := newGame[S, A, E](dealt.Players())
	g.deal = func(dealer heistgames.Dealer) (S, []E, error) { return deal(cfg, 0, dealer) }
	root := &node[S, A, E]{game: g}
	return root.wrap(root.run(move[A]{dealing: true}))
}

// From returns a root at position s. What any seat has seen in s stays as it
// is, and the rest is left to chance. Each seat starts out knowing its view.
func From[S interface {
	State[S, A, E]
	View(seat int) V
}, A comparable, E heistgames.Event[E], V any](s S) (Node[S, A, E], error) {
	if s.Players() == 0 {
		return Node[S, A, E]{}, fmt.Errorf("%w: the zero State has no tree", heistgames.ErrInvalidState)
	}
	root := &node[S, A, E]{game: newGame[S, A, E](s.Players()), state: s}
	for seat := heistgames.Spectator; seat < s.Players(); seat++ {
		view, err := json.Marshal(s.View(seat))
		if err != nil {
			return Node[S, A, E]{}, fmt.Errorf("%w: the view of seat %d: %w", heistgames.ErrInvalidState, seat, err)
		}
		root.seen.show(seat, digest{}.text(string(view)))
	}
	root.listActions()
	return Node[S, A, E]{root}, nil
}

func (n *node[S, A, E]) wrap(err error) (Node[S, A, E], error) {
	if err != nil {
		return Node[S, A, E]{}, err
	}
	return Node[S, A, E]{n}, nil
}

// move is the deal or an action, with the choices that chance has made in it.
type move[A any] struct {
	dealing bool
	action  A
	choices []int
}

// pending is a move that has stopped at a draw.
type pending[A any] struct {
	heistgames.Draw
	move[A]
}

func (n *node[S, A, E]) child(i int) (Node[S, A, E], error) {
	child := &node[S, A, E]{game: n.game, state: n.state, seen: n.seen}
	switch {
	case n.draw != nil:
		further := n.draw.move
		further.choices = append(slices.Clip(further.choices), i)
		child.seen.show(n.draw.Seat, digest{}.text(n.draw.What).text(n.draw.Options[i].Name))
		return child.wrap(child.run(further))
	case i == len(n.actions):
		child.mover, child.actions = Chance, n.throws
		child.seen.show(heistgames.Spectator, digest{}.text(roll))
		return child.wrap(nil)
	}
	child.seen.show(heistgames.Spectator, n.game.actions.digest(&n.actions[i]))
	return child.wrap(child.run(move[A]{action: n.actions[i]}))
}

var errUnscripted = errors.New("the tree has not chosen this draw yet")

// run makes m from the start, and stops at the first draw past its choices.
func (n *node[S, A, E]) run(m move[A]) error {
	script := m.choices
	dealer := func(d heistgames.Draw) (int, error) {
		if len(script) > 0 {
			choice := script[0]
			script = script[1:]
			return choice, nil
		}
		if n.draw == nil {
			d.Options = slices.Clone(d.Options)
			n.draw = &pending[A]{d, m}
		}
		return 0, errUnscripted
	}

	var after S
	var events []E
	var err error
	if m.dealing {
		after, events, err = n.game.deal(dealer)
	} else {
		after, events, err = n.state.ApplyWith(m.action, dealer)
	}
	if n.draw != nil {
		n.mover = Chance
		return nil
	}
	if err != nil {
		return err
	}
	n.state = after
	for i := range events {
		n.witness(&events[i])
	}
	n.listActions()
	return nil
}

// witness shows each seat its part of an event.
func (n *node[S, A, E]) witness(e *E) {
	blanked := (*e).For(heistgames.Spectator)
	public := n.game.events.digest(&blanked)
	n.seen.show(heistgames.Spectator, public)
	for seat := range n.game.players {
		blanked = (*e).For(seat)
		if own := n.game.events.digest(&blanked); own != public {
			n.seen.show(seat, own)
		}
	}
}

// listActions makes n a decision, the end, or a chance node if the mover can
// only throw dice.
func (n *node[S, A, E]) listActions() {
	n.mover = n.state.ToMove()
	n.actions = n.state.AppendLegal(nil)
	dice, ok := any(&n.state).(thrower[A])
	if !ok {
		return
	}
	n.actions = slices.DeleteFunc(n.actions, func(a A) bool {
		isThrow := dice.Odds(a) > 0
		if isThrow {
			n.throws = append(n.throws, a)
		}
		return isThrow
	})
	if len(n.actions) == 0 && len(n.throws) > 0 {
		n.mover, n.actions, n.throws = Chance, n.throws, nil
	}
}

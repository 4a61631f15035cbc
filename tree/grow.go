package tree

import (
	"errors"
	"slices"

	"github.com/heistgames/heistgames"
)

// move is the deal or an action, with the choices that chance has made in it.
type move[A any] struct {
	dealing bool
	action  A
	choices []int32
}

// pending is a move that has stopped at a draw.
type pending[A any] struct {
	heistgames.Draw
	move[A]
}

// position is a node that has a state of its own, and waiting is one that has
// stopped at a draw. Each holds what its node points to, to save allocations.
type (
	position[S State[S, A, E], A comparable, E heistgames.Event[E]] struct {
		node[S, A, E]
		state S
		room  [8]A // for the actions, if they are few
	}
	waiting[S State[S, A, E], A comparable, E heistgames.Event[E]] struct {
		node[S, A, E]
		pending[A]
	}
)

// worker makes one node at a time. Workers are pooled, since all that is passed
// to a game's methods through a type parameter would otherwise be allocated.
type worker[S State[S, A, E], A comparable, E heistgames.Event[E]] struct {
	*game[S, A, E]
	seen        memory
	ownsSecrets bool // seen.secrets is no longer the parent's

	dealer  heistgames.Dealer // choose, bound once
	script  []int32           // the choices yet to be repeated
	stopped bool              // at asked
	asked   heistgames.Draw

	public, private E
}

func (g *game[S, A, E]) worker(seen memory) *worker[S, A, E] {
	w := g.workers.Get().(*worker[S, A, E])
	w.seen, w.ownsSecrets, w.stopped = seen, false, false
	return w
}

func (w *worker[S, A, E]) release() { w.workers.Put(w) }

func (n *node[S, A, E]) child(i int) (Node[S, A, E], error) {
	w := n.game.worker(n.seen)
	defer w.release()
	switch {
	case n.draw != nil:
		further := n.draw.move
		further.choices = append(append(make([]int32, 0, len(further.choices)+1), further.choices...), int32(i))
		w.show(n.draw.Seat, digest{}.text(n.draw.What).text(n.draw.Options[i].Name))
		return w.run(n.state, further)
	case i == len(n.actions):
		w.show(heistgames.Spectator, digest{}.text(roll))
		return Node[S, A, E]{&node[S, A, E]{game: n.game, state: n.state, seen: w.seen, mover: Chance, actions: n.throws}}, nil
	}
	w.show(heistgames.Spectator, w.actions.digest(&n.actions[i]))
	return w.run(n.state, move[A]{action: n.actions[i]})
}

var errUnscripted = errors.New("the tree has not chosen this draw yet")

// choose is the dealer. It repeats the script, and stops at the first draw past it.
func (w *worker[S, A, E]) choose(d heistgames.Draw) (int, error) {
	if len(w.script) > 0 {
		choice := w.script[0]
		w.script = w.script[1:]
		return int(choice), nil
	}
	if !w.stopped {
		w.asked, w.stopped = d, true
		w.asked.Options = slices.Clone(d.Options)
	}
	return 0, errUnscripted
}

// run makes m from its start, and returns the node at which it stops or ends.
func (w *worker[S, A, E]) run(from *S, m move[A]) (Node[S, A, E], error) {
	var after S
	var events []E
	var err error
	w.script = m.choices
	if m.dealing {
		after, events, err = w.deal(w.dealer)
	} else {
		after, events, err = (*from).ApplyWith(m.action, w.dealer)
	}
	switch {
	case w.stopped:
		n := &waiting[S, A, E]{pending: pending[A]{w.asked, m}}
		n.game, n.state, n.seen, n.mover, n.draw = w.game, from, w.seen, Chance, &n.pending
		return Node[S, A, E]{&n.node}, nil
	case err != nil:
		return Node[S, A, E]{}, err
	}
	for i := range events {
		w.witness(&events[i])
	}
	p := new(position[S, A, E])
	p.state = after
	return w.arrive(p), nil
}

// witness shows each seat its part of an event.
func (w *worker[S, A, E]) witness(e *E) {
	w.public = (*e).For(heistgames.Spectator)
	public := w.events.digest(&w.public)
	w.show(heistgames.Spectator, public)
	if sameBytes(e, &w.public) {
		return // nothing is blanked for anyone
	}
	for seat := range w.players {
		w.private = (*e).For(seat)
		if sameBytes(&w.private, &w.public) {
			continue
		}
		private := w.events.digest(&w.private)
		if private != public {
			w.show(seat, private)
		}
	}
}

// show adds a thing that one seat sees, or all if seat is the spectator.
func (w *worker[S, A, E]) show(seat int, thing digest) {
	if seat < 0 {
		w.seen.public = w.seen.public.then(thing)
		return
	}
	if seat >= w.players {
		return // a game's mistake, which gametest reports
	}
	if !w.ownsSecrets {
		secrets := make([]digest, w.players)
		copy(secrets, w.seen.secrets)
		w.seen.secrets, w.ownsSecrets = secrets, true
	}
	w.seen.secrets[seat] = w.seen.secrets[seat].then(w.seen.public).then(thing) // the public digest says when
}

// arrive makes p a decision, the end, or a chance node if the mover can only
// throw dice.
func (w *worker[S, A, E]) arrive(p *position[S, A, E]) Node[S, A, E] {
	p.game, p.node.state, p.seen, p.mover = w.game, &p.state, w.seen, p.state.ToMove()
	p.actions = p.state.AppendLegal(p.room[:0])
	if w.game.throws {
		p.setThrowsApart()
	}
	return Node[S, A, E]{&p.node}
}

func (n *node[S, A, E]) setThrowsApart() {
	dice := any(n.state).(thrower[A])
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

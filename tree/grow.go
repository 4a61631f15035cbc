package tree

import (
	"errors"
	"slices"

	"github.com/heistgames/heistgames"
)

// pending is the deal or an action, stopped at a draw.
type pending[A any] struct {
	what    string
	seat    int
	script  []int32 // the choices that chance has made so far
	action  A
	dealing bool
}

// descend turns n into its child i.
func (n *Node[S, A, E]) descend(i int) error {
	w := n.game.workers.Get().(*worker[S, A, E])
	defer n.game.workers.Put(w)
	w.ownsSecrets = false

	a, isAction := n.action(i)
	switch {
	case isAction:
		n.draw = pending[A]{action: a}
		w.show(&n.seen, heistgames.Spectator, w.actions.digest(a))
	case n.mover == Chance:
		n.draw.script = append(append(make([]int32, 0, len(n.draw.script)+1), n.draw.script...), int32(i))
		w.show(&n.seen, n.draw.seat, digest{}.text(n.draw.what).text(n.options[i].Name))
	default:
		w.show(&n.seen, heistgames.Spectator, digest{}.text(roll))
		n.awaitThrow(n.many.throws)
		return nil
	}
	return w.run(n)
}

// worker makes one node at a time. Workers are pooled, since all that is lent
// to a game's methods through a type parameter would otherwise be allocated.
type worker[S State[S, A, E], A comparable, E heistgames.Event[E]] struct {
	*game[S, A, E]
	ownsSecrets bool // the node's are no longer its parent's

	dealer  heistgames.Dealer // choose, bound once
	script  []int32           // the choices yet to be repeated
	stopped bool              // at asked
	asked   heistgames.Draw

	actions *hasher[A]
	events  *hasher[E]
	legal   []A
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
		options := make([]heistgames.Option, len(d.Options))
		copy(options, d.Options)
		w.asked, w.stopped = heistgames.Draw{What: d.What, Seat: d.Seat, Options: options}, true
	}
	return 0, errUnscripted
}

// run makes n's pending move from its start, and leaves n where that stops or ends.
func (w *worker[S, A, E]) run(n *Node[S, A, E]) error {
	var after S
	var events []E
	var err error
	w.script, w.stopped = n.draw.script, false
	if n.draw.dealing {
		after, events, err = w.deal(w.dealer)
	} else {
		after, events, err = n.state.ApplyWith(n.draw.action, w.dealer)
	}
	if w.stopped {
		n.mover, n.children, n.options, n.many = Chance, len(w.asked.Options), w.asked.Options, nil
		n.draw.what, n.draw.seat = w.asked.What, w.asked.Seat
		return nil
	}
	if err != nil {
		return err
	}
	for _, e := range events {
		w.witness(&n.seen, e)
	}
	n.state = after
	w.listActions(n)
	return nil
}

// witness shows each seat its part of an event.
func (w *worker[S, A, E]) witness(seen *memory, e E) {
	blanked := e.For(heistgames.Spectator)
	public := w.events.digest(blanked)
	w.show(seen, heistgames.Spectator, public)
	if w.events.same(e, blanked) {
		return // nothing is blanked for anyone
	}
	for seat := range w.players {
		private := w.events.digest(e.For(seat))
		if private != public {
			w.show(seen, seat, private)
		}
	}
}

// show adds a thing that one seat sees, or all if seat is the spectator.
func (w *worker[S, A, E]) show(seen *memory, seat int, thing digest) {
	if seat < 0 {
		seen.public = seen.public.then(thing)
		return
	}
	if seat >= w.players {
		return // a game's mistake, which gametest reports
	}
	if !w.ownsSecrets {
		secrets := make([]digest, w.players)
		copy(secrets, seen.secrets)
		seen.secrets, w.ownsSecrets = secrets, true
	}
	seen.secrets[seat] = seen.secrets[seat].then(seen.public).then(thing) // the public digest says when
}

// listActions makes n a decision, the end, or a chance node if the mover can
// only throw dice.
func (w *worker[S, A, E]) listActions(n *Node[S, A, E]) {
	w.legal = n.state.AppendLegal(w.legal[:0])
	n.mover, n.children, n.options, n.many = n.state.ToMove(), len(w.legal), nil, nil
	actions, throws := w.legal, []A(nil)
	if w.throws {
		actions, throws = setThrowsApart(any(n.state).(heistgames.OddsState[A]), w.legal)
	}
	switch {
	case throws == nil && len(actions) <= len(n.few):
		copy(n.few[:], actions)
	case throws == nil:
		n.many = &choices[A]{actions: slices.Clone(actions)}
	case len(actions) == 0:
		n.awaitThrow(throws)
	default:
		n.many, n.children = &choices[A]{slices.Clone(actions), throws}, len(actions)+1
	}
}

func setThrowsApart[A any](dice heistgames.OddsState[A], legal []A) (others, throws []A) {
	others = slices.DeleteFunc(legal, func(a A) bool {
		isThrow := dice.Odds(a) > 0
		if isThrow {
			throws = append(throws, a)
		}
		return isThrow
	})
	return others, throws
}

// awaitThrow makes n the chance node among throws.
func (n *Node[S, A, E]) awaitThrow(throws []A) {
	n.mover, n.children, n.many = Chance, len(throws), &choices[A]{actions: throws}
	n.draw, n.options = pending[A]{what: roll, seat: heistgames.Spectator}, make([]heistgames.Option, len(throws))
	dice := any(n.state).(heistgames.OddsState[A])
	for i, a := range throws {
		n.options[i].Odds = dice.Odds(a)
	}
}

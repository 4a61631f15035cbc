package tree

import (
	"encoding/json"
	"fmt"
	"reflect"
	"sync"

	"github.com/heistgames/heistgames"
)

const roll = "roll"

// game is what all the nodes of one tree share.
type game[S State[S, A, E], A comparable, E heistgames.Event[E]] struct {
	deal    func(heistgames.Dealer) (S, []E, error)
	players int
	throws  bool      // the state has Odds
	workers sync.Pool // of *worker
}

func newGame[S State[S, A, E], A comparable, E heistgames.Event[E]](players int) *game[S, A, E] {
	g := &game[S, A, E]{players: players}
	_, g.throws = any(*new(S)).(heistgames.OddsState[A])
	g.workers.New = func() any { return g.newWorker() }
	return g
}

func (g *game[S, A, E]) newWorker() *worker[S, A, E] {
	w := &worker[S, A, E]{game: g, actions: newHasher[A](), events: newHasher[E]()}
	w.dealer = w.choose
	return w
}

// New returns the root of the game that deal sets up, with nothing dealt yet,
// as in New(heist.Deal, cfg). It returns deal's error for a bad config.
func New[S State[S, A, E], A comparable, E heistgames.Event[E], Config any](
	deal func(cfg Config, seed uint64, dealer heistgames.Dealer) (S, []E, error), cfg Config,
) (Node[S, A, E], error) {
	if deal == nil {
		return Node[S, A, E]{}, fmt.Errorf("%w: a tree needs a function that deals", heistgames.ErrInvalidConfig)
	}
	unshare(reflect.ValueOf(&cfg).Elem()) // the caller may change its own, and this one is dealt from again and again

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
	root := Node[S, A, E]{game: g, draw: pending[A]{dealing: true}}
	err = g.newWorker().run(&root)
	if err != nil {
		return Node[S, A, E]{}, err
	}
	return root, nil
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
	root := Node[S, A, E]{game: newGame[S, A, E](s.Players()), state: s}
	w := root.game.newWorker()
	for seat := heistgames.Spectator; seat < s.Players(); seat++ {
		err := w.showView(&root.seen, seat, s.View(seat))
		if err != nil {
			return Node[S, A, E]{}, err
		}
	}
	w.listActions(&root)
	return root, nil
}

// Redeal returns the decision or end n with position s in place of its own, for
// a search over information sets. s must be one that seat cannot tell from n's,
// such as a belief's sample. Seat keeps its key. Each other seat remembers what
// was public, and of its secrets only its view of s.
func Redeal[S interface {
	State[S, A, E]
	View(seat int) V
}, A comparable, E heistgames.Event[E], V any](n Node[S, A, E], seat int, s S) (Node[S, A, E], error) {
	if n.game == nil || n.mover == Chance || s.Players() != n.Players() || s.ToMove() != n.mover {
		return Node[S, A, E]{}, fmt.Errorf("%w: want a decision or an end, and a position with the same seats and mover", heistgames.ErrInvalidState)
	}
	w := n.game.workers.Get().(*worker[S, A, E])
	defer n.game.workers.Put(w)
	secrets := make([]digest, n.game.players)
	copy(secrets, n.seen.secrets)
	n.state, n.seen.secrets, w.ownsSecrets = s, secrets, true
	for other := range secrets {
		if other == seat {
			continue
		}
		secrets[other] = digest{}
		err := w.showView(&n.seen, other, s.View(other))
		if err != nil {
			return Node[S, A, E]{}, err
		}
	}
	w.listActions(&n)
	return n, nil
}

func (w *worker[S, A, E]) showView(seen *memory, seat int, view any) error {
	text, err := json.Marshal(view)
	if err != nil {
		return fmt.Errorf("%w: the view of seat %d: %w", heistgames.ErrInvalidState, seat, err)
	}
	w.show(seen, seat, digest{}.text(string(text)))
	return nil
}

// unshare replaces the slices and maps in v's exported fields with copies.
func unshare(v reflect.Value) {
	switch {
	case !v.CanSet():
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			unshare(v.Field(i))
		}
	case v.Kind() == reflect.Slice && !v.IsNil():
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
	case v.Kind() == reflect.Map && !v.IsNil():
		copied := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			copied.SetMapIndex(key, value)
		}
		v.Set(copied)
	}
}

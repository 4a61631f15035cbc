package driver

import (
	"context"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// Nobody is the [Table.Busy] of a table at which no agent is at work.
const Nobody = -1

// The sizes of a tournament.
const (
	// MaxWorkers is the most games that it plays at once.
	MaxWorkers = 1024
	// GamesAhead is how many games each worker may finish while an earlier one
	// is still being played. It bounds the memory.
	GamesAhead = 64
)

// Table plays one game after another, and keeps its agents up to date.
type Table[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	// NewMatch is [NewMatch]. It is called only if an agent remembers.
	NewMatch func(S) Match[A, E, V]

	State S
	// Busy is the seat whose agent is at work, or has just failed or panicked.
	Busy int

	at      inPlace[S, A] // &State; nil if S is itself a pointer, or before the start
	players []Player[S, A, E, V]
	match   Match[A, E, V] // nil unless an agent remembers
}

// inPlace asks a state where it lies. A call on an S would copy it several times.
type inPlace[S, A any] interface {
	ToMove() int
	Next(a A) (S, error)
}

// ToMove returns the seat that decides now, or -1.
func (t *Table[S, A, E, V]) ToMove() int {
	if t.at == nil {
		return t.State.ToMove()
	}
	return t.at.ToMove()
}

// NewMatch returns a match that starts from s.
func NewMatch[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V any](s S) Match[A, E, V] {
	return heistgames.NewMatch(s)
}

// Start begins a game from s, with a fresh agent in each seat. With a nil
// enter, it has no agents.
func (t *Table[S, A, E, V]) Start(s S, enter func(seat int) Agent[A, E, V]) error {
	t.End(context.Background())
	t.State, t.Busy = s, Nobody
	t.at, _ = any(&t.State).(inPlace[S, A])
	if enter == nil {
		return nil
	}
	for seat := range s.Players() {
		if seat == len(t.players) {
			t.players = append(t.players, Player[S, A, E, V]{})
		}
		t.Busy = seat
		err := t.players[seat].Sit(seat, enter(seat))
		if err != nil {
			return err
		}
		if t.players[seat].remembers && t.match == nil {
			t.match = t.NewMatch(s)
		}
	}
	t.players, t.Busy = t.players[:s.Players()], Nobody
	return t.tell()
}

// Ask is [Player.Ask] for the mover.
func (t *Table[S, A, E, V]) Ask(ctx context.Context, rng, throws *dice.RNG) (A, error) {
	t.Busy = t.ToMove()
	a, err := t.players[t.Busy].Ask(ctx, &t.State, rng, throws)
	if err == nil {
		t.Busy = Nobody
	}
	return a, err
}

// Play takes an action, and tells the agents that remember.
func (t *Table[S, A, E, V]) Play(a A) (err error) {
	t.Busy = Nobody
	if t.at != nil {
		t.State, err = t.at.Next(a)
	} else {
		t.State, err = t.State.Next(a)
	}
	if err != nil || t.match == nil {
		return err
	}
	_ = t.match.Apply(a) // accepted once, so accepted again
	return t.tell()
}

// End is [Player.End] for every seat, once for each game.
func (t *Table[S, A, E, V]) End(ctx context.Context) {
	if t.match == nil {
		return
	}
	t.match = nil
	for seat := range t.players {
		t.players[seat].End(ctx)
	}
}

func (t *Table[S, A, E, V]) tell() error {
	if t.match == nil {
		return nil
	}
	for seat := range t.players {
		t.Busy = seat
		err := t.players[seat].CatchUp(context.Background(), t.match, t.match.Index())
		if err != nil {
			return err
		}
	}
	t.Busy = Nobody
	return nil
}

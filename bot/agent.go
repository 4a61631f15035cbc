package bot

import (
	"context"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/driver"
)

// Agent is a player with memory, made for one seat of one game. Its methods
// are never called at the same time.
type Agent[A, E, V any] interface {
	// Observe is given each of the seat's entries, in order, undos included.
	// The agent may keep the entry.
	Observe(entry heistgames.Entry[A, E, V]) error
	// Act chooses as a [Bot] does. The view and the list are those of the
	// latest entry. It may be asked again, and its choice need not be played.
	Act(ctx context.Context, view V, legal []A, rng *dice.RNG) (A, error)
}

// Entrant makes a fresh [Agent] for a seat. It may be called from several
// goroutines.
type Entrant[A, E, V any] func(seat int) Agent[A, E, V]

// Enter adapts a bot, which remembers nothing, as in Enter[heist.Event](b).
func Enter[E, V, A any](b Bot[V, A]) Entrant[A, E, V] {
	if b == nil {
		return nil
	}
	return func(int) Agent[A, E, V] { return driver.Forgetful[A, E, V](b) }
}

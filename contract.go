package heistgames

import "github.com/heistgames/heistgames/dice"

// Spectator is the seat of someone who watches. Any other seat that is out of
// range sees the same.
const Spectator = -1

// State is the constraint that a game's state S meets, with its action A,
// event E and view V. Go infers all four from a value of S.
//
// A state is immutable: a copy is a clone, and goroutines share it freely.
// The zero state is over. S and A also marshal to and from JSON and text.
type State[S any, A comparable, E, V any] interface {
	comparable

	// Players returns the number of seats.
	Players() int
	// ToMove returns the seat that decides now, or -1 once the game is over.
	ToMove() int
	// Over reports whether the game has ended.
	Over() bool
	// Outcome returns who won and why, or the zero Outcome until the end.
	Outcome() Outcome
	// Score returns 1 for a winner and 0 for anyone else.
	Score(seat int) float64

	// Legal lists the mover's actions. It is empty only when the game is over.
	Legal() []A
	// AppendLegal appends what Legal lists to dst.
	AppendLegal(dst []A) []A
	// Apply returns the state after a, and what happened. If it refuses a, it
	// returns the state unchanged and an error that gives the rule.
	Apply(a A) (S, []E, error)
	// Next is Apply without the events.
	Next(a A) (S, error)
	// Playout plays up to limit uniformly random actions, and says how many.
	Playout(rng *dice.RNG, limit int) (S, int)

	// View returns what seat may know.
	View(seat int) V
	// Resample deals again all that seat's view omits.
	Resample(seat int, rng *dice.RNG) S

	// Equal reports whether two states have the same content.
	Equal(t S) bool
	// String shows the table as a spectator sees it.
	String() string
}

// Event is the constraint that a game's event E meets.
type Event[E any] interface {
	// For returns the event with what seat may not see blanked.
	For(seat int) E
	// String returns a sentence for a game log.
	String() string
}

// View is the constraint that the view of a game with state S meets.
type View[S any] interface {
	// Sample returns a random state that has this view.
	Sample(rng *dice.RNG) (S, error)
	// AppendFeatures appends a vector whose length is fixed for a config.
	AppendFeatures(dst []float32) []float32
	// String shows the table as the view's seat sees it.
	String() string
}

package heistgames

// Draw is one thing that chance is about to decide.
type Draw struct {
	What string // "card", "code", "gate", "tool", "trap", "secret" or "roll"
	Seat int    // who alone will see it, or Spectator if all do

	// Options are distinct, in an order that owes nothing to the shuffle. They
	// are lent for the call: a dealer neither changes nor keeps the slice.
	Options []Option
}

// Option is one way in which a [Draw] can fall.
type Option struct {
	Name string  // its notation
	Odds float64 // those of a draw sum to 1
}

// Dealer decides chance for a game's Deal and ApplyWith, by returning an index
// into the draw's options. It is asked at the moment a thing is first seen by
// anyone, even if there is only one option, and never for a shuffle. Its error
// comes back with the state unchanged.
type Dealer func(Draw) (choice int, err error)

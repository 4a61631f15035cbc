package bot

// chance is met by a state that lists the throws of its dice as actions, as
// Break the Safe does under ManualDice. A player decides whether to throw, and
// never what comes up.
type chance[A any] interface {
	// Odds returns the probability of a throw, and 0 for any other action.
	Odds(a A) float64
}

// chanceOf returns the odds of whatever state *s holds at the time of asking,
// or nil if the game has none.
func chanceOf[A, S any](s *S) chance[A] {
	c, _ := any(s).(chance[A])
	return c
}

func isThrow[A any](c chance[A], a A) bool { return c != nil && c.Odds(a) > 0 }

// move is one choice: an action, or all the throws of the dice taken as one.
type move[A comparable] struct {
	action A // for throws, the first of them
	throws bool
}

func appendMoves[A comparable](dst []move[A], legal []A, c chance[A]) []move[A] {
	thrown := false
	for _, a := range legal {
		throws := isThrow(c, a)
		if !throws || !thrown {
			dst = append(dst, move[A]{a, throws})
		}
		thrown = thrown || throws
	}
	return dst
}

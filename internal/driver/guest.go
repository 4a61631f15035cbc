package driver

import (
	"context"
	"fmt"
	"strings"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// Guest stands in one seat of one game for a player that is not written in Go.
// M is catalog.Match. Unlike an agent, a guest is given the whole match, and so
// only this module may make one: it must pass on only what its seat sees.
type Guest[M any] interface {
	// Act returns the notation of its answer to an entry.
	Act(ctx context.Context, m M, index int, rng *dice.RNG) (string, error)
	// End says that the game is over, or has been stopped. An undo may follow.
	End(ctx context.Context, m M)
}

// Follower is an agent that holds a [Guest]. It is given the match, and no entries.
type Follower[A, E, V any] interface {
	Follow(m Match[A, E, V], index int)
	End(ctx context.Context)
}

// GuestHook is set by package catalog, for [WithGuest]. It keeps guests out of
// that package's API.
var GuestHook any

// WithGuest is catalog.WithBot for a guest. G is catalog.Game.
func WithGuest[G, M any](game G, name string, enter func(seat int) Guest[M]) (G, error) {
	return GuestHook.(func(G, string, func(int) Guest[M]) (G, error))(game, name, enter)
}

// CheckGuestName takes only names that are harmless wherever they are shown.
func CheckGuestName(name string) error {
	const marks = "-_."
	others := strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789"+marks)
	if name == "" || len(name) > 40 || others != "" || name != strings.Trim(name, marks) {
		return fmt.Errorf(`the bot %s wants a name of up to 40 small letters and digits, with "-", "_" or "." between`, notation.Quote(name))
	}
	return nil
}

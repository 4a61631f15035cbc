package gametest

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// Steered generates games that a bot plays in every seat, but for a few stray
// actions, as in
//
//	Steered(timebreaker.New, cfg, timebot.New(), 0)
//
// They get to the late rules that random play seldom does. Nearly all run to
// the end, or to limit actions; a limit below 1 is 10,000. Any bot.Bot will do,
// if it draws only on the generator that it is given.
//
// Let the property look at every state of the trace. A failure then shrinks to
// a game that needs every action, which may no longer be the bot's way to play.
func Steered[C any, S heistgames.State[S, A, E, V], A comparable, E, V any](
	newGame func(C, uint64) (S, error), cfg C, bot func(context.Context, V, []A, *dice.RNG) (A, error), limit int,
) *rapid.Generator[Trace[S, A]] {
	limit = cmp.Or(max(limit, 0), defaultLimit)
	return games(newGame, cfg, limit, func(t *rapid.T, trace *Trace[S, A], length int, rng *dice.RNG) {
		extend(t, trace, length, func(legal []A) A {
			if rng.IntN(10+len(trace.Actions)) == 0 { // strays thin out as the game goes on
				return legal[rng.IntN(len(legal))]
			}
			s := trace.State()
			a, err := bot(t.Context(), s.View(s.ToMove()), slices.Clone(legal), rng)
			switch {
			case err != nil:
				t.Fatalf("gametest: after %v the bot fails: %v", trace, err)
			case !slices.Contains(legal, a):
				t.Fatalf("gametest: after %v the bot chooses %q, which is not listed", trace, fmt.Sprint(a))
			}
			return a
		})
	})
}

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
// a game that stops at the first state that fails, with few strays or none.
func Steered[C any, S heistgames.State[S, A, E, V], A comparable, E, V any](
	newGame func(C, uint64) (S, error), cfg C, bot func(context.Context, V, []A, *dice.RNG) (A, error), limit int,
) *rapid.Generator[Trace[S, A]] {
	limit = cmp.Or(max(limit, 0), defaultLimit)
	// rapid favours small numbers. The greatest of many is large, and still shrinks to any length.
	lengths := rapid.SliceOfN(rapid.IntRange(0, limit), 16, 16)
	strays := rapid.MapOf(rapid.IntRange(0, 255), rapid.Uint16()) // from the index of an action to its pick
	return rapid.Custom(func(t *rapid.T) Trace[S, A] {
		trace := start(t, newGame, cfg)
		length := slices.Max(lengths.Draw(t, "lengths"))
		picks := strays.Draw(t, "strays")
		rng := dice.New(^trace.Seed)
		extend(t, &trace, length, func(legal []A) A {
			pick, stray := picks[len(trace.Actions)]
			if stray {
				return legal[int(pick)%len(legal)]
			}
			s := trace.State()
			a, err := bot(t.Context(), s.View(s.ToMove()), slices.Clone(legal), &rng)
			switch {
			case err != nil:
				t.Fatalf("gametest: after %v the bot fails: %v", trace, err)
			case !slices.Contains(legal, a):
				t.Fatalf("gametest: after %v the bot chooses %q, which is not listed", trace, fmt.Sprint(a))
			}
			return a
		})
		return trace
	})
}

package timebot

import (
	"github.com/heistgames/heistgames/dice"
	tb "github.com/heistgames/heistgames/timebreaker"
)

// ForcedWin is the players' own search, with its shortcuts.
func ForcedWin(s tb.State, rng *dice.RNG) (tb.Action, bool) {
	q := &question{View: s.View(s.ToMove()), Sample: s, Legal: s.Legal(), RNG: rng}
	return (&decision{question: q, game: gameOf(&q.View)}).forcedWin()
}

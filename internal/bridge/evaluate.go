package bridge

import (
	"context"

	"github.com/heistgames/heistgames/bot"
)

// evaluate gives the worth of each legal action: from the mover's view of a
// state, or from its belief about a match.
func evaluate(b *Bridge, r *request) (any, error) {
	ctx, opts := context.Background(), bot.EvaluateOptions{Deals: r.Deals}
	if m, err := Get[*match](b, r.On); err == nil {
		return m.Evaluate(ctx, m.index(r), r.Bot, r.rng(), opts)
	}
	s, err := Get[*State](b, r.On)
	if err != nil {
		return nil, err
	}
	return s.Evaluate(ctx, r.Bot, r.rng(), opts)
}

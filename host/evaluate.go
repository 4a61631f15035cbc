package host

import (
	"context"
	"errors"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
)

// An evaluation times a few deals, and then plays as many as fit in its time.
const (
	trialDeals   = 20
	mostDeals    = 300
	evaluateTime = 400 * time.Millisecond
)

// Evaluate returns what an action is worth to the mover after entry at, by what
// that seat knew. The seat must be one of the link's. It plays as many deals as
// fit in about half a second, and gives [ErrNotNow] if a few take over 2 s.
func (l Link) Evaluate(ctx context.Context, deal, at int, action string) (worth bot.Worth[string], err error) {
	s, g, err := l.snapshotOf(deal)
	if err != nil {
		return worth, err
	}
	state, ok := s.deal.match.StateAt(at)
	if !ok {
		return worth, refuse(ErrNotFound, "the table has no entry %d of deal %d", at, deal)
	}
	if !g.holds(state.ToMove()) {
		return worth, heistgames.ErrNotYourTurn
	}
	ctx, cancel := context.WithTimeoutCause(ctx, maxThinking, refuse(ErrNotNow, "the chance takes over %v to work out", maxThinking))
	defer cancel()
	evaluate := func(deals int) ([]bot.Worth[string], error) {
		return s.deal.match.Evaluate(ctx, at, "", nil, bot.EvaluateOptions{Deals: deals, Workers: 1}, action)
	}
	start := time.Now()
	worths, err := evaluate(trialDeals)
	if errors.Is(err, context.DeadlineExceeded) {
		return worth, context.Cause(ctx)
	}
	if err != nil {
		return worth, err
	}
	deals := min(mostDeals, int(trialDeals*evaluateTime/max(time.Since(start), time.Millisecond)))
	if deals > trialDeals {
		if closer, err := evaluate(deals); err == nil { // or else the trial stands
			worths = closer
		}
	}
	return worths[0], nil
}

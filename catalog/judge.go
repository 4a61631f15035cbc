package catalog

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
)

const (
	// A mistake loses at least leastLoss, and sureErrors times the standard error
	// of that loss. One of suspectErrors is worth a closer look.
	leastLoss     = 0.05
	sureErrors    = 2.5
	suspectErrors = 1.2

	pilotDeals = 4 // show how long a game from here is

	// The playouts of one decision, whatever its budget would buy.
	fewestPlayouts = 96
	mostPlayouts   = 2000
)

// judge weighs one decision. It has only the mover's samples, and so no hindsight.
type judge[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	sample  func(*dice.RNG) (S, error)
	player  bot.Bot[V, A]
	rng     dice.RNG
	workers int
	budget  int // of the player's choices, so that short games get more playouts
	effort  int

	playouts int // what the budget buys, times the effort
}

// verdict has the same action twice, unless the one played was a mistake.
type verdict[A any] struct{ played, best bot.Worth[A] }

// weigh looks for the strongest rival of the action played, and compares the two.
// The best of many is partly the luckiest, so each step has fresh deals, and only
// the last one can find a mistake.
func (j *judge[S, A, E, V]) weigh(ctx context.Context, played A, others []A) (verdict[A], error) {
	_, err := j.evaluate(ctx, pilotDeals, played)
	if err != nil {
		return verdict[A]{}, err
	}
	alone, err := j.evaluate(ctx, j.playouts/5, played)
	if err != nil {
		return verdict[A]{}, err
	}
	if alone[0].Chance > 1-leastLoss {
		return verdict[A]{alone[0], alone[0]}, nil
	}
	rival, err := j.strongest(ctx, others)
	if err != nil {
		return verdict[A]{}, err
	}
	pair, err := j.evaluate(ctx, j.playouts/5, played, rival)
	if err != nil {
		return verdict[A]{}, err
	}
	if !loses(pair[0], suspectErrors) {
		both := bot.Worth[A]{Action: played, Chance: (alone[0].Chance + pair[0].Chance) / 2, Error: math.Hypot(alone[0].Error, pair[0].Error) / 2}
		return verdict[A]{both, both}, nil
	}
	pair, err = j.evaluate(ctx, j.playouts, played, rival)
	if err != nil {
		return verdict[A]{}, err
	}
	if !loses(pair[0], sureErrors) {
		pair[0].LossError = 0
		return verdict[A]{pair[0], pair[0]}, nil
	}
	return verdict[A]{pair[0], pair[1]}, nil
}

func loses[A any](w bot.Worth[A], errors float64) bool {
	return w.Loss >= max(leastLoss, errors*w.LossError)
}

// evaluate also learns how many playouts of this length the budget buys.
func (j *judge[S, A, E, V]) evaluate(ctx context.Context, deals int, actions ...A) ([]bot.Worth[A], error) {
	var choices atomic.Int64
	counting := func(ctx context.Context, view V, legal []A, rng *dice.RNG) (A, error) {
		choices.Add(1)
		return j.player(ctx, view, legal, rng)
	}
	worths, err := bot.Evaluate(ctx, j.sample, actions, counting, &j.rng, bot.EvaluateOptions{Deals: deals, Workers: j.workers})
	length := max(1, float64(choices.Load())/float64(deals*len(actions)))
	j.playouts = j.effort * int(min(max(float64(j.budget)/length, fewestPlayouts), mostPlayouts))
	return worths, err
}

// strongest shares two fifths of the playouts among rounds, and drops the worse
// half of the actions after each. A few playouts can miss a good action, so the
// player's own choice wins ties and stays until the last round.
func (j *judge[S, A, E, V]) strongest(ctx context.Context, actions []A) (none A, err error) {
	s, err := j.sample(&j.rng)
	if err != nil {
		return none, err
	}
	favourite, err := j.player(ctx, s.View(s.ToMove()), s.Legal(), &j.rng)
	if err != nil {
		return none, err
	}
	wins, rounds := map[A]float64{}, bits.Len(uint(len(actions)-1))
	for len(actions) > 1 {
		deals := max(2, 2*j.playouts/5/rounds/len(actions))
		worths, err := j.evaluate(ctx, deals, actions...)
		if err != nil {
			return none, err
		}
		for _, w := range worths {
			wins[w.Action] += math.Round(w.Chance * float64(deals))
		}
		wins[favourite] += 1 / float64(1+rounds) // less than one win in all
		slices.SortStableFunc(actions, func(a, b A) int { return cmp.Compare(wins[b], wins[a]) })
		kept := (len(actions) + 1) / 2
		if kept > 1 && slices.Contains(actions[kept:], favourite) {
			actions[kept-1] = favourite
		}
		actions = actions[:kept]
	}
	return actions[0], nil
}

package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/luck"
)

const (
	defaultDeals         = 200
	mostDeals            = 1_000_000
	defaultPlayoutLength = 10_000
)

// EvaluateOptions sizes an evaluation. A zero field gives its default.
type EvaluateOptions struct {
	// Deals is how many games are played out from each action, up to 1,000,000;
	// by default 200. Four times as many halve the errors.
	Deals int
	// MaxActions stops a game, which then counts as not won; by default 10,000.
	MaxActions int
	// Workers is how many deals are played at once, up to 1,024; by default one
	// for each core. The result is the same for any number.
	Workers int
}

// Worth is what an action is worth to the seat that takes it. Each error is a
// standard error: the truth lies within two of them about 19 times in 20.
type Worth[A any] struct {
	Action A `json:"action"` // the one that was played out
	// Chance is the share of the deals that the seat won, alone or with its team.
	Chance float64 `json:"chance"`
	Error  float64 `json:"error"` // the standard error of Chance
	// Loss is how far Chance lies below that of the best action. The two met the
	// same deals, so LossError is often less than their own errors suggest. The
	// best of many is partly the luckiest: to be sure of a loss, evaluate just
	// those two actions again.
	Loss      float64 `json:"loss"`
	LossError float64 `json:"lossError"` // the standard error of Loss
}

// Evaluate returns the worth of each action of legal, which may be any part of
// the mover's list. It plays every one out on the same deals, with player in all
// the seats:
//
//	bot.Evaluate(ctx, view.Sample, legal, heistbot.New(), &rng, bot.EvaluateOptions{})
//
// The deals come from sample, which is the Sample method of the mover's view or
// belief, so the result owes nothing to what the mover cannot know. It draws only
// on rng. The player is called from several goroutines, and not for forced moves.
//
// Where throws of the dice are actions, each has the worth of deciding to throw.
// If ctx ends, Evaluate returns its error.
func Evaluate[S heistgames.State[S, A, E, V], A comparable, E, V any](
	ctx context.Context, sample func(*dice.RNG) (S, error), legal []A, player Bot[V, A], rng *dice.RNG, opts EvaluateOptions,
) ([]Worth[A], error) {
	err := cmp.Or(errs.ConfigInRange("deals", opts.Deals, 0, mostDeals), notNegative("MaxActions", opts.MaxActions), checkWorkers(opts.Workers))
	switch {
	case err != nil:
		return nil, err
	case sample == nil || player == nil:
		return nil, errors.New("an evaluation needs a Sample method and a player")
	case len(legal) == 0:
		return nil, ErrNoActions
	}
	e := evaluation[S, A, E, V]{
		sample: sample, rng: luck.OrFixed(rng).Split(), deals: cmp.Or(opts.Deals, defaultDeals),
		player: player, maxActions: cmp.Or(opts.MaxActions, defaultPlayoutLength),
	}
	rows, err := e.prepare(legal)
	if err != nil {
		return nil, err
	}
	workers := min(cmp.Or(opts.Workers, runtime.GOMAXPROCS(0)), e.deals)
	err = sideBySide(ctx, workers, func(_ int, stopped func() bool) error { return e.work(ctx, stopped) })
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	return worthsOf(legal, rows), nil
}

// evaluation is what the workers of one Evaluate share.
type evaluation[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	player     Bot[V, A]
	maxActions int
	deals      int
	seat       int
	moves      []move[A]
	scores     [][]uint8 // by move, and then by deal

	mu     sync.Mutex
	sample func(*dice.RNG) (S, error)
	rng    dice.RNG
	dealt  int
}

// prepare lists the moves, and returns the row of scores that each action will get.
func (e *evaluation[S, A, E, V]) prepare(legal []A) (rows [][]uint8, err error) {
	root, err := e.sample(&e.rng)
	if err != nil {
		return nil, fmt.Errorf("sampling a deal: %w", err)
	}
	e.seat = root.ToMove()
	odds := chanceOf[A](&root)
	for _, a := range legal {
		_, err := root.Next(a)
		if err != nil {
			return nil, fmt.Errorf("a sampled deal does not allow %q: %w", fmt.Sprint(a), err)
		}
		m := move[A]{a, isThrow(odds, a)}
		row := slices.IndexFunc(e.moves, func(other move[A]) bool { return other == m || other.throws && m.throws })
		if row < 0 {
			row = len(e.moves)
			e.moves, e.scores = append(e.moves, m), append(e.scores, make([]uint8, e.deals))
		}
		rows = append(rows, e.scores[row])
	}
	return rows, nil
}

// deal returns the next deal, with its number and the seed of its playouts.
func (e *evaluation[S, A, E, V]) deal() (s S, number int, seed uint64, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	number = e.dealt
	if number < e.deals {
		e.dealt++
		s, err = e.sample(&e.rng)
	}
	return s, number, e.rng.Uint64(), err
}

// work plays out one deal after another, until none is left.
func (e *evaluation[S, A, E, V]) work(ctx context.Context, stopped func() bool) error {
	var game simulation[S, A, E, V]
	game.cup.chance = chanceOf[A](&game.state)
	for !stopped() {
		root, number, seed, err := e.deal()
		if err != nil {
			return fmt.Errorf("sampling a deal: %w", err)
		}
		if number == e.deals {
			break
		}
		for row, first := range e.moves {
			game.state, game.rng, game.actions = root, dice.New(seed), 0
			err = e.playOut(ctx, &game, first)
			if err != nil {
				return err
			}
			if game.state.Outcome().Winners.Has(e.seat) {
				e.scores[row][number] = 1
			}
		}
	}
	return nil
}

func (e *evaluation[S, A, E, V]) playOut(ctx context.Context, game *simulation[S, A, E, V], first move[A]) error {
	game.listMoves()
	if !slices.Contains(game.legal, first.action) {
		return errs.Illegal("a sampled deal does not list %q", fmt.Sprint(first.action))
	}
	err := game.play(first)
	for err == nil && game.actions < e.maxActions && !game.state.Over() {
		game.listMoves()
		chosen := game.moves[0]
		if len(game.moves) > 1 {
			chosen, err = e.ask(ctx, game)
		}
		if err == nil {
			err = game.play(chosen)
		}
	}
	return err
}

func (e *evaluation[S, A, E, V]) ask(ctx context.Context, game *simulation[S, A, E, V]) (move[A], error) {
	a, err := e.player(ctx, game.state.View(game.state.ToMove()), game.legal, &game.rng)
	if err != nil {
		return move[A]{}, fmt.Errorf("the player: %w", err)
	}
	if !slices.Contains(game.legal, a) {
		return move[A]{}, errs.Illegal("the player chose %q, which is not in the list", fmt.Sprint(a))
	}
	return move[A]{a, isThrow(game.cup.chance, a)}, ctx.Err()
}

// worthsOf sums up each action's row of scores. A few deals can agree by luck,
// so each error counts two more deals, one that goes each way.
func worthsOf[A any](actions []A, rows [][]uint8) []Worth[A] {
	best := slices.MaxFunc(rows, func(a, b []uint8) int { return cmp.Compare(total(a), total(b)) })
	deals := float64(len(best))
	worths := make([]Worth[A], len(actions))
	for i, row := range rows {
		wins, disputed := total(row), 0.0
		for deal := range row {
			disputed += float64(row[deal] ^ best[deal])
		}
		lost := total(best) - wins
		worths[i] = Worth[A]{Action: actions[i], Chance: wins / deals, Error: standardError(wins+1, wins+1, deals+2), Loss: lost / deals}
		if isBest := &row[0] == &best[0]; !isBest {
			worths[i].LossError = standardError(lost, disputed+2, deals+2)
		}
	}
	return worths
}

func total(scores []uint8) (sum float64) {
	for _, score := range scores {
		sum += float64(score)
	}
	return sum
}

// standardError is that of the mean of n numbers, given their sum and the sum of their squares.
func standardError(sum, squares, n float64) float64 {
	return math.Sqrt((squares - sum*sum/n) / (n - 1) / n)
}

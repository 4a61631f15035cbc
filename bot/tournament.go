package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/driver"
)

const (
	defaultSeeds      = 1000
	defaultMaxActions = 100_000
	maxWorkers        = driver.MaxWorkers
)

// TournamentOptions sizes a [Tournament]. A zero field gives its default.
type TournamentOptions struct {
	FirstSeed  uint64
	Seeds      int // how many, counting up from FirstSeed; by default 1,000
	MaxActions int // a game this long is stopped as unfinished; by default 100,000
	Workers    int // games played at once, up to 1,024; by default GOMAXPROCS

	// Progress is called after each seed with how many are done, on the
	// goroutine that called Tournament.
	Progress func(seeds int)
	// EachGame is called on that goroutine too, for each game in order of seed
	// and rotation, once all of its seed's have been played. Its error stops the
	// tournament and is returned, with that seed not counted.
	EachGame func(GameResult) error
	// KeepActions fills in [GameResult.Played].
	KeepActions bool
}

// GameResult is one game of a [Tournament]. A callback may keep it.
type GameResult struct {
	Seed     uint64
	Rotation int
	Bots     []int // by seat, the index of the bot that sat there
	Actions  int
	Over     bool // false if it was stopped at MaxActions
	Outcome  heistgames.Outcome
	State    any // the last, such as a heist.State

	// Played is the notation of each action, if KeepActions asks for it. Taken
	// in order from the deal of Seed, they lead to State.
	Played []string
}

func (o *TournamentOptions) fillIn() error {
	o.Seeds = cmp.Or(o.Seeds, defaultSeeds)
	o.MaxActions = cmp.Or(o.MaxActions, defaultMaxActions)
	o.Workers = cmp.Or(o.Workers, min(runtime.GOMAXPROCS(0), maxWorkers))
	err := cmp.Or(notNegative("Seeds", o.Seeds), notNegative("MaxActions", o.MaxActions), checkWorkers(o.Workers))
	if err != nil {
		return err
	}
	if uint64(o.Seeds-1) > math.MaxUint64-o.FirstSeed {
		return fmt.Errorf("%d seeds from %d run past the last seed", o.Seeds, o.FirstSeed)
	}
	return nil
}

func notNegative(option string, n int) error {
	if n < 0 {
		return fmt.Errorf("option %s is %d; want 0 or more", option, n)
	}
	return nil
}

func checkWorkers(n int) error {
	if n < 0 || n > maxWorkers {
		return fmt.Errorf("option Workers is %d; want 0 to %d", n, maxWorkers)
	}
	return nil
}

// Tournament plays bots against each other, or as a team, in the games that
// newGame deals for cfg:
//
//	bot.Tournament(ctx, heist.New, heist.Config{Players: 2}, opts, mine, theirs)
//
// With one bot for each seat, every seed is played once in each rotation of the
// seats: in rotation r, bot 0 has seat r, and the others follow it in an order
// that the seed picks. A single bot takes all the seats and plays every seed
// once. Where throws of the dice are actions, a bot that picks one gets one
// drawn by its odds. A tournament never ticks, so a real-time clock stands
// still: use the turn clock.
//
// Bots are called from several goroutines. If they draw only on their rng, the
// result is the same for any number of workers.
//
// If ctx ends, Tournament returns its error. If a bot fails, panics or makes an
// illegal move, it returns a [*GameError] for the first game in which one did.
// Either way the result counts an unbroken run of whole seeds from FirstSeed,
// so that the rest can be played later and merged. It then waits a quarter of a
// second for the other bots to stop, and leaves behind one that ignores its context.
func Tournament[C any, S heistgames.State[S, A, E, V], A comparable, E, V any](
	ctx context.Context, newGame func(cfg C, seed uint64) (S, error), cfg C, opts TournamentOptions, bots ...Bot[V, A],
) (Result, error) {
	entrants := make([]Entrant[A, E, V], len(bots))
	for i, b := range bots {
		entrants[i] = Enter[E](b)
	}
	return tournament(ctx, newGame, cfg, opts, entrants, nil)
}

// AgentTournament is [Tournament] for players with memory. Each game has a fresh
// agent in every seat, a team's seats too. It observes exactly the entries that
// a Match would give that seat, from the opening view to the end. Its error in
// observing is a [*GameError]. An entrant made by [Enter] is sent no entries,
// and plays as fast, and the same games, as its bot does in Tournament.
func AgentTournament[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V any](
	ctx context.Context, newGame func(cfg C, seed uint64) (S, error), cfg C, opts TournamentOptions, entrants ...Entrant[A, E, V],
) (Result, error) {
	return tournament(ctx, newGame, cfg, opts, entrants, driver.NewMatch[S])
}

func tournament[C any, S heistgames.State[S, A, E, V], A comparable, E, V any](
	ctx context.Context, newGame func(cfg C, seed uint64) (S, error), cfg C, opts TournamentOptions,
	bots []Entrant[A, E, V], newMatch func(S) driver.Match[A, E, V],
) (Result, error) {
	err := opts.fillIn()
	if err != nil {
		return Result{}, err
	}
	if newGame == nil {
		return Result{}, errors.New("newGame is nil")
	}
	first, err := newGame(cfg, opts.FirstSeed)
	if err != nil {
		return Result{}, err
	}
	if len(bots) == 0 || len(bots) != 1 && len(bots) != first.Players() {
		return Result{}, fmt.Errorf("%d bots for %d seats; want one for each seat, or one for all", len(bots), first.Players())
	}
	for i, entrant := range bots {
		if entrant == nil {
			return Result{}, fmt.Errorf("bot %d is nil", i)
		}
	}

	ctx, cancel := context.WithCancel(ctx)
	patience, release := driver.Patience(ctx)
	defer release()
	queue, left := make(chan *game, opts.Workers*driver.GamesAhead), make(chan error, opts.Workers)
	receive := func(from <-chan error) error {
		select {
		case err := <-from:
			return err
		case <-patience.Done():
			return ctx.Err()
		}
	}
	defer func() {
		cancel()
		close(queue)
		for range opts.Workers {
			_ = receive(left)
		}
	}()
	deal := func(seed uint64) (S, error) { return newGame(cfg, seed) }
	for range opts.Workers {
		go func() {
			defer func() { left <- nil }()
			t := table[S, A, E, V]{deal: deal, entrants: bots, opts: opts}
			t.NewMatch = newMatch
			for g := range queue {
				t.host(ctx, g)
			}
		}()
	}
	return countGames(queue, receive, opts, len(bots), first.Players())
}

// countGames queues every game and counts them in the order queued, whatever
// the order in which they end.
func countGames(queue chan<- *game, receive func(<-chan error) error, opts TournamentOptions, bots, seats int) (Result, error) {
	result := Result{Seeds: []SeedRange{}, MaxActions: opts.MaxActions, Wins: make([]int64, bots)}
	// Each row of the window holds the rotations of one seed, and is reused.
	window := make([][]game, min(opts.Seeds, max(1, cap(queue)/bots)))
	enqueue := func(nth int) {
		row, seed := window[nth%len(window)], opts.FirstSeed+uint64(nth)
		for rotation := range row {
			row[rotation].GameResult = GameResult{Seed: seed, Rotation: rotation, Bots: seating(seed, rotation, bots, seats)}
			queue <- &row[rotation]
		}
	}
	for nth := range window {
		window[nth] = make([]game, bots)
		for rotation := range bots {
			window[nth][rotation].done = make(chan error, 1)
		}
		enqueue(nth)
	}
	for nth := range opts.Seeds {
		row := window[nth%len(window)]
		err := await(row, receive, opts.EachGame)
		if err != nil {
			return result, err
		}
		result.count(row, seats)
		result.Seeds = append(result.Seeds[:0], SeedRange{opts.FirstSeed, row[0].Seed})
		if opts.Progress != nil {
			opts.Progress(nth + 1)
		}
		if nth < opts.Seeds-len(window) {
			enqueue(nth + len(window))
		}
	}
	return result, nil
}

// seating returns the bot in each seat. Rotation alone would never change who
// plays after whom, so the seed shuffles the order in which they follow bot 0.
func seating(seed uint64, rotation, bots, seats int) []int {
	const apartFromTheDeal = 0x73656174_696e6773
	order := make([]int, seats)
	if bots == 1 {
		return order
	}
	for place := range order {
		order[place] = place
	}
	rng := dice.New(seed ^ apartFromTheDeal)
	dice.Shuffle(&rng, order[1:])
	return slices.Concat(order[seats-rotation:], order[:seats-rotation])
}

// await waits for all the games of a seed, and only then reports them.
func await(games []game, receive func(<-chan error) error, report func(GameResult) error) error {
	for i := range games {
		err := receive(games[i].done)
		if err != nil {
			return err
		}
	}
	if report == nil {
		return nil
	}
	for _, g := range games {
		g.Bots = slices.Clone(g.Bots)
		err := report(g.GameResult)
		if err != nil {
			return err
		}
	}
	return nil
}

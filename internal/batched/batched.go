// Package batched plays a tournament in which the caller makes some players'
// decisions, many at a time.
//
// Each game has a goroutine, which waits where a policy is to move. A batch is
// taken only once every game waits, and is in a fixed order. So the batches do
// not depend on timing, and even a policy with a generator of its own repeats.
package batched

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/driver"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/protocol"
	"github.com/heistgames/heistgames/internal/results"
)

// Options chooses a tournament.
type Options struct {
	Bots       []string // one for each seat, or one for all
	Policies   []string // the names for which the caller decides
	FirstSeed  uint64
	Seeds      int
	MaxActions int
	Size       int // games played at once
	protocol.Hello
}

// Tournament is one in play. One goroutine calls its methods.
type Tournament struct {
	NumFeatures, NumActions int

	opts   Options
	lenses []protocol.Lens // by seat
	cancel context.CancelFunc
	done   chan struct{} // closed once the next two are final
	report results.Report
	err    error

	mu       sync.Mutex
	perGame  int // seats that policies play
	unended  int // such seats, in the games of the present part
	waiting  []*Decision
	allWaits chan struct{} // has a token once every game in play waits
}

// Decision is one seat's, in one game.
type Decision struct {
	Policy   int // its index in Options.Policies
	Features []float32
	IDs      []int32 // the legal ones

	t      *Tournament
	seat   int
	order  uint64 // follows from the seed, the rotation and the seat
	state  catalog.State
	action string
	wake   chan struct{}
}

// Start begins a tournament, which runs until it ends or is stopped.
func Start(game catalog.Game, config []byte, opts Options) (*Tournament, error) {
	t := &Tournament{opts: opts, done: make(chan struct{}), allWaits: make(chan struct{}, 1)}
	game, err := t.setUp(game, config)
	if err != nil {
		return nil, errs.Wrap(errs.ErrInvalidConfig, err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	go func() {
		defer close(t.done)
		t.err = t.play(ctx, game)
	}()
	return t, nil
}

func (t *Tournament) setUp(game catalog.Game, config []byte) (_ catalog.Game, err error) {
	opts := &t.opts
	opts.Features = true
	for policy, name := range opts.Policies {
		game, err = driver.WithGuest(game, name, func(seat int) driver.Guest[catalog.Match] {
			return &Decision{Policy: policy, t: t, seat: seat, wake: make(chan struct{}, 1)}
		})
		if err != nil {
			return game, err
		}
	}
	t.report, err = results.New(game, config, 0, opts.Bots, opts.Policies)
	bots, seats := t.report.Bots, t.report.Players
	err = errs.First(err,
		errs.ConfigInRange("size", opts.Size, 1, driver.MaxWorkers),
		errs.ConfigInRange("seeds", opts.Seeds, 1, math.MaxInt),
		errs.ConfigInRange("maxActions", opts.MaxActions, 0, math.MaxInt),
	)
	if err != nil {
		return game, err
	}
	if len(bots) != 1 && len(bots) != seats {
		return game, errs.Config("bots", "want one for each of %d seats, or one for all, not %d", seats, len(bots))
	}
	first, _ := game.NewState(config, 0, 0) // the report has dealt it
	t.lenses = make([]protocol.Lens, seats)
	for seat := range seats {
		t.lenses[seat], err = protocol.NewLens(opts.Hello, first, seat)
		if err != nil {
			return game, err
		}
		if slices.Contains(opts.Policies, bots[seat%len(bots)]) {
			t.perGame++
		}
	}
	t.NumFeatures, t.NumActions = len(t.lenses[0].Features(nil, first)), len(t.lenses[0].Actions)
	return game, nil
}

// play cuts the seeds into parts so short that no worker waits for the counting.
// How many games are in play then follows from how many have ended.
func (t *Tournament) play(ctx context.Context, game catalog.Game) error {
	rotations := len(t.report.Bots)
	for played := 0; played < t.opts.Seeds; {
		part := bot.TournamentOptions{
			FirstSeed:  t.opts.FirstSeed + uint64(played),
			Seeds:      min(t.opts.Seeds-played, t.opts.Size*driver.GamesAhead/rotations),
			MaxActions: t.opts.MaxActions, Workers: t.opts.Size,
		}
		t.change(func() { t.unended = part.Seeds * rotations * t.perGame })
		result, err := game.Tournament(ctx, t.report.Config, 0, part, t.report.Bots...)
		if err == nil {
			t.report.Result, err = t.report.Result.Merge(result)
		}
		if err != nil {
			return err
		}
		played += part.Seeds
	}
	return nil
}

func (t *Tournament) change(do func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	do()
	if n := len(t.waiting); n > 0 && (n == t.opts.Size || n*t.perGame == t.unended) {
		select {
		case t.allWaits <- struct{}{}:
		default: // the games have been stopped, and nobody takes it
		}
	}
}

// Next waits for a batch, sorted by policy. It gives none if ctx or the
// tournament ends first. Every decision is to be answered before the next call.
func (t *Tournament) Next(ctx context.Context) (batch []*Decision, over bool) {
	select {
	case <-t.allWaits:
	case <-t.done:
		return nil, true
	case <-ctx.Done():
		return nil, false
	}
	t.change(func() { batch, t.waiting = t.waiting, nil })
	slices.SortFunc(batch, func(a, b *Decision) int { return cmp.Or(a.Policy-b.Policy, cmp.Compare(a.order, b.order)) })
	return batch, false
}

// Answer plays an id for each decision of a batch. If any is illegal, it plays none.
func (t *Tournament) Answer(batch []*Decision, ids []int64) (err error) {
	if len(ids) != len(batch) {
		return errs.Illegal("there are %d ids for %d games", len(ids), len(batch))
	}
	for i, d := range batch {
		d.action, err = t.lenses[d.seat].Action(ids[i], d.state)
		if err != nil {
			return fmt.Errorf("the policy %q, in seat %d: %w", t.opts.Policies[d.Policy], d.seat, err)
		}
	}
	for _, d := range batch {
		d.wake <- struct{}{}
	}
	return nil
}

// Stop ends any games that are in play, and returns the report or why there is none.
func (t *Tournament) Stop() (results.Report, error) {
	t.cancel()
	<-t.done
	return t.report.Rated(), t.err
}

// Act waits for the answer, unless there is no choice.
func (d *Decision) Act(ctx context.Context, m catalog.Match, index int, rng *dice.RNG) (_ string, err error) {
	lens := d.t.lenses[d.seat]
	d.state, _ = m.StateAt(index)
	d.IDs, err = lens.IDs(d.IDs, d.state)
	if err != nil {
		return "", err
	}
	if len(d.IDs) == 1 {
		return lens.Actions[d.IDs[0]], nil
	}
	d.Features, d.order = lens.Features(d.Features, d.state), rng.Uint64()
	d.t.change(func() { d.t.waiting = append(d.t.waiting, d) })
	select {
	case <-d.wake:
		return d.action, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// End counts the seat out.
func (d *Decision) End(context.Context, catalog.Match) { d.t.change(func() { d.t.unended-- }) }

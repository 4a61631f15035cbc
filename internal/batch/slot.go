package batch

import (
	"errors"
	"fmt"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
)

// maxIdleDeals ends the search for a deal in which the learner has a step.
const maxIdleDeals = 1000

// reasonMaxTurns is how a game says that its config's limit stopped it.
const reasonMaxTurns heistgames.Reason = "max-turns"

// course is one deal, as far as it has been played.
type course[S any] struct {
	state   S
	seed    uint64
	played  int
	history []int32 // the ids played, under Options.Record
}

// inPlace asks a state where it lies. A call on an S would copy it first.
type inPlace[S, A any] interface {
	ToMove() int
	AppendLegal(dst []A) []A
	Next(a A) (S, error)
}

// slot is one of a batch's places, in which game follows game. Slots share
// nothing, so any worker may step any of them.
type slot[S, A, E, V any] struct {
	course[S]
	mover    int                                     // -1 once over or cut short
	legal    []A                                     // lent by the worker at hand
	features func(dst []float32, seat int) []float32 // of state
	at       inPlace[S, A]                           // &state

	progress []float64            // by seat, as last rewarded
	rng      dice.RNG             // for the bots
	agents   []bot.Agent[A, E, V] // by seat; nil unless a bot has memory

	hasLast bool
	last    *course[S] // apart, so that the slots lie close in memory
}

func (b *engine[S, A, E, V]) newSlots() []slot[S, A, E, V] {
	slots := make([]slot[S, A, E, V], b.opts.Size)
	lasts := make([]course[S], b.opts.Size)
	for i := range slots {
		g := &slots[i]
		g.features = featuresOf[S, A, E](&g.state, b.opts.FullFeatures)
		g.at = any(&g.state).(inPlace[S, A])
		g.last = &lasts[i]
		g.progress = make([]float64, b.out.Players)
	}
	return slots
}

// take returns slot i, ready for the worker's use.
func (b *engine[S, A, E, V]) take(worker, i int) *slot[S, A, E, V] {
	g := &b.slots[i]
	g.legal = b.lists[worker]
	return g
}

// step plays the learner's choice in game i, and all that follows it.
func (b *engine[S, A, E, V]) step(worker, i int) error {
	g := b.take(worker, i)
	actor := g.mover
	err := b.play(g, b.rules.Actions[b.chosen[i]])
	if err == nil {
		err = b.advance(g)
	}
	if err != nil {
		return err
	}
	if b.opts.Shaping != 0 {
		b.shape(g, row(b.out.Rewards, i, b.out.Players))
	}
	if g.mover >= 0 {
		return b.show(i)
	}
	b.finish(i, actor)
	return b.start(i, b.nextSeed(g.last.seed))
}

// nextSeed strides over the seeds of the other slots.
func (b *engine[S, A, E, V]) nextSeed(seed uint64) uint64 { return seed + uint64(b.opts.Size) }

// start deals game i from seed, and passes over deals that end before the
// learner has a step.
func (b *engine[S, A, E, V]) start(i int, seed uint64) error {
	g := &b.slots[i]
	for range maxIdleDeals {
		err := b.deal(g, seed)
		if err == nil {
			err = b.advance(g)
		}
		if err != nil {
			return err
		}
		if g.mover >= 0 {
			b.markProgress(g)
			return b.show(i)
		}
		seed = b.nextSeed(seed)
	}
	return fmt.Errorf("%w: %d deals in a row ended before the learner had a step", heistgames.ErrInvalidConfig, maxIdleDeals)
}

func (b *engine[S, A, E, V]) deal(g *slot[S, A, E, V], seed uint64) (err error) {
	g.seed, g.played, g.history = seed, 0, g.history[:0]
	g.state, err = b.rules.New(seed)
	if err != nil || b.bots == nil {
		return err
	}
	return b.seatAgents(g)
}

// advance plays on until the learner has a step, or the game ends or is cut short.
func (b *engine[S, A, E, V]) advance(g *slot[S, A, E, V]) (err error) {
	for {
		g.mover = g.at.ToMove()
		if g.mover < 0 || g.played >= b.opts.MaxActions {
			g.mover = -1
			return nil
		}
		g.legal = g.at.AppendLegal(g.legal[:0])
		if len(g.legal) == 0 {
			return errors.New("the game is not over, and lists no action")
		}
		a, forced := g.legal[0], len(g.legal) == 1
		switch {
		case forced && (b.opts.SkipForced || b.isBot(g.mover)):
		case b.isBot(g.mover):
			a, err = b.ask(g)
		default:
			return nil
		}
		if err == nil {
			err = b.play(g, a)
		}
		if err != nil {
			return err
		}
	}
}

func (b *engine[S, A, E, V]) play(g *slot[S, A, E, V], a A) (err error) {
	g.played++
	if b.opts.Record {
		id, ok := b.ids.find(a)
		if !ok {
			return errNoID(a)
		}
		g.history = append(g.history, id)
	}
	if g.agents != nil {
		return b.playAndTell(g, a)
	}
	g.state, err = g.at.Next(a)
	return err
}

func errNoID(a any) error {
	return fmt.Errorf("%q is legal, but not among the game's Actions", fmt.Sprint(a))
}

// show writes game i's rows.
func (b *engine[S, A, E, V]) show(i int) error {
	g, mask := &b.slots[i], row(b.out.Masks, i, len(b.rules.Actions))
	b.out.Movers[i] = int32(g.mover)
	legal := b.legalIn(i)
	for id := range legal.drain() {
		mask[id] = false
	}
	for _, a := range g.legal {
		id, ok := b.ids.find(a)
		if !ok {
			return errNoID(a)
		}
		mask[id] = true
		legal.add(id)
	}
	written := g.features(row(b.target, i, b.out.Width)[:0], g.mover)
	if len(written) != b.out.Width {
		return fmt.Errorf("the game gave %d features, after %d at first", len(written), b.out.Width)
	}
	return nil
}

// finish reports the end of game i, whose last step was actor's.
func (b *engine[S, A, E, V]) finish(i, actor int) {
	g, rewards := &b.slots[i], row(b.out.Rewards, i, b.out.Players)
	for seat := range rewards {
		rewards[seat] += float32(g.state.Score(seat))
	}
	cutShort := !g.state.Over() || g.state.Outcome().Reason == reasonMaxTurns
	b.out.Terminated[i] = !cutShort
	b.out.Truncated[i] = cutShort
	g.features(row(b.out.LastFeatures, i, b.out.Width)[:0], actor)
	g.retire()
}

// retire keeps the game as the last one. The next deal reuses the room of the
// older history.
func (g *slot[S, A, E, V]) retire() {
	g.course, *g.last = *g.last, g.course
	g.hasLast = true
}

// markProgress sets the level from which shape measures.
func (b *engine[S, A, E, V]) markProgress(g *slot[S, A, E, V]) {
	if b.opts.Shaping == 0 {
		return
	}
	for seat := range g.progress {
		g.progress[seat] = b.rules.Progress(g.state, seat)
	}
}

// shape rewards each seat for its change in progress.
func (b *engine[S, A, E, V]) shape(g *slot[S, A, E, V], rewards []float32) {
	for seat, before := range g.progress {
		g.progress[seat] = b.rules.Progress(g.state, seat)
		rewards[seat] = float32(b.opts.Shaping * (g.progress[seat] - before))
	}
}

package env

import (
	"context"
	"errors"
	"fmt"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
)

// maxIdleDeals ends the search for a deal in which the learner has a step.
const maxIdleDeals = 1000

// usualLegal is room for the longest list of a bundled game, unless its board or dice are huge.
const usualLegal = 200

// reasonMaxTurns is how a game says that its config's limit stopped it.
const reasonMaxTurns heistgames.Reason = "max-turns"

// course is one deal, as far as it has been played.
type course struct {
	game    catalog.Runner
	from    catalog.State // nil unless it was given in place of a deal
	seed    uint64
	played  int
	history []int32 // the ids played, under Options.Record
}

// slot is one of a batch's places, in which game follows game. Slots share
// nothing, so any worker may step any of them.
type slot struct {
	course
	mover    int       // -1 once over
	ended    bool      // over, or cut short
	legal    []int32   // the mover's ids, as the learner numbers them
	progress []float64 // by seat, as last rewarded
	rng      dice.RNG  // for the bots

	hasLast bool
	last    course
}

func (b *Batch) newSlots() (slots []slot, err error) {
	slots = make([]slot, b.opts.Size)
	for i := 0; i < len(slots) && err == nil; i++ {
		g := &slots[i]
		g.legal = make([]int32, 0, min(len(b.actions), usualLegal))
		g.progress = make([]float64, b.players)
		g.game, err = b.first.NewRunner(b.opts.Bots...)
		if err == nil {
			g.last.game, err = b.first.NewRunner(b.opts.Bots...)
		}
	}
	return slots, err
}

// step plays the learner's choice in game i, and all that follows it.
func (b *Batch) step(i int) error {
	g := &b.slots[i]
	if b.chosen[i] == Wait {
		return b.showFeatures(i)
	}
	actor := g.mover
	g.mark(row(b.masks, i, len(b.actions)), false)
	err := b.play(g, b.toGame.of(actor, b.chosen[i]))
	if err == nil {
		err = b.advance(g)
	}
	if err != nil {
		return err
	}
	if b.opts.Shaping != 0 {
		b.shape(g, row(b.rewards, i, b.players))
	}
	if !g.ended {
		return b.show(i)
	}
	b.finish(i, actor)
	return b.start(i, nil, b.nextSeed(g.last.seed))
}

// nextSeed strides over the seeds of the other slots.
func (b *Batch) nextSeed(seed uint64) uint64 { return seed + uint64(b.opts.Size) }

// start deals game i from seed, unless it is given a state. It passes over games
// that end before the learner has a step.
func (b *Batch) start(i int, from catalog.State, seed uint64) error {
	g := &b.slots[i]
	for range maxIdleDeals {
		err := b.deal(g, from, seed)
		if err == nil {
			err = b.advance(g)
		}
		if err != nil {
			return err
		}
		if !g.ended {
			b.markProgress(g)
			return b.show(i)
		}
		b.passedOver[i]++
		b.addScores(g, row(b.passedOverScores, i, b.players))
		from, seed = nil, b.nextSeed(seed)
	}
	return fmt.Errorf("%w: %d deals in a row ended before the learner had a step", heistgames.ErrInvalidConfig, maxIdleDeals)
}

func (b *Batch) deal(g *slot, from catalog.State, seed uint64) error {
	const apartFromTheDeal = 0x656e765f_626f7473
	g.from, g.seed, g.played, g.history = from, seed, 0, g.history[:0]
	if len(b.opts.Bots) > 0 {
		g.rng = dice.New(seed ^ apartFromTheDeal)
	}
	if from != nil {
		return g.game.Start(from)
	}
	return g.game.Deal(seed)
}

// advance plays on until the learner has a step, or the game ends or is cut short.
func (b *Batch) advance(g *slot) error {
	for {
		g.mover = g.game.ToMove()
		if g.mover < 0 {
			g.legal, g.ended = g.legal[:0], true
			return nil
		}
		err := g.list()
		if err != nil {
			return err
		}
		id, forced := g.legal[0], len(g.legal) == 1
		isBot := len(b.opts.Bots) > 0 && b.opts.Bots[g.mover] != ""
		isStep := !isBot && (!forced || !b.opts.SkipForced)
		if overrun := g.played - b.opts.MaxActions; isStep || overrun >= maxOverrun {
			g.ended = overrun >= 0
			b.toLearner.renumber(g.mover, g.legal)
			return nil
		}
		if !forced {
			id, err = g.game.Ask(context.Background(), &g.rng)
		}
		if err == nil {
			err = b.play(g, id)
		}
		if err != nil {
			return err
		}
	}
}

// list finds the mover's legal ids.
func (g *slot) list() (err error) {
	g.legal, err = g.game.AppendLegalIDs(g.legal[:0])
	if err == nil && len(g.legal) == 0 {
		return errors.New("the game is not over, and lists no action")
	}
	return err
}

// mark sets or clears them in a mask, which is quicker than writing all of it.
func (g *slot) mark(mask []bool, legal bool) {
	for _, id := range g.legal {
		mask[id] = legal
	}
}

func (b *Batch) play(g *slot, id int32) error {
	g.played++
	if b.opts.Record {
		g.history = append(g.history, id)
	}
	return g.game.Play(id)
}

// show writes game i's rows.
func (b *Batch) show(i int) error {
	g := &b.slots[i]
	b.movers[i] = int32(g.mover)
	g.mark(row(b.masks, i, len(b.actions)), true)
	return b.showFeatures(i)
}

func (b *Batch) showFeatures(i int) error {
	return b.rows.show(i, b.slots[i].game, b.slots[i].mover)
}

// finish reports the end of game i, whose last step was actor's.
func (b *Batch) finish(i, actor int) {
	g, mask := &b.slots[i], row(b.lastMasks, i, len(b.actions))
	b.addScores(g, row(b.rewards, i, b.players))
	cutShort := g.mover >= 0 || g.game.Outcome().Reason == reasonMaxTurns
	b.terminated[i] = !cutShort
	b.truncated[i] = cutShort
	b.rows.showLast(i, g.game, actor)
	b.lastMovers[i] = int32(g.mover)
	clear(mask)
	g.mark(mask, true)
	g.retire()
}

func (b *Batch) addScores(g *slot, totals []float32) {
	for seat := range totals {
		totals[seat] += float32(g.game.Score(seat))
	}
}

// retire keeps the game as the last one. The next deal reuses the older
// one's runner and history.
func (g *slot) retire() {
	g.course, g.last = g.last, g.course
	g.hasLast = true
}

// markProgress sets the level from which shape measures.
func (b *Batch) markProgress(g *slot) {
	if b.opts.Shaping == 0 {
		return
	}
	for seat := range g.progress {
		g.progress[seat], _ = g.game.Progress(seat)
	}
}

// shape rewards each seat for its change in progress.
func (b *Batch) shape(g *slot, rewards []float32) {
	for seat, before := range g.progress {
		g.progress[seat], _ = g.game.Progress(seat)
		rewards[seat] = float32(b.opts.Shaping * (g.progress[seat] - before))
	}
}

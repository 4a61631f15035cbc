package batch

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// checkpoint holds no state but the bots' generators: a seed and its actions
// give the same game in every release, and replaying them restores the agents'
// memories too.
type checkpoint struct {
	Format int             `json:"format"`
	Batch  string          `json:"batch"` // the game's name
	Config json.RawMessage `json:"config"`
	Games  []savedSlot     `json:"games"`
}

type savedSlot struct {
	savedCourse
	RNG  dice.RNG     `json:"rng"`
	Last *savedCourse `json:"last,omitempty"`
}

type savedCourse struct {
	Seed uint64  `json:"seed,string"`
	IDs  []int32 `json:"ids,omitempty"`
}

func (b *engine[S, A, E, V]) Save() ([]byte, error) {
	switch {
	case !b.opts.Record:
		return nil, errNotRecorded
	case b.failure != nil:
		return nil, b.needsReset()
	}
	saved := checkpoint{Format: strictjson.Format, Batch: b.rules.Name, Config: b.rules.Config}
	for i := range b.slots {
		g := &b.slots[i]
		one := savedSlot{savedCourse: savedCourse{g.seed, g.history}, RNG: g.rng}
		if g.hasLast {
			one.Last = &savedCourse{g.last.seed, g.last.history}
		}
		saved.Games = append(saved.Games, one)
	}
	return json.Marshal(saved)
}

func (b *engine[S, A, E, V]) Restore(data []byte) error {
	saved, err := b.read(data)
	if err != nil {
		return errs.Wrap(errs.ErrInvalidState, err)
	}
	slots := b.newSlots()
	for i := range slots {
		err = b.restoreSlot(&slots[i], saved.Games[i])
		if err != nil {
			return fmt.Errorf("%w: game %d: %w", errs.ErrInvalidState, i, err)
		}
	}
	b.slots = slots
	b.clearResults()
	return b.each(b.features, func(worker, i int) error {
		g := b.take(worker, i)
		g.legal = g.state.AppendLegal(g.legal)
		return b.show(i)
	})
}

func (b *engine[S, A, E, V]) read(data []byte) (saved checkpoint, err error) {
	err = json.Unmarshal(data, &saved)
	if err == nil {
		err = strictjson.CheckFormat(saved.Format)
	}
	switch {
	case err != nil:
	case saved.Batch != b.rules.Name:
		err = errs.State("batch", "this is a save of %q, not of %q", saved.Batch, b.rules.Name)
	case !sameJSON(saved.Config, b.rules.Config):
		err = errs.State("config", "the save has another config than the batch")
	case len(saved.Games) != len(b.slots):
		err = errs.State("games", "the save has %d, and the batch %d", len(saved.Games), len(b.slots))
	}
	return saved, err
}

func sameJSON(spaced, compact []byte) bool {
	var squeezed bytes.Buffer
	err := json.Compact(&squeezed, spaced)
	return err == nil && bytes.Equal(squeezed.Bytes(), compact)
}

func (b *engine[S, A, E, V]) restoreSlot(g *slot[S, A, E, V], saved savedSlot) error {
	if saved.Last != nil {
		err := b.replay(g, *saved.Last)
		if err != nil {
			return fmt.Errorf("last: %w", err)
		}
		g.retire()
	}
	err := b.replay(g, saved.savedCourse)
	if err != nil {
		return err
	}
	g.rng = saved.RNG
	err = b.advance(g)
	if err == nil && g.mover < 0 {
		err = errs.ErrGameOver
	}
	b.markProgress(g)
	return err
}

func (b *engine[S, A, E, V]) replay(g *slot[S, A, E, V], saved savedCourse) error {
	err := b.deal(g, saved.Seed)
	if err != nil {
		return err
	}
	for _, id := range saved.IDs {
		if id < 0 || int(id) >= len(b.rules.Actions) {
			return b.refusal(g.state, id)
		}
		err = b.play(g, b.rules.Actions[id])
		if err != nil {
			return fmt.Errorf("action %d: %w", g.played, err)
		}
	}
	return nil
}

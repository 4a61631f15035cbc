package env

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// checkpoint holds no state but the bots' generators, and those that were given: a seed and its actions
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
	Seed uint64          `json:"seed,string"`
	From json.RawMessage `json:"from,omitempty"` // the save of a state that was given
	IDs  []int32         `json:"ids,omitempty"`
}

func (c *course) saved() (saved savedCourse, err error) {
	saved.Seed, saved.IDs = c.seed, c.history
	if c.from != nil {
		saved.From, err = c.from.MarshalJSON()
	}
	return saved, err
}

// Save returns a checkpoint in JSON, which holds every secret. It needs
// Options.Record.
func (b *Batch) Save() ([]byte, error) {
	if err := b.usable(); err != nil {
		return nil, err
	}
	if !b.opts.Record {
		return nil, errNotRecorded
	}
	saved := checkpoint{Format: strictjson.Format, Batch: b.game.Name(), Config: b.first.Config()}
	for i := range b.slots {
		g := &b.slots[i]
		present, err := g.saved()
		one := savedSlot{savedCourse: present, RNG: g.rng}
		if g.hasLast && err == nil {
			one.Last = new(savedCourse)
			*one.Last, err = g.last.saved()
		}
		if err != nil {
			return nil, err
		}
		saved.Games = append(saved.Games, one)
	}
	return json.Marshal(saved)
}

// Restore takes up the games and last episodes of a checkpoint with the same
// game, config and size. Under the same options, play then goes on as it would
// have; the rewards and flags are clear until the next step. A checkpoint that
// is refused changes nothing, and its error matches [heistgames.ErrInvalidState].
func (b *Batch) Restore(checkpoint []byte) error {
	if b.slots == nil {
		return errZeroBatch
	}
	saved, err := b.read(checkpoint)
	if err != nil {
		return errs.Wrap(errs.ErrInvalidState, err)
	}
	slots, err := b.newSlots()
	if err != nil {
		return err
	}
	for i := range slots {
		err = b.restoreSlot(&slots[i], saved.Games[i])
		if err != nil {
			return fmt.Errorf("%w: game %d: %w", errs.ErrInvalidState, i, err)
		}
	}
	b.slots = slots
	clear(b.masks)
	return b.each(b.show)
}

func (b *Batch) read(data []byte) (saved checkpoint, err error) {
	err = json.Unmarshal(data, &saved)
	if err == nil {
		err = strictjson.CheckFormat(saved.Format)
	}
	switch {
	case err != nil:
	case saved.Batch != b.game.Name():
		err = errs.State("batch", "this is a save of %q, not of %q", saved.Batch, b.game.Name())
	case !b.hasConfig(saved.Config):
		err = errs.State("config", "the save has another config than the batch")
	case len(saved.Games) != len(b.slots):
		err = errs.State("games", "the save has %d, and the batch %d", len(saved.Games), len(b.slots))
	}
	return saved, err
}

// hasConfig reports whether a config means the same as the batch's.
func (b *Batch) hasConfig(config []byte) bool {
	var compact bytes.Buffer
	_ = json.Compact(&compact, config) // empty if it is not JSON
	if bytes.Equal(compact.Bytes(), b.first.Config()) || bytes.Equal(compact.Bytes(), b.plainConfig()) {
		return true
	}
	s, err := b.game.NewState(config, 0, b.opts.Seed)
	return err == nil && bytes.Equal(s.Config(), b.first.Config())
}

// plainConfig returns the config with no defaults filled in, as older checkpoints
// have it. An outside game's parser need not read that.
func (b *Batch) plainConfig() []byte {
	config := b.config
	if fewest, most := b.game.Players(); fewest < most {
		config, _ = strictjson.WithField(config, "players", b.opts.Players, true) // New has read it
	}
	plain, _, _ := b.game.ReadConfig(config, 0)
	return plain
}

func (b *Batch) restoreSlot(g *slot, saved savedSlot) error {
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
	if err == nil && g.ended {
		err = errs.ErrGameOver
	}
	b.markProgress(g)
	return err
}

func (b *Batch) replay(g *slot, saved savedCourse) (err error) {
	var from catalog.State
	if saved.From != nil {
		from, err = catalog.List{b.game}.LoadState(saved.From)
	}
	if err == nil {
		err = b.deal(g, from, saved.Seed)
	}
	if err != nil {
		return err
	}
	for _, id := range saved.IDs {
		if id < 0 || int(id) >= len(b.actions) {
			return b.refusal(g, id)
		}
		err = b.play(g, id)
		if err != nil {
			return fmt.Errorf("action %d: %w", g.played, err)
		}
	}
	return nil
}

package bridge

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"strconv"
	"sync"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// State is what the handle of a state holds.
type State struct {
	catalog.State
	*table
}

// table is what the states under one config share, so that none spells or
// parses an action on the way through a game.
type table struct {
	actions []string
	ids     map[string]int32
	runner  catalog.Runner // has the catalog's own table, which a state takes by passing through
}

// Adopt returns s, ready to be held.
func (b *Bridge) Adopt(s catalog.State) (State, error) {
	const mostTables = 64
	key := s.Game().Name() + string(s.Config())
	b.mu.Lock()
	defer b.mu.Unlock()
	t, ok := b.tables[key]
	if !ok {
		runner, err := s.NewRunner()
		if err != nil {
			return State{}, err
		}
		t = &table{ids: map[string]int32{}, runner: runner}
		t.actions, _ = s.Actions() // or there would be no runner
		for id, action := range t.actions {
			t.ids[action] = int32(id)
		}
		if len(b.tables) >= mostTables {
			clear(b.tables)
		}
		b.tables[key] = t
	}
	err := t.runner.Start(s)
	return State{t.runner.State(), t}, err
}

// With returns another state under the same config, ready to be held.
func (s State) With(other catalog.State) State { return State{other, s.table} }

var idLists = sync.Pool{New: func() any { return new([]int32) }}

// Keep holds s, and appends its brief.
func (b *Bridge) Keep(dst []byte, into Handle, s State) (_ []byte, err error) {
	ids := idLists.Get().(*[]int32)
	defer idLists.Put(ids)
	*ids, err = s.AppendLegalIDs((*ids)[:0])
	if err != nil {
		return nil, err
	}
	for _, id := range *ids {
		dst = append(append(dst, s.actions[id]...), '\n')
	}
	b.Put(into, &s)
	return strconv.AppendInt(dst, int64(s.ToMove()), 10), nil
}

func (b *Bridge) keep(r *request, s State) (string, error) {
	brief, err := b.Keep(nil, r.Into, s)
	return string(brief), err
}

// Notation returns the action that has an id.
func (s State) Notation(id int) (string, error) {
	if id < 0 || id >= len(s.actions) {
		return "", errs.Illegal("id %d is not from 0 to %d", id, len(s.actions)-1)
	}
	return s.actions[id], nil
}

func (s State) action(r *request) (string, error) {
	if r.ID != nil {
		return s.Notation(*r.ID)
	}
	return r.Action, nil
}

// Next is the call "next" without JSON, for a search's inner loop. It appends the brief.
func (b *Bridge) Next(dst []byte, s *State, action string, into Handle) (_ []byte, err error) {
	var after catalog.State
	if id, ok := s.ids[action]; ok {
		after, err = s.NextID(id)
	} else {
		after, err = s.Next(action)
	}
	if err != nil {
		return nil, err
	}
	return b.Keep(dst, into, s.With(after))
}

func (b *Bridge) begin(r *request, s catalog.State, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	held, err := b.Adopt(s)
	if err != nil {
		return nil, err
	}
	return b.keep(r, held)
}

func newState(b *Bridge, r *request) (any, error) {
	game, config, err := b.configured(r)
	if err != nil {
		return nil, err
	}
	s, err := game.NewState(config, 0, r.Seed)
	return b.begin(r, s, err)
}

func loadState(b *Bridge, r *request) (any, error) {
	s, err := b.games.LoadState([]byte(r.Text))
	return b.begin(r, s, err)
}

func next(b *Bridge, s *State, r *request) (any, error) {
	action, err := s.action(r)
	if err != nil {
		return nil, err
	}
	brief, err := b.Next(nil, s, action, r.Into)
	return string(brief), err
}

func (s State) apply(r *request) (catalog.State, []catalog.Event, error) {
	action, err := s.action(r)
	if err != nil {
		return nil, nil, err
	}
	return s.Apply(action)
}

// apply gives the brief and the events.
func apply(b *Bridge, s *State, r *request) (any, error) {
	after, events, err := s.apply(r)
	if err != nil {
		return nil, err
	}
	brief, err := b.keep(r, s.With(after))
	return []any{brief, events}, err
}

// event gives one event of an action, blanked for some seats, with its words. It
// applies the action again, so that events need no handles.
func event(_ *Bridge, s *State, r *request) (any, error) {
	_, events, err := s.apply(r)
	if err != nil {
		return nil, err
	}
	if r.Index == nil || *r.Index < 0 || *r.Index >= len(events) {
		return nil, errs.Config("index", "want one of %d events", len(events))
	}
	e := events[*r.Index]
	for _, seat := range r.Seats {
		e = e.For(seat)
	}
	return map[string]any{"event": e, "text": e.Text(r.Names), "narration": e.Narrate(r.Names)}, nil
}

func resample(b *Bridge, s *State, r *request) (any, error) {
	return b.keep(r, s.With(s.Resample(r.Seat, r.rng())))
}

// playout gives the brief, and how many actions were played.
func playout(b *Bridge, s *State, r *request) (any, error) {
	end, played := s.Playout(r.rng(), r.Limit)
	brief, err := b.keep(r, s.With(end))
	return []any{brief, played}, err
}

func about(_ *Bridge, s *State, _ *request) (any, error) {
	return map[string]any{"game": s.Game().Name(), "config": json.RawMessage(s.Config()), "players": s.Players()}, nil
}

func outcome(_ *Bridge, s *State, r *request) (any, error) {
	scores := make([]float64, s.Players())
	for seat := range scores {
		scores[seat] = s.Score(seat)
	}
	return map[string]any{"outcome": s.Outcome(), "text": s.OutcomeText(r.Names), "scores": scores}, nil
}

func progress(_ *Bridge, s *State, r *request) (any, error) {
	share, _ := s.Progress(r.Seat)
	return share, nil
}

func features(_ *Bridge, s *State, r *request) (any, error) {
	switch r.Kind {
	case "plain":
		return binary.Append([]byte{}, binary.LittleEndian, s.AppendFeatures(nil, r.Seat))
	case "compact":
		return s.AppendCompactFeatures([]byte{}, r.Seat), nil
	case "full":
		return binary.Append([]byte{}, binary.LittleEndian, s.AppendFullFeatures(nil, r.Seat))
	}
	return nil, errs.Config("kind", "there are no %q features", r.Kind)
}

func equal(b *Bridge, s *State, r *request) (any, error) {
	other, err := Get[*State](b, r.Other)
	if err != nil {
		return nil, err
	}
	return s.Equal(other.State), nil
}

func relativeIDs(_ *Bridge, s *State, r *request) (any, error) { return s.RelativeIDs(r.Seat) }

func labels(_ *Bridge, s *State, r *request) (any, error)   { return s.Labels(r.Names), nil }
func actions(_ *Bridge, s *State, _ *request) (any, error)  { return s.actions, nil }
func legalIDs(_ *Bridge, s *State, _ *request) (any, error) { return s.AppendLegalIDs([]int32{}) }
func view(_ *Bridge, s *State, r *request) (any, error)     { return s.View(r.Seat), nil }
func text(_ *Bridge, s *State, r *request) (any, error)     { return fmt.Sprint(s.View(r.Seat)), nil }
func save(_ *Bridge, s *State, _ *request) (any, error)     { return s.MarshalJSON() }

package catalog

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// variant is a game under one config. The states that follow from one deal share it.
type variant[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	def *definition[C, S, A, E, V]
	cfg *C // nil for a loaded game that does not know it
	ids func() (*idTable[A], error)
}

// idTable is all the actions of a variant.
type idTable[A comparable] struct {
	actions []A
	texts   []string
	ids     map[A]int32
}

func (d *definition[C, S, A, E, V]) variantFor(cfg *C) *variant[C, S, A, E, V] {
	return &variant[C, S, A, E, V]{d, cfg, sync.OnceValues(func() (*idTable[A], error) {
		switch {
		case d.Actions == nil:
			return nil, fmt.Errorf("%w: the description of %s has no Actions", errors.ErrUnsupported, d.Name)
		case cfg == nil:
			return nil, fmt.Errorf("%w: a loaded state of %s has no ids, since it has no Config method", errors.ErrUnsupported, d.Name)
		}
		actions, err := d.Actions(*cfg)
		table := &idTable[A]{actions, notations(actions), map[A]int32{}}
		for id, a := range actions {
			table.ids[a] = int32(id)
		}
		return table, err
	})}
}

func (t *idTable[A]) find(a A) (int32, error) {
	id, ok := t.ids[a]
	if !ok {
		return 0, fmt.Errorf("%q is legal, but not among the game's Actions", fmt.Sprint(a))
	}
	return id, nil
}

func (t *idTable[A]) action(id int32) (a A, err error) {
	if id < 0 || int(id) >= len(t.actions) {
		return a, errs.Illegal("id %d is not from 0 to %d", id, len(t.actions)-1)
	}
	return t.actions[id], nil
}

// Actions returns the notation of every action that can be legal. The index
// is the action's stable id.
func (g Game) Actions(config []byte, players int) ([]string, error) {
	s, err := g.NewState(config, players, 0)
	if err != nil {
		return nil, err
	}
	return s.Actions()
}

func (s *state[C, S, A, E, V]) Actions() ([]string, error) {
	table, err := s.ids()
	if err != nil {
		return nil, err
	}
	return slices.Clone(table.texts), nil
}

func (s *state[C, S, A, E, V]) AppendLegalIDs(dst []int32) ([]int32, error) {
	return s.appendLegalIDs(dst, new([]A))
}

func (s *state[C, S, A, E, V]) RelativeIDs(seat int) ([]int32, error) {
	table, err := s.ids()
	if err = errs.First(err, errs.ConfigInRange("seat", seat, 0, s.Players()-1)); err != nil {
		return nil, err
	}
	ids := make([]int32, len(table.actions))
	for id, a := range table.actions {
		action, ok := any(a).(heistgames.RelativeAction[A])
		if !ok {
			return nil, fmt.Errorf("%w: an action of %s has no Relative method", errors.ErrUnsupported, s.def.Name)
		}
		relative, ok := table.ids[action.Relative(seat, s.Players())]
		if !ok {
			return nil, fmt.Errorf("counted from seat %d, %q is not among the game's Actions", seat, table.texts[id])
		}
		ids[relative] = int32(id)
	}
	return ids, nil
}

// appendLegalIDs lists the actions in room, unless the game computes their ids.
func (p *position[C, S, A, E, V]) appendLegalIDs(dst []int32, room *[]A) ([]int32, error) {
	if p.def.AppendLegalIDs != nil {
		return p.def.AppendLegalIDs(p.at, dst), nil
	}
	table, err := p.ids()
	if err != nil {
		return dst, err
	}
	*room = (*p.at).AppendLegal((*room)[:0])
	for _, a := range *room {
		id, err := table.find(a)
		if err != nil {
			return dst, err
		}
		dst = append(dst, id)
	}
	return dst, nil
}

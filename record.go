package heistgames

import (
	"encoding"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// undoWord stands for an undo among the actions of a record.
const undoWord = "undo"

func isUndo(text string) bool { return strings.EqualFold(strings.TrimSpace(text), undoWord) }

// record is a whole match, secrets included.
//
// Actions is a list of strings. It is read one at a time, so that a bad record
// costs no more than its entries up to the fault.
type record struct {
	Format  int             `json:"format" strict:"required"`  // the version of the record: 1
	Names   []string        `json:"names,omitempty"`           // the players, by seat
	State   json.RawMessage `json:"state" strict:"required"`   // the save of the first state
	Actions json.RawMessage `json:"actions" strict:"required"` // each later entry: an action, or "undo"
}

// MarshalJSON writes the record: the format, any names, the first state, and
// then every action and undo. It holds every secret, so it is for the host alone
// until the game is over. It fails if [LoadMatch] could not read the record back.
func (m *Match[S, A, E, V]) MarshalJSON() ([]byte, error) {
	steps := m.stepsSoFar()
	first, err := json.Marshal(steps.stateAt(0))
	if err != nil {
		return nil, err
	}
	actions := make([]string, len(steps)-1)
	for i, step := range steps[1:] {
		if step.kind == undo {
			actions[i] = undoWord
			continue
		}
		actions[i] = fmt.Sprint(step.action)
		if isUndo(actions[i]) || !utf8.ValidString(actions[i]) {
			return nil, errs.State("actions", "the notation %q would not read back as that action", actions[i])
		}
	}
	list, err := json.Marshal(actions)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(record{Format: strictjson.Format, Names: m.Names(), State: first, Actions: list})
	if len(data) > strictjson.MaxRecord {
		return nil, errs.State("actions", "the record is over the limit of %d MiB", strictjson.MaxRecord>>20)
	}
	return data, err
}

// LoadMatch replays a record of at most 64 MiB, as in
// LoadMatch[heist.State](data). Every entry keeps its index. An error matches
// [ErrInvalidState] and names the first entry that fails.
func LoadMatch[S State[S, A, E, V], A comparable, E Event[E], V any](data []byte) (*Match[S, A, E, V], error) {
	var r record
	if err := strictjson.DecodeRecord(data, &r); err != nil {
		return nil, err
	}
	var first, zero S
	if err := json.Unmarshal(r.State, &first); err != nil {
		return nil, errs.Wrap(ErrInvalidState, fmt.Errorf("within the record's first state: %w", err))
	}
	if first == zero {
		return nil, errs.State("state", "the record has no first state")
	}
	m := NewMatch(first)
	if err := m.SetNames(r.Names...); err != nil {
		return nil, err
	}
	err := strictjson.EachString(r.Actions, m.replay)
	if err != nil {
		return nil, fmt.Errorf("%w: actions: entry %d, %w", ErrInvalidState, m.Index()+1, err)
	}
	return m, nil
}

// UnmarshalJSON is [LoadMatch] for a match that has not been used yet, such
// as a *Match field of a host's own struct.
func (m *Match[S, A, E, V]) UnmarshalJSON(data []byte) error {
	if strictjson.IsNull(data) {
		return nil
	}
	loaded, err := LoadMatch[S](data)
	if err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.steps != nil {
		return errs.State("record", "cannot replace a match that is in use")
	}
	m.state, m.steps, m.decisions, m.settled = loaded.state, loaded.steps, loaded.decisions, loaded.settled
	m.names = loaded.names
	return nil
}

func (m *Match[S, A, E, V]) replay(text string) error {
	if isUndo(text) {
		return m.Undo()
	}
	var a A
	parser, ok := any(&a).(encoding.TextUnmarshaler)
	if !ok {
		return fmt.Errorf("%T has no UnmarshalText method", &a)
	}
	if err := parser.UnmarshalText([]byte(text)); err != nil {
		return err
	}
	return m.Apply(a)
}

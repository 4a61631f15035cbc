package catalog

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// Load is [List.Load] among [Games].
func Load(data []byte) (Match, error) { return List(Games()).Load(data) }

// LoadState is [List.LoadState] among [Games].
func LoadState(data []byte) (State, error) { return List(Games()).LoadState(data) }

// Load opens a record or a save of whichever game it names. If it names none,
// as an outside game's save need not, the first game that can read it does. Its
// error matches heistgames.ErrInvalidState.
func (l List) Load(data []byte) (Match, error) {
	readings, err := l.readings(data)
	if err != nil {
		return nil, err
	}
	return readings[0], nil
}

// LoadState opens a save, or the end of a record, as [List.Load] does. But it
// refuses a file that names no game and that several can read.
func (l List) LoadState(data []byte) (State, error) {
	readings, err := l.readings(data)
	if err != nil {
		return nil, err
	}
	if len(readings) > 1 {
		return nil, errs.State("game", "the file names none, and reads as both %v and %v", readings[0].Game(), readings[1].Game())
	}
	s, _ := readings[0].StateAt(readings[0].Index())
	return s, nil
}

// readings opens a file as the game that it names, or else as each that can read it.
func (l List) readings(data []byte) (readings []Match, err error) {
	name, isRecord, err := strictjson.Identify(data)
	if err != nil {
		return nil, fmt.Errorf("this is not the record or the save of a match that can be read: %w", err)
	}
	if name != "" {
		g, err := l.Lookup(name)
		if err != nil {
			return nil, errs.Wrap(errs.ErrInvalidState, err)
		}
		m, err := g.def.load(data, isRecord)
		return []Match{m}, err
	}
	for _, g := range l {
		m, err := g.Load(data)
		if err == nil {
			readings = append(readings, m)
		}
	}
	if readings == nil {
		return nil, errs.State("game", "this is not the record or the save of a match: it names none of the games")
	}
	return readings, nil
}

// Load opens a record or a save of this game.
func (g Game) Load(data []byte) (Match, error) {
	if g.def == nil {
		return nil, errZeroGame
	}
	_, isRecord, err := strictjson.Identify(data)
	if err != nil {
		return nil, err
	}
	return g.def.load(data, isRecord)
}

func (d *definition[C, S, A, E, V]) load(data []byte, isRecord bool) (m Match, err error) {
	name, data := strictjson.CutDefinedAs(data)
	if name != "" && letters(name) != d.Name {
		return nil, errs.State("definedAs", "this is a file of %s, not of %q", notation.Quote(name), d.Name)
	}
	read := readSave[S]
	if isRecord {
		read = heistgames.LoadMatch[S]
	}
	typed, err := read(data)
	if err != nil {
		return nil, errs.Wrap(errs.ErrInvalidState, err)
	}
	return &match[C, S, A, E, V]{typed, d.variantFor(configOf[C](typed.State()))}, nil
}

func readSave[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V any](data []byte) (m *heistgames.Match[S, A, E, V], err error) {
	var s, zero S
	if reader, ok := any(&s).(json.Unmarshaler); ok {
		err = reader.UnmarshalJSON(data) // unlike json.Unmarshal, it may forgive the encoding
	} else {
		s, err = decodeExactly[S](data)
	}
	if err == nil && s == zero {
		err = errors.New("the save holds no game")
	}
	return heistgames.NewMatch(s), err
}

func decodeConfig[C any](data []byte) (cfg C, err error) {
	plain, err := strictjson.Clean(data)
	if err != nil {
		return cfg, err
	}
	return decodeExactly[C](strictjson.WithoutSchema(plain))
}

// decodeExactly reads any type, and refuses a field that it lacks or is given twice.
func decodeExactly[T any](data []byte) (value T, err error) {
	plain, err := strictjson.Clean(data)
	if err != nil {
		return value, err
	}
	decoder := json.NewDecoder(bytes.NewReader(plain))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&value)
	if err != nil {
		return value, err
	}
	// Keys that differ in letter case are one field, unless they are a map's and both are kept.
	kept, _ := json.Marshal(value)
	if _, mapKeys := strictjson.Plain(kept, strictjson.MaxRecord); mapKeys == nil || kept == nil {
		_, err = strictjson.Plain(plain, strictjson.MaxRecord)
	}
	return value, err
}

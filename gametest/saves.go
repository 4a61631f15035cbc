package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/heistgames/heistgames/dice"
)

// futureLength is how many actions a check plays ahead.
const futureLength = 50

// encode returns v's JSON. It panics if there is none, which fails the check.
func encode(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// reload returns v after a trip through JSON, which must not change that JSON.
func reload[T any](v T) (T, error) {
	var back T
	text := encode(v)
	err := json.Unmarshal([]byte(text), &back)
	if err != nil {
		return back, fmt.Errorf("%s does not load: %w", text, err)
	}
	if again := encode(back); again != text {
		return back, fmt.Errorf("%s loads as %s", text, again)
	}
	return back, nil
}

func (k *kit[S, A, E, V]) checkJSON(s S, rng *dice.RNG) error {
	seat := randomSeat(s.Players(), rng)
	view := s.View(seat)
	back, err := reload(view)
	if err != nil {
		return err
	}
	if !reflect.DeepEqual(back, view) {
		return fmt.Errorf("seat %d's view loses something in its JSON, %s", seat, encode(view))
	}
	if s.Over() {
		return nil
	}
	legal := s.Legal()
	_, events, _ := s.Apply(legal[rng.IntN(len(legal))])
	for _, full := range events {
		for _, e := range []E{full, full.For(seat)} {
			back, err := reload(e)
			if err != nil {
				return err
			}
			if !reflect.DeepEqual(back, e) {
				return fmt.Errorf("the event %q loses something in its JSON, %s", e.String(), encode(e))
			}
		}
	}
	return nil
}

func (k *kit[S, A, E, V]) checkSave(s S, rng *dice.RNG) error {
	loaded, err := reload(s)
	switch {
	case err != nil:
		return err
	case !loaded.Equal(s) || !s.Equal(loaded):
		return fmt.Errorf("the save %s is not Equal to its state", encode(s))
	case loaded.ToMove() != s.ToMove() || !slices.Equal(loaded.Legal(), s.Legal()):
		return errors.New("a loaded save has another mover or other actions")
	}
	twin := *rng
	want, _ := s.Playout(rng, futureLength)
	got, _ := loaded.Playout(&twin, futureLength)
	if encode(got) != encode(want) {
		return errors.New("a loaded save has another future")
	}
	return nil
}

// scribble overwrites all that can be reached from a pointer through exported
// fields, to expose memory that is shared with a state.
func scribble(pointer any) { scribbleValue(reflect.ValueOf(pointer).Elem()) }

func scribbleValue(v reflect.Value) {
	if !v.CanSet() {
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		scribbleValue(v.Elem())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			scribbleValue(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			scribbleValue(v.Field(i))
		}
	case reflect.Map:
		v.Clear()
	}
	v.SetZero()
}

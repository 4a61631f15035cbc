package tree

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// hasher digests actions or events of type T by the numbers and strings in
// them, which are the same on every platform. Hashing T's text would cost many
// times the rules.
type hasher[T any] struct {
	value  T
	leaves []reflect.Value // the numbers and strings within value
	flat   bool            // T holds nothing else, such as a slice or a pointer
	equals bool            // so, and == works on it
}

func newHasher[T any]() *hasher[T] {
	h := &hasher[T]{flat: true}
	h.findLeaves(reflect.ValueOf(&h.value).Elem())
	h.equals = h.flat && reflect.TypeFor[T]().Comparable()
	return h
}

func (h *hasher[T]) findLeaves(v reflect.Value) {
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			h.findLeaves(v.Field(i))
		}
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			h.findLeaves(v.Index(i))
		}
	case v.CanInt(), v.CanUint(), v.Kind() == reflect.Bool, v.Kind() == reflect.String:
		h.leaves = append(h.leaves, v)
	default:
		h.flat = false
	}
}

func (h *hasher[T]) digest(value T) (d digest) {
	if !h.flat {
		return digestText(value)
	}
	h.value = value
	for _, leaf := range h.leaves {
		switch {
		case leaf.Kind() == reflect.Int:
			d = d.word(uint64(leaf.Int()))
		case leaf.CanInt(): // by its own bits, with no sign extended
			d = d.word(uint64(leaf.Int()) & (1<<leaf.Type().Bits() - 1))
		case leaf.CanUint():
			d = d.word(leaf.Uint())
		case leaf.Kind() == reflect.String:
			d = d.text(leaf.String())
		case leaf.Bool():
			d = d.word(1)
		default:
			d = d.word(0)
		}
	}
	return d
}

// same is a quick test that two values are equal. Equal ones can fail it.
func (h *hasher[T]) same(a, b T) bool { return h.equals && any(a) == any(b) }

// digestText hashes all that a value says of itself, since its String may
// leave out a field, and its JSON may fail or miss an unexported one.
func digestText(value any) digest {
	encoded, _ := json.Marshal(value)
	return digest{}.text(fmt.Sprint(value)).text(string(encoded))
}

package tree

import (
	"encoding/json"
	"fmt"
	"reflect"
	"unsafe"
)

// layout says where the numbers and strings lie in an action or event of type
// T. Hashing those, and not T's bytes, gives the same digest on every platform;
// hashing T's text would cost many times the rules.
type layout[T any] struct {
	fields []field
	flat   bool // T holds nothing else, such as a slice or a pointer
}

type field struct {
	offset uintptr
	kind   reflect.Kind
}

func layoutOf[T any]() layout[T] {
	l := layout[T]{flat: true}
	l.add(reflect.TypeFor[T](), 0)
	return l
}

func (l *layout[T]) add(t reflect.Type, offset uintptr) {
	switch kind := t.Kind(); {
	case kind == reflect.Struct:
		for i := range t.NumField() {
			l.add(t.Field(i).Type, offset+t.Field(i).Offset)
		}
	case kind == reflect.Array:
		for i := range t.Len() {
			l.add(t.Elem(), offset+uintptr(i)*t.Elem().Size())
		}
	case kind == reflect.String, reflect.Bool <= kind && kind <= reflect.Uint64:
		l.fields = append(l.fields, field{offset, kind})
	default:
		l.flat = false
	}
}

func (l *layout[T]) digest(value *T) digest {
	if !l.flat {
		return digestText(*value)
	}
	var d digest
	for _, f := range l.fields {
		switch at := unsafe.Add(unsafe.Pointer(value), f.offset); f.kind {
		case reflect.String:
			d = d.text(*(*string)(at))
		case reflect.Int:
			d = d.word(uint64(*(*int)(at)))
		case reflect.Uint:
			d = d.word(uint64(*(*uint)(at)))
		case reflect.Int64, reflect.Uint64:
			d = d.word(*(*uint64)(at))
		case reflect.Int32, reflect.Uint32:
			d = d.word(uint64(*(*uint32)(at)))
		case reflect.Int16, reflect.Uint16:
			d = d.word(uint64(*(*uint16)(at)))
		default:
			d = d.word(uint64(*(*uint8)(at)))
		}
	}
	return d
}

// digestText hashes all that a value says of itself, since its String may
// leave out a field, and its JSON may fail or miss an unexported one.
func digestText(value any) digest {
	encoded, _ := json.Marshal(value)
	return digest{}.text(fmt.Sprint(value)).text(string(encoded))
}

// sameBytes is a quick test that two values are equal. Equal ones can fail it.
func sameBytes[T any](a, b *T) bool {
	size := unsafe.Sizeof(*a)
	return unsafe.String((*byte)(unsafe.Pointer(a)), size) == unsafe.String((*byte)(unsafe.Pointer(b)), size)
}

// Package strictjson reads JSON without losing data: it refuses an unknown or
// repeated field, and a null in place of a value. A field tagged
// `strict:"required"` must be there. Every error gives the field, line and column.
//
// [Decode] forgives only a file's encoding and the letter case of its keys.
// [DecodeConfig] is for what people type, and forgives all that has one meaning.
package strictjson

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/heistgames/heistgames/internal/game/notation"
)

// Decode reads a document of at most MaxDocument bytes into the struct that
// dst points to. The struct's own UnmarshalJSON, if it has one, is not called.
func Decode(data []byte, dst any) error {
	text, err := validText(data, MaxDocument)
	if err != nil {
		return err
	}
	d := decoder{reader: reader{text: text}}
	return d.document(dst)
}

// Unmarshal is Decode for an UnmarshalJSON method: it replaces *dst whole or
// not at all, and by the convention of encoding/json ignores a null.
func Unmarshal[T any](data []byte, dst *T, blank T) error {
	if IsNull(data) {
		return nil
	}
	err := Decode(data, &blank)
	if err != nil {
		return err
	}
	*dst = blank
	return nil
}

// IsNull reports whether data is JSON's null.
func IsNull(data []byte) bool { return string(data) == "null" }

func (d *decoder) document(dst any) error { return d.object(reflect.ValueOf(dst).Elem()) }

// maxList is more than any list of any game, and bounds what a document can allocate.
const maxList = 1 << 14

type decoder struct {
	reader
	path  []pathStep
	typed bool // a person typed it, so 2.0 and "2" are 2

	typedField string // a top-level field that is typed, though the rest is not
}

// pathStep is a field's name, or an index in a list if the name is empty.
type pathStep struct {
	name  string
	index int
}

func (d *decoder) fail(at int, format string, args ...any) error {
	var path strings.Builder
	for _, step := range d.path {
		if step.name == "" {
			fmt.Fprintf(&path, "[%d]", step.index)
		} else {
			path.WriteString("." + step.name)
		}
	}
	where := position(d.text, at)
	if path.Len() > 0 {
		where = strings.TrimPrefix(path.String(), ".") + " (" + where + ")"
	}
	return fmt.Errorf("%s: %w", where, fmt.Errorf(format, args...))
}

func (d *decoder) wrongType(want string) error {
	at := d.at
	return d.fail(at, "want %s, not %s", want, describe(d.raw()))
}

func describe(raw []byte) string {
	switch raw[0] {
	case '{':
		return "an object"
	case '[':
		return "a list"
	case '"':
		return "the string " + notation.Quote(string(raw[1:len(raw)-1]))
	}
	return strings.Trim(notation.Quote(string(raw)), `"`)
}

func (d *decoder) member(step pathStep, v reflect.Value) error {
	d.path = append(d.path, step)
	wasTyped := d.typed
	d.typed = wasTyped || len(d.path) == 1 && step.name == d.typedField
	err := d.value(v)
	d.typed = wasTyped
	d.path = d.path[:len(d.path)-1]
	return err
}

func (d *decoder) value(v reflect.Value) error {
	first := d.peek()
	at := d.at
	kind := v.Kind()
	if first == 'n' && (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) {
		d.raw()
		return nil
	}
	switch target := v.Addr().Interface().(type) {
	case json.Unmarshaler:
		if first == 'n' {
			return d.wrongType("a value")
		}
		return d.located(at, target.UnmarshalJSON(d.raw()))
	case encoding.TextUnmarshaler:
		return d.name(target)
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return d.value(v.Elem())
	case reflect.Struct:
		return d.object(v)
	case reflect.Map:
		return d.mapping(v)
	case reflect.Slice:
		return d.list(v)
	default:
		return d.scalar(v)
	}
}

func (d *decoder) located(at int, err error) error {
	if err == nil {
		return nil
	}
	return d.fail(at, "%w", err)
}

func (d *decoder) list(v reflect.Value) error {
	if d.peek() != '[' {
		return d.wrongType("a list")
	}
	v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	for d.at++; d.more(); {
		i := v.Len()
		if i == maxList {
			return d.fail(d.at, "a list has at most %d items", maxList)
		}
		v.Grow(1)
		v.SetLen(i + 1)
		err := d.member(pathStep{index: i}, v.Index(i))
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) mapping(v reflect.Value) error {
	if d.peek() != '{' {
		return d.wrongType("an object")
	}
	v.Set(reflect.MakeMap(v.Type()))
	for d.at++; d.more(); {
		at := d.at
		key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		err := d.value(key)
		if err != nil {
			return err
		}
		name := notation.Quote(fmt.Sprint(key.Interface()))
		if v.MapIndex(key).IsValid() {
			return d.fail(at, "duplicate entry %s", name)
		}
		err = d.member(pathStep{name: strings.Trim(name, `"`)}, item)
		if err != nil {
			return err
		}
		v.SetMapIndex(key, item)
	}
	return nil
}

func (d *decoder) object(v reflect.Value) error {
	if d.peek() != '{' {
		return d.wrongType("an object")
	}
	start, names := d.at, FieldNames(v.Type())
	seen := make([]bool, len(names))
	for d.at++; d.more(); {
		at := d.at
		key := string(d.unquoted())
		if key == schemaKey && d.atConfig() && d.peek() == '"' {
			d.raw()
			continue
		}
		i := slices.IndexFunc(names, func(name string) bool {
			return strings.EqualFold(name, key) || d.typed && sameTypedName(name, key)
		})
		if i < 0 {
			return d.fail(at, "unknown field %s (the fields are: %s)", notation.Quote(key), strings.Join(names, ", "))
		}
		if seen[i] {
			return d.fail(at, "duplicate field %q", names[i])
		}
		seen[i] = true
		err := d.member(pathStep{name: names[i]}, v.Field(i))
		if err != nil {
			return err
		}
	}
	for i, name := range names {
		if !seen[i] && v.Type().Field(i).Tag.Get("strict") == "required" {
			return d.fail(start, "the field %q is missing", name)
		}
	}
	return nil
}

// FieldNames returns the JSON name of each field of a struct type.
func FieldNames(t reflect.Type) []string {
	names := make([]string, t.NumField())
	for i := range names {
		names[i], _, _ = strings.Cut(t.Field(i).Tag.Get("json"), ",")
	}
	return names
}

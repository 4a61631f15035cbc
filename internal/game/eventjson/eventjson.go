// Package eventjson writes and reads a flat event struct with just the fields that its
// kind uses. omitempty cannot do that: it would drop seat 0.
package eventjson

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// Marshal writes the event's kind and the fields named, in that order. Names
// are JSON names with spaces between. A name that ends in "?" is left out
// while its field has the value that it has in blank.
func Marshal[E any](event, blank E, fields string) ([]byte, error) {
	v, absent := reflect.ValueOf(event), reflect.ValueOf(blank)
	names := strictjson.FieldNames(v.Type())
	out := []byte("{")
	for _, field := range strings.Fields("kind " + fields) {
		name, optional := strings.CutSuffix(field, "?")
		i := slices.Index(names, name)
		if optional && v.Field(i).Equal(absent.Field(i)) {
			continue
		}
		value, err := json.Marshal(v.Field(i).Interface())
		if err != nil {
			return nil, err
		}
		out = append(strconv.AppendQuote(out, name), ':')
		out = append(append(out, value...), ',')
	}
	out[len(out)-1] = '}'
	return out, nil
}

// Unmarshal reads what Marshal wrote. It refuses an event that lacks one of
// the fields that fieldsOf names for it, or has another.
func Unmarshal[E any](data []byte, dst *E, blank E, fieldsOf func(E) string) error {
	if strictjson.IsNull(data) {
		return nil
	}
	err := strictjson.Decode(data, &blank)
	if err != nil {
		return err
	}
	var given map[string]json.RawMessage
	err = json.Unmarshal(data, &given)
	if err != nil {
		return errs.Wrap(errs.ErrSyntax, err)
	}
	left := slices.Sorted(maps.Keys(given))
	for _, field := range strings.Fields("kind " + fieldsOf(blank)) {
		name, optional := strings.CutSuffix(field, "?")
		i := slices.IndexFunc(left, func(key string) bool { return strings.EqualFold(key, name) })
		if i >= 0 {
			left = slices.Delete(left, i, i+1)
		} else if !optional {
			return errs.Syntaxf("an event of this kind needs the field %q", name)
		}
	}
	if len(left) > 0 {
		return errs.Syntaxf("an event of this kind has no field %q", left[0])
	}
	*dst = blank
	return nil
}

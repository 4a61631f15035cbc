// Package eventjson writes a flat event struct with just the fields that its
// kind uses. omitempty cannot do that: it would drop seat 0.
package eventjson

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/heistgames/heistgames/internal/strictjson"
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

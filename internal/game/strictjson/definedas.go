package strictjson

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// definedAs is the field that names a file's game in a catalog, where the game's
// own save does not. [DecodeSave] and [DecodeRecord] pass over it.
const definedAs = "definedAs"

// WithDefinedAs returns a compact save or record that [Identify] takes for the
// game of that name. A save that names no game stays as it is, since its own
// reader may refuse another field.
func WithDefinedAs(data []byte, name string) []byte {
	game, isRecord, err := Identify(data)
	if err != nil || strings.EqualFold(game, name) || game == "" && !isRecord {
		return data
	}
	return fmt.Appendf(data[:len(data)-1], ",%q:%q}", definedAs, name)
}

// CutDefinedAs undoes [WithDefinedAs]. The name is "" for a file without one.
func CutDefinedAs(data []byte) (name string, rest []byte) {
	text, err := validText(data, MaxRecord)
	if err == nil {
		name, rest = cutString(text, definedAs)
	}
	if name == "" {
		return "", data
	}
	return name, rest
}

// cutString takes a field whose value is a string out of an object.
func cutString(text []byte, field string) (value string, rest []byte) {
	r := reader{text: text}
	if r.peek() != '{' {
		return "", text
	}
	r.at++
	for start := r.at; r.more(); start = r.at {
		if !strings.EqualFold(string(r.unquoted()), field) || r.peek() != '"' {
			r.raw()
			continue
		}
		value = string(r.unquoted())
		rest = text[r.at:]
		if text[start-1] == '{' { // the first field's comma follows it
			rest = bytes.TrimPrefix(bytes.TrimLeft(rest, spaces), []byte(","))
		}
		return value, slices.Concat(text[:start], rest)
	}
	return "", text
}

package strictjson_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

func FuzzClean(f *testing.F) {
	for _, c := range retyped {
		f.Add([]byte(c[0]))
	}
	f.Add([]byte(`{"players": "2.0", "state": {"game": "a"}, "a": ["“", "\\", 1e3, null]}`))
	f.Fuzz(func(t *testing.T, typed []byte) {
		_, _, _ = strictjson.Identify(typed) // only a panic fails these two
		_, _ = strictjson.Plain(typed, strictjson.MaxDocument)
		text, err := strictjson.Clean(typed)
		if err != nil {
			if !errors.Is(err, errs.ErrInvalidConfig) || !utf8.ValidString(err.Error()) || strings.ContainsAny(err.Error(), "\x1b\n") {
				t.Fatalf("the error is %q", err)
			}
			return
		}
		if !json.Valid(text) || json.Valid(typed) && !bytes.Equal(text, typed) {
			t.Fatalf("it is cleaned to %q", text)
		}
		// A comment makes the text need tidying, which must then leave its values alone.
		again, err := strictjson.Clean(append([]byte("/**/"), text...))
		if !bytes.Equal(again, append([]byte("    "), text...)) {
			t.Fatalf("with a comment, %q is cleaned to %q; error: %v", text, again, err)
		}
		set, err := strictjson.WithField(typed, "players", 3, true)
		var fields map[string]json.RawMessage
		isObject := json.Unmarshal(text, &fields) == nil && fields != nil
		if (err == nil) != isObject || isObject && !json.Valid(set) {
			t.Fatalf("with a field it is %q; error: %v", set, err)
		}
	})
}

package strictjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// DecodeConfig is Decode for a config as its owner types it. It forgives what
// [Clean] does, takes 2.0 and "2" for 2, and takes a number for a name that is
// one, such as a die's face. Its errors match errs.ErrInvalidConfig.
func DecodeConfig(data []byte, dst any) error {
	text, err := Clean(data)
	if err != nil {
		return err
	}
	d := decoder{reader: reader{text: text}, typed: true}
	return errs.Wrap(errs.ErrInvalidConfig, d.document(dst))
}

// schemaKey is where a config may tell an editor the address of its JSON
// Schema. It is passed over, and never fetched or kept.
const schemaKey = "$schema"

// atConfig reports whether the open object is a config itself, alone or in a save.
func (d *decoder) atConfig() bool {
	return d.typed && (len(d.path) == 0 || len(d.path) == 1 && d.path[0].name == d.typedField)
}

// WithoutSchema returns a config that [Clean] gave, less its "$schema".
func WithoutSchema(text []byte) []byte {
	_, rest := cutString(text, schemaKey)
	return rest
}

// Clean returns a typed config as plain JSON in UTF-8, without comments,
// trailing commas, curly quotes or odd spaces. Everything keeps its line and
// column. Its errors match errs.ErrInvalidConfig.
func Clean(data []byte) ([]byte, error) {
	text, err := cleanText(data)
	return text, errs.Wrap(errs.ErrInvalidConfig, err)
}

func cleanText(data []byte) ([]byte, error) {
	typed, err := plainText(data, MaxDocument)
	if err != nil || json.Valid(typed) {
		return typed, err
	}
	text, err := tidy(typed)
	if err != nil {
		return nil, err
	}
	if !json.Valid(text) {
		return nil, syntaxFault(text, typed)
	}
	return text, nil
}

// WithField returns a typed config, cleaned, with a top-level field set to
// value. A field that is there, and is not 0 or null, stays unless replace is
// set. An empty file counts as {}. A new field goes last and a new value where
// the old one was, so a later fault keeps its line and column. Its errors match
// errs.ErrInvalidConfig.
func WithField(data []byte, name string, value int, replace bool) ([]byte, error) {
	text, err := Clean(data)
	if errors.Is(err, errEmpty) {
		text, err = []byte("{}"), nil
	}
	if err != nil {
		return nil, err
	}
	d := decoder{reader: reader{text: text}}
	if d.peek() != '{' {
		return nil, errs.Wrap(errs.ErrInvalidConfig, d.wrongType("an object"))
	}
	separator := ""
	for d.at++; d.more(); separator = "," {
		key := string(d.unquoted())
		old := d.raw()
		switch {
		case !sameTypedName(name, key):
		case replace || isZero(old):
			digits := []byte(strconv.Itoa(value))
			padding := bytes.Repeat([]byte(" "), max(0, utf8.RuneCount(old)-len(digits)))
			return slices.Concat(text[:d.at-len(old)], digits, padding, text[d.at:]), nil
		default:
			return text, nil
		}
	}
	brace := d.at - 1
	return slices.Concat(text[:brace], fmt.Appendf(nil, "%s%q:%d", separator, name, value), text[brace:]), nil
}

func isZero(raw []byte) bool { return IsNull(raw) || wholeNumber(raw) == "0" }

// sameTypedName reports whether key is a field's name in any letter case, with
// or without spaces, hyphens or underscores between its words.
func sameTypedName(name, key string) bool {
	return strings.EqualFold(name, key) || strings.EqualFold(name, wordGaps.Replace(notation.Fold(key)))
}

var wordGaps = strings.NewReplacer(" ", "", "-", "", "_", "")

// wholeNumber returns the digits of a value such as 2, 2.0, "2" or "+2", or
// "" if it is no whole number. It does not guess at "1.000", which is one to
// some people and a thousand to others.
func wholeNumber(raw []byte) string {
	text := string(raw)
	if raw[0] == '"' {
		r := reader{text: raw}
		text = notation.Fold(string(r.unquoted()))
	}
	if mayBeThousands(text) {
		return ""
	}
	whole, fraction, _ := strings.Cut(text, ".")
	n, err := strconv.ParseInt(whole, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax), strings.Trim(fraction, "0") != "":
		return ""
	case err != nil: // out of range, which is for the field to say
		return whole
	}
	return strconv.FormatInt(n, 10)
}

func mayBeThousands(text string) bool {
	return strings.HasSuffix(text, ".000") && !strings.HasPrefix(text, "0")
}

// typedFlag reads "true" and "false" in quotes.
func typedFlag(raw []byte) (flag, ok bool) {
	word := notation.Fold(string(bytes.Trim(raw, `"`)))
	return word == "true", word == "true" || word == "false"
}

package strictjson

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

const (
	spaces   = " \t\r\n"
	hex      = "0123456789ABCDEFabcdef"
	maxDepth = 1000 // far beyond any game's files
)

var errEmpty = errors.New("the text is empty")

// syntaxFault says where and why text is not JSON. It shows the character as it
// stands in typed, which has the same lines and columns.
func syntaxFault(text, typed []byte) error {
	if len(bytes.TrimSpace(text)) == 0 {
		return fmt.Errorf("%w: %s: %w", errs.ErrSyntax, position(text, 0), errEmpty)
	}
	f := faultFinder{text: text}
	cause := cmp.Or(f.value(0), "the document has already ended; is a { missing, or a } one too many?")
	if f.at == len(text) {
		last := len(bytes.TrimRight(text, spaces)) - 1
		return errs.Syntaxf("%s: unexpected end of the text: a closing quote, ] or } is missing", position(text, last))
	}
	return errs.Syntaxf("%s: unexpected %s: %s", position(text, f.at), showCharacter(typedAt(text, typed, f.at)), cause)
}

// typedAt returns the character that was typed for the one at an offset of text.
// After a backslash that tidying added or dropped it may know only the tidy one.
func typedAt(text, typed []byte, at int) rune {
	tidied, _ := utf8.DecodeRune(text[at:])
	for range utf8.RuneCount(text[:at]) {
		_, size := utf8.DecodeRune(typed)
		typed = typed[size:]
	}
	c, _ := utf8.DecodeRune(typed)
	isQuote := strings.ContainsRune(doubleQuotes+singleQuotes, c)
	if isQuote && tidied == '"' || notation.Fold(string(c)) == string(tidied) {
		return c
	}
	return tidied
}

func showCharacter(c rune) string {
	switch {
	case isLineEnd(c):
		return "end of line"
	case c < utf8.RuneSelf:
		return fmt.Sprintf("%q", c)
	case isBlank(c) || !unicode.IsGraphic(c):
		return fmt.Sprintf("invisible character %U", c)
	}
	return fmt.Sprintf("'%c' (%U)", c, c)
}

// faultFinder walks text that json.Valid refuses, since encoding/json promises
// neither the offset nor the words of its error. A method that meets a fault
// stops at it and returns its cause.
type faultFinder struct {
	text []byte
	at   int
}

// take moves past one of some bytes, if it comes next.
func (f *faultFinder) take(some string) bool {
	found := f.at < len(f.text) && strings.IndexByte(some, f.text[f.at]) >= 0
	if found {
		f.at++
	}
	return found
}

func (f *faultFinder) skip(some string) {
	for f.take(some) {
	}
}

// value takes one value, with the spaces around it.
func (f *faultFinder) value(depth int) (cause string) {
	f.skip(spaces)
	switch {
	case depth > maxDepth:
		cause = "the lists and objects are nested too deeply"
	case f.take("{"):
		cause = f.members("}", depth+1, f.field)
	case f.take("["):
		cause = f.members("]", depth+1, f.value)
	case f.take(`"`):
		cause = f.restOfString()
	default:
		cause = f.word()
	}
	if cause == "" {
		f.skip(spaces)
	}
	return cause
}

func (f *faultFinder) members(closing string, depth int, member func(depth int) string) string {
	f.skip(spaces)
	for first := true; !f.take(closing); first = false {
		if !first && !f.take(",") {
			return "want a comma or " + closing + " here"
		}
		f.skip(spaces)
		if bytes.HasPrefix(f.text[f.at:], []byte(closing)) {
			return "no comma may come before it"
		}
		if cause := member(depth); cause != "" {
			return cause
		}
	}
	return ""
}

func (f *faultFinder) field(depth int) string {
	if !f.take(`"`) {
		return `want a field's name in straight double quotes, as in "players"`
	}
	if cause := f.restOfString(); cause != "" {
		return cause
	}
	f.skip(spaces)
	if !f.take(":") {
		return "want a colon after the field's name"
	}
	return f.value(depth)
}

func (f *faultFinder) restOfString() string {
	const escapes = `a string has no control characters, and writes a backslash as \\`
	for !f.take(`"`) {
		switch {
		case f.at == len(f.text), isLineEnd(rune(f.text[f.at])):
			return "the string has no closing quote"
		case f.text[f.at] < ' ':
			return escapes
		case !f.take(`\`):
			f.at++
		case f.take(`"\/bfnrt`):
		case !f.take("u") || !f.take(hex) || !f.take(hex) || !f.take(hex) || !f.take(hex):
			return escapes
		}
	}
	return ""
}

// word takes a number, true, false or null.
func (f *faultFinder) word() string {
	start := f.at
	f.skip("+-.0123456789Eaeflnrstu")
	if !json.Valid(f.text[start:f.at]) && f.at < len(f.text) {
		f.at = start
		return "want a value: a plain number, true, false, a list, an object, or words in straight double quotes"
	}
	return ""
}

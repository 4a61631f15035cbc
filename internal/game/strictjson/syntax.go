package strictjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

var errEmpty = errors.New("the text is empty")

// syntaxFault says where and why text is not JSON. It shows the character as it
// stands in typed, which has the same lines and columns.
func syntaxFault(text, typed []byte) error {
	if len(bytes.TrimSpace(text)) == 0 {
		return fmt.Errorf("%w: %s: %w", errs.ErrSyntax, position(text, 0), errEmpty)
	}
	// With a byte added that JSON never has, an early end is a fault at that byte.
	var fault *json.SyntaxError
	err := json.Unmarshal(append(bytes.Clone(text), 0), new(struct{}))
	if !errors.As(err, &fault) {
		return errs.Syntaxf("the text is not JSON")
	}
	at := int(fault.Offset) - 1
	if at >= len(text) {
		last := len(bytes.TrimRight(text, " \t\r\n")) - 1
		return errs.Syntaxf("%s: unexpected end of the text: a closing quote, ] or } is missing", position(text, last))
	}
	c := typedAt(text, typed, at)
	return errs.Syntaxf("%s: unexpected %s: %s", position(text, at), showCharacter(c), cause(fault.Error(), c, text[:at]))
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

// cause puts encoding/json's message in the words of someone who types a file.
func cause(message string, c rune, before []byte) string {
	says := func(words string) bool { return strings.Contains(message, words) }
	switch {
	case says("max depth"):
		return "the lists and objects are nested too deeply"
	case says("in string literal") && isLineEnd(c):
		return "the string has no closing quote"
	case says("in string"), says("escape"):
		return `a string has no control characters, and writes a backslash as \\`
	case (c == '}' || c == ']') && bytes.HasSuffix(bytes.TrimSpace(before), []byte(",")):
		return "no comma may come before it"
	case c == '/' || c == '#':
		return "a comment cannot stand here"
	case says("after top-level value"):
		return "the document has already ended; is a { missing, or a } one too many?"
	case says("object key string"):
		return `want a field's name in straight double quotes, as in "players"`
	case says("after object key:value pair"):
		return "want a comma or } here"
	case says("after object key"):
		return "want a colon after the field's name"
	case says("after array element"):
		return "want a comma or ] here"
	case says("numeric literal"):
		return "want a digit here"
	}
	return "want a value: a number, true, false, a list, an object, or words in straight double quotes"
}

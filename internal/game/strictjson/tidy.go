package strictjson

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/heistgames/heistgames/internal/game/errs"
)

const (
	doubleQuotes = `"“”„‟«»＂`
	singleQuotes = `'‘’‚‛`
)

// tidier rewrites a typed config as JSON. It puts one character in the place of
// another, so that a later fault has the line and column that it was typed at.
// The one exception is the backslash that a " needs inside other quotes.
type tidier struct {
	typed []rune
	at    int
	out   []byte
	comma int // where in out a comma lies that only blanks have followed, or -1
}

// tidy blanks comments, trailing commas and odd spaces, and straightens the
// quotes around strings. Whatever else is wrong it leaves for the JSON parser.
func tidy(text []byte) ([]byte, error) {
	t := tidier{typed: bytes.Runes(text), out: make([]byte, 0, len(text)), comma: -1}
	var previous rune // the start of the last token
	for t.at < len(t.typed) {
		c := t.typed[t.at]
		switch {
		case isBlank(c):
			t.blank(t.at + 1)
		case c == '#', t.sees("//"), t.sees("```"): // the last is Markdown's fence, copied with a snippet
			t.blank(t.endOfLine())
		case t.sees("/*"):
			end, closed := t.endOfComment()
			if !closed {
				return nil, errs.Syntaxf("%s: this comment has no closing */", position(t.out, len(t.out)))
			}
			t.blank(end)
		default:
			t.token(c, previous)
			previous = c
		}
	}
	return t.out, nil
}

func (t *tidier) token(c, previous rune) {
	if t.comma >= 0 && (c == '}' || c == ']') {
		t.out[t.comma] = ' '
	}
	t.comma = -1
	if c == ',' && !strings.ContainsRune("{[,:", previous) {
		t.comma = len(t.out)
	}
	switch {
	case strings.ContainsRune(doubleQuotes, c):
		t.quoted(doubleQuotes)
	case strings.ContainsRune(singleQuotes, c):
		t.quoted(singleQuotes)
	case c == '−' && unicode.IsDigit(t.peek(t.at+1)):
		t.put("-")
	case t.sees("True"), t.sees("TRUE"):
		t.put("true")
	case t.sees("False"), t.sees("FALSE"):
		t.put("false")
	default:
		t.put(string(c))
	}
}

// put writes text in the place of as many typed characters.
func (t *tidier) put(text string) {
	t.out = append(t.out, text...)
	for range text {
		t.at++
	}
}

// blank writes spaces up to end, and keeps the lines.
func (t *tidier) blank(end int) {
	for t.at < end {
		c := t.typed[t.at]
		switch c {
		case '\n', '\r', '\t':
			t.put(string(c))
		default:
			t.put(" ")
		}
	}
}

// peek returns the character at an index. Past the end there are only line ends.
func (t *tidier) peek(i int) rune {
	if i >= len(t.typed) {
		return '\n'
	}
	return t.typed[i]
}

func (t *tidier) sees(ascii string) bool {
	for i, c := range ascii {
		if t.peek(t.at+i) != c {
			return false
		}
	}
	return true
}

func (t *tidier) endOfLine() int {
	n := slices.IndexFunc(t.typed[t.at:], isLineEnd)
	if n < 0 {
		return len(t.typed)
	}
	return t.at + n
}

func (t *tidier) endOfComment() (end int, closed bool) {
	for i := t.at + len("/*"); i < len(t.typed); i++ {
		if t.typed[i] == '*' && t.peek(i+1) == '/' {
			return i + len("*/"), true
		}
	}
	return 0, false
}

// quoted copies a string that one of quotes opens.
func (t *tidier) quoted(quotes string) {
	end, closed := t.plainEnd()
	if !closed {
		end, closed = t.typedEnd(quotes)
	}
	t.put(`"`)
	for t.at < end {
		c := t.typed[t.at]
		switch {
		case t.sees(`\'`) && quotes == singleQuotes:
			t.at++
		case c == '\\' && t.at+1 < end:
			t.put(string(t.typed[t.at : t.at+2]))
		case c == '"':
			t.out = append(t.out, '\\')
			t.put(`"`)
		default:
			t.put(string(c))
		}
	}
	if closed {
		t.put(`"`)
	}
}

// plainEnd finds the end of a string that is good JSON as it stands. Curly
// quotes inside such a string are the user's text.
func (t *tidier) plainEnd() (end int, closed bool) {
	if t.typed[t.at] != '"' {
		return 0, false
	}
	for end = t.at + 1; t.peek(end) != '"'; end++ {
		if t.peek(end) == '\\' {
			end++
		}
		if isLineEnd(t.peek(end)) {
			return 0, false
		}
	}
	next := end + 1
	for isBlank(t.peek(next)) && !isLineEnd(t.peek(next)) {
		next++
	}
	return end, strings.ContainsRune(":,]}#/\r\n", t.peek(next))
}

// typedEnd finds the end of a string whose quotes may be curly, at one end or
// both. A quote before a letter is an apostrophe, or opens a quotation within.
func (t *tidier) typedEnd(quotes string) (end int, closed bool) {
	within := false
	for end = t.at + 1; !isLineEnd(t.peek(end)); end++ {
		c := t.typed[end]
		switch {
		case c == '\\' && !isLineEnd(t.peek(end+1)):
			end++
		case !strings.ContainsRune(quotes, c):
		case c == '"' && t.typed[t.at] == '"':
			return end, true
		case unicode.IsLetter(t.peek(end + 1)):
			within = within || !unicode.IsLetter(t.typed[end-1])
		case within:
			within = false
		default:
			return end, true
		}
	}
	return end, false
}

func isLineEnd(c rune) bool { return c == '\n' || c == '\r' }

// isBlank counts no-break spaces, and marks of no width such as U+200B.
func isBlank(c rune) bool { return unicode.IsSpace(c) || unicode.Is(unicode.Cf, c) }

// Package notation reads and writes the words that the games are played in.
package notation

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Fold returns text as the parsers compare it: in lower case, with one space
// between words and none around them, with every dash and minus as "-", and
// with full-width letters as plain ones.
func Fold(text string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case r == '\u2212' || unicode.Is(unicode.Pd, r):
			return '-'
		case r == '\ufeff' || r == '\u200b':
			return ' '
		case '！' <= r && r <= '～': // the full-width forms, which are in ASCII's order
			return unicode.ToLower(r - '！' + '!')
		}
		return unicode.ToLower(r)
	}, text)
	return strings.Join(strings.Fields(plain), " ")
}

// Quote shows a user's text in a message: escaped, and cut short if long.
func Quote(text string) string {
	const most = 40
	if len(text) <= most {
		return strconv.Quote(text)
	}
	end := most
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return strconv.Quote(text[:end]) + "..."
}

// Printable escapes whatever in a user's text could control a terminal.
func Printable(text string) string {
	var b strings.Builder
	for _, r := range text {
		joiner := r == '\u200c' || r == '\u200d' // emoji and Persian need these
		if unicode.IsGraphic(r) || joiner {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return b.String()
}

// MaxLabel is the most bytes in a name that a user gives to a component.
const MaxLabel = 200

// CheckLabel refuses a name that a save could not carry unchanged.
func CheckLabel(label string) error {
	if len(label) > MaxLabel {
		return fmt.Errorf("%d bytes is over the limit of %d", len(label), MaxLabel)
	}
	if !utf8.ValidString(label) {
		return fmt.Errorf("%s is not valid UTF-8", Quote(label))
	}
	return nil
}

// Count writes a number with its noun, as in "1 card" and "2 cards".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// List joins items with spaces, or says "none".
func List[T any](items []T) string {
	if len(items) == 0 {
		return "none"
	}
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprint(item)
	}
	return strings.Join(words, " ")
}

// Status is the last line of a table: who is to move, or how the game ended.
func Status(toMove int, outcome fmt.Stringer) string {
	if toMove < 0 {
		return "over: " + Printable(outcome.String())
	}
	return fmt.Sprintf("seat %d to move", toMove)
}

package notation

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/heistgames/heistgames/internal/game/errs"
)

const (
	// MaxAction is the most bytes in the text of one action.
	MaxAction = 4096
	// MaxNumber is the largest seat, slot or tile that an action can name.
	MaxNumber = 30000
)

// Clamp fits a constructor's argument into an action. What does not fit stays
// out of range, so that it cannot wrap round into a legal value.
func Clamp(n int) int16 { return int16(max(-MaxNumber-1, min(n, MaxNumber+1))) }

// Relative counts an action's seat from another. It keeps seat unless both are among the players.
func Relative(seat, from, players int) int16 {
	if min(seat, from) < 0 || max(seat, from) >= players {
		return Clamp(seat)
	}
	if seat < from {
		return Clamp(players - from + seat)
	}
	return Clamp(seat - from)
}

// Scanner reads one action word by word and keeps the first fault, so that a
// parser checks once, at [Scanner.Close].
type Scanner struct {
	text  string
	words []string
	err   error
}

// Scan starts reading text.
func Scan(text string) *Scanner {
	s := &Scanner{text: text}
	if len(text) > MaxAction {
		s.Fail("an action has at most %d bytes", MaxAction)
		return s
	}
	s.words = strings.Fields(Fold(text))
	return s
}

// Fail records a fault, unless there is one already.
func (s *Scanner) Fail(format string, args ...any) {
	if s.err == nil {
		s.err = errs.Syntaxf("%s: %s", Quote(s.text), fmt.Sprintf(format, args...))
	}
}

// More reports whether a word is left.
func (s *Scanner) More() bool { return s.err == nil && len(s.words) > 0 }

// Skip takes the next word if it is the one given.
func (s *Scanner) Skip(word string) bool {
	if !s.More() || s.words[0] != word {
		return false
	}
	s.words = s.words[1:]
	return true
}

// Word takes the next word. What names it in the fault if it is missing.
func (s *Scanner) Word(what string) string {
	if !s.More() {
		s.Fail("the %s is missing", what)
		return ""
	}
	word := s.words[0]
	s.words = s.words[1:]
	return word
}

// Number takes a whole number from 0 to MaxNumber.
func (s *Scanner) Number(what string) int {
	word := s.Word(what)
	n, err := strconv.ParseUint(word, 10, 16)
	if err != nil || n > MaxNumber {
		s.Fail("%s is not a %s number", Quote(word), what)
	}
	return int(n)
}

// Name takes one of the words of names.
func Name[T ~uint8](s *Scanner, names *Names[T]) T {
	word := s.Word(names.What)
	v, ok := names.Find(word)
	if !ok {
		s.Fail("%s", names.unknown(word))
	}
	return v
}

// Close returns the first fault. Words left over are one.
func (s *Scanner) Close() error {
	if s.More() {
		s.Fail("unexpected %s", Quote(s.words[0]))
	}
	return s.err
}

// MarshalAction returns a's notation, provided that it reads back as a.
func MarshalAction[A interface {
	comparable
	fmt.Stringer
}](a A, parse func(string) (A, error)) ([]byte, error) {
	text := a.String()
	back, err := parse(text)
	if err != nil || back != a {
		return nil, errs.Illegal("%s is not a whole action", Quote(text))
	}
	return []byte(text), nil
}

// Store sets *dst to the result of a parser, unless the parser failed.
func Store[T any, In any](dst *T, parse func(In) (T, error), in In) error {
	v, err := parse(in)
	if err == nil {
		*dst = v
	}
	return err
}

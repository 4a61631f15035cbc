package notation

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/heistgames/heistgames/internal/game/errs"
)

// Names gives each value of a small enumeration its word. Value 0 has none.
type Names[T ~uint8] struct {
	What  string   // what one value is called, as in "card"
	Words []string // by value

	Aliases map[string]string // printed names, written as words are ("alarm-bells"), and their words
	Hint    string            // what to suggest for an unknown word, if there are too many to list
}

// Has reports whether v has a word.
func (n *Names[T]) Has(v T) bool { return int(v) < len(n.Words) && n.Words[v] != "" }

// String returns v's word, or a placeholder that no parser accepts.
func (n *Names[T]) String(v T) string {
	if !n.Has(v) {
		return fmt.Sprintf("%s(%d)", n.What, v)
	}
	return n.Words[v]
}

// Marshal returns v's word.
func (n *Names[T]) Marshal(v T) ([]byte, error) {
	if !n.Has(v) {
		return nil, fmt.Errorf("there is no %s with the value %d", n.What, v)
	}
	return []byte(n.Words[v]), nil
}

// Find returns the value of a folded word.
func (n *Names[T]) Find(word string) (T, bool) {
	alias, ok := n.Aliases[word]
	if ok {
		word = alias
	}
	i := slices.Index(n.Words, word)
	if i < 1 || word == "" {
		return 0, false
	}
	return T(i), true
}

// Unmarshal sets v to the value that text names, by its word or an alias. It
// ignores letter case, the spaces and punctuation between words, and a "the"
// before or a "card" or "tile" after, as a rulebook has them.
func (n *Names[T]) Unmarshal(v *T, text []byte) error {
	found, ok := n.Find(string(text))
	if !ok {
		found, ok = n.findTyped(Fold(string(text)))
	}
	if !ok {
		return errs.Syntaxf("%s", n.unknown(string(text)))
	}
	*v = found
	return nil
}

func (n *Names[T]) findTyped(text string) (T, bool) {
	bare := strings.TrimSuffix(strings.TrimPrefix(text, "the "), ".")
	for _, noun := range []string{" card", " cards", " tile", " tiles"} {
		bare = strings.TrimSuffix(bare, noun)
	}
	spellings := slices.Concat(n.Words, slices.Sorted(maps.Keys(n.Aliases)))
	for _, typed := range []string{squash(text), squash(bare)} {
		for _, word := range spellings {
			if word != "" && squash(word) == typed {
				return n.Find(word)
			}
		}
	}
	return 0, false
}

// squash drops the spaces and punctuation that people vary within a name. It
// keeps what could change a number: a gap between digits, and a dash that is
// next to no letter.
func squash(name string) string {
	var kept strings.Builder
	letters := []rune(" " + name + " ")
	for i := 1; i < len(letters)-1; i++ {
		before, c, after := letters[i-1], letters[i], letters[i+1]
		betweenDigits := unicode.IsDigit(before) && unicode.IsDigit(after)
		isHyphen := c == '-' && i > 1 && (unicode.IsLetter(before) || unicode.IsLetter(after))
		isGap := strings.ContainsRune(" _!'’", c) && !betweenDigits
		if !isHyphen && !isGap {
			kept.WriteRune(c)
		}
	}
	return kept.String()
}

func (n *Names[T]) unknown(text string) string {
	message := fmt.Sprintf("unknown %s %s", n.What, Quote(text))
	if n.Hint != "" {
		return message + " (want " + n.Hint + ")"
	}
	if len(n.Words) > 14 {
		return message
	}
	known := slices.DeleteFunc(slices.Clone(n.Words), func(w string) bool { return w == "" })
	return message + " (want one of: " + strings.Join(known, ", ") + ")"
}

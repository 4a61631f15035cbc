package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heistgames/heistgames/internal/game/errs"
)

// Names gives each value of a small enumeration its word. Value 0 has none.
type Names[T ~uint8] struct {
	What  string   // what one value is called, as in "card"
	Words []string // by value

	Aliases map[string]string // other spellings that are read, and their words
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
	if alias, ok := n.Aliases[word]; ok {
		word = alias
	}
	i := slices.Index(n.Words, word)
	if i < 1 || word == "" {
		return 0, false
	}
	return T(i), true
}

// Unmarshal sets v to the value that text names. It ignores letter case and
// stray spaces, and takes a space for a hyphen.
func (n *Names[T]) Unmarshal(v *T, text []byte) error {
	found, ok := n.Find(string(text))
	if !ok {
		word := Fold(string(text))
		if found, ok = n.Find(strings.ReplaceAll(word, " ", "")); !ok {
			found, ok = n.Find(strings.ReplaceAll(word, " ", "-"))
		}
	}
	if !ok {
		return errs.Syntaxf("%s", n.unknown(string(text)))
	}
	*v = found
	return nil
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

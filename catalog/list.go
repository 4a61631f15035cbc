package catalog

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/heistgames/heistgames/internal/game/notation"
)

// The errors for a name that is not known. Match them with [errors.Is].
var (
	ErrUnknownGame = errors.New("unknown game")
	ErrUnknownBot  = errors.New("unknown bot")
)

// Lookup is [List.Lookup] among [Games].
func Lookup(name string) (Game, error) { return List(Games()).Lookup(name) }

// List is some games, such as List(append(Games(), mine)).
type List []Game

// Lookup returns the first game with that name, or else title. It ignores letter
// case, spaces and punctuation. Its error matches [ErrUnknownGame].
func (l List) Lookup(name string) (Game, error) {
	key := letters(name)
	var names []string
	for _, g := range l {
		if key != "" && key == g.name {
			return g, nil
		}
		names = append(names, g.name)
	}
	for _, g := range l {
		if key != "" && key == letters(g.title) {
			return g, nil
		}
	}
	return Game{}, fmt.Errorf("%w: there is no game named %s; want %s", ErrUnknownGame, notation.Quote(name), either(names))
}

func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// either returns a phrase such as "a, b or c".
func either(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return strings.Join(names, "")
}

package catalog

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// The errors for a name that is not known. Match them with [errors.Is].
var (
	ErrUnknownGame = errors.New("unknown game")
	ErrUnknownBot  = errors.New("unknown bot")
)

// Lookup is [List.Lookup] among [Games].
func Lookup(name string) (Game, error) { return List(Games()).Lookup(name) }

// Load is [List.Load] among [Games].
func Load(data []byte) (Match, error) { return List(Games()).Load(data) }

// List is some games, such as List(append(Games(), mine)).
type List []Game

// Lookup returns the first game with that name or title. It ignores letter
// case, spaces and punctuation. Its error matches [ErrUnknownGame].
func (l List) Lookup(name string) (Game, error) {
	key := letters(name)
	var names []string
	for _, g := range l {
		if key != "" && (key == letters(g.name) || key == letters(g.title)) {
			return g, nil
		}
		names = append(names, g.name)
	}
	return Game{}, fmt.Errorf("%w: there is no game named %s; want %s", ErrUnknownGame, notation.Quote(name), either(names))
}

// Load opens a record or a save of whichever game it names. If it names none,
// as an outside game's need not, the first game that can read it does. Its
// error matches heistgames.ErrInvalidState.
func (l List) Load(data []byte) (Match, error) {
	name, isRecord, err := strictjson.Identify(data)
	if err != nil {
		return nil, fmt.Errorf("this is not the record or the save of a match that can be read: %w", err)
	}
	if name != "" {
		g, err := l.Lookup(name)
		if err != nil {
			return nil, errs.Wrap(errs.ErrInvalidState, err)
		}
		return g.def.load(g, data, isRecord)
	}
	for _, g := range l {
		m, err := g.Load(data)
		if err == nil {
			return m, nil
		}
	}
	return nil, errs.State("game", "this is not the record or the save of a match: it names none of the games")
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

package breakthesafe

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// Place is a corridor space, named as in a spreadsheet ("c7"), or a room,
// named by its letter ("a"). The zero Place is nowhere. A room's value is its
// small letter, so the constant 'a' is Room('a').
type Place uint16

const (
	letters    = 26
	maxSide    = 64
	firstSpace = 2 * maxSide // above the letters
	placeLimit = firstSpace + maxSide*maxSide
)

// Space returns the space in a column and row of the map, both counted from 0,
// so that Space(2, 6) is c7. Outside 64 by 64 it returns the zero Place.
func Space(column, row int) Place {
	if column < 0 || column >= maxSide || row < 0 || row >= maxSide {
		return 0
	}
	return Place(firstSpace + row*maxSide + column)
}

// Room returns the room with a letter of either case, or the zero Place.
func Room(letter rune) Place {
	switch {
	case 'a' <= letter && letter <= 'z':
		return Place(letter)
	case 'A' <= letter && letter <= 'Z':
		return Place(letter - 'A' + 'a')
	}
	return 0
}

// Space returns the column and row of a space. It reports false for a room.
func (p Place) Space() (column, row int, ok bool) {
	if !p.isSpace() {
		return 0, 0, false
	}
	return int(p-firstSpace) % maxSide, int(p-firstSpace) / maxSide, true
}

// Room returns the small letter of a room. It reports false for a space.
func (p Place) Room() (rune, bool) {
	if !p.isRoom() {
		return 0, false
	}
	return rune(p), true
}

func (p Place) isSpace() bool { return firstSpace <= p && p < placeLimit }

func (p Place) isRoom() bool { return 'a' <= p && p <= 'z' }

// String returns the place's name, such as "c7" or "a".
func (p Place) String() string {
	letter, isRoom := p.Room()
	if isRoom {
		return string(letter)
	}
	column, row, ok := p.Space()
	if !ok {
		return "nowhere"
	}
	return columnName(column) + strconv.Itoa(row+1)
}

func columnName(column int) string {
	if column < letters {
		return string(rune('a' + column))
	}
	return columnName(column/letters-1) + columnName(column%letters)
}

// ParsePlace reads the name of a space or a room. It ignores letter case and
// stray spaces. Its error matches [ErrSyntax].
func ParsePlace(text string) (Place, error) {
	p := findPlace(strings.ReplaceAll(notation.Fold(text), " ", ""))
	if p == 0 {
		return 0, errs.Syntaxf(`%s is neither a space from "a1" to "bl64" nor a room's letter`, notation.Quote(text))
	}
	return p, nil
}

func findPlace(word string) Place {
	if len(word) == 1 {
		return Room(rune(word[0]))
	}
	digits := strings.TrimLeft(word, "abcdefghijklmnopqrstuvwxyz")
	name := word[:len(word)-len(digits)]
	row, err := strconv.ParseUint(digits, 10, 8)
	if err != nil || len(name) > 2 {
		return 0
	}
	column := 0
	for _, letter := range name {
		column = column*letters + int(letter-'a') + 1
	}
	return Space(column-1, int(row)-1)
}

// MarshalText returns the place's name.
func (p Place) MarshalText() ([]byte, error) {
	if !p.isRoom() && !p.isSpace() {
		return nil, fmt.Errorf("there is no place with the value %d", uint16(p))
	}
	return []byte(p.String()), nil
}

// UnmarshalText is [ParsePlace].
func (p *Place) UnmarshalText(text []byte) error { return notation.Store(p, ParsePlace, string(text)) }

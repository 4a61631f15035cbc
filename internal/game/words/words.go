// Package words names the players in the sentences that the games write for people.
package words

import (
	"strconv"
	"strings"

	"github.com/heistgames/heistgames/internal/game/notation"
)

// maxSeats is the size of a heistgames.Seats.
const maxSeats = 32

// Term is what a person is told about a card or a tile.
type Term struct{ Title, Help string }

// Clean trims a user's text, and escapes whatever in it could control a terminal.
func Clean(text string) string { return notation.Printable(strings.TrimSpace(text)) }

// Name returns what to call a seat. One without a name is "Player 1" and so on.
func Name(names []string, seat int) string {
	switch {
	case seat < 0 || seat >= maxSeats:
		return "Someone"
	case seat < len(names) && Clean(names[seat]) != "":
		return Clean(names[seat])
	}
	return "Player " + strconv.Itoa(seat+1)
}

// Win returns a clause such as "Ada wins", "Ada, Bo and Cy win" or "Nobody wins".
func Win(names []string, winners []int) string {
	called := make([]string, len(winners))
	for i, seat := range winners {
		called[i] = Name(names, seat)
	}
	switch len(called) {
	case 0:
		return "Nobody wins"
	case 1:
		return called[0] + " wins"
	}
	last := len(called) - 1
	return strings.Join(called[:last], ", ") + " and " + called[last] + " win"
}

package heistgames

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"github.com/heistgames/heistgames/internal/game/words"
)

// Outcome says who won a game and why it ended. It is zero until the end.
type Outcome struct {
	Winners Seats  `json:"winners"` // empty if nobody won
	Reason  Reason `json:"reason"`  // empty until the end
}

// String returns a phrase such as "seat 2 wins (cracked)".
func (o Outcome) String() string {
	switch {
	case o == Outcome{}:
		return "not over"
	case o.Winners == 0:
		return fmt.Sprintf("nobody wins (%s)", o.Reason)
	case o.Winners.Len() == 1:
		return fmt.Sprintf("%v wins (%s)", o.Winners, o.Reason)
	}
	return fmt.Sprintf("%v win (%s)", o.Winners, o.Reason)
}

// Text returns a sentence for people, such as "Ada wins on points." or "Bo wins
// (three in a row)." It takes the players' names by seat; a seat without one is
// "Player 1" and so on. It knows no game: an [OutcomeTextView] says more.
func (o Outcome) Text(names []string) string {
	who := words.Win(names, o.Winners.List())
	reason := words.Clean(strings.ReplaceAll(string(o.Reason), "-", " "))
	switch {
	case o == Outcome{}:
		return "The game is not over."
	case reason == "":
		return who + "."
	case o.Winners != 0 && o.Reason == "points":
		return who + " on points."
	case o.Winners == 0 && o.Reason == "max-turns":
		return who + ": the turns have run out."
	case o.Winners == 0 && o.Reason == "time-up":
		return who + ": time is up."
	}
	return who + " (" + reason + ")."
}

// Reason is why a game ended. Each game declares its own as constants.
type Reason string

// Seats is a set of the seats 0 to 31. Bit n stands for seat n. Its JSON is a
// list of numbers.
type Seats uint32

// SeatsOf returns the set of the given seats, less any that are out of range.
func SeatsOf(seats ...int) Seats {
	var set Seats
	for _, seat := range seats {
		if seat >= 0 {
			set |= 1 << seat
		}
	}
	return set
}

// Has reports whether seat is in the set.
func (s Seats) Has(seat int) bool { return seat >= 0 && s>>seat&1 != 0 }

// Len returns the number of seats.
func (s Seats) Len() int { return bits.OnesCount32(uint32(s)) }

// List returns the seats in rising order.
func (s Seats) List() []int {
	list := make([]int, 0, s.Len())
	for ; s != 0; s &= s - 1 {
		list = append(list, bits.TrailingZeros32(uint32(s)))
	}
	return list
}

// String returns a phrase such as "seats 0, 1 and 3".
func (s Seats) String() string {
	var numbers []string
	for _, seat := range s.List() {
		numbers = append(numbers, strconv.Itoa(seat))
	}
	last := len(numbers) - 1
	switch last {
	case -1:
		return "nobody"
	case 0:
		return "seat " + numbers[0]
	default:
		return "seats " + strings.Join(numbers[:last], ", ") + " and " + numbers[last]
	}
}

// MarshalJSON writes the list of seats.
func (s Seats) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads a list of seats.
func (s *Seats) UnmarshalJSON(data []byte) error {
	var list []*int
	if json.Unmarshal(data, &list) != nil {
		return fmt.Errorf("%w: want a list of seat numbers", ErrSyntax)
	}
	var set Seats
	for _, seat := range list {
		if seat == nil || SeatsOf(*seat) == 0 {
			return fmt.Errorf("%w: a seat is a number from 0 to 31", ErrSyntax)
		}
		set |= SeatsOf(*seat)
	}
	*s = set
	return nil
}

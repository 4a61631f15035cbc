package heist

import (
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// Card is a Tool Card: a [Number] or one of the six specials. The zero Card
// is no card. Write Number(3): the constant 3 is no card either.
type Card uint8

const (
	maxNumber = 9
	firstCard = Card(cards.First)
	zeroCard  = firstCard + maxNumber
)

// The specials.
const (
	Wild       Card = iota + zeroCard + maxNumber + 1 // turns the dial by 1 or 2, either way
	Zeroed                                            // sets the dial to 0
	Reverse                                           // reverses the order of turns
	Alarm                                             // Alarm Bells: every row passes to a neighbour
	Skip                                              // costs an opponent a turn
	Bamboozled                                        // adds a spare code to a row
)

var cardNames = notation.Names[Card]{What: "card", Words: cards.Words(
	"-9", "-8", "-7", "-6", "-5", "-4", "-3", "-2", "-1", "0",
	"+1", "+2", "+3", "+4", "+5", "+6", "+7", "+8", "+9",
	"wild", "zeroed", "reverse", "alarm", "skip", "bamboozled",
), Aliases: map[string]string{
	"wild-key": "wild", "zeroed-out": "zeroed", "reverse-play": "reverse", "alarm-bells": "alarm", "skip-a-thief": "skip",
}, Hint: `a number from -9 to +9 with its sign, or wild, zeroed, reverse, alarm, skip or bamboozled`}

// Number returns the card that turns the dial by n, or the zero Card if n is
// not from -9 to 9.
func Number(n int) Card {
	if n < -maxNumber || n > maxNumber {
		return 0
	}
	return Card(int(zeroCard) + n)
}

// Number returns how far a number card turns the dial. It reports false for
// any other card.
func (c Card) Number() (int, bool) {
	if c < firstCard || c >= Wild {
		return 0, false
	}
	return int(c) - int(zeroCard), true
}

// turnsDial reports whether c is a number other than 0.
func (c Card) turnsDial() bool {
	n, _ := c.Number()
	return n != 0
}

// String returns the card's name, such as "+3" or "wild".
func (c Card) String() string { return cardNames.String(c) }

// MarshalText returns the card's name.
func (c Card) MarshalText() ([]byte, error) { return cardNames.Marshal(c) }

// UnmarshalText reads a card's name, or its printed one, such as "Alarm Bells".
func (c *Card) UnmarshalText(text []byte) error { return cardNames.Unmarshal(c, text) }

// Direction is a way round the table, for turns and for passing rows.
type Direction int8

// The two directions.
const (
	Left  Direction = 1  // clockwise, to the next higher seat
	Right Direction = -1 // anticlockwise
)

// String returns "left" or "right".
func (d Direction) String() string {
	switch d {
	case Left:
		return "left"
	case Right:
		return "right"
	}
	return "nowhere"
}

package timebreaker

import (
	"strconv"

	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// Card is a [Jump] or one of the named cards. The zero Card is no card. Write
// Jump(7): the constant 7 is no card either.
type Card uint8

const firstCard = Card(cards.First) // the Jumps come first

// The named cards: three Moves, eight Actions, three Breakers and Stop Time.
const (
	MoveH         Card = iota + firstCard + tileCount // one step left or right
	MoveV                                             // one step up or down
	MoveAny                                           // one step in any direction
	ReturnToHQ                                        // send any pawn to the TRA
	JoinMe                                            // bring all other pawns to one's tile
	TagAlong                                          // go to another pawn
	DesperateGrab                                     // discard one's hand and go to the cube
	NearYetFar                                        // go to a tile adjacent to the cube
	BackItUp                                          // follow the red arrow
	DoubleTime                                        // follow two green arrows
	QuantumLeap                                       // owe one card from the hand and one from the pile
	CrashAGate                                        // crash a gate that the cube is not on
	OnTheMove                                         // move the cube by its arrow, or by a Move or Jump
	ShutAndRun                                        // move the cube to an adjacent tile, and crash the gate it left
	StopTime                                          // cancel a card, or another Stop Time
)

var cardNames = notation.Names[Card]{What: "card", Words: append(jumpNames(),
	"move-h", "move-v", "move-any", "return-to-hq", "join-me", "tag-along", "desperate-grab", "near-yet-far",
	"back-it-up", "double-time", "quantum-leap", "crash-a-gate", "on-the-move", "shut-and-run", "stop-time",
), Aliases: cardAliases()}

// cardAliases gives the titles that differ from a card's word.
func cardAliases() map[string]string {
	aliases := map[string]string{
		"jump-tra": "jump-0", "jump-to-the-tra": "jump-0", "move-horizontal": "move-h", "move-across": "move-h",
		"move-vertical": "move-v", "move-up-or-down": "move-v", "move-any-way": "move-any",
	}
	for gate := 1; gate <= gateCount; gate++ {
		aliases["jump-to-gate-"+strconv.Itoa(gate)] = "jump-" + strconv.Itoa(gate)
	}
	return aliases
}

func jumpNames() []string {
	names := cards.Words()
	for tile := range tileCount {
		names = append(names, "jump-"+strconv.Itoa(tile))
	}
	return names
}

// Jump returns the card that goes to tile, or the zero Card if there is no such tile.
func Jump(tile int) Card {
	if tile < 0 || tile >= tileCount {
		return 0
	}
	return firstCard + Card(tile)
}

// Jump returns the tile of a Jump. It reports false for any other card.
func (c Card) Jump() (int, bool) {
	if !c.isJump() {
		return 0, false
	}
	return int(c.jumpTile()), true
}

func (c Card) isJump() bool { return firstCard <= c && c < MoveH }

func (c Card) jumpTile() uint8 { return uint8(c - firstCard) }

func (c Card) isMove() bool { return MoveH <= c && c <= MoveAny }

func (c Card) canSteer() bool { return c.isJump() || c.isMove() }

// directions returns the first and last direction of a Move.
func (c Card) directions() (first, last Direction) {
	switch c {
	case MoveH:
		return Left, Right
	case MoveV:
		return Up, Down
	}
	return Up, Right
}

// target is what a card is played on.
type target uint8

const (
	onNothing target = iota
	onDirection
	onTile // optional for a Jump
	onSeat
)

func (c Card) target() target {
	switch {
	case c.isMove():
		return onDirection
	case c.isJump(), c == NearYetFar, c == CrashAGate, c == ShutAndRun:
		return onTile
	case c == ReturnToHQ, c == TagAlong:
		return onSeat
	}
	return onNothing
}

// String returns the card's name, such as "jump-7" or "stop-time".
func (c Card) String() string { return cardNames.String(c) }

// MarshalText returns the card's name.
func (c Card) MarshalText() ([]byte, error) { return cardNames.Marshal(c) }

// UnmarshalText reads a card's name, or its printed one, such as "Return to HQ".
func (c *Card) UnmarshalText(text []byte) error { return cardNames.Unmarshal(c, text) }

package timebreaker

import (
	"strconv"

	"github.com/heistgames/heistgames/internal/notation"
)

// Action is one decision. It is comparable, and the zero Action is illegal.
type Action struct {
	kind   ActionKind
	target target // what arg is
	cards  [2]Card
	arg    int16
}

// ActionKind is the verb of an action.
type ActionKind uint8

// The kinds of action.
const (
	ActionFollow ActionKind = iota + 1
	ActionWormhole
	ActionPlay
	ActionArrest
	ActionDump
	ActionRedraw
	ActionLeap
	ActionDecline
	ActionStop
	ActionPass
	ActionEnd
)

var actionNames = notation.Names[ActionKind]{What: "action", Words: []string{
	"", "follow", "wormhole", "play", "arrest", "dump", "redraw", "leap", "decline", "stop", "pass", "end",
}}

// String returns the verb, such as "play".
func (k ActionKind) String() string { return actionNames.String(k) }

// Follow follows a gate's green arrow.
func Follow() Action { return Action{kind: ActionFollow} }

// FollowToward follows one of the four arrows of the TRA.
func FollowToward(d Direction) Action {
	return Action{kind: ActionFollow, target: onDirection, arg: int16(d)}
}

// Wormhole turns up the top card, which is then owed.
func Wormhole() Action { return Action{kind: ActionWormhole} }

// Play plays a card that needs no target.
func Play(card Card) Action { return Action{kind: ActionPlay, cards: [2]Card{card}} }

// PlayToward plays a Move.
func PlayToward(card Card, d Direction) Action {
	return Action{ActionPlay, onDirection, [2]Card{card}, int16(d)}
}

// PlayOnTile plays Near Yet Far, Crash a Gate, Shut and Run, or a Jump from its own tile.
func PlayOnTile(card Card, tile int) Action {
	return Action{ActionPlay, onTile, [2]Card{card}, notation.Clamp(tile)}
}

// PlayOnSeat plays Return to HQ or Tag Along.
func PlayOnSeat(card Card, seat int) Action {
	return Action{ActionPlay, onSeat, [2]Card{card}, notation.Clamp(seat)}
}

// Steer plays On the Move, and moves the cube as the play of a Move or a Jump
// would move a pawn, as in Steer(PlayToward(MoveH, Left)). Given anything but
// the play of one card it returns the zero Action.
func Steer(play Action) Action {
	if play.kind != ActionPlay || play.cards[0] == 0 || play.cards[1] != 0 {
		return Action{}
	}
	play.cards = [2]Card{OnTheMove, play.cards[0]}
	return play
}

// Arrest takes custody of the cube. It does not use up the turn's action.
func Arrest() Action { return Action{kind: ActionArrest} }

// Dump discards a Jump to a crashed gate.
func Dump(card Card) Action { return Action{kind: ActionDump, cards: [2]Card{card}} }

// Redraw ends the dumping, and draws as many cards as were dumped.
func Redraw() Action { return Action{kind: ActionRedraw} }

// Leap sets out a card for Quantum Leap.
func Leap(card Card) Action { return Action{kind: ActionLeap, cards: [2]Card{card}} }

// LeapNone answers Quantum Leap with a hand of Stop Times alone.
func LeapNone() Action { return Leap(0) }

// Decline gives up an owed card that cannot be played, or an owed Desperate Grab.
func Decline(card Card) Action { return Action{kind: ActionDecline, cards: [2]Card{card}} }

// Stop plays a Stop Time in a window.
func Stop() Action { return Action{kind: ActionStop} }

// Pass lets a window go by.
func Pass() Action { return Action{kind: ActionPass} }

// End finishes the turn without the arrest that is on offer.
func End() Action { return Action{kind: ActionEnd} }

// Kind returns the action's verb.
func (a Action) Kind() ActionKind { return a.kind }

// Card returns the card played, dumped, set out or declined, or the zero Card.
func (a Action) Card() Card { return a.cards[0] }

// SteeringCard returns the Move or Jump that steers On the Move, or the zero Card.
func (a Action) SteeringCard() Card { return a.cards[1] }

// Direction returns the direction that the action names, if it names one.
func (a Action) Direction() (Direction, bool) {
	d, ok := a.argIf(onDirection)
	return Direction(d), ok
}

// Tile returns the tile that the action names, if it names one.
func (a Action) Tile() (int, bool) { return a.argIf(onTile) }

// Seat returns the seat that the action names, if it names one.
func (a Action) Seat() (int, bool) { return a.argIf(onSeat) }

func (a Action) argIf(t target) (int, bool) {
	if a.target != t {
		return 0, false
	}
	return int(a.arg), true
}

// Equal is ==, for go-cmp.
func (a Action) Equal(b Action) bool { return a == b }

// String returns the action's notation, such as "play on-the-move move-h left".
func (a Action) String() string {
	switch a {
	case Action{}:
		return "no action"
	case LeapNone():
		return "leap none"
	}
	text := a.kind.String()
	for _, card := range a.cards {
		if card != 0 {
			text += " " + card.String()
		}
	}
	switch a.target {
	case onDirection:
		text += " " + Direction(a.arg).String()
	case onTile, onSeat:
		text += " " + strconv.Itoa(int(a.arg))
	}
	return text
}

// ParseAction reads an action's notation. It ignores letter case and extra
// spaces, and takes "tra" for tile 0. Its error matches [ErrSyntax].
func ParseAction(text string) (Action, error) {
	words := notation.Scan(text)
	a := Action{kind: notation.Name(words, &actionNames)}
	switch a.kind {
	case ActionFollow:
		if words.More() {
			a = FollowToward(notation.Name(words, &directionNames))
		}
	case ActionPlay:
		if a = scanPlay(words); a.Card() == OnTheMove && words.More() {
			if a = Steer(scanPlay(words)); !a.SteeringCard().steers() {
				words.Fail(steeringRule)
			}
		}
	case ActionLeap:
		if !words.Skip("none") {
			a = Leap(notation.Name(words, &cardNames))
		}
	case ActionDump, ActionDecline:
		a.cards[0] = notation.Name(words, &cardNames)
	}
	if err := words.Close(); err != nil {
		return Action{}, err
	}
	return a, nil
}

func scanPlay(words *notation.Scanner) Action {
	card := notation.Name(words, &cardNames)
	switch t := card.target(); {
	case t == onDirection:
		return PlayToward(card, notation.Name(words, &directionNames))
	case t == onSeat:
		return PlayOnSeat(card, words.Number("seat"))
	case t == onNothing, card.isJump() && !words.More():
		return Play(card)
	case words.Skip("tra"):
		return PlayOnTile(card, TRA)
	}
	return PlayOnTile(card, words.Number("tile"))
}

// MarshalText returns the notation. It fails for an action that has none,
// such as the zero Action.
func (a Action) MarshalText() ([]byte, error) { return notation.MarshalAction(a, ParseAction) }

// UnmarshalText is [ParseAction].
func (a *Action) UnmarshalText(text []byte) error {
	return notation.Store(a, ParseAction, string(text))
}

package timebreaker

import (
	"strconv"

	"github.com/heistgames/heistgames/internal/game/notation"
)

// Action is one decision. It is comparable, and the zero Action is illegal.
type Action struct {
	bits uint64 // one word, so that lists are quick to build
}

// Where an action's parts start. Each is a byte, but for the 16 bits of the
// argument that names the target. The kind is the lowest.
const (
	cardShift = 8 * (iota + 1)
	steeringShift
	targetShift
	argShift
)

func action(kind ActionKind, card Card) Action { return Action{uint64(kind) | uint64(card)<<cardShift} }

// on returns a with a target, which it must not have yet.
func (a Action) on(t target, arg int16) Action {
	return Action{a.bits | uint64(t)<<targetShift | uint64(uint16(arg))<<argShift}
}

// steering turns the play of a card into On the Move, steered by that play.
func (a Action) steering() Action {
	const bothCards = 0xff<<cardShift | 0xff<<steeringShift
	return Action{a.bits&^bothCards | uint64(OnTheMove)<<cardShift | uint64(a.Card())<<steeringShift}
}

func (a Action) target() target { return target(a.bits >> targetShift) }

func (a Action) arg() int16 { return int16(a.bits >> argShift) }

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

// MarshalText returns the verb.
func (k ActionKind) MarshalText() ([]byte, error) { return actionNames.Marshal(k) }

// UnmarshalText reads a verb.
func (k *ActionKind) UnmarshalText(text []byte) error { return actionNames.Unmarshal(k, text) }

// Follow follows a gate's green arrow.
func Follow() Action { return action(ActionFollow, 0) }

// FollowToward follows one of the four arrows of the TRA.
func FollowToward(d Direction) Action { return Follow().on(onDirection, int16(d)) }

// Wormhole turns up the top card, which is then owed.
func Wormhole() Action { return action(ActionWormhole, 0) }

// Play plays a card that needs no target.
func Play(card Card) Action { return action(ActionPlay, card) }

// PlayToward plays a Move.
func PlayToward(card Card, d Direction) Action { return Play(card).on(onDirection, int16(d)) }

// PlayOnTile plays Near Yet Far, Crash a Gate, Shut and Run, or a Jump from its own tile.
func PlayOnTile(card Card, tile int) Action { return Play(card).on(onTile, notation.Clamp(tile)) }

// PlayOnSeat plays Return to HQ or Tag Along.
func PlayOnSeat(card Card, seat int) Action { return Play(card).on(onSeat, notation.Clamp(seat)) }

// Steer plays On the Move, and moves the cube as the play of a Move or a Jump
// would move a pawn, as in Steer(PlayToward(MoveH, Left)). Given anything but
// the play of one card it returns the zero Action.
func Steer(play Action) Action {
	if play.Kind() != ActionPlay || play.Card() == 0 || play.SteeringCard() != 0 {
		return Action{}
	}
	return play.steering()
}

// Arrest takes custody of the cube. It does not use up the turn's action.
func Arrest() Action { return action(ActionArrest, 0) }

// Dump discards a Jump to a crashed gate.
func Dump(card Card) Action { return action(ActionDump, card) }

// Redraw ends the dumping, and draws as many cards as were dumped.
func Redraw() Action { return action(ActionRedraw, 0) }

// Leap sets out a card for Quantum Leap.
func Leap(card Card) Action {
	if card == 0 {
		return Action{} // not LeapNone
	}
	return action(ActionLeap, card)
}

// LeapNone answers Quantum Leap with a hand of Stop Times alone.
func LeapNone() Action { return action(ActionLeap, 0) }

// Decline gives up an owed card that cannot be played, or an owed Desperate Grab.
func Decline(card Card) Action { return action(ActionDecline, card) }

// Stop plays a Stop Time in a window.
func Stop() Action { return action(ActionStop, 0) }

// Pass lets a window go by.
func Pass() Action { return action(ActionPass, 0) }

// End finishes the turn without the arrest or the late dump that is on offer.
func End() Action { return action(ActionEnd, 0) }

// Kind returns the action's verb.
func (a Action) Kind() ActionKind { return ActionKind(a.bits) }

// Card returns the card played, dumped, set out or declined, or the zero Card.
func (a Action) Card() Card { return Card(a.bits >> cardShift) }

// SteeringCard returns the Move or Jump that steers On the Move, or the zero Card.
func (a Action) SteeringCard() Card { return Card(a.bits >> steeringShift) }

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
	if a.target() != t {
		return 0, false
	}
	return int(a.arg()), true
}

// Relative returns the action with any seat in it counted from another seat,
// which becomes 0. With a seat that is not among the players, it returns a.
func (a Action) Relative(from, players int) Action {
	if seat, ok := a.Seat(); ok {
		const unaimed = 1<<targetShift - 1
		return Action{a.bits & unaimed}.on(onSeat, notation.Relative(seat, from, players))
	}
	return a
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
	text := a.Kind().String()
	for _, card := range []Card{a.Card(), a.SteeringCard()} {
		if card != 0 {
			text += " " + card.String()
		}
	}
	switch a.target() {
	case onDirection:
		text += " " + Direction(a.arg()).String()
	case onTile, onSeat:
		text += " " + strconv.Itoa(int(a.arg()))
	}
	return text
}

// ParseAction reads an action's notation. It ignores letter case and extra
// spaces, and takes "tra" for tile 0. Its error matches [ErrSyntax].
func ParseAction(text string) (Action, error) {
	words := notation.Scan(text)
	a := action(notation.Name(words, &actionNames), 0)
	switch a.Kind() {
	case ActionFollow:
		if words.More() {
			a = FollowToward(notation.Name(words, &directionNames))
		}
	case ActionPlay:
		a = scanPlay(words)
		if a.Card() == OnTheMove && words.More() {
			a = Steer(scanPlay(words))
			if !a.SteeringCard().canSteer() {
				words.Fail(steeringRule)
			}
		}
	case ActionLeap:
		if !words.Skip("none") {
			a = Leap(notation.Name(words, &cardNames))
		}
	case ActionDump, ActionDecline:
		a = action(a.Kind(), notation.Name(words, &cardNames))
	}
	err := words.Close()
	if err != nil {
		return Action{}, err
	}
	return a, nil
}

func scanPlay(words *notation.Scanner) Action {
	card := notation.Name(words, &cardNames)
	t := card.target()
	switch {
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

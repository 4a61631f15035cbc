package heist

import (
	"fmt"

	"github.com/heistgames/heistgames/internal/game/notation"
)

// Action is one decision. It is comparable, and the zero Action is illegal.
type Action struct {
	kind ActionKind
	card Card
	arg  int16 // a slot, amount, direction or seat; noTarget if a card has none
}

// noTarget is beyond what notation.Clamp returns.
const noTarget = -1 << 15

// ActionKind is the verb of an action.
type ActionKind uint8

// The kinds of action.
const (
	ActionChoose ActionKind = iota + 1
	ActionPlay
	ActionEnd
)

var actionNames = notation.Names[ActionKind]{What: "action", Words: []string{"", "choose", "play", "end"}}

// String returns the verb, such as "play".
func (k ActionKind) String() string { return actionNames.String(k) }

// MarshalText returns the verb.
func (k ActionKind) MarshalText() ([]byte, error) { return actionNames.Marshal(k) }

// UnmarshalText reads a verb.
func (k *ActionKind) UnmarshalText(text []byte) error { return actionNames.Unmarshal(k, text) }

// Choose aims at the code in that slot of one's row. Slots count from 0.
func Choose(slot int) Action { return Action{kind: ActionChoose, arg: notation.Clamp(slot)} }

// Play plays a card that needs no target: a number, Zeroed or Reverse.
func Play(card Card) Action { return Action{ActionPlay, card, noTarget} }

// PlayWild turns the dial by amount, which is -2, -1, 1 or 2.
func PlayWild(amount int) Action { return Action{ActionPlay, Wild, notation.Clamp(amount)} }

// PlaySkip lays a Skip before an opponent.
func PlaySkip(seat int) Action { return Action{ActionPlay, Skip, notation.Clamp(seat)} }

// PlayBamboozled adds a spare code to any seat's row.
func PlayBamboozled(seat int) Action { return Action{ActionPlay, Bamboozled, notation.Clamp(seat)} }

// PlayAlarm passes every row to the neighbour on that side.
func PlayAlarm(side Direction) Action { return Action{ActionPlay, Alarm, int16(side)} }

// End finishes the turn.
func End() Action { return Action{kind: ActionEnd} }

// Kind returns the action's verb.
func (a Action) Kind() ActionKind { return a.kind }

// Card returns the card played, or the zero Card.
func (a Action) Card() Card { return a.card }

// Slot returns the slot chosen, if the action chooses one.
func (a Action) Slot() (int, bool) { return a.argIf(a.kind == ActionChoose) }

// Seat returns the target of a Skip or Bamboozled.
func (a Action) Seat() (int, bool) { return a.argIf(a.card == Skip || a.card == Bamboozled) }

// Amount returns how far a number or a Wild turns the dial.
func (a Action) Amount() (int, bool) {
	if a.card == Wild {
		return a.argIf(true)
	}
	return a.card.Number()
}

// Direction returns the side to which Alarm Bells passes the rows.
func (a Action) Direction() (Direction, bool) {
	side, ok := a.argIf(a.card == Alarm)
	return Direction(side), ok
}

func (a Action) argIf(applies bool) (int, bool) {
	if !applies || a.arg == noTarget {
		return 0, false
	}
	return int(a.arg), true
}

// Relative returns the action with any seat in it counted from another seat,
// which becomes 0. It counts up, whichever way turns pass. With a seat that
// is not among the players, it returns a.
func (a Action) Relative(from, players int) Action {
	if seat, ok := a.Seat(); ok {
		a.arg = notation.Relative(seat, from, players)
	}
	return a
}

// Equal is ==, for go-cmp.
func (a Action) Equal(b Action) bool { return a == b }

// String returns the action's notation, such as "play wild -2".
func (a Action) String() string {
	switch {
	case a.kind == 0:
		return "no action"
	case a.kind == ActionEnd:
		return "end"
	case a.kind == ActionChoose:
		return fmt.Sprintf("choose %d", a.arg)
	case a.arg == noTarget:
		return "play " + a.card.String()
	case a.card == Wild:
		return fmt.Sprintf("play wild %+d", a.arg)
	case a.card == Alarm:
		return "play alarm " + Direction(a.arg).String()
	}
	return fmt.Sprintf("play %v %d", a.card, a.arg)
}

// ParseAction reads an action's notation. It ignores letter case and extra
// spaces. Its error matches [ErrSyntax].
func ParseAction(text string) (Action, error) {
	words := notation.Scan(text)
	var a Action
	switch notation.Name(words, &actionNames) {
	case ActionChoose:
		a = Choose(words.Number("slot"))
	case ActionPlay:
		a = scanPlay(words)
	case ActionEnd:
		a = End()
	}
	err := words.Close()
	if err != nil {
		return Action{}, err
	}
	return a, nil
}

func scanPlay(words *notation.Scanner) Action {
	card := notation.Name(words, &cardNames)
	switch card {
	case Skip:
		return PlaySkip(words.Number("seat"))
	case Bamboozled:
		return PlayBamboozled(words.Number("seat"))
	case Wild:
		for _, amount := range wildAmounts {
			if words.Skip(Number(amount).String()) {
				return PlayWild(amount)
			}
		}
		words.Fail(wildRule)
	case Alarm:
		for _, side := range []Direction{Left, Right} {
			if words.Skip(side.String()) {
				return PlayAlarm(side)
			}
		}
		words.Fail(alarmRule)
	}
	return Play(card)
}

// MarshalText returns the notation. It fails for an action that has none,
// such as the zero Action.
func (a Action) MarshalText() ([]byte, error) { return notation.MarshalAction(a, ParseAction) }

// UnmarshalText is [ParseAction].
func (a *Action) UnmarshalText(text []byte) error {
	return notation.Store(a, ParseAction, string(text))
}

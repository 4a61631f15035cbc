package breakthesafe

import (
	"fmt"
	"math"
	"time"

	"github.com/heistgames/heistgames/internal/game/notation"
)

// Action is one decision, or a tick of the clock. It is comparable, and the
// zero Action is illegal.
type Action struct {
	kind ActionKind
	item uint8  // a Tool, or a Face
	arg  int16  // a Place, a seat, or the patrol die
	ms   uint32 // of a tick; 0 if it is not whole milliseconds above zero
}

// ActionKind is the verb of an action.
type ActionKind uint8

// The kinds of action.
const (
	ActionRoll ActionKind = iota + 1
	ActionMove
	ActionEnter
	ActionPassage
	ActionFlip
	ActionDisarm
	ActionReveal
	ActionUse
	ActionSend
	ActionPatrol
	ActionEnd
	ActionTick
)

var actionNames = notation.Names[ActionKind]{What: "action", Words: []string{
	"", "roll", "move", "enter", "passage", "flip", "disarm", "reveal", "use", "send", "patrol", "end", "tick",
}}

// String returns the verb, such as "roll".
func (k ActionKind) String() string { return actionNames.String(k) }

// MarshalText returns the verb.
func (k ActionKind) MarshalText() ([]byte, error) { return actionNames.Marshal(k) }

// UnmarshalText reads a verb.
func (k *ActionKind) UnmarshalText(text []byte) error { return actionNames.Unmarshal(k, text) }

// Roll throws both dice.
func Roll() Action { return Action{kind: ActionRoll} }

// RollOf gives the outcome of both dice, under Config.ManualDice.
func RollOf(agent Face, patrol int) Action {
	if agent == 0 {
		return Action{} // RollOf(0, 0) must not be Roll
	}
	return Action{kind: ActionRoll, item: uint8(agent), arg: notation.Clamp(patrol)}
}

// Move walks to a corridor space.
func Move(space Place) Action { return Action{kind: ActionMove, arg: int16(space)} }

// Enter walks into a room.
func Enter(room Place) Action { return Action{kind: ActionEnter, arg: int16(room)} }

// Passage takes a secret passage to a room.
func Passage(room Place) Action { return Action{kind: ActionPassage, arg: int16(room)} }

// Flip turns up the trap in one's room.
func Flip() Action { return Action{kind: ActionFlip} }

// Disarm removes the face-up trap in one's room, and spends its tool.
func Disarm() Action { return Action{kind: ActionDisarm} }

// Reveal turns up the secret of one's disarmed room.
func Reveal() Action { return Action{kind: ActionReveal} }

// Use spends one of the six tools that beat no trap.
func Use(tool Tool) Action { return Action{kind: ActionUse, item: uint8(tool)} }

// Send sends the Robot to another agent.
func Send(seat int) Action { return SendWith(seat, 0) }

// SendWith sends the Robot to another agent with one tool. With the zero Tool it is Send.
func SendWith(seat int, tool Tool) Action {
	return Action{kind: ActionSend, item: uint8(tool), arg: notation.Clamp(seat)}
}

// MovePatrols lets the due patrols move. Its notation is "patrol".
func MovePatrols() Action { return Action{kind: ActionPatrol} }

// End finishes the turn.
func End() Action { return Action{kind: ActionEnd} }

// Tick runs the clock under Config.RealTime. It is never listed, and is legal
// only for whole milliseconds above zero, so pass a measured time through
// Truncate(time.Millisecond). A tick of more than 49 days is cut to that.
func Tick(d time.Duration) Action {
	if d <= 0 || d%time.Millisecond != 0 {
		return Action{kind: ActionTick}
	}
	return Action{kind: ActionTick, ms: uint32(min(d.Milliseconds(), math.MaxUint32))}
}

// Kind returns the action's verb.
func (a Action) Kind() ActionKind { return a.kind }

// Tool returns the tool used, or sent with the Robot, or the zero Tool.
func (a Action) Tool() Tool {
	if a.kind == ActionRoll {
		return 0
	}
	return Tool(a.item)
}

// Place returns the destination of a [Move], [Enter] or [Passage].
func (a Action) Place() (Place, bool) {
	if a.kind != ActionMove && a.kind != ActionEnter && a.kind != ActionPassage {
		return 0, false
	}
	return Place(a.arg), true
}

// Seat returns the agent to whom the Robot is sent.
func (a Action) Seat() (int, bool) {
	if a.kind != ActionSend {
		return 0, false
	}
	return int(a.arg), true
}

// Dice returns the outcome that a [RollOf] gives.
func (a Action) Dice() (Dice, bool) {
	if a.kind != ActionRoll || a.item == 0 {
		return Dice{}, false
	}
	return Dice{Agent: Face(a.item), Patrol: int(a.arg)}, true
}

// Duration returns the length of a [Tick].
func (a Action) Duration() (time.Duration, bool) {
	return time.Duration(a.ms) * time.Millisecond, a.kind == ActionTick
}

// Relative returns the action with any seat in it counted from another seat,
// which becomes 0. With a seat that is not among the players, it returns a.
func (a Action) Relative(from, players int) Action {
	if seat, ok := a.Seat(); ok {
		a.arg = notation.Relative(seat, from, players)
	}
	return a
}

// Equal is ==, for go-cmp.
func (a Action) Equal(b Action) bool { return a == b }

// String returns the action's notation, such as "send 2 bone".
func (a Action) String() string {
	p, moves := a.Place()
	if moves {
		return a.kind.String() + " " + p.String()
	}
	thrown, named := a.Dice()
	if named {
		return fmt.Sprintf("roll %v %d", thrown.Agent, thrown.Patrol)
	}
	d, ticks := a.Duration()
	switch {
	case a.kind == 0:
		return "no action"
	case ticks:
		return "tick " + d.String()
	case a.kind == ActionUse:
		return "use " + a.Tool().String()
	case a.kind == ActionSend && a.item != 0:
		return fmt.Sprintf("send %d %v", a.arg, a.Tool())
	case a.kind == ActionSend:
		return fmt.Sprintf("send %d", a.arg)
	}
	return a.kind.String()
}

// ParseAction reads an action's notation. It ignores letter case and extra
// spaces. Its error matches [ErrSyntax].
func ParseAction(text string) (Action, error) {
	words := notation.Scan(text)
	a := Action{kind: notation.Name(words, &actionNames)}
	switch a.kind {
	case ActionRoll:
		if words.More() {
			face := notation.Name(words, &faceNames)
			a = RollOf(face, words.Number("patrol die"))
		}
	case ActionMove:
		a = Move(findPlace(words.Word("space")))
		if !Place(a.arg).isSpace() {
			words.Fail(`move takes a corridor space, such as "c7"; enter takes a room`)
		}
	case ActionEnter, ActionPassage:
		a.arg = int16(findPlace(words.Word("room")))
		if !Place(a.arg).isRoom() {
			words.Fail("%v takes a room's letter", a.kind)
		}
	case ActionUse:
		a = Use(notation.Name(words, &toolNames))
	case ActionSend:
		a = Send(words.Number("seat"))
		if words.More() {
			a.item = uint8(notation.Name(words, &toolNames))
		}
	case ActionTick:
		d, _ := time.ParseDuration(words.Word("duration"))
		a = Tick(d)
		if a.ms == 0 {
			words.Fail(tickRule)
		}
	}
	err := words.Close()
	if err != nil {
		return Action{}, err
	}
	return a, nil
}

// MarshalText returns the notation. It fails for an action that has none,
// such as the zero Action.
func (a Action) MarshalText() ([]byte, error) { return notation.MarshalAction(a, ParseAction) }

// UnmarshalText is [ParseAction].
func (a *Action) UnmarshalText(text []byte) error {
	return notation.Store(a, ParseAction, string(text))
}

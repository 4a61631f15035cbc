package timebreaker

import (
	"fmt"
	"slices"

	"github.com/heistgames/heistgames/internal/game/notation"
)

// Describe returns a menu's line for an action of the seat to move, such as
// "Jump to Vesuvius (10)". It takes names as [Event.Text] does, tells only what
// the view shows, and does not check that the action is legal.
func (v View) Describe(a Action, names []string) string {
	m := menu{narrator{names, &v.Config}, &v}
	switch a.Kind() {
	case ActionFollow:
		return m.follow(a)
	case ActionWormhole:
		return "Try the wormhole: play the top card of the pile"
	case ActionPlay:
		return m.offer(a)
	case ActionArrest:
		return "Arrest the Time Breaker"
	case ActionDump:
		return "Dump " + m.card(a.Card())
	case ActionRedraw:
		return "Stop dumping and draw " + notation.Count(v.Dumped, "card")
	case ActionLeap:
		if a == LeapNone() {
			return "Set out no card"
		}
		return "Set out " + m.card(a.Card())
	case ActionDecline:
		return "Give up " + m.card(a.Card())
	case ActionStop:
		return m.stop()
	case ActionPass:
		return "Let it go"
	case ActionEnd:
		return "End the turn"
	}
	return "Do nothing"
}

// menu words the actions of one position.
type menu struct {
	narrator
	view *View
}

func (m menu) pawn(seat int) int {
	if seat < 0 || seat >= len(m.view.Seats) {
		return TRA
	}
	return m.view.Seats[seat].Tile
}

func (m menu) crashed(tile int) bool { return slices.Contains(m.view.Crashed, tile) }

// landing names where a piece that aims at tile ends up.
func (m menu) landing(tile int) string {
	if m.crashed(tile) {
		return fmt.Sprintf("the TRA, since %s has crashed", m.tile(tile))
	}
	return m.tile(tile)
}

func (m menu) follow(a Action) string {
	direction, fromTRA := a.Direction()
	if !fromTRA {
		return "Follow the green arrow to " + m.landing(m.config.GreenArrow(m.pawn(m.view.Turn)))
	}
	// The TRA's arrows do not skip crashed gates.
	uncrashed := View{Grid: m.view.Grid}
	tile, _ := uncrashed.Step(TRA, direction)
	return fmt.Sprintf("Follow the green arrow %v to %s", direction, m.landing(tile))
}

func (m menu) stop() string {
	w := m.view.Window
	switch {
	case w == nil:
		return "Stop Time"
	case w.Stops%2 == 1:
		return "Stop Time: cancel the last Stop Time, to save " + m.card(w.Play.Card())
	default:
		return fmt.Sprintf("Stop Time: cancel %s's %s", m.seat(m.view.Turn), m.card(w.Play.Card()))
	}
}

func (m menu) offer(a Action) string {
	card, here := a.Card(), m.pawn(m.view.Turn)
	if card.isJump() {
		return m.jump(a, here)
	}
	effect := m.effect(a, here)
	if effect != "" {
		return m.card(card) + ": " + effect
	}
	return "Play " + m.card(card)
}

func (m menu) jump(a Action, here int) string {
	_, namesTile := a.Tile()
	if namesTile {
		return fmt.Sprintf("Jump from %s to %s", m.tile(here), m.landing(m.aim(a, a.Card(), here)))
	}
	return "Jump to " + m.landing(m.aim(a, a.Card(), here))
}

// aim returns the tile, crashed or not, at which a Move or a Jump points a piece.
func (m menu) aim(a Action, card Card, from int) int {
	tile, named := a.Tile()
	if named {
		return tile
	}
	tile, isJump := card.Jump()
	if isJump {
		return tile
	}
	direction, _ := a.Direction()
	tile, _ = m.view.Step(from, direction)
	return tile
}

func (m menu) effect(a Action, here int) string {
	seat, _ := a.Seat()
	tile, _ := a.Tile()
	direction, _ := a.Direction()
	switch a.Card() {
	case MoveH, MoveV, MoveAny:
		return fmt.Sprintf("%v to %s", direction, m.tile(m.aim(a, a.Card(), here)))
	case ReturnToHQ:
		return "send " + m.seat(seat) + " to the TRA"
	case JoinMe:
		return "bring everyone to " + m.tile(here)
	case TagAlong:
		return fmt.Sprintf("join %s at %s", m.seat(seat), m.tile(m.pawn(seat)))
	case DesperateGrab:
		return "discard your hand and go to " + m.tile(m.view.Breaker)
	case NearYetFar:
		return "go to " + m.tile(tile)
	case BackItUp:
		return "follow the red arrow to " + m.landing(m.config.RedArrow(here))
	case DoubleTime:
		return "follow two green arrows"
	case QuantumLeap:
		return "play a card from your hand and one from the pile"
	case CrashAGate:
		return m.tile(tile)
	case ShutAndRun:
		return m.flight(tile)
	case OnTheMove:
		return m.onTheMove(a)
	}
	return ""
}

func (m menu) onTheMove(a Action) string {
	card, from := a.SteeringCard(), m.view.Breaker
	if card == 0 {
		return "by its arrow, " + m.flight(m.config.GreenArrow(from))
	}
	means := m.card(card)
	direction, named := a.Direction()
	if named {
		means += fmt.Sprintf(" (%v)", direction)
	}
	return "by " + means + ", " + m.flight(m.aim(a, card, from))
}

// flight says where the cube goes by itself, and warns of a surrender.
func (m menu) flight(tile int) string {
	text := "the Time Breaker flees to " + m.landing(tile)
	if tile == TRA || m.crashed(tile) {
		return text + ", and nobody wins"
	}
	return text
}

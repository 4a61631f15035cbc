package timebreaker

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/heistgames/heistgames/internal/game/words"
)

var cardTerms = map[Card]words.Term{
	MoveH:         {Title: "Move Across", Help: "Step left or right, round the edge and over crashed gates."},
	MoveV:         {Title: "Move Up or Down", Help: "Step up or down, round the edge and over crashed gates."},
	MoveAny:       {Title: "Move Any Way", Help: "Step up, down, left or right, round the edge and over crashed gates."},
	ReturnToHQ:    {Title: "Return to HQ", Help: "Send any pawn to the TRA, your own if you like."},
	JoinMe:        {Title: "Join Me", Help: "Bring every other pawn to your tile."},
	TagAlong:      {Title: "Tag Along", Help: "Go to another player's tile."},
	DesperateGrab: {Title: "Desperate Grab", Help: "Discard your whole hand and go to the Time Breaker."},
	NearYetFar:    {Title: "Near Yet Far", Help: "Go to a tile next to the Time Breaker."},
	BackItUp:      {Title: "Back It Up", Help: "Follow your gate's red arrow."},
	DoubleTime:    {Title: "Double Time", Help: "Follow two green arrows, one after the other."},
	QuantumLeap:   {Title: "Quantum Leap", Help: "Play a card from your hand and the top card of the pile, in either order."},
	CrashAGate:    {Title: "Crash a Gate", Help: "Crash any gate but the Time Breaker's. Pawns on it go back to the TRA."},
	OnTheMove:     {Title: "On the Move", Help: "The Time Breaker follows its green arrow, or a Move or Jump from your hand."},
	ShutAndRun:    {Title: "Shut and Run", Help: "The Time Breaker flees to a tile next to it, and the gate that it leaves crashes."},
	StopTime:      {Title: "Stop Time", Help: "Cancel another player's card as it is played, even a Stop Time."},
}

// Title returns the card's name for people, such as "Shut and Run" or "Jump to
// gate 10", or "" for no card. [Config.Label] has a gate's name.
func (c Card) Title() string {
	tile, isJump := c.Jump()
	if isJump {
		return "Jump to " + tileName(tile)
	}
	return cardTerms[c].Title
}

// Help says in one line what the card does. It is "" for no card.
func (c Card) Help() string {
	tile, ok := c.Jump()
	switch {
	case !ok:
		return cardTerms[c].Help
	case tile == TRA:
		return "Go to the TRA, or from there to any open gate."
	}
	return fmt.Sprintf("Go to gate %d, or from there to any open tile. Once it has crashed, go to the TRA, or dump this card and draw another.", tile)
}

// Routine reports whether the event is bookkeeping, which a log for people leaves out.
func (e Event) Routine() bool {
	switch e.Kind {
	case EventAsked, EventDrew, EventFollowed, EventPassed, EventWorked, EventTurnEnded:
		return true
	}
	return false
}

// Text returns a sentence for people, such as "Ada plays Join Me." It takes the
// players' names by seat; a seat without one is "Player 1" and so on. It tells
// all that the event holds, so call [Event.For] first. Control characters in a
// name are escaped, and HTML is not. Gates go by their numbers; [View.Narrate]
// adds their labels.
func (e Event) Text(names []string) string { return narrator{names: names}.tell(e) }

// String is [Event.Text] with no names.
func (e Event) String() string { return e.Text(nil) }

// OutcomeText is the Text of the view's outcome, in the words of this game.
func (v View) OutcomeText(names []string) string {
	switch v.Outcome.Reason {
	case ReasonDelivered:
		return words.Win(names, v.Outcome.Winners.List()) + " by bringing the Time Breaker to the TRA."
	case ReasonSurrender:
		return words.Win(names, v.Outcome.Winners.List()) + ": the Time Breaker has surrendered."
	}
	return v.Outcome.Text(names)
}

// Narrate returns the event's line in a log: [Event.Text], with the gates'
// labels. It returns "" for a routine event. Any view of the same game will do.
func (v View) Narrate(e Event, names []string) string {
	if e.Routine() {
		return ""
	}
	return narrator{names, &v.Config}.tell(e)
}

// narrator knows what to call the seats and the gates.
type narrator struct {
	names  []string
	config *Config // nil if the labels are not known
}

func (n narrator) seat(seat int) string { return words.Name(n.names, seat) }

func (n narrator) tile(tile int) string {
	if n.config == nil || tile == TRA {
		return tileName(tile)
	}
	label := words.Clean(n.config.Label(tile))
	if label == "" {
		return tileName(tile)
	}
	return fmt.Sprintf("%s (%d)", label, tile)
}

func (n narrator) card(c Card) string {
	tile, isJump := c.Jump()
	if isJump {
		return "Jump to " + n.tile(tile)
	}
	return cmp.Or(c.Title(), "a card")
}

// play names a card as it was played, with its target.
func (n narrator) play(a Action) string {
	text := n.card(a.Card())
	if a.SteeringCard() != 0 {
		text += " with " + n.card(a.SteeringCard())
	}
	direction, toward := a.Direction()
	seat, onSeat := a.Seat()
	tile, onTile := a.Tile()
	switch {
	case toward:
		return text + ", heading " + direction.String()
	case onSeat && a.Card() == TagAlong:
		return text + " with " + n.seat(seat)
	case onSeat:
		return text + " on " + n.seat(seat)
	case onTile && a.Card() == CrashAGate:
		return text + " on " + n.tile(tile)
	case onTile:
		return text + ", heading for " + n.tile(tile)
	}
	return text
}

// deeds are the sentences that need no more than the event's seat and card.
var deeds = map[EventKind]string{
	EventTurnBegan:   "It is {seat}'s turn.",
	EventDrew:        "{seat} draws {card}.",
	EventReshuffled:  "The discards are shuffled into a new draw pile.",
	EventDumped:      "{seat} dumps {card}.",
	EventFollowed:    "{seat} chooses the green arrow.",
	EventTurnedUp:    "{seat} turns up {card}, to be played this turn.",
	EventKept:        "{seat} turns up {card} and keeps it.",
	EventPassed:      "{seat} lets it go.",
	EventStopped:     "{seat} plays Stop Time!",
	EventWorked:      "{seat}'s {card} works.",
	EventCancelled:   "{seat}'s {card} is cancelled.",
	EventReturned:    "{seat} takes back {card}.",
	EventSetOut:      "{seat} sets out {card}, to be played this turn.",
	EventSetOutNone:  "{seat} has no card to set out.",
	EventDeclined:    "{seat} gives up {card}.",
	EventDiscarded:   "{seat} discards {card}.",
	EventArrested:    "{seat} arrests the Time Breaker!",
	EventCustodyLost: "{seat} loses custody of the Time Breaker.",
	EventTurnEnded:   "{seat}'s turn ends.",
	EventSurrendered: "The Time Breaker surrenders.",
	EventMaxTurns:    "The turns have run out.",
}

func (n narrator) tell(e Event) string {
	who, where := n.seat(e.Seat), n.tile(e.Tile)
	switch e.Kind {
	case EventAsked:
		return fmt.Sprintf("%s is to %s.", who, cmp.Or(questions[e.Phase], "decide"))
	case EventPlayed:
		if e.Action.Kind() != ActionPlay {
			return fmt.Sprintf("%s plays %s.", who, n.card(e.Card))
		}
		return fmt.Sprintf("%s plays %s.", who, n.play(e.Action))
	case EventBounced:
		return fmt.Sprintf("The way leads to the TRA, since %s has crashed.", where)
	case EventPawnMoved:
		return fmt.Sprintf("%s %s to %s.", who, e.Cause.verb(), where)
	case EventBreakerMoved:
		if e.Cause == CauseTow {
			return fmt.Sprintf("%s takes the Time Breaker along to %s.", who, where)
		}
		return fmt.Sprintf("The Time Breaker flees to %s.", where)
	case EventCrashed:
		return fmt.Sprintf("A crash closes %s!", where)
	case EventGameOver:
		return words.Win(n.names, e.Winners.List()) + " the game."
	}
	return strings.NewReplacer("{seat}", who, "{card}", n.card(e.Card)).Replace(cmp.Or(deeds[e.Kind], "Nothing happens."))
}

// verb says how a pawn moves.
func (c Cause) verb() string {
	switch c {
	case CauseArrow:
		return "follows the green arrow"
	case CauseCrash:
		return "is thrown back"
	}
	return "goes"
}

func tileName(tile int) string {
	if tile == TRA {
		return "the TRA"
	}
	return fmt.Sprintf("gate %d", tile)
}

var questions = map[Phase]string{
	PhaseDumping: "dump again or redraw",
	PhaseRedrawn: "take an action",
	PhaseWindow:  "stop or pass",
	PhaseFollow:  "follow an arrow",
	PhaseLeap:    "set out a card",
	PhaseOwed:    "play an owed card",
	PhaseArrest:  "arrest or end the turn",

	PhaseLate:        "dump or end the turn",
	PhaseLateDumping: "dump again or redraw",
}

package breakthesafe

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/game/words"
)

// Routine reports whether the event is bookkeeping, which a log for people
// leaves out. The beeps of the last minute's seconds are.
func (e Event) Routine() bool {
	if e.Kind == EventBeeped {
		return e.RemainingMs%minute != 0
	}
	return e.Kind == EventAsked || e.Kind == EventTurnEnded || e.Kind == EventClockRan
}

// Text returns a sentence for people, such as "Ada uses the Bone." It takes the
// players' names by seat; a seat without one is "Player 1" and so on. Control
// characters in a name are escaped, and HTML is not. Rooms go by their letters;
// [View.Narrate] gives their names.
func (e Event) Text(names []string) string { return narrator{names: names}.tell(e) }

// String is [Event.Text] with no names.
func (e Event) String() string { return e.Text(nil) }

// OutcomeText is the Text of the view's outcome, in the words of this game.
func (v View) OutcomeText(names []string) string {
	if v.Outcome.Reason == ReasonEscaped {
		return words.Win(names, v.Outcome.Winners.List()) + " by breaking the safe in time."
	}
	return v.Outcome.Text(names)
}

// Narrate returns the event's line in a log: [Event.Text], with the rooms'
// names. It returns "" for a routine event. Any view of the same game will do.
func (v View) Narrate(e Event, names []string) string {
	if e.Routine() {
		return ""
	}
	return v.narrator(names).tell(e)
}

// narrator knows what to call the seats and the rooms.
type narrator struct {
	names []string
	board *Board // nil if the rooms' names are not known
}

func (v View) narrator(names []string) narrator {
	board, err := NewBoard(v.Config.Board)
	if err != nil {
		return narrator{names: names}
	}
	return narrator{names, board}
}

func (n narrator) seat(seat int) string { return words.Name(n.names, seat) }

// place gives a room's letter only if its name does not tell it from the others.
func (n narrator) place(p Place) string {
	if n.board == nil || !p.isRoom() {
		return placeName(p)
	}
	name := words.Clean(n.board.Room(p).Name)
	if name == "" {
		return placeName(p)
	}
	for _, other := range n.board.Rooms() {
		if other != p && n.board.Room(other).Name == n.board.Room(p).Name {
			return fmt.Sprintf("%s (%s)", withArticle(name), placeName(p))
		}
	}
	return withArticle(name)
}

func withArticle(name string) string {
	if strings.HasPrefix(strings.ToLower(name), "the ") {
		return name
	}
	return "the " + name
}

func (n narrator) tell(e Event) string {
	patrol := "The " + e.Patrol.title()
	switch e.Kind {
	case EventTurnBegan:
		return "It is " + n.seat(e.Seat) + "'s turn."
	case EventWoke:
		return patrol + " wakes up."
	case EventWentHome:
		return patrol + " goes home to sleep."
	case EventPatrolled:
		if e.Amount < 0 {
			return fmt.Sprintf("%s goes back %s.", patrol, notation.Count(-e.Amount, "step"))
		}
		return fmt.Sprintf("%s goes %s.", patrol, notation.Count(e.Amount, "step"))
	case EventCaught:
		return fmt.Sprintf("%s takes %s to jail!", patrol, n.seat(e.Seat))
	case EventBeeped:
		return fmt.Sprintf("The safe beeps: %v left.", displayOf(e.RemainingMs))
	case EventClockRan:
		return fmt.Sprintf("The clock shows %v.", displayOf(e.RemainingMs))
	case EventEscaped:
		return fmt.Sprintf("The team breaks the safe and earns the rank of %s!", cmp.Or(e.Rank.Title(), "agent"))
	case EventTimeUp:
		return "Time is up."
	case EventGameOver:
		return words.Win(n.names, e.Winners.List()) + " the game."
	}
	deed := n.deed(e)
	if deed != "" {
		return n.seat(e.Seat) + deed
	}
	return "Nothing happens."
}

// deed is the rest of a sentence that starts with the event's seat.
func (n narrator) deed(e Event) string {
	where := n.place(e.Place)
	switch e.Kind {
	case EventDealt:
		return " is dealt " + e.Tool.phrase() + "."
	case EventRolled:
		return fmt.Sprintf(" rolls %s, with %d on the patrol die.", e.Face.phrase(), e.Amount)
	case EventAsked:
		if e.Phase == PhaseJail {
			return " is to use the Lock Pick or stay in jail."
		}
		return " is to " + cmp.Or(questions[e.Phase], "decide") + "."
	case EventWalked:
		if e.Place.isRoom() {
			return " enters " + where + "."
		}
		return " walks to " + where + "."
	case EventTookPassage:
		return " takes a secret passage to " + where + "."
	case EventIntercepted:
		return " is spotted on the way to " + where + "."
	case EventFreed:
		return " is out of jail."
	case EventUsed:
		return " uses " + e.Tool.phrase() + "."
	case EventSent:
		return " sends " + n.delivery(e.Target, e.Tool) + "."
	case EventFlipped:
		return fmt.Sprintf(" finds %s in %s.", e.Trap.phrase(), where)
	case EventDisarmed:
		return fmt.Sprintf(" disarms %s in %s.", e.Trap.phrase(), where)
	case EventRevealed:
		return fmt.Sprintf(" uncovers %s in %s.", e.Secret.phrase(), where)
	case EventStunned:
		return " is stunned, and will lose a turn."
	case EventSkipped:
		return " loses a turn to the stun."
	case EventTurnEnded:
		return "'s turn ends."
	}
	return ""
}

func (n narrator) delivery(seat int, tool Tool) string {
	if tool == 0 {
		return "the Robot to " + n.seat(seat)
	}
	return "the Robot to " + n.seat(seat) + " with " + tool.phrase()
}

// Describe returns a menu's line for an action of the seat to move, such as
// "Enter the Map Room". It says so if a patrol would catch the agent on the
// way. It takes names as [Event.Text] does, tells only what the view shows, and
// does not check that the action is legal.
func (v View) Describe(a Action, names []string) string {
	n := v.narrator(names)
	place, _ := a.Place()
	switch a.Kind() {
	case ActionRoll:
		thrown, named := a.Dice()
		if named {
			return fmt.Sprintf("Roll %s, with %d on the patrol die", thrown.Agent.phrase(), thrown.Patrol)
		}
		return "Roll the dice"
	case ActionMove:
		return "Walk to " + n.place(place) + v.warning(a)
	case ActionEnter:
		return "Enter " + n.place(place) + v.warning(a)
	case ActionPassage:
		return "Take the secret passage to " + n.place(place)
	case ActionFlip:
		if v.mayYetMove() {
			return "Flip the trap, and give up this turn's move"
		}
		return "Flip the trap"
	case ActionDisarm:
		return v.describeDisarm()
	case ActionReveal:
		return "Reveal the secret"
	case ActionUse:
		return "Use " + a.Tool().phrase() + toolEffects[a.Tool()]
	case ActionSend:
		seat, _ := a.Seat()
		return "Send " + n.delivery(seat, a.Tool())
	case ActionPatrol:
		return "Let the patrols move"
	case ActionEnd:
		if v.Phase == PhaseJail {
			return "Stay in jail"
		}
		return "End the turn"
	case ActionTick:
		d, _ := a.Duration()
		return fmt.Sprintf("Run the clock for %v", d)
	}
	return "Do nothing"
}

func (v View) mayYetMove() bool {
	if v.Phase != PhaseRolled || v.Roll == nil {
		return true
	}
	_, rolledNumber := v.Roll.Agent.Number()
	return rolledNumber && !v.Moved
}

// warning asks the rules about a walk. Any sample will do, since no face-down
// tile bears on one.
func (v View) warning(a Action) string {
	if !v.Guard.Awake && !v.Dog.Awake {
		return ""
	}
	s, err := v.Sample(nil)
	if err != nil {
		return ""
	}
	walk, err := s.Walk(a)
	if err != nil || walk.Safe {
		return ""
	}
	return ": caught on the way!"
}

func (v View) describeDisarm() string {
	var trap Trap
	if v.Turn >= 0 && v.Turn < len(v.Seats) {
		trap = v.Rooms[v.Seats[v.Turn].At].Trap
	}
	tool, needsTool := trap.Tool()
	if needsTool {
		return "Disarm " + trap.phrase() + " with " + tool.phrase()
	}
	return "Disarm " + trap.phrase()
}

func placeName(p Place) string {
	if p.isRoom() {
		return "room " + p.String()
	}
	return p.String()
}

var questions = map[Phase]string{
	PhasePatrol: "use a card or let the patrols move",
	PhaseRolled: "act or end the turn",
	PhaseJail:   "use the lock-pick or stay in jail",
}

package heist

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/game/words"
)

var specialTerms = map[Card]words.Term{
	Wild:       {Title: "Wild Key", Help: "Turn the dial by 1 or 2, either way."},
	Zeroed:     {Title: "Zeroed Out", Help: "Turn the dial to 0."},
	Reverse:    {Title: "Reverse Play", Help: "Turns go round the other way."},
	Alarm:      {Title: "Alarm Bells", Help: "Every row of codes passes to a neighbour, on the side that you pick."},
	Skip:       {Title: "Skip-A-Thief", Help: "An opponent of your choice loses a turn."},
	Bamboozled: {Title: "Bamboozled", Help: "Add a spare code to anyone's row, if one is left."},
}

// Title returns the card's printed name, such as "Alarm Bells" or "+3", or ""
// for no card.
func (c Card) Title() string {
	_, isNumber := c.Number()
	if isNumber {
		return c.String()
	}
	return specialTerms[c].Title
}

// Help says in one line what the card does. It is "" for no card.
func (c Card) Help() string {
	n, ok := c.Number()
	switch {
	case !ok:
		return specialTerms[c].Help
	case n > 0:
		return fmt.Sprintf("Turn the dial up by %d. After 9 comes 0.", n)
	case n < 0:
		return fmt.Sprintf("Turn the dial down by %d. Below 0 comes 9.", -n)
	}
	return "Leave the dial where it is. This counts as playing a card."
}

func (c Card) phrase() string { return cmp.Or(c.Title(), "a card") }

// Routine reports whether the event is bookkeeping, which a log for people leaves out.
func (e Event) Routine() bool {
	return e.Kind == EventAsked || e.Kind == EventDrew || e.Kind == EventCodeSeen || e.Kind == EventTurnEnded
}

// Text returns a sentence for people, such as "Ada plays Alarm Bells." It takes
// the players' names by seat; a seat without one is "Player 1" and so on. It
// tells all that the event holds, so call [Event.For] first. Control characters
// in a name are escaped, and HTML is not.
func (e Event) Text(names []string) string {
	who := words.Name(names, e.Seat)
	switch e.Kind {
	case EventRoundBegan:
		return fmt.Sprintf("Round %d is dealt, and %s starts.", e.Value, who)
	case EventCodeDealt:
		return fmt.Sprintf("%s is dealt %s.", who, e.codePhrase())
	case EventCodeSeen:
		return fmt.Sprintf("%s finds %s, %s in the row.", who, e.codePhrase(), slotPhrase(e.Slot))
	case EventDrew:
		return fmt.Sprintf("%s draws %s.", who, e.Card.phrase())
	case EventAsked:
		if e.Phase == PhasePlayed {
			return who + "'s turn goes on."
		}
		return who + " is to pick a code."
	case EventChose:
		return fmt.Sprintf("%s aims at the %s code in the row.", who, slotPhrase(e.Slot))
	case EventTurnedUp:
		if e.Card.turnsDial() {
			return fmt.Sprintf("The card turned up is %s, which starts the dial.", e.Card.phrase())
		}
		return fmt.Sprintf("The card turned up is %s, which does not count.", e.Card.phrase())
	case EventTurnBegan:
		return "It is " + who + "'s turn."
	case EventPlayed:
		return fmt.Sprintf("%s plays %s.", who, e.Card.phrase())
	case EventDialTurned:
		if e.Amount == 0 {
			return fmt.Sprintf("The dial stays at %d.", e.Dial)
		}
		return fmt.Sprintf("The dial turns to %d.", e.Dial)
	case EventReversed:
		return "The order of turns is reversed."
	case EventSkipLaid:
		return who + " will lose a turn."
	case EventNoSpare:
		return "There is no spare code for " + who + "."
	case EventRowsPassed:
		return fmt.Sprintf("Every row passes to the %v.", e.Direction)
	case EventCracked:
		return fmt.Sprintf("%s cracks code %d!", who, e.Value)
	case EventReshuffled:
		return "The discards are shuffled into a new draw pile."
	case EventTurnEnded:
		return who + "'s turn ends."
	case EventSkipped:
		return who + " loses a turn."
	case EventRoundWon:
		if e.Amount == 0 {
			return who + " has cracked every code."
		}
		return fmt.Sprintf("%s has cracked every code, wins the round and scores %s.", who, notation.Count(e.Amount, "point"))
	case EventMaxTurns:
		return "The turns have run out."
	case EventGameOver:
		return words.Win(names, e.Winners.List()) + " the game."
	}
	return "Nothing happens."
}

// String is [Event.Text] with no names.
func (e Event) String() string { return e.Text(nil) }

// OutcomeText is the Text of the view's outcome, in the words of this game.
func (v View) OutcomeText(names []string) string {
	if v.Outcome.Reason == ReasonCracked {
		return words.Win(names, v.Outcome.Winners.List()) + " by cracking every code."
	}
	return v.Outcome.Text(names)
}

// Narrate returns the event's line in a log: [Event.Text], with what the view
// adds to it. It returns "" for a routine event, and for the codes of a round's
// deal. Any view of the same game will do.
func (v View) Narrate(e Event, names []string) string {
	switch {
	case e.Routine(), e.Kind == EventCodeDealt && e.Slot < v.Config.rowLength():
		return ""
	case e.Kind == EventCodeDealt:
		return words.Name(names, e.Seat) + " gets one more code to crack."
	case e.Kind == EventRowsPassed && len(v.Seats) > 0:
		taker := max(v.Seat, 0)
		giver := v.giverTo(taker, e.Direction)
		return fmt.Sprintf("Every row passes to the %v, so %s gets %s's.", e.Direction, words.Name(names, taker), words.Name(names, giver))
	}
	return e.Text(names)
}

// giverTo returns whose row a seat gets when the rows pass to that side.
func (v View) giverTo(seat int, side Direction) int {
	return (seat - int(side) + len(v.Seats)) % len(v.Seats)
}

// Describe returns a menu's line for an action of the seat to move, such as
// "Play +3: dial to 7". It takes names as [Event.Text] does, tells only what
// the view shows, and does not check that the action is legal.
func (v View) Describe(a Action, names []string) string {
	switch a.Kind() {
	case ActionChoose:
		slot, _ := a.Slot()
		value := v.moversCode(slot)
		if value != Hidden {
			return fmt.Sprintf("Aim at %d, the %s code", value, slotPhrase(slot))
		}
		return fmt.Sprintf("Aim at the %s code", slotPhrase(slot))
	case ActionPlay:
		return "Play " + a.Card().phrase() + v.describePlay(a, names)
	case ActionEnd:
		return v.describeEnd()
	}
	return "Do nothing"
}

// describePlay is the rest of a line that starts with the card.
func (v View) describePlay(a Action, names []string) string {
	amount, turnsDial := a.Amount()
	seat, onSeat := a.Seat()
	side, passesRows := a.Direction()
	switch {
	case turnsDial && a.Card() == Wild:
		return fmt.Sprintf(" as %+d: %s", amount, v.dialPhrase(amount))
	case turnsDial:
		return ": " + v.dialPhrase(amount)
	case a.Card() == Zeroed:
		return ": " + v.dialPhrase(-v.Dial)
	case onSeat && a.Card() == Bamboozled && v.SpareCount == 0:
		return " on " + words.Name(names, seat) + ": no effect, as no spare code is left"
	case onSeat:
		return " on " + words.Name(names, seat)
	case passesRows && len(v.Seats) > 0:
		return fmt.Sprintf(": pass %v, and take %s's row", side, words.Name(names, v.giverTo(v.ToMove, side)))
	}
	return ""
}

func (v View) dialPhrase(amount int) string {
	if amount == 0 {
		return fmt.Sprintf("dial stays at %d", v.Dial)
	}
	return fmt.Sprintf("dial to %d", (v.Dial+amount%dialSize+dialSize)%dialSize)
}

func (v View) describeEnd() string {
	switch {
	case v.moversCode(v.mover().Chosen) != v.Dial:
		return "End the turn"
	case v.Barred != nil && *v.Barred == v.Dial:
		return "End the turn: no crack, as the dial is back where it began"
	}
	return fmt.Sprintf("Crack %d and end the turn", v.Dial)
}

func (v View) mover() SeatView {
	if v.ToMove < 0 || v.ToMove >= len(v.Seats) {
		return SeatView{}
	}
	return v.Seats[v.ToMove]
}

func (v View) moversCode(slot int) int {
	row := v.mover().Codes
	if slot < 0 || slot >= len(row) {
		return Hidden
	}
	return row[slot].Value
}

// slotPhrase counts slots as people do: slot 0 is "1st".
func slotPhrase(slot int) string {
	n := slot + 1
	suffix := "th"
	if n%10 >= 1 && n%10 <= 3 && n/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[n%10-1]
	}
	return strconv.Itoa(n) + suffix
}

func (e Event) codePhrase() string {
	if e.Value == Hidden {
		return "a code"
	}
	return fmt.Sprintf("code %d", e.Value)
}

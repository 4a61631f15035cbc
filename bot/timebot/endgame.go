package timebot

import (
	"slices"

	"github.com/heistgames/heistgames/bot/internal/forced"
	tb "github.com/heistgames/heistgames/timebreaker"
)

// spoilers are the cards with which a rival parts a pawn from the cube, or ends
// its custody. To get back and then home takes two more turns.
var spoilers = only(tb.ReturnToHQ) | only(tb.OnTheMove) | only(tb.ShutAndRun)

type shortcuts = forced.Shortcuts[tb.State, tb.Action]

// forcedWin returns the next action of a win that the mover can force. It prefers
// a line that gives rivals no turn.
func (d *decision) forcedWin() (a tb.Action, wins bool) {
	if d.Legal[0] == tb.Arrest() && len(d.View.Owed) == 0 {
		return a, false // any win can begin with that, as the player does anyway
	}
	if d.mayTowFirst() {
		a, wins = forced.Win(d.Sample, d.Legal, shortcuts{Needs: d.needs, Spoils: d.beginsTurn}, d.RNG)
	}
	if !wins && !d.rivalsMaySpoil() {
		a, wins = forced.Win(d.Sample, d.Legal, shortcuts{Needs: d.needs}, d.RNG)
	}
	return a, wins
}

// beginsTurn reports whether a rival with these actions has begun a new turn.
// With both piles empty there is no wormhole to tell by.
func (d *decision) beginsTurn(legal []tb.Action) bool {
	if d.View.Turn == d.View.Seat {
		return !inWindow(legal)
	}
	return slices.Contains(legal, tb.Wormhole())
}

func inWindow(legal []tb.Action) bool { return legal[len(legal)-1] == tb.Pass() }

// needs returns the fewest actions in which the mover could win from s. It goes
// by the seat's progress, which tells of custody without the cost of a view.
func (d *decision) needs(s tb.State, legal []tb.Action) int {
	const together, custody = 0.4, 0.5
	progress := s.Progress(d.View.Seat)
	if progress >= custody && inWindow(legal) {
		return 0 // the card that waits may be the tow
	}
	actions := 1
	if progress < custody && !d.View.Config.AutoArrest {
		actions++
	}
	if progress < together && s.ToMove() == d.View.Seat { // or else a rival may bring the cube
		actions++
	}
	return actions
}

// mayTowFirst reports whether the mover might tow the cube before any rival
// begins a turn. If it is not with the cube, a move and an arrest come first.
func (d *decision) mayTowFirst() bool {
	v := &d.View
	switch {
	case v.Turn != v.Seat && (v.Turn+1)%len(v.Seats) != v.Seat:
		return false
	case v.Seats[v.Seat].Tile == v.Breaker || v.Config.AutoArrest:
		return true
	case v.Turn != v.Seat:
		return d.cubeMayCome()
	case v.Phase == tb.PhaseStart || v.Phase == tb.PhaseRedrawn:
		return slices.Contains(v.Hand, tb.DoubleTime)
	case v.Phase == tb.PhaseOwed:
		return len(v.Owed) > 1 || v.Owed[0] == tb.DoubleTime
	}
	return true
}

// cubeMayCome reports whether the rest of a rival's turn may put the mover with the cube.
func (d *decision) cubeMayCome() bool {
	v := &d.View
	play := v.Window.Play
	if len(v.Owed) > 0 || play.Card() == tb.DoubleTime || play.Card() == tb.QuantumLeap {
		return true
	}
	worked := d.game.position(v).after(v.Turn, play)
	return worked.pawns[v.Seat] == worked.cube || worked.pawns[v.Seat] == tile(v.Breaker)
}

// rivalsMaySpoil reports whether the rivals can foil any line that gives them a
// turn. They may use up the mover's four actions with their windows. Or a wormhole
// may turn up a spoiler, while they have as many Stop Times as the mover.
func (d *decision) rivalsMaySpoil() bool {
	v := &d.View
	elsewhere := d.game.deck
	elsewhere.remove(v.Hand)
	myStops := d.game.deck.copies(tb.StopTime) - elsewhere.copies(tb.StopTime)
	elsewhere.remove(v.Owed)
	reshuffled := elsewhere
	elsewhere.remove(v.Table)
	elsewhere.remove(v.Discard)
	mayTurnUp := elsewhere.names()
	if v.DrawCount < 2*d.rivalTurns() { // each can draw a card and turn one up
		mayTurnUp = reshuffled.names()
	}
	rivalCards := 1 // the turn's draw
	for i, seat := range v.Seats {
		if i != v.Seat {
			rivalCards += seat.HandCount
		}
	}
	outstopped := myStops <= min(elsewhere.copies(tb.StopTime), rivalCards)
	outasked := d.actionsPastRivals() > forced.OwnActions
	if mayTurnUp&spoilers != 0 {
		return outstopped || outasked
	}
	hasWindows := elsewhere.copies(tb.StopTime) > 0 // the mover could play its own, and so end them
	return outasked && hasWindows && mayTurnUp&^only(tb.StopTime) != 0 && d.keepsACard()
}

// keepsACard reports whether the mover holds a card throughout any line that
// could win, and so is asked in each window.
func (d *decision) keepsACard() bool {
	const mostSpent = 2 // On the Move, and the card that steers it
	v := &d.View
	hand, owed := handOf(v.Hand).names, handOf(v.Owed).names
	empties := only(tb.DesperateGrab) | only(tb.QuantumLeap)
	return len(v.Hand) > mostSpent && (hand|owed)&empties == 0
}

// rivalTurns returns how many turns the rivals begin in a row, once one has begun.
func (d *decision) rivalTurns() int {
	v := &d.View
	seats := len(v.Seats)
	between := (v.Seat - v.Turn - 1 + seats) % seats
	if between == 0 { // the mover's turn comes first, and then all of theirs
		return seats - 1
	}
	return between
}

// actionsPastRivals returns the fewest actions in which the mover can win after
// a rival's whole turn, if each such turn asks it to stop or pass.
func (d *decision) actionsPastRivals() int {
	v := &d.View
	actions := 2 // the present one, and the tow
	if !v.Seats[v.Seat].Custody && !v.Config.AutoArrest {
		actions++
	}
	if (v.Turn+1)%len(v.Seats) == v.Seat { // its own turn comes first
		actions++
	}
	return actions + d.rivalTurns()
}

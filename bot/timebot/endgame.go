package timebot

import (
	"slices"

	"github.com/heistgames/heistgames/bot/internal/forced"
	tb "github.com/heistgames/heistgames/timebreaker"
)

// spoilers are the cards with which a rival parts a pawn from the cube, or ends
// its custody. To get back and then home takes two more turns.
var spoilers = only(tb.ReturnToHQ) | only(tb.OnTheMove) | only(tb.ShutAndRun)

// forcedWin returns the next action of a win that the mover can force.
func (d *decision) forcedWin() (tb.Action, bool) {
	v := &d.View
	if d.Legal[0] == tb.Arrest() && len(v.Owed) == 0 {
		return tb.Action{}, false // any win can begin with that, as the player does anyway
	}
	var known forced.Shortcuts[tb.Action]
	if d.rivalsMaySpoil() {
		if !d.mayTowFirst() {
			return tb.Action{}, false
		}
		known.Spoils = func(legal []tb.Action) bool { return slices.Contains(legal, tb.Wormhole()) }
	}
	return forced.Win(d.Sample, d.Legal, known, d.RNG)
}

// mayTowFirst reports whether the mover might tow the cube before any rival
// begins a turn: it is with the cube, or may move twice.
func (d *decision) mayTowFirst() bool {
	v := &d.View
	if v.Turn != v.Seat {
		return (v.Turn+1)%len(v.Seats) == v.Seat
	}
	twoMoves := only(tb.DoubleTime) | only(tb.QuantumLeap)
	return v.Seats[v.Seat].Tile == v.Breaker || v.Phase != tb.PhaseStart || handOf(v.Hand).names&twoMoves != 0
}

// rivalsMaySpoil reports whether a rival's wormhole may turn up a spoiler, and
// the mover's Stop Times may not be enough: the rivals may have as many, or may
// use up its four actions with their windows.
func (d *decision) rivalsMaySpoil() bool {
	v := &d.View
	elsewhere := d.game.deck
	elsewhere.remove(v.Hand)
	myStops := d.game.deck.copies(tb.StopTime) - elsewhere.copies(tb.StopTime)
	elsewhere.remove(v.Table)
	elsewhere.remove(v.Owed)
	elsewhere.remove(v.Discard)
	rivalCards := 1 // the turn's draw
	for i, seat := range v.Seats {
		if i != v.Seat {
			rivalCards += seat.HandCount
		}
	}
	outstopped := myStops <= min(elsewhere.copies(tb.StopTime), rivalCards)
	return elsewhere.names()&spoilers != 0 && (outstopped || d.actionsPastRivals() > forced.OwnActions)
}

// actionsPastRivals returns the fewest actions in which the mover can win after
// a rival's whole turn, if each such turn asks it to stop or pass.
func (d *decision) actionsPastRivals() int {
	v := &d.View
	seats := len(v.Seats)
	actions := 2 // the present one, and the tow
	if !v.Seats[v.Seat].Custody && !v.Config.AutoArrest {
		actions++
	}
	turnsBetween := (v.Seat - v.Turn - 1 + seats) % seats
	if turnsBetween == 0 { // its own turn comes first, and then all of theirs
		return actions + seats
	}
	return actions + turnsBetween
}

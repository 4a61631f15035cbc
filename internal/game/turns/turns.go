// Package turns holds what the games share about seats and counting turns.
package turns

import "github.com/heistgames/heistgames/internal/game/errs"

// Spectator is the seat of someone who is not playing.
const Spectator = -1

// Viewer returns seat, or Spectator if it is out of range.
func Viewer(seat, players int) int {
	if seat < 0 || seat >= players {
		return Spectator
	}
	return seat
}

// Clockwise returns the seat after seat.
func Clockwise(seat, players uint8) uint8 {
	if seat+1 == players {
		return 0
	}
	return seat + 1
}

// Anticlockwise returns the seat before seat.
func Anticlockwise(seat, players uint8) uint8 {
	if seat == 0 {
		return players - 1
	}
	return seat - 1
}

// MaxLimit is the largest Config.MaxTurns.
const MaxLimit = 1<<31 - 1

// Limit counts turns toward Config.MaxTurns. Without a limit it counts
// nothing, so that a position reached twice is the same State.
type Limit struct {
	Max, Ended int32
}

// EndTurn counts one turn.
func (l *Limit) EndTurn() {
	if l.Max > 0 {
		l.Ended++
	}
}

// Reached reports whether the last allowed turn has ended.
func (l *Limit) Reached() bool { return l.Max > 0 && l.Ended == l.Max }

// Restore takes a snapshot's count of turns.
func (l *Limit) Restore(ended int, over bool) error {
	most := int(l.Max)
	if !over {
		most = max(0, most-1)
	}
	if ended < 0 || ended > most {
		return errs.State("turns", "%d is not from 0 to %d, given maxTurns %d", ended, most, l.Max)
	}
	l.Ended = int32(ended)
	return nil
}

// CheckConfig checks the fields that both card games have.
func CheckConfig(players, maxPlayers, first, maxTurns int) error {
	return errs.First(
		errs.ConfigInRange("players", players, 2, maxPlayers),
		errs.ConfigInRange("first", first, 0, players-1),
		errs.ConfigInRange("maxTurns", maxTurns, 0, MaxLimit),
	)
}

// CheckSeats refuses a snapshot or view with the wrong number of seats.
func CheckSeats(seats, players int) error {
	if seats != players {
		return errs.State("seats", "there are %d, and the config has %d players", seats, players)
	}
	return nil
}

// CheckViewer checks who a view is for, and that a spectator holds no cards.
func CheckViewer(seat, seats, players, held int) error {
	if seat == Spectator && held > 0 {
		return errs.State("hand", "a spectator holds no cards")
	}
	return errs.First(CheckSeats(seats, players), errs.InRange("seat", seat, Spectator, players-1))
}

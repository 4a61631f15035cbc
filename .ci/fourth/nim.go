// Package nim is a user's own game, which the install check hosts from a module
// of its own. Two players take one to three sticks in turn, and the last stick wins.
package nim

import (
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// Config chooses a game.
type Config struct {
	Sticks int `json:"sticks"`
}

// Take is an action.
type Take int

func (t Take) String() string { return fmt.Sprint("take ", int(t)) }

// UnmarshalText reads the notation.
func (t *Take) UnmarshalText(text []byte) error {
	_, err := fmt.Sscanf(string(text), "take %d", (*int)(t))
	return err
}

// Event is a take.
type Event struct{ Seat, Sticks int }

// For hides nothing.
func (e Event) For(int) Event  { return e }
func (e Event) String() string { return fmt.Sprintf("Seat %d takes %d.", e.Seat, e.Sticks) }

// State has no secrets, so it is its own view.
type State struct{ Sticks, Turn int }

// New deals a game.
func New(cfg Config, _ uint64) (State, error) {
	if cfg.Sticks < 1 {
		return State{}, fmt.Errorf("%w: sticks: want 1 or more", heistgames.ErrInvalidConfig)
	}
	return State{Sticks: cfg.Sticks}, nil
}

func (s State) Players() int  { return 2 }
func (s State) Over() bool    { return s.Sticks == 0 }
func (s State) Legal() []Take { return s.AppendLegal(nil) }
func (s State) AppendLegal(dst []Take) []Take {
	return append(dst, []Take{1, 2, 3}[:min(3, s.Sticks)]...)
}
func (s State) View(int) State                         { return s }
func (s State) Resample(int, *dice.RNG) State          { return s }
func (s State) Sample(*dice.RNG) (State, error)        { return s, nil }
func (s State) Equal(t State) bool                     { return s == t }
func (s State) String() string                         { return fmt.Sprint(s.Sticks, " sticks") }
func (s State) AppendFeatures(dst []float32) []float32 { return append(dst, float32(s.Sticks)) }

func (s State) ToMove() int {
	if s.Over() {
		return -1
	}
	return s.Turn
}

func (s State) Outcome() heistgames.Outcome {
	if !s.Over() {
		return heistgames.Outcome{}
	}
	return heistgames.Outcome{Winners: heistgames.SeatsOf(1 - s.Turn), Reason: "last-stick"}
}

func (s State) Score(seat int) float64 {
	if s.Outcome().Winners.Has(seat) {
		return 1
	}
	return 0
}

func (s State) Next(t Take) (State, error) {
	if !slices.Contains(s.Legal(), t) {
		return s, fmt.Errorf("%w: cannot %v of %v", heistgames.ErrIllegalAction, t, s)
	}
	return State{s.Sticks - int(t), 1 - s.Turn}, nil
}

func (s State) Apply(t Take) (State, []Event, error) {
	next, err := s.Next(t)
	if err != nil {
		return s, nil, err
	}
	return next, []Event{{s.Turn, int(t)}}, nil
}

func (s State) Playout(rng *dice.RNG, limit int) (State, int) {
	n := 0
	for ; n < limit && !s.Over(); n++ {
		s, _ = s.Next(Take(1 + rng.IntN(min(3, s.Sticks))))
	}
	return s, n
}

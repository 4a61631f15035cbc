package breakthesafe

import (
	"slices"
	"strconv"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

const (
	maxNumber = 20
	maxFaces  = 100
)

// Face is a face of the agent die: a [Number] or one of three pictures.
type Face uint8

// The picture faces.
const (
	FaceGuard  Face = iota + maxNumber + 1 // wakes the Guard, or sends him home
	FaceDog                                // wakes the Dog, or sends it home
	FaceUnlock                             // frees all prisoners, if a prisoner rolls it
)

var faceNames = notation.Names[Face]{What: "face", Words: func() []string {
	names := []string{""}
	for n := 1; n <= maxNumber; n++ {
		names = append(names, strconv.Itoa(n))
	}
	return append(names, "guard", "dog", "unlock")
}(), Hint: "a number from 1 to 20, or guard, dog or unlock"}

// Number returns the face that shows n, or the zero Face if n is not from 1 to 20.
func Number(n int) Face {
	if n < 1 || n > maxNumber {
		return 0
	}
	return Face(n)
}

// Number returns the number on a face. It reports false for a picture.
func (f Face) Number() (int, bool) {
	if !f.isNumber() {
		return 0, false
	}
	return int(f), true
}

func (f Face) isNumber() bool { return 1 <= f && f <= maxNumber }

// String returns the face's name, such as "guard".
func (f Face) String() string { return faceNames.String(f) }

// MarshalText returns the face's name.
func (f Face) MarshalText() ([]byte, error) { return faceNames.Marshal(f) }

// UnmarshalText reads the face's name.
func (f *Face) UnmarshalText(text []byte) error { return faceNames.Unmarshal(f, text) }

// Dice is one throw of both dice.
type Dice struct {
	Agent  Face `json:"agent"`  // the agent die, not doubled by the Jet Board
	Patrol int  `json:"patrol"` // the patrol die
}

// DefaultAgentDie returns the stand-in agent die: 1 to 7 and the three pictures.
func DefaultAgentDie() []Face { return []Face{1, 2, 3, 4, 5, 6, 7, FaceGuard, FaceDog, FaceUnlock} }

// DefaultPatrolDie returns the stand-in patrol die: 1 to 6.
func DefaultPatrolDie() []int { return []int{1, 2, 3, 4, 5, 6} }

func checkDice(agent []Face, patrol []int) error {
	switch {
	case len(agent) > maxFaces:
		return errs.Config("agentDie", "has %d faces, and there is room for %d", len(agent), maxFaces)
	case slices.ContainsFunc(agent, func(f Face) bool { return !faceNames.Has(f) }):
		return errs.Config("agentDie", "a face is a number from 1 to %d, guard, dog or unlock", maxNumber)
	case !slices.Contains(agent, FaceUnlock):
		return errs.Config("agentDie", "needs an unlock face, or prisoners could stay in jail for ever")
	case !slices.ContainsFunc(agent, Face.isNumber):
		return errs.Config("agentDie", "needs a number, or nobody could move")
	case len(patrol) == 0 || len(patrol) > maxFaces:
		return errs.Config("patrolDie", "has %d faces; want 1 to %d", len(patrol), maxFaces)
	}
	return errs.First(
		errs.ConfigInRange("patrolDie", slices.Min(patrol), 1, maxNumber),
		errs.ConfigInRange("patrolDie", slices.Max(patrol), 1, maxNumber),
	)
}

// distinct returns each face of a die once, in rising order.
func distinct[F Face | int](die dice.Die[F]) []F {
	return slices.Compact(slices.Sorted(slices.Values(die)))
}

// Odds returns the probability of a legal [RollOf] under Config.ManualDice. It
// returns 0 for any other action.
func (s State) Odds(a Action) float64 {
	thrown, ok := a.Dice()
	if !ok || !s.manualDice || s.phase != PhaseStart {
		return 0
	}
	return s.rules.odds(thrown)
}

func (r *rules) odds(d Dice) float64 { return r.agentDie.Odds(d.Agent) * r.patrolDie.Odds(d.Patrol) }

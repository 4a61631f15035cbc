package gametest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

func (k *kit[S, A, E, V]) checkTurn(s S, _ *dice.RNG) error {
	over, mover, outcome := s.Over(), s.ToMove(), s.Outcome()
	switch {
	case over != (len(s.Legal()) == 0):
		return fmt.Errorf("the game is over: %t, and it has %d legal actions", over, len(s.Legal()))
	case over && mover != -1, !over && (mover < 0 || mover >= s.Players()):
		return fmt.Errorf("the game is over: %t, and seat %d is to move", over, mover)
	case over != (outcome.Reason != ""), !over && outcome.Winners != 0, outcome.Winners>>s.Players() != 0:
		return fmt.Errorf("the game is over: %t, and its outcome is %q", over, outcome)
	}
	for seat := -1; seat <= s.Players(); seat++ {
		if score := s.Score(seat); score != 0 && score != 1 || (score == 1) != outcome.Winners.Has(seat) {
			return fmt.Errorf("seat %d scores %v, and the outcome is %q", seat, score, outcome)
		}
	}
	return nil
}

func (k *kit[S, A, E, V]) checkLegal(s S, _ *dice.RNG) error {
	var zero A
	legal := s.Legal()
	if a, ok := duplicate(legal); ok {
		return fmt.Errorf("%s is listed twice", quote(a))
	}
	appended := s.AppendLegal([]A{zero})
	if !slices.Equal(appended, slices.Concat([]A{zero}, legal)) {
		return fmt.Errorf("AppendLegal gives %v after one zero action, and Legal gives %v", appended, legal)
	}
	for _, a := range legal {
		if !slices.Contains(k.all, a) {
			return fmt.Errorf("%s is listed, and has no id in Actions", quote(a))
		}
	}
	refusal := heistgames.ErrIllegalAction
	if s.Over() {
		refusal = heistgames.ErrGameOver
	}
	for _, a := range slices.Concat(k.all, []A{zero}) {
		next, events, err := s.Apply(a)
		switch listed := slices.Contains(legal, a); {
		case listed && err != nil:
			return fmt.Errorf("%s is listed, and refused: %w", quote(a), err)
		case listed:
		case err == nil:
			return fmt.Errorf("%s is not listed, and is accepted", quote(a))
		case !errors.Is(err, refusal):
			return fmt.Errorf("%s is refused with an error that does not match %q: %w", quote(a), refusal.Error(), err)
		case next != s || len(events) > 0:
			return fmt.Errorf("refusing %s changes the state or gives events", quote(a))
		}
	}
	return nil
}

func (k *kit[S, A, E, V]) checkApply(s S, rng *dice.RNG) error {
	var successors []S
	for _, a := range s.Legal() {
		applied, _, _ := s.Apply(a)
		next, err := s.Next(a)
		if err != nil || next != applied {
			return fmt.Errorf("%s gives one state by Apply and another by Next", quote(a))
		}
		successors = append(successors, applied)
	}
	a := k.all[rng.IntN(len(k.all))]
	if !slices.Contains(s.Legal(), a) {
		next, err := s.Next(a)
		if err == nil || next != s {
			return fmt.Errorf("%s is refused by Apply and not by Next", quote(a))
		}
	}
	same, n := s.Playout(rng, 0)
	if n != 0 || same != s {
		return errors.New("a Playout of no actions changes the state")
	}
	next, n := s.Playout(rng, 1)
	if !s.Over() && (n != 1 || !slices.Contains(successors, next)) {
		return errors.New("a Playout of one action gives a state that no legal action gives")
	}
	twin := *rng
	end, n := s.Playout(rng, futureLength)
	again, _ := s.Playout(&twin, futureLength)
	if again != end {
		return errors.New("two Playouts with equal generators differ")
	}
	if n > futureLength || n < futureLength && !end.Over() {
		return fmt.Errorf("a Playout of up to %d actions stops after %d, and the game is over: %t", futureLength, n, end.Over())
	}
	return nil
}

func (k *kit[S, A, E, V]) checkImmutable(s S, rng *dice.RNG) error {
	seat := rng.IntN(s.Players())
	fingerprint := func() string { return encode(s) + encode(s.View(seat)) + encode(s.Legal()) }
	before := fingerprint()
	for _, a := range s.Legal() {
		_, events, _ := s.Apply(a)
		scribble(&events)
	}
	s.Resample(seat, rng).Playout(rng, futureLength)
	s.Playout(rng, futureLength)
	view, legal := s.View(seat), s.Legal()
	scribble(&view)
	scribble(&legal)
	if fingerprint() != before {
		return errors.New("playing on from a state, or writing to what it returned, changes it")
	}
	return nil
}

func duplicate[A comparable](list []A) (A, bool) {
	seen := make(map[A]bool, len(list))
	for _, a := range list {
		if seen[a] {
			return a, true
		}
		seen[a] = true
	}
	var none A
	return none, false
}

func quote(a any) string { return fmt.Sprintf("%q", fmt.Sprint(a)) }

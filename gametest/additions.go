package gametest

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// These checks are of the optional interfaces. Each passes a game that lacks its own.

// someActions returns a legal action, if there is one, and one that may be refused.
func (k *kit[S, A, E, V]) someActions(s S, rng *dice.RNG) []A {
	some := []A{k.all[rng.IntN(len(k.all))]}
	legal := s.Legal()
	if len(legal) > 0 {
		some = append(some, legal[rng.IntN(len(legal))])
	}
	return some
}

// likeApply compares another way of applying an action with Apply.
func (k *kit[S, A, E, V]) likeApply(s S, a A, how string, apply func() (S, []E, error)) error {
	want, wantEvents, wantErr := s.Apply(a)
	got, events, err := apply()
	switch {
	case errorText(err) != errorText(wantErr):
		return fmt.Errorf("%s gives the error %q by Apply and %q by %s", quote(a), errorText(wantErr), errorText(err), how)
	case got != want:
		return fmt.Errorf("%s gives one state by Apply and another by %s", quote(a), how)
	case !equalEvents(events, wantEvents):
		return fmt.Errorf("%s tells %v by Apply and %v by %s", quote(a), wantEvents, events, how)
	}
	return nil
}

func (k *kit[S, A, E, V]) checkAppendApply(s S, rng *dice.RNG) error {
	appender, ok := any(s).(heistgames.AppendApplyState[S, A, E])
	if !ok {
		return nil
	}
	// The list has one event in it, and room that other actions have written to.
	list := make([]E, 1)
	for _, a := range slices.Concat(k.someActions(s, rng), k.someActions(s, rng)) {
		first := list[0]
		next, grown, refusal := appender.AppendApply(list[:1], a)
		if len(grown) == 0 || !equalEvents(grown[:1], []E{first}) {
			return fmt.Errorf("AppendApply of %s loses what its list held", quote(a))
		}
		err := k.likeApply(s, a, "AppendApply", func() (S, []E, error) { return next, grown[1:], refusal })
		if err != nil {
			return err
		}
		list = grown
		list[0] = grown[len(grown)-1]
	}
	return nil
}

func (k *kit[S, A, E, V]) checkOdds(s S, _ *dice.RNG) error {
	state, ok := any(s).(heistgames.OddsState[A])
	if !ok {
		return nil
	}
	sum, legal := 0.0, s.Legal()
	for _, a := range k.all {
		odds := state.Odds(a)
		if odds != 0 && !(odds > 0 && slices.Contains(legal, a)) {
			return fmt.Errorf("%s has the odds %v, and only a listed throw has any", quote(a), odds)
		}
		sum += odds
	}
	if sum != 0 && !isOne(sum) {
		return fmt.Errorf("the odds of the throws sum to %v", sum)
	}
	return nil
}

func isOne(sum float64) bool { return math.Abs(sum-1) <= 1e-9 }

func (k *kit[S, A, E, V]) checkPoints(s S, _ *dice.RNG) error {
	state, ok := any(s).(heistgames.PointsState)
	if !ok {
		return nil
	}
	_, forPoints := state.Points(0)
	for seat := -1; seat <= s.Players(); seat++ {
		if _, has := state.Points(seat); has != (forPoints && 0 <= seat && seat < s.Players()) {
			return fmt.Errorf("seat 0 has points: %t, and seat %d has: %t", forPoints, seat, has)
		}
	}
	return nil
}

func (k *kit[S, A, E, V]) checkRemaining(s S, _ *dice.RNG) error {
	if state, ok := any(s).(heistgames.RemainingState); ok && state.Remaining() < 0 {
		return fmt.Errorf("the clock has %v left", state.Remaining())
	}
	return nil
}

// checkRelative requires that counting from a seat, and then from seat 0's new number, changes nothing.
func (k *kit[S, A, E, V]) checkRelative(s S, rng *dice.RNG) error {
	a, from := k.all[rng.IntN(len(k.all))], rng.IntN(s.Players())
	action, ok := any(a).(heistgames.RelativeAction[A])
	if !ok {
		return nil
	}
	counted := action.Relative(from, s.Players())
	back := any(counted).(heistgames.RelativeAction[A]).Relative((s.Players()-from)%s.Players(), s.Players())
	if back != a || !slices.Contains(k.all, counted) {
		return fmt.Errorf("%s is %s from seat %d, which is not among the actions or does not lead back", quote(a), quote(counted), from)
	}
	return nil
}

// checkConfig requires that the config which a state gives deals the same game.
func checkConfig[C any, S interface{ Equal(S) bool }](newGame func(C, uint64) (S, error), cfg C, seed uint64) error {
	s, _ := newGame(cfg, seed)
	state, ok := any(s).(heistgames.ConfigState[C])
	if !ok {
		return nil
	}
	twin, err := newGame(state.Config(), seed)
	if err != nil {
		return fmt.Errorf("a state's own config is refused: %w", err)
	}
	if !twin.Equal(s) || !reflect.DeepEqual(any(twin).(heistgames.ConfigState[C]).Config(), state.Config()) {
		return errors.New("a state's own config deals another game")
	}
	return nil
}

func (k *kit[S, A, E, V]) checkDealer(s S, rng *dice.RNG) error {
	applier, ok := any(s).(heistgames.ApplyWithState[S, A, E])
	if !ok {
		return nil
	}
	errDealer := errors.New("the dealer's own error")
	for _, a := range k.someActions(s, rng) {
		err := k.likeApply(s, a, "ApplyWith with a nil dealer", func() (S, []E, error) { return applier.ApplyWith(a, nil) })
		if err != nil {
			return err
		}
		for _, failure := range []error{errDealer, nil} {
			asked := false
			next, events, err := applier.ApplyWith(a, func(d heistgames.Draw) (int, error) {
				asked = true
				return len(d.Options), failure
			})
			switch {
			case !asked:
			case err == nil, failure != nil && !errors.Is(err, failure):
				return fmt.Errorf("in %s a dealer's error, or its choice out of range, does not come back", quote(a))
			case next != s || len(events) > 0:
				return fmt.Errorf("in %s a dealer that fails changes the state or gives events", quote(a))
			}
		}
	}
	return nil
}

// checkZeroAdditions gives the zero values to each addition. Besides its own
// errors, a panic fails it.
func (k *kit[S, A, E, V]) checkZeroAdditions() error {
	var s S
	var a A
	var e E
	if event, ok := any(e).(heistgames.TextEvent); ok {
		event.Text(nil)
	}
	if view, ok := any(s.View(0)).(heistgames.DescribeView[A]); ok {
		view.Describe(a, nil)
	}
	rng := dice.New(0)
	return errors.Join(k.checkAppendApply(s, &rng), k.checkStateFeatures(s, &rng), k.checkDealer(s, &rng),
		k.checkOdds(s, &rng), k.checkPoints(s, &rng))
}

func equalEvents[E any](a, b []E) bool {
	return slices.EqualFunc(a, b, func(x, y E) bool { return reflect.DeepEqual(x, y) })
}

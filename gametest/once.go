package gametest

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// checkNew also learns the action ids and the shapes of the features.
func (k *kit[S, A, E, V]) checkNew() error {
	s, err := k.newGame(k.opts.Seed)
	if err != nil {
		return err
	}
	twin, _ := k.newGame(k.opts.Seed)
	if !s.Equal(twin) || encode(s) != encode(twin) {
		return errors.New("one config and seed gave two different games")
	}
	k.all, err = k.actions()
	if err != nil {
		return err
	}
	again, _ := k.actions()
	if !slices.Equal(k.all, again) {
		return errors.New("two calls of Actions gave different ids")
	}
	if a, ok := duplicate(k.all); ok {
		return fmt.Errorf("%s has two ids", quote(a))
	}
	k.opening, k.layouts = vectorsOf[S](s.View(0)), layoutsOf(s)
	return nil
}

func (k *kit[S, A, E, V]) checkNotation() error {
	for _, a := range k.all {
		text := fmt.Sprint(a)
		if got, want := encode(a), encode(text); got != want {
			return fmt.Errorf("%q marshals as %s", text, got)
		}
		for _, typed := range []string{text, "  " + strings.ToUpper(strings.ReplaceAll(text, " ", "   ")) + " "} {
			back, err := parse[A](typed)
			if err != nil {
				return fmt.Errorf("%q does not parse: %w", typed, err)
			}
			if back != a {
				return fmt.Errorf("%q parses as another action, %s", typed, quote(back))
			}
		}
	}
	_, err := parse[A]("?!")
	if !errors.Is(err, heistgames.ErrSyntax) {
		return errors.New(`parsing "?!" does not give ErrSyntax`)
	}
	return nil
}

func parse[A any](text string) (A, error) {
	var a A
	parser, ok := any(&a).(encoding.TextUnmarshaler)
	if !ok {
		return a, fmt.Errorf("%T has no UnmarshalText method", &a)
	}
	err := parser.UnmarshalText([]byte(text))
	return a, err
}

func (k *kit[S, A, E, V]) checkZero() error {
	var s S
	var a A
	rng := dice.New(0)
	_, _, applyErr := s.Apply(a)
	_, played := s.Playout(&rng, 1)
	_, stateErr := json.Marshal(s)
	_, actionErr := json.Marshal(a)
	switch {
	case !s.Over() || s.ToMove() != -1 || len(s.Legal()) > 0 || played > 0 || !errors.Is(applyErr, heistgames.ErrGameOver):
		return errors.New("the zero state is not over")
	case s.Score(0) != 0 || s.Outcome().Winners != 0 || !s.Equal(s.Resample(0, &rng)):
		return errors.New("the zero state has a winner, or something to resample")
	case stateErr == nil || actionErr == nil:
		return errors.New("marshalling the zero state or the zero action is not an error")
	}
	_, _, _ = s.String(), s.View(0).String(), s.View(0).AppendFeatures(nil) // only a panic fails these
	return nil
}

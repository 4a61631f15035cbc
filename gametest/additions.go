package gametest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// What a game may add to the contract. Each is checked where a game has it.
type (
	appendApplier[S, A, E any] interface {
		AppendApply(dst []E, a A) (S, []E, error)
	}
	featureAppender interface {
		AppendFeatures(dst []float32, seat int) []float32
	}
	dealerApplier[S, A, E any] interface {
		ApplyWith(a A, dealer heistgames.Dealer) (S, []E, error)
	}
	teller interface {
		Text(names []string) string
	}
	describer[A any] interface {
		Describe(a A, names []string) string
	}
)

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
	appender, ok := any(s).(appendApplier[S, A, E])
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

func (k *kit[S, A, E, V]) checkStateFeatures(s S, rng *dice.RNG) error {
	appender, ok := any(s).(featureAppender)
	if !ok {
		return nil
	}
	const stale = -7
	for _, seat := range []int{s.ToMove(), randomSeat(s.Players(), rng), s.Players()} {
		used := slices.Repeat([]float32{stale}, 1+k.featureSize)
		got, want := appender.AppendFeatures(used[:1], seat), s.View(seat).AppendFeatures([]float32{stale})
		if !slices.Equal(got, want) {
			return fmt.Errorf("for seat %d the state appends %v, and its view %v", seat, got, want)
		}
	}
	return nil
}

func (k *kit[S, A, E, V]) checkDealer(s S, rng *dice.RNG) error {
	applier, ok := any(s).(dealerApplier[S, A, E])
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

// checkWords gives names to no seat, to some, or to all.
func (k *kit[S, A, E, V]) checkWords(s S, rng *dice.RNG) error {
	var names []string
	for seat := range rng.IntN(s.Players() + 1) {
		names = append(names, fmt.Sprint("Name", seat))
	}
	return errors.Join(k.checkLabels(s, names), k.checkTexts(s, names, rng))
}

func (k *kit[S, A, E, V]) checkLabels(s S, names []string) error {
	view, ok := any(s.View(s.ToMove())).(describer[A])
	if !ok {
		return nil
	}
	labelled := map[string]A{}
	for _, a := range s.Legal() {
		label := view.Describe(a, names)
		other, taken := labelled[label]
		switch {
		case !isWording(label):
			return fmt.Errorf("%s is described as %q", quote(a), label)
		case taken:
			return fmt.Errorf("%s and %s are both described as %q", quote(other), quote(a), label)
		}
		labelled[label] = a
	}
	return nil
}

func (k *kit[S, A, E, V]) checkTexts(s S, names []string, rng *dice.RNG) error {
	seat := randomSeat(s.Players(), rng)
	for _, a := range k.someActions(s, rng) {
		_, events, _ := s.Apply(a)
		for _, full := range events {
			for _, e := range []E{full, full.For(seat)} {
				event, ok := any(e).(teller)
				if ok && !isWording(event.Text(names)) {
					return fmt.Errorf("the event %s has the text %q", encode(e), event.Text(names))
				}
			}
		}
	}
	return nil
}

// isWording refuses an empty text, and the mark that fmt leaves for a wrong verb.
func isWording(text string) bool {
	return strings.TrimSpace(text) != "" && !strings.Contains(text, "%!")
}

// checkZeroAdditions gives the zero values to each addition. Besides its own
// errors, a panic fails it.
func (k *kit[S, A, E, V]) checkZeroAdditions() error {
	var s S
	var a A
	var e E
	if event, ok := any(e).(teller); ok {
		event.Text(nil)
	}
	if view, ok := any(s.View(0)).(describer[A]); ok {
		view.Describe(a, nil)
	}
	rng := dice.New(0)
	return errors.Join(k.checkAppendApply(s, &rng), k.checkStateFeatures(s, &rng), k.checkDealer(s, &rng))
}

func equalEvents[E any](a, b []E) bool {
	return slices.EqualFunc(a, b, func(x, y E) bool { return reflect.DeepEqual(x, y) })
}

package gametest

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// checkWords gives names to no seat, to some, or to all.
func (k *kit[S, A, E, V]) checkWords(s S, rng *dice.RNG) error {
	var names []string
	for seat := range rng.IntN(s.Players() + 1) {
		names = append(names, fmt.Sprint("Name", seat))
	}
	view, ok := any(s.View(0)).(heistgames.OutcomeTextView)
	if ok && s.Over() && !isWording(view.OutcomeText(names)) {
		return fmt.Errorf("the outcome has the text %q", view.OutcomeText(names))
	}
	return errors.Join(k.checkLabels(s, names), k.checkTexts(s, names, rng))
}

func (k *kit[S, A, E, V]) checkLabels(s S, names []string) error {
	view, ok := any(s.View(s.ToMove())).(heistgames.DescribeView[A])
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
	var faults []error
	for _, a := range k.someActions(s, rng) {
		next, events, _ := s.Apply(a)
		view := next.View(seat)
		for _, e := range events {
			faults = append(faults, checkText(view, e, names), checkText(view, e.For(seat), names))
		}
	}
	return cmp.Or(faults...)
}

func checkText[E any](view any, e E, names []string) error {
	event, ok := any(e).(heistgames.TextEvent)
	if ok && !isWording(event.Text(names)) {
		return fmt.Errorf("the event %s has the text %q", encode(e), event.Text(names))
	}
	routine, ok := any(e).(heistgames.RoutineEvent)
	leftOut := ok && routine.Routine()
	narrator, ok := view.(heistgames.NarrateView[E])
	if !ok {
		return nil
	}
	if line := narrator.Narrate(e, names); line != "" && (leftOut || !isWording(line)) {
		return fmt.Errorf("the event %s is routine: %t, and is narrated as %q", encode(e), leftOut, line)
	}
	return nil
}

// isWording refuses an empty text, and the mark that fmt leaves for a wrong verb.
func isWording(text string) bool {
	return strings.TrimSpace(text) != "" && !strings.Contains(text, "%!")
}

package catalog

import (
	"encoding/json"
	"fmt"

	"github.com/heistgames/heistgames"
)

// Event is one thing that happened in any game. It holds secrets until For has
// blanked them. Only this package makes one, so it may gain methods.
type Event interface {
	// For returns the event with what seat may not see blanked.
	For(seat int) Event
	// Typed returns the game's own event, such as a heist.Event.
	Typed() any
	// Text returns a sentence. It takes the players' names by seat.
	Text(names []string) string
	// Narrate returns the event's line in a log, or "" if a log leaves it out.
	Narrate(names []string) string
	// String is the game's own.
	String() string
	// MarshalJSON writes the game's own event.
	MarshalJSON() ([]byte, error)

	sealed()
}

type event[E heistgames.Event[E]] struct {
	typed  E
	after  State
	viewer int  // whose view Narrate uses
	whole  bool // For has not been called
}

func (e event[E]) sealed()                      {}
func (e event[E]) Typed() any                   { return e.typed }
func (e event[E]) Text(names []string) string   { return text(e.typed, names) }
func (e event[E]) String() string               { return e.typed.String() }
func (e event[E]) MarshalJSON() ([]byte, error) { return json.Marshal(e.typed) }

func (e event[E]) For(seat int) Event {
	viewer := heistgames.Spectator
	if e.whole || seat == e.viewer { // one seat's event never gains another's view
		viewer = seat
	}
	return event[E]{typed: e.typed.For(seat), after: e.after, viewer: viewer}
}

func (e event[E]) Narrate(names []string) string {
	return narrate(e.after.View(e.viewer), e.typed, names)
}

func text(e fmt.Stringer, names []string) string {
	if e, ok := e.(heistgames.TextEvent); ok {
		return e.Text(names)
	}
	return e.String()
}

func narrate[E fmt.Stringer](view any, e E, names []string) string {
	if e, ok := any(e).(heistgames.RoutineEvent); ok && e.Routine() {
		return ""
	}
	if view, ok := view.(heistgames.NarrateView[E]); ok {
		return view.Narrate(e, names)
	}
	return text(e, names)
}

func labels[A any](view any, legal []A, names []string) []string {
	describer, ok := view.(heistgames.DescribeView[A])
	if !ok {
		return notations(legal)
	}
	lines := make([]string, len(legal))
	for i, a := range legal {
		lines[i] = describer.Describe(a, names)
	}
	return lines
}

func outcomeText(view any, outcome heistgames.Outcome, names []string) string {
	if view, ok := view.(heistgames.OutcomeTextView); ok {
		return view.OutcomeText(names)
	}
	return outcome.Text(names)
}

func notations[A any](actions []A) []string {
	texts := make([]string, len(actions))
	for i, a := range actions {
		texts[i] = fmt.Sprint(a)
	}
	return texts
}

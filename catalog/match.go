package catalog

import (
	"context"
	"encoding"
	"fmt"
	"iter"
	"log/slog"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// Match is a [heistgames.Match] of any game, with actions as notation. The
// methods that the two share have the same contract. It is safe for concurrent
// use. Only this package makes one, so it may gain methods.
type Match interface {
	// Game returns the game that is played.
	Game() Game
	// Players returns the number of seats.
	Players() int
	// ToMove returns the seat that decides now, or -1 once the game is over.
	ToMove() int
	// Over reports whether the game has ended.
	Over() bool
	// Outcome returns who won and why, or the zero Outcome until the end.
	Outcome() heistgames.Outcome
	// Config returns the config with its defaults filled in, so that equal ones
	// are equal bytes. It is nil for a game whose state has no Config method.
	Config() []byte
	// State returns the game's own state, such as a heist.State. It holds every secret.
	State() any
	// StateAt returns the state after an entry. It reports false if there is
	// none with that index.
	StateAt(index int) (State, bool)

	// Names returns the players' names, by seat.
	Names() []string
	// SetNames names the players, for the words of entries and for the record.
	SetNames(names ...string) error

	// Index returns the index of the latest entry.
	Index() int
	// Entry returns one entry for a seat, or for a spectator (-1). It reports
	// false if there is none with that index.
	Entry(seat, index int) (Entry, bool)
	// Watch streams a seat's entries from an index, until ctx ends.
	Watch(ctx context.Context, seat, from int) iter.Seq[Entry]

	// Play takes a listed action from the seat to move, in answer to entry at.
	Play(seat, at int, action string) error
	// Check returns what Play would, and changes nothing. With no error it also
	// returns the action as an entry spells it.
	Check(seat, at int, action string) (string, error)
	// Apply is the host's own way to act, for whoever is to move or for the clock.
	Apply(action string) error
	// ClockAction returns the action that tells the game of elapsed time, for
	// Apply. It reports false unless a real-time clock is running and at least
	// a millisecond has passed.
	ClockAction(elapsed time.Duration) (string, bool)
	// Undo returns to the state before the last listed action.
	Undo() error

	// Bot seats a bot, by a name that [Game.BotName] takes.
	Bot(name string, seat int) (Bot, error)
	// Sampler follows the match for a seat, or for a spectator (-1).
	Sampler(seat int) Sampler
	// Evaluate is [State.Evaluate] for whoever was to move after entry at, from
	// that seat's belief as it was then.
	Evaluate(ctx context.Context, at int, player string, rng *dice.RNG, opts bot.EvaluateOptions, actions ...string) ([]bot.Worth[string], error)
	// Review weighs each choice of a finished match, by what its seat knew at the
	// time. It leaves out forced moves and those that were taken back. With an
	// error, such as that of ctx, it also returns the review so far.
	Review(ctx context.Context, opts ReviewOptions) (Review, error)

	// MarshalJSON writes the record, which holds every secret. [Load] reads it.
	MarshalJSON() ([]byte, error)
	// String shows the table as a spectator sees it.
	String() string
	// LogValue keeps the secrets out of structured logs.
	LogValue() slog.Value

	sealed()
}

// Entry is a [heistgames.Entry] of any game, with its words. It is safe to send
// to its seat whole.
type Entry struct {
	Index  int    `json:"index"`            // 0 for the opening view, and one more for each entry; a play names it as "at"
	Undo   bool   `json:"undo,omitempty"`   // the last listed action was taken back, so draw the view afresh
	Action string `json:"action,omitempty"` // what was done; none at the opening or an undo
	Seat   int    `json:"seat"`             // who did it; -1 at the opening, an undo or a tick

	ToMove  int    `json:"toMove"`            // who decides next; -1 once the game is over
	Outcome string `json:"outcome,omitempty"` // once the game is over, a sentence on who won

	Events []any    `json:"events"` // what happened, in order: the game's own events, less their secrets
	Texts  []string `json:"texts"`  // a sentence for each event; empty for one that a log leaves out
	View   any      `json:"view"`   // the table afterwards: the game's own view, which prints as text

	Legal  []string `json:"legal"`  // the seat's actions if it is to move, and else empty; play one as it is spelled
	Labels []string `json:"labels"` // a menu's line for each legal action
	Timing Timing   `json:"-"`      // how a host waits for the choice among them
}

type match[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	*heistgames.Match[S, A, E, V]
	*variant[C, S, A, E, V]
}

func (m *match[C, S, A, E, V]) sealed()                     {}
func (m *match[C, S, A, E, V]) Game() Game                  { return m.def.game }
func (m *match[C, S, A, E, V]) State() any                  { return m.Match.State() }
func (m *match[C, S, A, E, V]) Players() int                { return m.Match.State().Players() }
func (m *match[C, S, A, E, V]) ToMove() int                 { return m.Match.State().ToMove() }
func (m *match[C, S, A, E, V]) Over() bool                  { return m.Match.State().Over() }
func (m *match[C, S, A, E, V]) Outcome() heistgames.Outcome { return m.Match.State().Outcome() }

func (m *match[C, S, A, E, V]) Config() []byte { return configJSON(configOf[C](m.State())) }

func (m *match[C, S, A, E, V]) StateAt(index int) (State, bool) {
	s, ok := m.Match.StateAt(index)
	if !ok {
		return nil, false
	}
	return m.hold(s), true
}

func (m *match[C, S, A, E, V]) MarshalJSON() ([]byte, error) {
	record, err := m.Match.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return strictjson.WithDefinedAs(record, m.def.Name), nil
}

func parseAction[A any](text string) (a A, err error) {
	err = any(&a).(encoding.TextUnmarshaler).UnmarshalText([]byte(text)) // Define has checked the type
	return a, errs.Wrap(errs.ErrSyntax, err)
}

func (m *match[C, S, A, E, V]) Play(seat, at int, action string) error {
	a, err := parseAction[A](action)
	if err != nil {
		return err
	}
	return m.Match.Play(seat, at, a)
}

func (m *match[C, S, A, E, V]) Check(seat, at int, action string) (string, error) {
	a, err := parseAction[A](action)
	if err == nil {
		err = m.Match.Check(seat, at, a)
	}
	if err != nil {
		return "", err
	}
	return fmt.Sprint(a), nil
}

func (m *match[C, S, A, E, V]) Apply(action string) error {
	a, err := parseAction[A](action)
	if err != nil {
		return err
	}
	return m.Match.Apply(a)
}

func (m *match[C, S, A, E, V]) ClockAction(elapsed time.Duration) (string, bool) {
	a, ok := m.def.tick(m.Match.State(), elapsed)
	if !ok {
		return "", false
	}
	return fmt.Sprint(a), true
}

// tick returns only an action that s accepts.
func (d *definition[C, S, A, E, V]) tick(s S, elapsed time.Duration) (a A, ok bool) {
	if d.ClockAction == nil || elapsed < time.Millisecond {
		return a, false
	}
	a, ok = d.ClockAction(s, elapsed.Truncate(time.Millisecond))
	if !ok {
		return a, false
	}
	_, err := s.Next(a)
	return a, err == nil
}

func (m *match[C, S, A, E, V]) Entry(seat, index int) (Entry, bool) {
	typed, ok := m.Match.Entry(seat, index)
	if !ok {
		return Entry{}, false
	}
	return m.erase(typed), true
}

func (m *match[C, S, A, E, V]) Watch(ctx context.Context, seat, from int) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for typed := range m.Match.Watch(ctx, seat, from) {
			if !yield(m.erase(typed)) {
				return
			}
		}
	}
}

func (m *match[C, S, A, E, V]) erase(typed heistgames.Entry[A, E, V]) Entry {
	names := m.Names()
	entry := Entry{
		Index: typed.Index, Undo: typed.Undo, Seat: typed.Seat, View: typed.View,
		Events: make([]any, len(typed.Events)), Texts: make([]string, len(typed.Events)),
	}
	entry.Legal, entry.Labels = notations(typed.Legal), labels(entry.View, typed.Legal, names)
	after, _ := m.Match.StateAt(typed.Index)
	entry.ToMove = after.ToMove()
	if after.Over() {
		entry.Outcome = outcomeText(entry.View, after.Outcome(), names)
	}
	if typed.Index > 0 && !typed.Undo {
		entry.Action = fmt.Sprint(typed.Action)
	}
	for i, e := range typed.Events {
		entry.Events[i], entry.Texts[i] = e, narrate(entry.View, e, names)
	}
	if len(typed.Legal) > 0 {
		entry.Timing = m.def.Timing(typed.View, typed.Legal)
	}
	return entry
}

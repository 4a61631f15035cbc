package heistgames

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/heistgames/heistgames/internal/game/errs"
)

// Match hosts one game. It adds what a State does not keep: who may play, a
// redacted stream for each seat, undo, and a record. It is safe for concurrent
// use. Each game names its own instance, as heist.Match.
//
// Every action and undo adds one [Entry]. Entries have indexes from 0, and
// none is ever removed.
type Match[S State[S, A, E, V], A comparable, E Event[E], V any] struct {
	mu        sync.Mutex
	state     S
	steps     history[S, A, E, V]
	decisions []int         // the indexes of the listed actions not undone
	settled   int           // the index of the latest decision or undo
	grown     chan struct{} // closed by the next entry; nil if nobody waits
	names     []string
	legal     []A // scratch space
}

// NewMatch returns a match that starts from s.
func NewMatch[S State[S, A, E, V], A comparable, E Event[E], V any](s S) *Match[S, A, E, V] {
	return &Match[S, A, E, V]{state: s}
}

// lock takes the mutex. It adds the opening entry on first use, so that the
// zero Match is a match of the zero state.
func (m *Match[S, A, E, V]) lock() {
	m.mu.Lock()
	if m.steps == nil {
		m.steps = m.steps.with(step[S, A]{kind: opening}, m.state)
	}
}

// State returns the present state. It holds every secret.
func (m *Match[S, A, E, V]) State() S {
	m.lock()
	defer m.mu.Unlock()
	return m.state
}

// Index returns the index of the latest entry.
func (m *Match[S, A, E, V]) Index() int {
	m.lock()
	defer m.mu.Unlock()
	return len(m.steps) - 1
}

// maxName is the most bytes in a player's name.
const maxName = 200

// Names returns what [Match.SetNames] was given, or nil.
func (m *Match[S, A, E, V]) Names() []string {
	m.lock()
	defer m.mu.Unlock()
	return slices.Clone(m.names)
}

// SetNames names the players, by seat, for the record. It takes no more names
// than there are seats, each of at most 200 bytes of valid UTF-8. Its error
// matches [ErrInvalidState].
func (m *Match[S, A, E, V]) SetNames(names ...string) error {
	m.lock()
	defer m.mu.Unlock()
	if len(names) > m.state.Players() {
		return errs.State("names", "there are %d for %d seats", len(names), m.state.Players())
	}
	for seat, name := range names {
		field := fmt.Sprintf("names[%d]", seat)
		if !utf8.ValidString(name) {
			return errs.State(field, "is not valid UTF-8")
		}
		// A released record may have U+FFFD in the place of each invalid byte.
		if len(strings.ReplaceAll(name, "\ufffd", "?")) > maxName {
			return errs.State(field, "is over the limit of %d bytes", maxName)
		}
	}
	m.names = slices.Clone(names)
	return nil
}

// Play takes a listed action from the seat to move. The seat chose it on
// seeing the entry with index at. If a decision or an undo has come since,
// Play returns [ErrStale], so a retried request never plays twice. Its other
// errors are [ErrGameOver], [ErrNotYourTurn] and [ErrIllegalAction].
func (m *Match[S, A, E, V]) Play(seat, at int, a A) error {
	m.lock()
	defer m.mu.Unlock()
	next, err := m.check(seat, at, a)
	if err == nil {
		m.decide(a, next)
	}
	return err
}

// Check returns what [Match.Play] would, and changes nothing. With it a host
// that plays under a lock of its own can store a move before anyone sees it.
func (m *Match[S, A, E, V]) Check(seat, at int, a A) error {
	m.lock()
	defer m.mu.Unlock()
	_, err := m.check(seat, at, a)
	return err
}

func (m *Match[S, A, E, V]) check(seat, at int, a A) (next S, err error) {
	latest := len(m.steps) - 1
	switch {
	case at < m.settled || at > latest:
		return next, fmt.Errorf("%w: it answers entry %d, and the match is at entry %d", ErrStale, at, latest)
	case m.state.Over():
		return next, ErrGameOver
	case seat != m.state.ToMove():
		return next, fmt.Errorf("%w: seat %d is to move, not seat %d", ErrNotYourTurn, m.state.ToMove(), seat)
	}
	next, err = m.state.Next(a)
	if err == nil && !m.lists(a) {
		err = errs.Illegal("only the host can apply %v", a)
	}
	return next, err
}

// Apply is the host's own way to act. It takes whatever the state accepts,
// whoever is to move. An unlisted action, such as a tick of the clock, makes
// no request stale.
func (m *Match[S, A, E, V]) Apply(a A) error {
	m.lock()
	defer m.mu.Unlock()
	next, err := m.state.Next(a)
	switch {
	case err != nil:
		return err
	case m.lists(a):
		m.decide(a, next)
	default:
		m.add(step[S, A]{kind: tick, base: len(m.steps) - 1, action: a}, next)
	}
	return nil
}

func (m *Match[S, A, E, V]) lists(a A) bool {
	m.legal = m.state.AppendLegal(m.legal[:0])
	return slices.Contains(m.legal, a)
}

func (m *Match[S, A, E, V]) decide(a A, next S) {
	index := len(m.steps)
	m.settled, m.decisions = index, append(m.decisions, index)
	m.add(step[S, A]{kind: decision, base: index - 1, action: a}, next)
}

// Undo returns to the state before the last listed action, clock and
// generator included, so the same action then meets the same dice. It works
// after the end of the game too. Its error is [ErrNothingToUndo].
func (m *Match[S, A, E, V]) Undo() error {
	m.lock()
	defer m.mu.Unlock()
	last := len(m.decisions) - 1
	if last < 0 {
		return ErrNothingToUndo
	}
	base := m.decisions[last] - 1
	m.decisions, m.settled = m.decisions[:last], len(m.steps)
	m.add(step[S, A]{kind: undo, base: base}, m.steps.stateAt(base))
	return nil
}

func (m *Match[S, A, E, V]) add(next step[S, A], after S) {
	m.steps, m.state = m.steps.with(next, after), after
	if m.grown != nil {
		close(m.grown)
		m.grown = nil
	}
}

// String shows the table as a spectator sees it.
func (m *Match[S, A, E, V]) String() string { return m.State().String() }

// LogValue keeps the record, and so the secrets, out of structured logs.
func (m *Match[S, A, E, V]) LogValue() slog.Value {
	return slog.GroupValue(slog.Int("index", m.Index()), slog.String("table", m.String()))
}

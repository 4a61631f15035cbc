package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// anyTable is a [table] without its type parameters.
type anyTable interface {
	info(l *link) info
	stream(ctx context.Context, l *link, send sender)
	entry(l *link, deal, seat, index int) (any, error)
	history() any
	hint(ctx context.Context, l *link) (any, error)
	record(deal int) (any, error)

	play(l *link, m move) error
	undo(l *link, m move) error
	rematch(l *link, m move) error

	hasPeople() bool
	idle() time.Duration
	close()
}

// move is a request to change a table. Deal and At say what its sender had
// seen, so that a repeated request is stale.
type move struct {
	Deal   int    `json:"deal"`
	At     int    `json:"at"`
	Seat   int    `json:"seat"`
	Action string `json:"action"`
}

// table seats the same players for one match after another.
type table[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V any] struct {
	game    *game[S, A, E, V]
	config  []byte
	players []player
	pace    pace
	replay  bool // it shows a loaded record, and nobody plays
	ctx     context.Context
	cancel  context.CancelFunc

	mu       sync.Mutex
	deal     *deal[S, A, E, V]
	previous *deal[S, A, E, V] // kept so that a quick rematch costs nobody their download
	watchers int
	changed  chan struct{} // closed when autoplay must think again
	since    time.Time     // when that last happened
}

// deal is one match at a table. The table's mutex guards its counters.
type deal[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V any] struct {
	*heistgames.Match[S, A, E, V]
	number int             // from 1
	ctx    context.Context // ends with the table, or at a rematch
	cancel context.CancelFunc

	depth    int   // the actions that stand
	choices  []int // the depth before each action that a person chose among several
	undoneAt int   // the index of the latest undo
}

// halted reports whether the match has reached its length limit unfinished.
func (d *deal[S, A, E, V]) halted() bool { return d.Index() >= maxEntries && !d.State().Over() }

func newTable[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V any](
	ctx context.Context, g *game[S, A, E, V], match *heistgames.Match[S, A, E, V], players []player, p pace,
) *table[S, A, E, V] {
	t := &table[S, A, E, V]{game: g, players: players, pace: p, changed: make(chan struct{})}
	t.ctx, t.cancel = context.WithCancel(ctx)
	t.begin(match, 1)
	return t
}

// begin replaces the deal. Like change, current and commit, it needs the mutex.
func (t *table[S, A, E, V]) begin(match *heistgames.Match[S, A, E, V], number int) {
	t.previous, t.deal = t.deal, &deal[S, A, E, V]{Match: match, number: number}
	t.deal.ctx, t.deal.cancel = context.WithCancel(t.ctx)
	if t.previous != nil {
		t.previous.cancel()
	}
	t.change()
}

func (t *table[S, A, E, V]) change() {
	close(t.changed)
	t.changed, t.since = make(chan struct{}), time.Now()
}

// current returns the deal if it has that number and is not a replay.
func (t *table[S, A, E, V]) current(number int) (*deal[S, A, E, V], error) {
	switch {
	case number != t.deal.number:
		return nil, fmt.Errorf("%w: the table is at deal %d", heistgames.ErrStale, t.deal.number)
	case t.replay:
		return nil, refuse(http.StatusForbidden, "a loaded match can only be stepped through")
	}
	return t.deal, nil
}

func (t *table[S, A, E, V]) commit(d *deal[S, A, E, V], seat, at int, a A) error {
	if d.halted() {
		return refuse(http.StatusConflict, "the match has reached the limit of %d entries", maxEntries)
	}
	if err := d.Play(seat, at, a); err != nil {
		return err
	}
	d.depth++
	t.change()
	return nil
}

func (t *table[S, A, E, V]) play(l *link, m move) error {
	if !l.holds(m.Seat) {
		return refuse(http.StatusForbidden, "this link does not play seat %d", m.Seat)
	}
	a, err := t.game.parse(m.Action)
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	d, err := t.current(m.Deal)
	if err != nil {
		return err
	}
	state := d.State()
	legal := state.Legal()
	// A pass that came early would tell the others that its sender had nothing to think about.
	if m.Seat == state.ToMove() && t.people() > 1 && a == legal[len(legal)-1] &&
		t.game.timing(state.View(m.Seat), legal) == timingWindow {
		return refuse(http.StatusConflict, "a pass is made for you when the time is up, so that it gives nothing away")
	}
	if err := t.commit(d, m.Seat, m.At, a); err != nil {
		return err
	}
	if len(legal) > 1 {
		d.choices = append(d.choices, d.depth-1)
	}
	return nil
}

// undo takes back a lone person's last choice, and all that followed it.
func (t *table[S, A, E, V]) undo(_ *link, m move) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	d, err := t.current(m.Deal)
	switch {
	case err != nil:
		return err
	case t.people() != 1:
		return refuse(http.StatusForbidden, "undo is for a table with one person")
	case d.State().Over(): // the record, with every secret, may have been given out
		return heistgames.ErrGameOver
	case m.At < d.undoneAt || m.At > d.Index():
		return fmt.Errorf("%w: it answers entry %d", heistgames.ErrStale, m.At)
	case len(d.choices) == 0:
		return heistgames.ErrNothingToUndo
	case !t.undoable(d):
		return refuse(http.StatusConflict, "an undo would pass the limit of %d entries", maxEntries)
	}
	last := len(d.choices) - 1
	for ; d.depth > d.choices[last]; d.depth-- {
		if err := d.Undo(); err != nil {
			return err
		}
	}
	d.choices, d.undoneAt = d.choices[:last], d.Index()
	t.change()
	return nil
}

func (t *table[S, A, E, V]) undoable(d *deal[S, A, E, V]) bool {
	return t.people() == 1 && len(d.choices) > 0 && !d.State().Over() &&
		d.Index()+d.depth-d.choices[len(d.choices)-1] < maxEntries
}

// rematch deals again, for the same links.
func (t *table[S, A, E, V]) rematch(_ *link, m move) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	d, err := t.current(m.Deal)
	if err != nil {
		return err
	}
	if !d.State().Over() && !d.halted() {
		return refuse(http.StatusConflict, "the match is not over")
	}
	state, err := t.game.deal(t.config, secretSeed())
	if err != nil {
		return err
	}
	t.begin(heistgames.NewMatch(state), m.Deal+1)
	return nil
}

// hint returns what the bot would do with the mover's view.
func (t *table[S, A, E, V]) hint(ctx context.Context, l *link) (any, error) {
	state := t.latest().State()
	if !l.holds(state.ToMove()) {
		return nil, heistgames.ErrNotYourTurn
	}
	rng := dice.New(secretSeed())
	return t.game.bot(ctx, state.View(state.ToMove()), state.Legal(), &rng)
}

// record returns a finished match, secrets and all.
func (t *table[S, A, E, V]) record(number int) (any, error) {
	d, err := t.find(number)
	if err != nil {
		return nil, err
	}
	if !d.State().Over() {
		return nil, refuse(http.StatusForbidden, "the record holds every secret, so it waits until the match is over")
	}
	return d.Match, nil
}

// find returns the present deal or the one before.
func (t *table[S, A, E, V]) find(number int) (*deal[S, A, E, V], error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case number == t.deal.number:
		return t.deal, nil
	case t.previous != nil && number == t.previous.number:
		return t.previous, nil
	}
	return nil, refuse(http.StatusNotFound, "the table keeps no deal %d", number)
}

func (t *table[S, A, E, V]) latest() *deal[S, A, E, V] {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.deal
}

func (t *table[S, A, E, V]) people() int {
	return len(slices.DeleteFunc(slices.Clone(t.players), func(p player) bool { return p.Sits == sitsBot }))
}

func (t *table[S, A, E, V]) hasPeople() bool { return t.people() > 0 }

func (t *table[S, A, E, V]) idle() time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	return time.Since(t.since)
}

func (t *table[S, A, E, V]) close() { t.cancel() }

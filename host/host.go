package host

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/heistgames/heistgames/catalog"
)

// The limits that docs/store.md states.
const (
	maxNameRunes  = 20
	maxWatchers   = 16      // of each link, so that spectators cannot crowd out a player
	maxEntries    = 20_000  // in one match
	maxEvents     = 200_000 // likewise: one tick of a long clock has thousands
	maxReseatings = 1000    // in one match, after which no seat goes to a bot
	maxWaking     = 4       // tables being read at once
	unloadAfter   = 5 * time.Minute
)

// Options sets up a [Host]. A zero field gives its default.
type Options struct {
	// Games are those that can be played; by default [catalog.Games].
	Games []catalog.Game
	// Store keeps the matches; by default a new [MemoryStore].
	Store Store

	// Pace is how long a bot or a forced step takes; by default 900 ms.
	// Below zero it is no time at all.
	Pace time.Duration
	// Wait is how long a person has to play a Stop Time, or to open a turn
	// before the table does; by default 4 s. Below zero it is no time at all.
	Wait time.Duration

	// Keep is how long a table outlasts its last move. It is by default 30
	// days, or 2 hours without a Store. A new watch starts that time again, but
	// is forgotten at a restart.
	Keep time.Duration
	// MaxTables is how many are kept: by default 20,000, or 100 without a Store.
	// Of those that are finished or have had no move, the oldest that nobody is
	// using makes room for a new one.
	MaxTables int
	// MaxLoaded is how many tables may be in memory, and so in use, at once; by
	// default 200. One that nobody uses leaves memory after five minutes, or sooner
	// to make room, and comes back when a link is used. One that has only
	// spectators makes room for a player, which ends their watches.
	MaxLoaded int

	// Logger is told of a failing store or bot, and of each table that is
	// deleted; by default [slog.Default].
	Logger *slog.Logger
}

func (o *Options) fillIn() error {
	if o.Keep < 0 || o.MaxTables < 0 || o.MaxLoaded < 0 {
		return errors.New("the options Keep, MaxTables and MaxLoaded cannot be negative")
	}
	o.Games = slices.Clone(o.Games)
	if len(o.Games) == 0 {
		o.Games = catalog.Games()
	}
	if o.Store == nil {
		o.Store = new(MemoryStore)
		o.Keep = cmp.Or(o.Keep, 2*time.Hour)
		o.MaxTables = cmp.Or(o.MaxTables, 100)
	}
	o.Pace = max(0, cmp.Or(o.Pace, 900*time.Millisecond))
	o.Wait = max(0, cmp.Or(o.Wait, 4*time.Second))
	o.Keep = cmp.Or(o.Keep, 30*24*time.Hour)
	o.MaxTables = cmp.Or(o.MaxTables, 20_000)
	o.MaxLoaded = cmp.Or(o.MaxLoaded, 200)
	o.Logger = cmp.Or(o.Logger, slog.Default())
	return nil
}

// Host keeps tables. Make one with [New]. It is safe for concurrent use.
type Host struct {
	opts      Options
	ctx       context.Context // ends with Close
	cancel    context.CancelFunc
	running   sync.WaitGroup
	waking    chan struct{} // holds a token for each table being read
	reviewing chan struct{} // likewise for each review at work

	mu     sync.Mutex // taken after a table's mutex, never before
	slots  map[string]*slot
	loaded int // how many slots have a table
}

// New starts a host with the tables that its store has. It reads none of them
// until a link is used.
func New(opts Options) (*Host, error) {
	if err := opts.fillIn(); err != nil {
		return nil, err
	}
	heads, err := opts.Store.Heads()
	if err != nil {
		return nil, refuse(ErrStore, "the stored tables cannot be listed: %w", err)
	}
	h := &Host{opts: opts, slots: slotsOf(heads), waking: make(chan struct{}, maxWaking), reviewing: make(chan struct{}, maxReviewing)}
	h.ctx, h.cancel = context.WithCancel(context.Background())
	h.running.Go(func() { every(h.ctx, time.Minute, h.sweep) })
	return h, nil
}

// Close ends every watch, and waits for the bots and clocks to stop. After a
// quarter of a second it leaves behind a bot that ignores its context. The tables
// stay in the store, which is the caller's to close afterwards.
func (h *Host) Close() {
	if h.cancel == nil {
		return // not from New
	}
	h.mu.Lock()
	h.cancel() // under the mutex, so that no table starts after it
	h.mu.Unlock()
	h.running.Wait()
}

// Games returns the games that can be played.
func (h *Host) Games() []catalog.Game { return slices.Clone(h.opts.Games) }

// every calls do at each interval until ctx ends.
func every(ctx context.Context, interval time.Duration, do func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			do()
		case <-ctx.Done():
			return
		}
	}
}

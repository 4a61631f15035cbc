package host

import (
	"errors"
	"strconv"
	"strings"
	"sync"
	"time"
)

// slot is what a host keeps of every table, in memory or not. The host's mutex
// guards its fields.
type slot struct {
	id             string
	oldest, latest int // the deals that have a log
	changed        time.Time
	over           bool
	played         bool // its log is known to have a move

	table   *table    // nil unless it is loaded
	users   int       // calls and watches in progress
	used    time.Time // when the last of them ended
	loading sync.Mutex
}

func logKey(id string, deal int) string { return id + "-" + strconv.Itoa(deal) }

func slotsOf(heads []Head) map[string]*slot {
	slots := map[string]*slot{}
	for _, head := range heads {
		id, digits, _ := strings.Cut(head.Key, "-")
		deal, err := strconv.Atoi(digits)
		if err != nil || len(id) != idLength {
			continue // not a log of ours
		}
		if slots[id] == nil {
			slots[id] = &slot{id: id, oldest: deal}
		}
		s := slots[id]
		s.oldest = min(s.oldest, deal)
		if deal > s.latest {
			s.latest, s.changed, s.over = deal, head.Changed, head.Over
		}
	}
	return slots
}

// acquire returns a token's table, which stays in memory until it is released
// or only spectators have it.
func (h *Host) acquire(token string) (*table, error) {
	h.mu.Lock()
	s := h.slots[tableID(token)]
	if s != nil {
		s.users++
	}
	h.mu.Unlock()
	if s == nil {
		return nil, errNoTable
	}
	t, err := h.tableOf(s, token)
	if err != nil {
		h.release(s)
	}
	return t, err
}

func (h *Host) release(s *slot) {
	h.mu.Lock()
	defer h.mu.Unlock()
	s.users--
	s.used = time.Now()
}

// tableOf loads a table if it must. That holds up no table that is in memory.
func (h *Host) tableOf(s *slot, token string) (*table, error) {
	s.loading.Lock()
	defer s.loading.Unlock()
	h.mu.Lock()
	t, oldest, latest, gone := s.table, s.oldest, s.latest, h.slots[s.id] != s
	h.mu.Unlock()
	switch {
	case h.ctx.Err() != nil:
		return nil, ErrClosed
	case gone:
		return nil, errNoTable
	case t != nil:
		return t, nil
	}
	h.waking <- struct{}{}
	defer func() { <-h.waking }()
	present, err := h.readDeal(s.id, latest)
	if err != nil {
		return nil, err
	}
	var previous *deal
	if oldest < latest {
		previous, _ = h.readDeal(s.id, latest-1) // the game goes on without it
	}
	g, _ := present.grantOf(token)
	for {
		t, err := h.install(s, present, previous)
		if !errors.Is(err, ErrFull) || len(g.seats) == 0 || !h.dismissSpectators() {
			return t, err
		}
	}
}

func (h *Host) install(s *slot, present, previous *deal) (*table, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.ctx.Err() != nil:
		return nil, ErrClosed
	case h.slots[s.id] != s:
		return nil, errNoTable
	}
	if h.loaded >= h.opts.MaxLoaded {
		unused := h.longestUnused()
		if unused == nil {
			return nil, refuse(ErrFull, "%d tables are being played, which is the limit; try again later", h.opts.MaxLoaded)
		}
		h.unload(unused)
	}
	h.loaded++
	s.table = h.startTable(s, present, previous)
	return s.table, nil
}

// longestUnused returns a slot in memory that nobody is using, or nil. It needs the mutex.
func (h *Host) longestUnused() *slot {
	var longest *slot
	for _, s := range h.slots {
		if s.table != nil && s.users == 0 && (longest == nil || s.used.Before(longest.used)) {
			longest = s
		}
	}
	return longest
}

// unload needs the mutex.
func (h *Host) unload(s *slot) {
	if s.table != nil {
		s.table.cancel()
		s.table = nil
		h.loaded--
	}
}

// sweep unloads the tables that nobody uses, and deletes those kept long enough.
func (h *Host) sweep() {
	var expired []*slot
	h.mu.Lock()
	for id, s := range h.slots {
		switch {
		case time.Since(s.changed) >= h.opts.Keep:
			delete(h.slots, id)
			expired = append(expired, s)
		case s.users == 0 && time.Since(s.used) >= unloadAfter:
			h.unload(s)
		}
	}
	h.mu.Unlock()
	for _, s := range expired {
		if h.ctx.Err() == nil {
			h.opts.Logger.Info("a table has expired", "table", s.id, "keep", h.opts.Keep)
			h.discard(s)
		}
	}
}

// discard ends a table that has left the map of slots, and deletes its logs.
func (h *Host) discard(s *slot) {
	h.mu.Lock()
	t := s.table
	h.unload(s)
	h.mu.Unlock()
	if t != nil {
		t.mu.Lock() // a write in progress must not start a log again
		defer t.mu.Unlock()
	}
	h.keepLast(s, 0)
}

// keepLast deletes the logs of all but a table's last few deals. One that
// cannot be deleted is found again at the next start.
func (h *Host) keepLast(s *slot, deals int) {
	h.mu.Lock()
	from, end := s.oldest, s.latest+1-deals
	s.oldest = max(from, end)
	h.mu.Unlock()
	for deal := from; deal < end; deal++ {
		if err := h.opts.Store.Delete(logKey(s.id, deal)); err != nil {
			h.opts.Logger.Error("an old match could not be deleted", "err", err)
		}
	}
}

package host

import (
	"encoding/json"
	"slices"
	"time"
)

// reserve returns the slot of a new table, which the caller is using.
func (h *Host) reserve(id string) (*slot, error) {
	s := &slot{id: id, oldest: 1, latest: 1, changed: time.Now(), users: 1}
	if h.ctx.Err() != nil {
		return nil, ErrClosed
	}
	if h.admit(s) {
		return s, nil
	}
	for _, old := range h.byAge(func(s *slot) bool { return s.users == 0 && (s.over || !s.played) }) {
		if (old.over || h.unplayed(old)) && h.replace(old, s) {
			h.opts.Logger.Info("a table has made room for a new one", "table", old.slot.id, "finished", old.over)
			h.discard(old.slot)
			return s, nil
		}
	}
	return nil, refuse(ErrFull, "all %d tables are in use; try again later", h.opts.MaxTables)
}

// admit adds a slot if there is room.
func (h *Host) admit(s *slot) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.slots) >= h.opts.MaxTables {
		return false
	}
	h.slots[s.id] = s
	return true
}

// sighting is a slot as it was at one moment. It needs no mutex.
type sighting struct {
	slot    *slot
	table   *table
	latest  int
	changed time.Time
	over    bool
}

// byAge returns the slots that qualify, from the one that changed longest ago.
func (h *Host) byAge(qualifies func(*slot) bool) []sighting {
	var found []sighting
	h.mu.Lock()
	for _, s := range h.slots {
		if qualifies(s) {
			found = append(found, sighting{s, s.table, s.latest, s.changed, s.over})
		}
	}
	h.mu.Unlock()
	slices.SortFunc(found, func(a, b sighting) int { return a.changed.Compare(b.changed) })
	return found
}

// unplayed reports whether a table has never had a move. No head says so, so it
// reads the log, and notes a move for next time. What cannot be read is kept.
func (h *Host) unplayed(old sighting) bool {
	records, err := h.opts.Store.Read(logKey(old.slot.id, old.latest))
	if err != nil {
		return false
	}
	played := old.latest > 1 || slices.ContainsFunc(records, func(record []byte) bool {
		var r struct {
			Format int
			Play   string
		}
		return json.Unmarshal(record, &r) != nil || r.Format > logFormat || r.Play != ""
	})
	h.mu.Lock()
	defer h.mu.Unlock()
	old.slot.played = old.slot.played || played
	return !played
}

// replace puts s in the place of an old slot, unless someone has come to that since.
func (h *Host) replace(old sighting, s *slot) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.slots[old.slot.id] != old.slot || old.slot.users > 0 || !old.slot.changed.Equal(old.changed) {
		return false
	}
	delete(h.slots, old.slot.id)
	h.slots[s.id] = s
	return true
}

// dismissSpectators unloads the stillest table that has only spectators, if there is one.
func (h *Host) dismissSpectators() bool {
	loaded := h.byAge(func(s *slot) bool { return s.table != nil })
	return slices.ContainsFunc(loaded, func(old sighting) bool { return old.table.unloadIfOnlyWatched() })
}

// unloadIfOnlyWatched takes the mutex, so that no write is under way when the
// table is next read.
func (t *table) unloadIfOnlyWatched() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	spectators := 0
	for token, watches := range t.watchers {
		if g, _ := t.deal.grantOf(token); len(g.seats) == 0 {
			spectators += watches
		}
	}
	t.host.mu.Lock()
	defer t.host.mu.Unlock()
	if t.slot.table != t || t.slot.users > spectators {
		return false
	}
	t.host.unload(t.slot)
	return true
}

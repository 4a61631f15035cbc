package host

import "context"

// Delete lets the owner end the table and remove its matches from the store.
// Its watchers get a last update, [Gone], and its links then give [ErrNotFound].
// After [ErrStore] the table is still there, and the owner should ask again.
func (l Link) Delete() error {
	return l.with(func(t *table, g grant) error {
		if !g.owner {
			return refuse(ErrForbidden, "only whoever opened the table can delete it")
		}
		h, s := t.host, t.slot
		if err := h.deleteLogs(s); err != nil {
			return refuse(ErrStore, "the table could not be deleted: %w", err)
		}
		h.opts.Logger.Info("a table was deleted by its owner", "table", s.id)
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.slots, s.id)
		h.unload(s)
		return nil
	})
}

// deleteLogs takes the latest log last, so that a failure leaves the table at its present deal.
func (h *Host) deleteLogs(s *slot) error {
	h.mu.Lock()
	oldest, latest := s.oldest, s.latest
	h.mu.Unlock()
	err := h.opts.Store.Delete(logKey(s.id, latest+1)) // a refused rematch may have left one
	for deal := oldest; deal <= latest && err == nil; deal++ {
		err = h.opts.Store.Delete(logKey(s.id, deal))
	}
	return err
}

// sayIfGone tells a watch that has ended whether its table is no more, unless ctx ends first.
func (w *watch) sayIfGone(ctx context.Context) {
	t, h := w.table, w.table.host
	h.mu.Lock()
	gone := h.slots[t.slot.id] != t.slot
	h.mu.Unlock()
	if !gone {
		return
	}
	t.mu.Lock()
	s := t.snapshot(t.deal, w.grant)
	t.mu.Unlock()
	latest, _ := s.deal.match.Entry(w.seat, s.index)
	select {
	case w.updates <- Update{Kind: Gone, Info: s.info, Frame: s.frame(latest)}:
	case <-ctx.Done():
	case <-h.ctx.Done():
	}
}

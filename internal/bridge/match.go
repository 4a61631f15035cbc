package bridge

import (
	"context"
	"sync"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// match keeps the bots and beliefs that have followed it, so that each reads an
// entry once.
type match struct {
	catalog.Match
	first State

	mu       sync.Mutex
	bots     map[seated]catalog.Bot
	samplers map[int]catalog.Sampler
}

type seated struct {
	bot  string
	seat int
}

func (b *Bridge) keepMatch(r *request, m catalog.Match, first State) {
	b.Put(r.Into, &match{Match: m, first: first, bots: map[seated]catalog.Bot{}, samplers: map[int]catalog.Sampler{}})
}

func newMatch(b *Bridge, s *State, r *request) (any, error) {
	b.keepMatch(r, s.NewMatch(), *s)
	return nil, nil
}

func loadMatch(b *Bridge, r *request) (any, error) {
	m, err := b.games.Load([]byte(r.Text))
	if err != nil {
		return nil, err
	}
	s, _ := m.StateAt(0)
	first, err := b.Adopt(s)
	if err == nil {
		b.keepMatch(r, m, first)
	}
	return nil, err
}

func (m *match) index(r *request) int {
	if r.Index == nil {
		return m.Index()
	}
	return *r.Index
}

func (m *match) noEntry(index int) error { return errs.ConfigInRange("index", index, 0, m.Index()) }

func status(_ *Bridge, m *match, _ *request) (any, error) {
	return map[string]any{"index": m.Index(), "toMove": m.ToMove(), "names": append([]string{}, m.Names()...)}, nil
}

func stateAt(b *Bridge, m *match, r *request) (any, error) {
	s, ok := m.StateAt(m.index(r))
	if !ok {
		return nil, m.noEntry(m.index(r))
	}
	return b.keep(r, m.first.With(s))
}

func entry(_ *Bridge, m *match, r *request) (any, error) {
	e, ok := m.Entry(r.Seat, m.index(r))
	if !ok {
		return nil, m.noEntry(m.index(r))
	}
	return e, nil
}

func play(_ *Bridge, m *match, r *request) (any, error) {
	action, err := m.first.action(r)
	if err != nil {
		return nil, err
	}
	return nil, m.Play(r.Seat, m.index(r), action)
}

// act is the match's Apply.
func act(_ *Bridge, m *match, r *request) (any, error) {
	action, err := m.first.action(r)
	if err != nil {
		return nil, err
	}
	return nil, m.Apply(action)
}

// ask gives a bot's choice for the seat to move, and plays nothing.
func ask(_ *Bridge, m *match, r *request) (any, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	who := seated{r.Bot, m.ToMove()}
	if who.seat < 0 {
		return nil, heistgames.ErrGameOver
	}
	if m.bots[who] == nil {
		bot, err := m.Bot(who.bot, who.seat)
		if err != nil {
			return nil, err
		}
		m.bots[who] = bot
	}
	_, action, err := m.bots[who](context.Background(), r.rng())
	return action, err
}

func sample(b *Bridge, m *match, r *request) (any, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.samplers[r.Seat] == nil {
		m.samplers[r.Seat] = m.Sampler(r.Seat)
	}
	s, err := m.samplers[r.Seat](r.rng())
	if err != nil {
		return nil, err
	}
	return b.keep(r, m.first.With(s))
}

func setNames(_ *Bridge, m *match, r *request) (any, error) { return nil, m.SetNames(r.Names...) }
func undo(_ *Bridge, m *match, _ *request) (any, error)     { return nil, m.Undo() }
func record(_ *Bridge, m *match, _ *request) (any, error)   { return m.MarshalJSON() }

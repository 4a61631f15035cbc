package outside

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
	"github.com/heistgames/heistgames/internal/protocol"
)

// guest speaks the protocol for one seat of one game.
type guest struct {
	pool *pool
	seat int

	mu   sync.Mutex // held for a whole exchange
	lens protocol.Lens
	told int // how many entries its process has had
}

// exchange returns once ctx ends, but lets talk finish, so that the process
// stays in step and need not start again.
func (g *guest) exchange(ctx context.Context, onlyOwn bool, talk func(*process) error) error {
	done := make(chan error, 1)
	go func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		if ctx.Err() == nil {
			done <- g.pool.lend(ctx, g, onlyOwn, talk)
		}
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (g *guest) Act(ctx context.Context, m catalog.Match, index int, rng *dice.RNG) (string, error) {
	seed := uint32(luck.OrFixed(rng).Uint64())
	var action string
	err := g.exchange(ctx, false, func(p *process) (err error) {
		err = p.greet()
		if err == nil {
			err = p.within(p.moveTime, func() (err error) {
				action, err = g.ask(p, m, index, seed)
				return err
			})
		}
		return p.explain(err)
	})
	if err != nil {
		return "", err
	}
	return action, nil
}

func (g *guest) ask(p *process, m catalog.Match, index int, seed uint32) (_ string, err error) {
	s, _ := m.StateAt(index)
	if p.guest != g {
		g.lens, err = protocol.NewLens(p.hello, s, g.seat)
		if err != nil {
			return "", fmt.Errorf("cannot be seated: %w", err)
		}
		p.guest, g.told = g, 0
		p.send(protocol.Start{
			Kind: protocol.KindStart, Format: protocol.Format,
			Game: s.Game().Name(), Config: s.Config(), Players: s.Players(), Seat: g.seat, Actions: g.lens.Actions,
		})
	}
	ids, err := g.lens.IDs(nil, s)
	if err != nil {
		return "", fmt.Errorf("cannot be asked: %w", err)
	}
	g.tell(p, m, index)
	p.send(protocol.Act{Kind: protocol.KindAct, Index: index, Legal: s.Legal(), IDs: ids, Seed: seed, Features: g.lens.Features(nil, s)})
	var answer protocol.Answer
	err = p.receive("answer", &answer)
	if err != nil {
		return "", err
	}
	action, err := g.check(answer, s, index)
	if err != nil {
		return "", fmt.Errorf("answered %s: %w", p.quoteLine(), err)
	}
	return action, nil
}

func (g *guest) tell(p *process, m catalog.Match, index int) {
	for ; !p.hello.SkipEntries && g.told <= index && p.unsent == nil; g.told++ {
		entry, _ := m.Entry(g.seat, g.told)
		p.send(protocol.Entry{Kind: protocol.KindEntry, Entry: entry})
	}
}

func (g *guest) check(answer protocol.Answer, s catalog.State, index int) (string, error) {
	switch {
	case answer.Index == nil || *answer.Index != index:
		return "", fmt.Errorf(`want "index": %d`, index)
	case (answer.ID == nil) == (answer.Action == ""):
		return "", errors.New(`want either "action" or "id"`)
	case answer.ID != nil:
		return g.lens.Action(int64(*answer.ID), s)
	}
	_, err := s.Next(answer.Action)
	return answer.Action, err
}

// End frees the process. If that has failed, its next decision reports it.
func (g *guest) End(ctx context.Context, m catalog.Match) {
	_ = g.exchange(ctx, true, func(p *process) error {
		p.guest = nil
		p.fault = p.within(p.moveTime, func() error {
			g.tell(p, m, m.Index())
			p.send(protocol.End{Kind: protocol.KindEnd, Outcome: m.Outcome()})
			return p.flush()
		})
		return nil
	})
}

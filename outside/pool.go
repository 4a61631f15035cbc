package outside

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

// abandonedAfter is how long a process is kept for a seat that is not asked.
// Nothing says when the players have left a table.
const abandonedAfter = time.Minute

// pool is the processes of one bot.
type pool struct {
	name     string
	command  []string
	moveTime time.Duration
	tokens   chan struct{} // holds one for each process that is lent

	mu      sync.Mutex
	all     []*process
	idle    []*process // the longest idle first
	stopped bool
}

// lend runs talk with a process to itself: the guest's own, if it still has one.
// Otherwise it finds one, or with onlyOwn does nothing.
func (p *pool) lend(ctx context.Context, g *guest, onlyOwn bool, talk func(*process) error) error {
	select {
	case p.tokens <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { <-p.tokens }()
	proc, err := p.take(g, onlyOwn)
	if proc != nil {
		err = talk(proc)
		p.giveBack(proc, err != nil)
	}
	if err != nil {
		return fmt.Errorf("the bot %q %w", p.name, err)
	}
	return nil
}

// take needs a token, so a full pool has an idle process.
func (p *pool) take(g *guest, onlyOwn bool) (*process, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stopped {
		return nil, errors.New("has been stopped")
	}
	i := slices.IndexFunc(p.idle, func(proc *process) bool { return proc.guest == g })
	if i < 0 && onlyOwn {
		return nil, nil
	}
	if i < 0 {
		i = slices.IndexFunc(p.idle, func(proc *process) bool { return proc.guest == nil || time.Since(proc.used) > abandonedAfter })
	}
	if i < 0 && len(p.all) < cap(p.tokens) {
		proc, err := start(p.command, p.moveTime)
		if err != nil {
			return nil, fmt.Errorf("cannot start: %w", err)
		}
		p.all = append(p.all, proc)
		return proc, nil
	}
	i = max(i, 0)
	proc := p.idle[i]
	p.idle = slices.Delete(p.idle, i, i+1)
	return proc, nil
}

func (p *pool) giveBack(proc *process, ended bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if ended {
		p.all = slices.DeleteFunc(p.all, func(other *process) bool { return other == proc })
		return
	}
	proc.used = time.Now()
	p.idle = append(p.idle, proc)
}

func (p *pool) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stopped = true
	var ending sync.WaitGroup
	for _, proc := range p.all {
		ending.Go(func() { proc.stop() })
	}
	ending.Wait()
}

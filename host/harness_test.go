package host_test

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/heistgames/heistgames/host"
)

// The tests run on synctest's clock, so these take no real time.
const (
	pace = time.Second
	wait = 4 * time.Second
)

// evenDeck never cracks a code, and has no card but "+2".
const evenDeck = `{"tools":{"+2":30},"codes":[1,1,3,3,5,5,7,7,9,9]}`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// testStore counts its use, and can be full or slow.
type testStore struct {
	host.MemoryStore
	full    atomic.Bool
	late    atomic.Bool  // an Append fails after it has written
	hang    atomic.Int64 // how long the next Append takes
	reads   atomic.Int32
	written atomic.Int64
	gate    chan struct{} // if not nil, an Append or a Read waits for it
}

func (s *testStore) Append(head host.Head, record []byte) error {
	if s.gate != nil {
		<-s.gate
	}
	time.Sleep(time.Duration(s.hang.Swap(0)))
	if s.full.Load() {
		return syscall.ENOSPC
	}
	s.written.Add(int64(len(record)))
	err := s.MemoryStore.Append(head, record)
	if s.late.Load() {
		return syscall.EIO
	}
	return err
}

func (s *testStore) Read(key string) ([][]byte, error) {
	s.reads.Add(1)
	if s.gate != nil {
		<-s.gate
	}
	return s.MemoryStore.Read(key)
}

// club is a host that can be restarted.
type club struct {
	*testing.T
	*host.Host
	opts  host.Options
	store *testStore
}

func withClub(t *testing.T, opts host.Options, test func(c *club)) {
	synctest.Test(t, func(t *testing.T) {
		store := new(testStore)
		opts.Store, opts.Pace, opts.Wait, opts.Logger = store, pace, wait, slog.New(slog.DiscardHandler)
		c := &club{t, must(host.New(opts)), opts, store}
		defer func() { c.Close() }()
		test(c)
	})
}

func (c *club) restart() {
	c.Close()
	c.Host = must(host.New(c.opts))
}

func players(sit ...host.Sits) []host.Player {
	var list []host.Player
	for _, sits := range sit {
		list = append(list, host.Player{Sits: sits})
	}
	return list
}

func (c *club) open(game, config string, sit ...host.Sits) host.Tokens {
	return must(c.Open(host.Setup{Game: game, Config: []byte(config), Players: players(sit...)}))
}

func (c *club) want(err, kind error) {
	c.Helper()
	if !errors.Is(err, kind) {
		c.Fatalf("got the error %v, want %v", err, kind)
	}
}

// watcher is an open watch.
type watcher struct {
	host.Link
	cancel context.CancelFunc

	mu      sync.Mutex
	updates []host.Update
}

func (c *club) watch(token string) *watcher {
	ctx, cancel := context.WithCancel(c.Context())
	w := &watcher{Link: c.Link(token), cancel: cancel}
	updates := must(w.Watch(ctx))
	go func() {
		for u := range updates {
			w.mu.Lock()
			w.updates = append(w.updates, u)
			w.mu.Unlock()
		}
	}()
	synctest.Wait()
	return w
}

func (w *watcher) leave() {
	w.cancel()
	synctest.Wait()
}

// latest returns the last update, once the host has nothing more to do just now.
func (w *watcher) latest() host.Update {
	synctest.Wait()
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.updates[len(w.updates)-1]
}

func (w *watcher) index() int { return w.latest().Frame.Index }

func (w *watcher) play(action string) error {
	f := w.latest().Frame
	return w.Play(f.Deal, f.ToMove, f.Index, action)
}

// finish lets time pass until a table of bots has ended its game.
func (w *watcher) finish() {
	for w.latest().Frame.ToMove >= 0 {
		time.Sleep(pace)
	}
}

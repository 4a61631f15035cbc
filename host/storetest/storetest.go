// Package storetest checks that a [host.Store] meets its contract.
package storetest

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/heistgames/heistgames/host"
)

// Check runs the contract as subtests. Open returns an empty store, and leaves
// closing it to t.Cleanup. Reopen closes a store and opens its data again; it is
// nil for a store that does not outlast its program.
func Check[S host.Store](t *testing.T, open func(t *testing.T) S, reopen func(t *testing.T, old S) S) {
	t.Helper()
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			store := open(t)
			m := &model{t: t, store: store, logs: map[string][][]byte{}, heads: map[string]host.Head{}}
			test.run(m)
			m.compare()
			if reopen != nil {
				m.store = reopen(t, store)
				m.compare()
				m.append("A-1", []byte(`"after reopening"`))
				m.compare()
			}
		})
	}
}

var tests = []struct {
	name string
	run  func(*model)
}{
	{"a log that does not exist is empty", func(m *model) {
		m.expect("A-1")
		m.delete("A-1")
	}},
	{"records keep their order and the last head", func(m *model) {
		for i := range 300 { // past one byte's worth, and past a sort of digits as text
			m.append("A-1", fmt.Append(nil, i))
		}
	}},
	{"logs are apart, though one key starts another", func(m *model) {
		for _, key := range []string{"A-1", "A-10", "A", "A-1-1", strings.Repeat("Z", 64), "A-1"} {
			m.append(key, fmt.Appendf(nil, "%q", key))
		}
		m.compare()
		m.delete("A-1")
	}},
	{"a deleted log starts afresh", func(m *model) {
		for range 3 {
			m.append("A-1", []byte(`"old"`))
		}
		m.delete("A-1")
		m.compare()
		m.append("A-1", []byte(`"new"`))
	}},
	{"a record comes back byte for byte", func(m *model) {
		m.append("A-1", []byte(`{"z": 1,  "a": "Zoë 🎲 '); --\u0000"}`))
		m.append("A-1", fmt.Appendf(nil, "%q", strings.Repeat("x", 2<<20)))
	}},
	{"the caller's slices are its own", func(m *model) {
		record := []byte(`"first"`)
		m.append("A-1", record)
		clear(record)
		read, _ := m.store.Read("A-1")
		for _, record := range read {
			clear(record)
		}
	}},
	{"tables write at once", func(m *model) {
		var tables sync.WaitGroup
		for table := range 16 {
			tables.Go(func() {
				key := fmt.Sprint("T-", table)
				for i := range 20 {
					m.append(key, fmt.Append(nil, i))
					m.expect(key)
				}
				if table%4 == 0 {
					m.delete(key)
				}
			})
		}
		tables.Wait()
	}},
}

// model does to a store and to plain maps alike.
type model struct {
	t     *testing.T
	store host.Store

	mu      sync.Mutex
	logs    map[string][][]byte
	heads   map[string]host.Head
	appends int
}

func (m *model) append(key string, record []byte) {
	m.mu.Lock()
	m.appends++
	head := host.Head{Key: key, Changed: time.Unix(1_800_000_000+int64(m.appends), 0), Over: m.appends%3 == 0}
	m.logs[key], m.heads[key] = append(m.logs[key], bytes.Clone(record)), head
	m.mu.Unlock()
	if err := m.store.Append(head, record); err != nil {
		m.t.Errorf("Append to %q: %v", key, err)
	}
}

func (m *model) delete(key string) {
	m.mu.Lock()
	m.logs[key] = nil
	delete(m.heads, key)
	m.mu.Unlock()
	if err := m.store.Delete(key); err != nil {
		m.t.Errorf("Delete(%q): %v", key, err)
	}
}

func (m *model) expect(key string) {
	m.mu.Lock()
	want := m.logs[key]
	m.mu.Unlock()
	got, err := m.store.Read(key)
	if err != nil || len(got) != len(want) {
		m.t.Errorf("Read(%q) gives %d records and the error %v; want %d and none", key, len(got), err, len(want))
		return
	}
	for i := range want {
		if !bytes.Equal(got[i], want[i]) {
			m.t.Errorf("record %d of %q is %.60q; want %.60q", i, key, got[i], want[i])
			return
		}
	}
}

func (m *model) compare() {
	for key := range m.logs {
		m.expect(key)
	}
	heads, err := m.store.Heads()
	if err != nil || len(heads) != len(m.heads) {
		m.t.Errorf("Heads gives %d and the error %v; want %d and none", len(heads), err, len(m.heads))
	}
	for _, want := range m.heads {
		same := func(got host.Head) bool {
			return got.Key == want.Key && got.Changed.Equal(want.Changed) && got.Over == want.Over
		}
		if !slices.ContainsFunc(heads, same) {
			m.t.Errorf("Heads lacks %+v", want)
		}
	}
}

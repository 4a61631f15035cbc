package host

import (
	"bytes"
	"sync"
	"time"
)

// Store keeps logs: lists of records that only grow. A host writes one for
// each match. A record is JSON that a store need not read; it holds every
// secret, tokens included.
//
// A Store is safe for concurrent use, and serves one host at a time. A table
// waits for each call, so a store that could hang sets its own timeouts. Players
// read its errors, so they should name no path or address. Package storetest
// checks one.
type Store interface {
	// Append adds a record to the log with head.Key, which it starts if there
	// is none, and replaces that log's head. It returns once both would outlast
	// a crash. After an error the record is there whole or not at all; a host
	// copes with either: the refused move gives way to the next one, or stands if a
	// restart comes first. It does not keep the slice.
	Append(head Head, record []byte) error
	// Read returns a log's records in order, for the caller to keep. A log that
	// does not exist has none.
	Read(key string) ([][]byte, error)
	// Heads returns the head of every log, in any order.
	Heads() ([]Head, error)
	// Delete removes a log, if it exists.
	Delete(key string) error
}

// Head is all that a host knows of a log without reading it.
type Head struct {
	Key     string    // at most 64 capital letters, digits and hyphens
	Changed time.Time // a store may drop what is less than a second
	Over    bool      // nobody can play on, so the log may make room for another
}

// MemoryStore is a [Store] that lasts as long as the program. The zero value is empty.
type MemoryStore struct {
	mu   sync.Mutex
	logs map[string]memoryLog
}

type memoryLog struct {
	head    Head
	records [][]byte
}

// Append meets [Store].
func (s *MemoryStore) Append(head Head, record []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.logs == nil {
		s.logs = map[string]memoryLog{}
	}
	s.logs[head.Key] = memoryLog{head, append(s.logs[head.Key].records, bytes.Clone(record))}
	return nil
}

// Read meets [Store].
func (s *MemoryStore) Read(key string) ([][]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var records [][]byte
	for _, record := range s.logs[key].records {
		records = append(records, bytes.Clone(record))
	}
	return records, nil
}

// Heads meets [Store].
func (s *MemoryStore) Heads() ([]Head, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var heads []Head
	for _, log := range s.logs {
		heads = append(heads, log.head)
	}
	return heads, nil
}

// Delete meets [Store].
func (s *MemoryStore) Delete(key string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.logs, key)
	return nil
}

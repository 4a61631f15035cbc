package boltstore

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/internal/storefile"
)

// The reasons for which a file is refused. Match them with [errors.Is].
var (
	ErrInUse       = storefile.ErrInUse
	ErrNewerFormat = storefile.ErrNewerFormat
	ErrDamaged     = storefile.ErrDamaged // a Read may also give it, for one log
)

// Store is an open file. It is safe for concurrent use.
type Store struct {
	path    string       // absolute
	mapping sync.RWMutex // guards db, which is replaced if it loses its memory map
	db      *bolt.DB
	closed  bool
	written atomic.Bool

	writing sync.Mutex // held by whoever commits the queue
	mu      sync.Mutex
	queue   []*write
}

var _ host.Store = (*Store)(nil)

// write is a change that waits for a commit.
type write struct {
	do   func(*bolt.Tx) error
	done bool
	err  error
}

// Append meets [host.Store]. It returns once the file is synced.
func (s *Store) Append(head host.Head, record []byte) error {
	key := []byte(head.Key)
	if bytes.IndexByte(key, 0) >= 0 {
		return errors.New("a key cannot hold a zero byte")
	}
	return s.update(func(tx *bolt.Tx) error {
		_, length, err := storefile.ReadHead(key, tx.Bucket(storefile.Heads).Get(key))
		if err != nil {
			return err
		}
		at := storefile.RecordKey(key, length)
		if err := tx.Bucket(storefile.Records).Put(at, storefile.Sealed(at, record)); err != nil {
			return err
		}
		return storefile.PutHead(tx, head, length+1)
	})
}

// Read meets [host.Store].
func (s *Store) Read(key string) (records [][]byte, err error) {
	err = s.transact((*bolt.DB).View, func(tx *bolt.Tx) error {
		_, length, err := storefile.ReadHead([]byte(key), tx.Bucket(storefile.Heads).Get([]byte(key)))
		if err != nil {
			return err
		}
		for n := range length {
			at := storefile.RecordKey([]byte(key), n)
			record, ok := storefile.Unsealed(at, tx.Bucket(storefile.Records).Get(at))
			if !ok {
				return fmt.Errorf("record %d is %w", n, ErrDamaged)
			}
			records = append(records, bytes.Clone(record))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return records, nil
}

// Heads meets [host.Store]. A log whose head is damaged is listed as just
// changed, so that it is kept.
func (s *Store) Heads() (heads []host.Head, err error) {
	err = s.transact((*bolt.DB).View, func(tx *bolt.Tx) error {
		return tx.Bucket(storefile.Heads).ForEach(func(key, value []byte) error {
			head, _, err := storefile.ReadHead(key, value)
			if err != nil {
				head.Changed = time.Now()
			}
			heads = append(heads, head)
			return nil
		})
	})
	return heads, err
}

// Delete meets [host.Store]. The file does not shrink; its space is used again.
func (s *Store) Delete(key string) error {
	prefix := append([]byte(key), 0)
	return s.update(func(tx *bolt.Tx) error {
		var doomed [][]byte
		records := tx.Bucket(storefile.Records)
		cursor := records.Cursor()
		for at, _ := cursor.Seek(prefix); bytes.HasPrefix(at, prefix); at, _ = cursor.Next() {
			doomed = append(doomed, at)
		}
		for _, at := range doomed {
			if err := records.Delete(at); err != nil {
				return err
			}
		}
		return tx.Bucket(storefile.Heads).Delete([]byte(key))
	})
}

// update commits do together with whatever else is waiting, so that many
// tables share one sync and a lone one waits for no timer.
func (s *Store) update(do func(*bolt.Tx) error) error {
	w := &write{do: do}
	s.mu.Lock()
	s.queue = append(s.queue, w)
	s.mu.Unlock()

	s.writing.Lock()
	defer s.writing.Unlock()
	if !w.done {
		s.mu.Lock()
		batch := s.queue
		s.queue = nil
		s.mu.Unlock()
		s.commit(batch)
	}
	return w.err
}

// commit tries a batch's writes one by one if any is refused, so that each gets
// its own answer. A commit that fails may have landed, so it is not repeated.
func (s *Store) commit(batch []*write) {
	refused := true
	s.written.Store(true)
	err := s.transact((*bolt.DB).Update, func(tx *bolt.Tx) error {
		for _, w := range batch {
			if err := w.do(tx); err != nil {
				return err
			}
		}
		refused = false
		return nil
	})
	for i, w := range batch {
		if refused && len(batch) > 1 {
			s.commit(batch[i : i+1])
			continue
		}
		w.done, w.err = true, err
	}
}

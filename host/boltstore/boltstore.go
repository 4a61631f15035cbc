// Package boltstore is a [host.Store] in one file, on go.etcd.io/bbolt.
//
// The file has three buckets. "about" holds its format. "heads" holds each log's
// length and head. "records" holds every record, under its log's key and its
// number. Each value of the last two ends in a checksum of itself and its key.
package boltstore

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"runtime/debug"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/heistgames/heistgames/host"
)

// The reasons for which a file is refused. Match them with [errors.Is].
var (
	ErrInUse       = errors.New("in use by another server")
	ErrNewerFormat = errors.New("written by a newer release")
	ErrDamaged     = errors.New("damaged") // a Read may also give it, for one log
)

var (
	aboutBucket   = []byte("about")
	headsBucket   = []byte("heads")
	recordsBucket = []byte("records")
)

// Store is an open file. It is safe for concurrent use.
type Store struct {
	db *bolt.DB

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

// Close releases the file.
func (s *Store) Close() error {
	if s.db == nil {
		return nil // not from Open
	}
	return s.db.Close()
}

// Append meets [host.Store]. It returns once the file is synced.
func (s *Store) Append(head host.Head, record []byte) error {
	key := []byte(head.Key)
	if bytes.IndexByte(key, 0) >= 0 {
		return errors.New("a key cannot hold a zero byte")
	}
	return s.update(func(tx *bolt.Tx) error {
		_, length, err := readHead(key, tx.Bucket(headsBucket).Get(key))
		if err != nil {
			return err
		}
		at := recordKey(key, length)
		if err := tx.Bucket(recordsBucket).Put(at, sealed(at, record)); err != nil {
			return err
		}
		return tx.Bucket(headsBucket).Put(key, sealed(key, headValue(head, length+1)))
	})
}

// Read meets [host.Store].
func (s *Store) Read(key string) (records [][]byte, err error) {
	err = view(s.db, func(tx *bolt.Tx) error {
		_, length, err := readHead([]byte(key), tx.Bucket(headsBucket).Get([]byte(key)))
		if err != nil {
			return err
		}
		for n := range length {
			at := recordKey([]byte(key), n)
			record, ok := unsealed(at, tx.Bucket(recordsBucket).Get(at))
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
	err = view(s.db, func(tx *bolt.Tx) error {
		return tx.Bucket(headsBucket).ForEach(func(key, value []byte) error {
			head, _, err := readHead(key, value)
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
		records := tx.Bucket(recordsBucket)
		cursor := records.Cursor()
		for at, _ := cursor.Seek(prefix); bytes.HasPrefix(at, prefix); at, _ = cursor.Next() {
			doomed = append(doomed, at)
		}
		for _, at := range doomed {
			if err := records.Delete(at); err != nil {
				return err
			}
		}
		return tx.Bucket(headsBucket).Delete([]byte(key))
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
	err := guarded(func() error {
		return s.db.Update(func(tx *bolt.Tx) error {
			for _, w := range batch {
				if err := w.do(tx); err != nil {
					return err
				}
			}
			refused = false
			return nil
		})
	})
	if pathErr := new(fs.PathError); errors.As(err, &pathErr) {
		err = pathErr.Err // players read this, and need not know the path
	}
	for i, w := range batch {
		if refused && len(batch) > 1 {
			s.commit(batch[i : i+1])
			continue
		}
		w.done, w.err = true, err
	}
}

func view(db *bolt.DB, read func(*bolt.Tx) error) error {
	return guarded(func() error { return db.View(read) })
}

// guarded turns into an error the panic or the fault with which bbolt meets a
// damaged page.
func guarded(do func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", ErrDamaged, cause)
		}
	}()
	return do()
}

func recordKey(key []byte, n uint32) []byte {
	return binary.BigEndian.AppendUint32(append(bytes.Clone(key), 0), n)
}

// headValue is 4 bytes of length, 8 of Unix seconds, and 1 for Over.
func headValue(head host.Head, length uint32) []byte {
	value := binary.BigEndian.AppendUint32(nil, length)
	value = binary.BigEndian.AppendUint64(value, uint64(head.Changed.Unix()))
	if head.Over {
		return append(value, 1)
	}
	return append(value, 0)
}

// readHead takes a missing value as an empty log.
func readHead(key, value []byte) (head host.Head, length uint32, err error) {
	head.Key = string(key)
	if value == nil {
		return head, 0, nil
	}
	value, ok := unsealed(key, value)
	if !ok || len(value) != 13 {
		return head, 0, fmt.Errorf("the log's head is %w", ErrDamaged)
	}
	head.Changed, head.Over = time.Unix(int64(binary.BigEndian.Uint64(value[4:])), 0), value[12] == 1
	return head, binary.BigEndian.Uint32(value), nil
}

func checksum(key, value []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, value)
}

func sealed(key, value []byte) []byte {
	return binary.BigEndian.AppendUint32(bytes.Clone(value), checksum(key, value))
}

func unsealed(key, value []byte) ([]byte, bool) {
	end := len(value) - crc32.Size
	if end < 0 {
		return nil, false
	}
	return value[:end], binary.BigEndian.Uint32(value[end:]) == checksum(key, value[:end])
}

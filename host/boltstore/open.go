package boltstore

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/heistgames/heistgames/internal/storefile"
)

// Open opens the file at path, and makes it and its folder if it must. Only its
// owner can read it. It first reads the whole file. One that is in use, newer or
// damaged is refused, and is left as it is; "heistgames salvage" copies what a
// damaged one still has. The package's comment says which damage Open cannot survive.
func Open(path string) (*Store, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, storefile.Explain(path, err)
	}
	db, err := open(absolute)
	if err != nil {
		return nil, storefile.Explain(path, err)
	}
	return &Store{path: absolute, db: db}, nil
}

func open(path string) (*bolt.DB, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = storefile.Create(path, nil)
	}
	if err != nil && !errors.Is(err, fs.ErrExist) { // another server may just have made it
		return nil, err
	}
	if err := storefile.Check(path); err != nil {
		return nil, err
	}
	if info != nil && info.Mode().Perm()&0o077 != 0 { // as after a careless copy
		if err := os.Chmod(path, 0o600); err != nil {
			return nil, err
		}
	}
	return storefile.Open(path)
}

// Close releases the file.
func (s *Store) Close() error {
	s.mapping.Lock()
	defer s.mapping.Unlock()
	s.closed = true
	switch {
	case s.db == nil:
		return nil // not from Open
	case s.written.Load():
		return storefile.Close(s.db)
	}
	return s.db.Close()
}

// transact runs do in a View or an Update. If bbolt has failed to map a grown
// file, it starts no more of either, so the file is opened again.
func (s *Store) transact(kind func(*bolt.DB, func(*bolt.Tx) error) error, do func(*bolt.Tx) error) error {
	try := func() (*bolt.DB, error) {
		s.mapping.RLock()
		defer s.mapping.RUnlock()
		return s.db, storefile.Guarded(func() error { return kind(s.db, do) })
	}
	db, err := try()
	if errors.Is(err, bolterrors.ErrInvalidMapping) || errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
		if err = s.reopen(db); err == nil {
			_, err = try()
		}
	}
	if err != nil {
		return pathless{err, s.path}
	}
	return nil
}

// reopen replaces a database that has failed, unless another call has.
func (s *Store) reopen(failed *bolt.DB) error {
	s.mapping.Lock()
	defer s.mapping.Unlock()
	switch {
	case s.closed:
		return bolterrors.ErrDatabaseNotOpen
	case s.db != failed:
		return nil
	}
	_ = failed.Close() // every write has been synced
	db, err := storefile.Open(s.path)
	if err == nil {
		s.db = db
	}
	return err
}

// pathless is an error for players, who need not know where the file is.
type pathless struct {
	cause error
	path  string
}

func (e pathless) Error() string { return strings.ReplaceAll(e.cause.Error(), e.path, "the file") }
func (e pathless) Unwrap() error { return e.cause }

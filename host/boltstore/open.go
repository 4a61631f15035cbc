package boltstore

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	format   = 1
	lockWait = 500 * time.Millisecond
	// walkLimit is the size up to which Open visits every page. In a larger file
	// that would take too long, so damage shows when a log is read.
	walkLimit = 32 << 20
)

var formatKey = []byte("format")

// Open opens the file at path, and makes it and its folder if it must. Only its
// owner can read it. A file that is in use, newer or damaged is refused within a
// second, and is left as it is.
func Open(path string) (*Store, error) {
	db, err := open(path)
	if errors.Is(err, bolterrors.ErrTimeout) {
		err = ErrInUse
	}
	switch {
	case errors.Is(err, ErrInUse), errors.Is(err, ErrNewerFormat), errors.Is(err, ErrDamaged):
		return nil, fmt.Errorf("%s is %w", path, err)
	case err != nil:
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return &Store{db: db}, nil
}

func open(path string) (db *bolt.DB, err error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = create(path)
	} else if err == nil && !info.Mode().IsRegular() {
		err = errors.New("it is not a regular file")
	}
	if err != nil {
		return nil, err
	}
	if err := inspect(path); err != nil {
		return nil, err
	}
	if info != nil && info.Mode().Perm()&0o077 != 0 { // as after a careless copy
		if err := os.Chmod(path, 0o600); err != nil {
			return nil, err
		}
	}
	return openBolt(path, false)
}

// openBolt closes the file, and so gives up its lock, even if bbolt panics.
func openBolt(path string, readOnly bool) (db *bolt.DB, err error) {
	var file *os.File
	options := &bolt.Options{
		Timeout: lockWait, ReadOnly: readOnly, FreelistType: bolt.FreelistMapType,
		OpenFile: func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
			file, err = os.OpenFile(name, flag, mode)
			return file, err
		},
	}
	err = guarded(func() (err error) {
		db, err = bolt.Open(path, 0o600, options)
		return err
	})
	if errors.Is(err, ErrDamaged) {
		_ = file.Close()
	}
	return db, err
}

// create builds the file under another name, so that a crash leaves a whole one or none.
func create(path string) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, ".new-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := errors.Join(draft.Close(), initialise(draft.Name())); err != nil {
		return err
	}
	// A link never replaces the file that another server has just made.
	err = os.Link(draft.Name(), path)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil { // some file systems have no links
		err = os.Rename(draft.Name(), path)
	}
	if folder, openErr := os.Open(dir); openErr == nil {
		_ = folder.Sync() // not every system can
		_ = folder.Close()
	}
	return err
}

func initialise(path string) error {
	db, err := openBolt(path, false)
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bolt.Tx) error {
		for _, name := range [][]byte{aboutBucket, headsBucket, recordsBucket} {
			if _, err := tx.CreateBucket(name); err != nil {
				return err
			}
		}
		return tx.Bucket(aboutBucket).Put(formatKey, []byte(strconv.Itoa(format)))
	})
	return errors.Join(err, db.Close())
}

// inspect checks a file without writing to it.
func inspect(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Size() == 0 {
		return fmt.Errorf("%w: it is empty", ErrDamaged)
	}
	db, err := openBolt(path, true)
	switch pathErr := new(fs.PathError); {
	case errors.Is(err, bolterrors.ErrTimeout), errors.Is(err, ErrDamaged), errors.As(err, &pathErr):
		return err
	case err != nil:
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	defer func() { _ = db.Close() }() // it was only read
	if err := checkMetaPages(path, db.Info().PageSize); err != nil {
		return err
	}
	return view(db, func(tx *bolt.Tx) error {
		if tx.Size() > info.Size() {
			return fmt.Errorf("%w: it is cut short", ErrDamaged)
		}
		if err := checkFormat(tx); err != nil {
			return err
		}
		if err := walk(tx.Bucket(headsBucket)); err != nil || tx.Size() > walkLimit {
			return err
		}
		return walk(tx.Bucket(recordsBucket))
	})
}

// checkMetaPages wants both of bbolt's roots whole. With one damaged, bbolt would
// go back to the other in silence, and so lose an acknowledged move.
func checkMetaPages(path string, pageSize int) error {
	const pageHeader, summed = 16, 56 // a root follows its page's header, and its FNV-1a follows it
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	for page := range 2 {
		root := make([]byte, summed+8)
		_, err := file.ReadAt(root, int64(page*pageSize+pageHeader))
		sum := fnv.New64a()
		sum.Write(root[:summed])
		if err != nil || sum.Sum64() != binary.NativeEndian.Uint64(root[summed:]) {
			return fmt.Errorf("%w: page %d fails its checksum", ErrDamaged, page)
		}
	}
	return nil
}

func checkFormat(tx *bolt.Tx) error {
	found := 0
	if about := tx.Bucket(aboutBucket); about != nil {
		found, _ = strconv.Atoi(string(about.Get(formatKey)))
	}
	switch {
	case found > format:
		return fmt.Errorf("%w: its format is %d, and this release reads %d; upgrade heistgames", ErrNewerFormat, found, format)
	case found < 1 || tx.Bucket(headsBucket) == nil || tx.Bucket(recordsBucket) == nil:
		return fmt.Errorf("%w, or holds no tables: it has no format", ErrDamaged)
	}
	return nil
}

// walk visits every page of a bucket.
func walk(bucket *bolt.Bucket) error {
	return bucket.ForEach(func(_, _ []byte) error { return nil })
}

package storefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"runtime/metrics"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const lockWait = 500 * time.Millisecond

// Open opens a file for writing, which is safe only if it has passed [Check].
func Open(path string) (*bolt.DB, error) { return open(path, bolt.Options{}) }

// open never makes a file. It closes it, and so gives up its lock, even if bbolt panics.
func open(path string, options bolt.Options) (db *bolt.DB, err error) {
	var file *os.File
	options.Timeout, options.FreelistType = lockWait, bolt.FreelistMapType
	options.OpenFile = func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag&^os.O_CREATE, mode)
		return file, err
	}
	err = Guarded(func() (err error) {
		db, err = bolt.Open(path, 0o600, &options)
		return err
	})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		err = ErrInUse
	case errors.Is(err, ErrDamaged):
		_ = file.Close()
	}
	return db, err
}

// openToRead takes as damage any refusal that is not the system's.
func openToRead(path string, withFreeList bool) (*bolt.DB, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() == 0:
		return nil, fmt.Errorf("%w: it is empty", ErrDamaged)
	}
	db, err := open(path, bolt.Options{ReadOnly: true, PreLoadFreelist: withFreeList})
	if err == nil || errors.Is(err, ErrInUse) || errors.Is(err, ErrDamaged) || errors.As(err, new(syscall.Errno)) {
		return db, err
	}
	return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
}

// Explain puts a file's path before the reason for which it was refused.
func Explain(path string, err error) error {
	if errors.Is(err, ErrInUse) || errors.Is(err, ErrNewerFormat) || errors.Is(err, ErrDamaged) {
		return fmt.Errorf("%s is %w", path, err)
	}
	return fmt.Errorf("cannot open %s: %w", path, err)
}

// Create makes a file and its folder, with what fill writes, if it is not nil. It
// builds the file under another name, so that a crash leaves a whole one or none.
// It gives [fs.ErrExist] rather than replace a file.
func Create(path string, fill func(*bolt.DB) error) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, ".new-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := errors.Join(draft.Close(), initialise(draft.Name(), fill)); err != nil {
		return err
	}
	err = os.Link(draft.Name(), path)
	if err != nil && !errors.Is(err, fs.ErrExist) { // some file systems have no links
		err = os.Rename(draft.Name(), path)
	}
	if folder, openErr := os.Open(dir); openErr == nil {
		_ = folder.Sync() // not every system can
		_ = folder.Close()
	}
	return err
}

func initialise(path string, fill func(*bolt.DB) error) error {
	db, err := Open(path)
	if err != nil {
		return err
	}
	err = db.Update(makeBuckets)
	if err == nil && fill != nil {
		err = fill(db)
	}
	return errors.Join(err, Close(db))
}

// Guarded turns into an error the panic or the fault with which bbolt meets a
// damaged page.
func Guarded(do func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", ErrDamaged, cause)
		}
	}()
	return do()
}

// Bounded gives [ErrDamaged] if read takes far more memory than the file at path
// could need, as bbolt does in a loop of pages. Nothing can stop read then, so
// Bounded is for a program that does nothing else, and exits on an error.
func Bounded(path string, read func() error) error {
	limit := memoryInUse() + 64<<20
	if info, err := os.Stat(path); err == nil {
		limit += uint64(info.Size()) / 8
	}
	done := make(chan error, 1)
	go func() { done <- read() }()
	for memoryInUse() < limit {
		select {
		case err := <-done:
			return err
		case <-time.After(5 * time.Millisecond):
		}
	}
	return Explain(path, errLoop)
}

func memoryInUse() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

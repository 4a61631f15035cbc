// Package damage makes a store's file, and finds the places in it that tests spoil.
package damage

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/host/boltstore"
)

// The layout of a bbolt page.
const (
	CountAt    = 10 // 2 bytes: how many elements it has
	OverflowAt = 12 // 4 bytes: how many more pages it runs on into
	ElementsAt = 16
)

// Keys are those of the logs in a [File].
var Keys = []string{"2-1", "A-1", "AB-1", "AC-1", "M-1", "Z-1"}

// Records returns what a log of a [File] holds.
func Records(key string) [][]byte {
	var records [][]byte
	for n := range 8 {
		records = append(records, fmt.Appendf(nil, `"record %d of %s %s"`, n, key, strings.Repeat(".", 900)))
	}
	return records
}

// File is a healthy store that spans many pages.
type File struct {
	Bytes    []byte
	PageSize int
	Types    []string       // by page, as bbolt names them
	Roots    map[string]int // the page of each bucket
}

// Closed returns a store as its Close leaves it.
func Closed(t *testing.T) File { return build(t, false) }

// New returns a store without a checksum of its branches, as a crash or an older
// release leaves it.
func New(t *testing.T) File { return build(t, true) }

func build(t *testing.T, commitAgain bool) File {
	path := filepath.Join(t.TempDir(), "tables.db")
	store, err := boltstore.Open(path)
	need(t, err)
	for _, key := range Keys {
		for _, record := range Records(key) {
			need(t, store.Append(host.Head{Key: key, Changed: time.Now()}, record))
		}
	}
	need(t, store.Close())
	db, err := bolt.Open(path, 0o600, nil)
	need(t, err)
	if commitAgain {
		need(t, db.Update(func(*bolt.Tx) error { return nil }))
	}
	f := File{PageSize: db.Info().PageSize, Roots: map[string]int{}}
	need(t, db.View(func(tx *bolt.Tx) error {
		for id := range int(tx.Size()) / f.PageSize {
			page, err := tx.Page(id)
			need(t, err)
			f.Types = append(f.Types, page.Type)
		}
		return tx.ForEach(func(name []byte, bucket *bolt.Bucket) error {
			f.Roots[string(name)] = int(bucket.Root())
			return nil
		})
	}))
	need(t, db.Close())
	f.Bytes, err = os.ReadFile(path)
	need(t, err)
	return f
}

func need(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Page returns the bytes of a page, to read or to change.
func (f File) Page(id int) []byte { return f.Bytes[id*f.PageSize:][:f.PageSize] }

// Count returns how many elements a page has.
func (f File) Count(id int) int { return int(binary.NativeEndian.Uint16(f.Page(id)[CountAt:])) }

// Pointer returns the 8 bytes with which a branch names one of its children.
func (f File) Pointer(branch, child int) []byte { return f.Page(branch)[ElementsAt+16*child+8:][:8] }

// Loop makes one child of the records' top branch that branch itself.
func (f File) Loop(child int) {
	root := f.Roots["records"]
	binary.NativeEndian.PutUint64(f.Pointer(root, child), uint64(root))
}

// Spoiled writes a copy that spoil has changed, and returns its path.
func (f File) Spoiled(t *testing.T, spoil func(File)) string {
	f.Bytes = bytes.Clone(f.Bytes)
	spoil(f)
	path := filepath.Join(t.TempDir(), "data", "tables.db")
	need(t, os.Mkdir(filepath.Dir(path), 0o700))
	need(t, os.WriteFile(path, f.Bytes, 0o600))
	return path
}

// Whole returns those of [Keys] whose logs a store gives as they were written.
func Whole(store host.Store) []string {
	return slices.DeleteFunc(slices.Clone(Keys), func(key string) bool {
		records, err := store.Read(key)
		return err != nil || !slices.EqualFunc(records, Records(key), bytes.Equal)
	})
}

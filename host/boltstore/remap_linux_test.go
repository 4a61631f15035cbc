package boltstore

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/heistgames/heistgames/host"
)

// failToRemap returns a store with one record, whose next write could not be mapped.
func failToRemap(t *testing.T) (store *Store, dir string) {
	dir = t.TempDir()
	store, err := Open(filepath.Join(dir, "tables.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	if err := store.Append(host.Head{Key: "A-1"}, []byte("1")); err != nil {
		t.Fatal(err)
	}
	store.db.MmapFlags = syscall.MAP_HUGETLB // which no ordinary file allows
	if store.Append(host.Head{Key: "A-1"}, make([]byte, 1<<20)) == nil {
		t.Fatal("the file was mapped")
	}
	return store, dir
}

func TestAStoreOutlivesAFailedRemap(t *testing.T) {
	store, _ := failToRemap(t)
	if err := store.Append(host.Head{Key: "A-1"}, []byte("2")); err != nil {
		t.Fatal(err)
	}
	if records, err := store.Read("A-1"); err != nil || len(records) != 2 {
		t.Errorf("got %d records and %v, want the 2 that were acknowledged", len(records), err)
	}
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := store.Heads(); err == nil {
		t.Error("a closed store opened its file again")
	}
}

func TestAnErrorNamesNoPathAndAFailedReopeningIsRepeated(t *testing.T) {
	store, dir := failToRemap(t)
	if err := os.Rename(dir, dir+"-away"); err != nil {
		t.Fatal(err)
	}
	if _, err := store.Read("A-1"); err == nil || strings.Contains(err.Error(), dir) {
		t.Errorf("got %v, want an error without the path", err)
	}
	if err := os.Rename(dir+"-away", dir); err != nil {
		t.Fatal(err)
	}
	if records, err := store.Read("A-1"); err != nil || len(records) != 1 {
		t.Errorf("got %d records and %v, want 1", len(records), err)
	}
}

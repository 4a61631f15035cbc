package boltstore_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/host/boltstore"
	"github.com/heistgames/heistgames/host/storetest"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func open(t testing.TB, path string) *boltstore.Store {
	store := must(boltstore.Open(path))
	t.Cleanup(func() { check(store.Close()) })
	return store
}

func TestContract(t *testing.T) {
	var path string
	storetest.Check(t, func(t *testing.T) *boltstore.Store {
		path = filepath.Join(t.TempDir(), "tables.db")
		return open(t, path)
	}, func(t *testing.T, old *boltstore.Store) *boltstore.Store {
		check(old.Close())
		return open(t, path)
	})
}

func recordOf(key string, n int) []byte {
	return fmt.Appendf(nil, `"record %d of %s %s"`, n, key, strings.Repeat(".", 900))
}

var keys = []string{"A-1", "B-1", "C-1"}

const recordsEach = 8

// filled returns the path of a closed file that spans many pages.
func filled(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "data", "tables.db")
	store := must(boltstore.Open(path))
	for n := range recordsEach {
		for _, key := range keys {
			check(store.Append(host.Head{Key: key, Changed: time.Now()}, recordOf(key, n)))
		}
	}
	check(store.Close())
	return path
}

func wantRefusal(t *testing.T, what, path string, kind error) {
	t.Helper()
	before := must(os.ReadFile(path))
	store, err := boltstore.Open(path)
	if err == nil {
		check(store.Close())
	}
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), path) || !bytes.Equal(before, must(os.ReadFile(path))) {
		t.Errorf("%s: got %v, want %v with the path, and the file as it was", what, err, kind)
	}
}

func TestOnlyTheOwnerCanRead(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	path := filled(t)
	mode := func(name string) os.FileMode { return must(os.Stat(name)).Mode().Perm() }
	if mode(path) != 0o600 || mode(filepath.Dir(path)) != 0o700 || len(must(os.ReadDir(filepath.Dir(path)))) != 1 {
		t.Errorf("want one file of mode 0600 in a folder of mode 0700; got %v in %v", mode(path), mode(filepath.Dir(path)))
	}
	check(os.Chmod(path, 0o644))
	if open(t, path); mode(path) != 0o600 {
		t.Errorf("a copied file keeps the mode %v", mode(path))
	}
}

func TestASecondServerIsRefused(t *testing.T) {
	path := filled(t)
	first := open(t, path)
	wantRefusal(t, "a file in use", path, boltstore.ErrInUse)
	check(first.Append(host.Head{Key: "A-1"}, []byte("1")))
}

func TestAnotherFormatIsRefused(t *testing.T) {
	for format, want := range map[string]error{"2": boltstore.ErrNewerFormat, "": boltstore.ErrDamaged} {
		path := filled(t)
		db := must(bolt.Open(path, 0o600, nil))
		check(db.Update(func(tx *bolt.Tx) error { return tx.Bucket([]byte("about")).Put([]byte("format"), []byte(format)) }))
		check(db.Close())
		wantRefusal(t, "format "+format, path, want)
	}
}

func TestADamagedFileIsRefused(t *testing.T) {
	path, page := filled(t), os.Getpagesize()
	whole := must(os.ReadFile(path))
	zeroed := func(from, to int) []byte {
		file := bytes.Clone(whole)
		clear(file[from:to])
		return file
	}
	for what, file := range map[string][]byte{
		"empty": {}, "text": []byte("hello\n"), "long text": bytes.Repeat([]byte("hello\n"), 9000),
		"cut in its first page": whole[:100], "cut after its roots": whole[:2*page], "cut later": whole[:5*page],
		"no first root": zeroed(0, page), "no second root": zeroed(page, 2*page), "only roots": zeroed(2*page, len(whole)),
	} {
		check(os.WriteFile(path, file, 0o600))
		wantRefusal(t, what, path, boltstore.ErrDamaged)
	}
}

// Wherever a page is spoiled, the file or a log is refused, or all is as it was.
func TestDamageIsNeverReadAsData(t *testing.T) {
	path, page, rng := filled(t), os.Getpagesize(), dice.New(1)
	whole, noticed := must(os.ReadFile(path)), 0
	for at := 0; at < len(whole); at += page {
		for _, span := range [][2]int{{0, page}, {8, 16}, {16, 64}, {page / 4, page/4 + 1}} {
			file := bytes.Clone(whole)
			for i := span[0]; i < span[1]; i++ {
				file[at+i] ^= byte(1 + rng.IntN(255))
			}
			path := fmt.Sprint(path, at, span)
			check(os.WriteFile(path, file, 0o600))
			if intact(t, path) != nil {
				noticed++
			}
		}
	}
	if noticed < 10 {
		t.Errorf("only %d of the damaged files were noticed", noticed)
	}
}

func intact(t *testing.T, path string) error {
	store, err := boltstore.Open(path)
	if err != nil {
		return err
	}
	defer func() { check(store.Close()) }()
	for _, key := range keys {
		records, err := store.Read(key)
		if err != nil {
			return err
		}
		for n := range recordsEach {
			if len(records) != recordsEach || !bytes.Equal(records[n], recordOf(key, n)) {
				t.Fatalf("%s: log %s was read wrong, with no error", path, key)
			}
		}
	}
	return nil
}

func TestADamagedRecordTakesNoOtherLogWithIt(t *testing.T) {
	path := filled(t)
	check(os.WriteFile(path, bytes.ReplaceAll(must(os.ReadFile(path)), []byte("record 3 of B"), []byte("record 4 of B")), 0o600))
	store := open(t, path)
	for _, key := range keys {
		if _, err := store.Read(key); errors.Is(err, boltstore.ErrDamaged) != (key == "B-1") {
			t.Errorf("%s: %v", key, err)
		}
	}
}

package boltstore_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/host/boltstore"
	"github.com/heistgames/heistgames/internal/testing/damage"
)

// wantNoHarm wants a file refused, or else its logs whole after more writes. It
// reports whether it was refused.
func wantNoHarm(t *testing.T, what, path string) bool {
	t.Helper()
	before := must(os.ReadFile(path))
	store, err := boltstore.Open(path)
	if err != nil {
		if !errors.Is(err, boltstore.ErrDamaged) || !bytes.Equal(before, must(os.ReadFile(path))) {
			t.Errorf("%s: got %v, want ErrDamaged and the file as it was", what, err)
		}
		return true
	}
	defer func() { check(store.Close()) }()
	for _, key := range damage.Keys {
		check(store.Append(host.Head{Key: key + "0"}, make([]byte, 3000)))
	}
	if whole := damage.Whole(store); !slices.Equal(whole, damage.Keys) {
		t.Errorf("%s: only %v are whole", what, whole)
	}
	return false
}

func TestAFlippedBitInTheFreeListHarmsNoLog(t *testing.T) {
	f, refused := damage.New(t), 0
	list := slices.Index(f.Types, "freelist")
	for at := range damage.ElementsAt + 8*f.Count(list) {
		bits := []int{0, 1, 2, 3, 4}
		if at%8 > 0 { // a high byte
			bits = []int{at % 8}
		}
		for _, bit := range bits {
			path := f.Spoiled(t, func(f damage.File) { f.Page(list)[at] ^= 1 << bit })
			if wantNoHarm(t, fmt.Sprint("byte ", at, ", bit ", bit), path) {
				refused++
			}
		}
	}
	if refused < 12*f.Count(list) {
		t.Errorf("%d files were refused, want at least each with a wrong entry", refused)
	}
}

// A write would free the pages that it claims, whoever had them by then.
func TestAPageThatClaimsItsNeighboursIsRefused(t *testing.T) {
	f := damage.New(t)
	for id, kind := range f.Types {
		if kind == "leaf" || kind == "branch" {
			path := f.Spoiled(t, func(f damage.File) { f.Page(id)[damage.OverflowAt]++ })
			wantRefusal(t, fmt.Sprint("page ", id), path, boltstore.ErrDamaged)
		}
	}
}

// After a crash, a loop in the last pointer needs a process of its own: see the tests of serve.
func TestABranchThatPointsAstrayIsRefused(t *testing.T) {
	f := damage.New(t)
	root := f.Roots["records"]
	for child := range f.Count(root) - 1 {
		wantRefusal(t, fmt.Sprint("a loop in child ", child), f.Spoiled(t, func(f damage.File) { f.Loop(child) }), boltstore.ErrDamaged)
	}
	for what, spoil := range map[string]func(damage.File){
		"a pointer far out of the file": func(f damage.File) { f.Pointer(root, 1)[3] ^= 0x40 },
		"a key far out of the file":     func(f damage.File) { f.Page(root)[damage.ElementsAt+16+3] ^= 0x40 },
		"two pointers to one page":      func(f damage.File) { copy(f.Pointer(root, 1), f.Pointer(root, 2)) },
		"a pointer to an old free list": func(f damage.File) {
			leaf := f.Page(int(binary.NativeEndian.Uint64(f.Pointer(root, 1))))
			copy(leaf[8:], f.Page(slices.Index(f.Types, "freelist"))[8:damage.ElementsAt])
			clear(leaf[damage.ElementsAt:])
		},
		"too many pointers": func(f damage.File) { f.Page(root)[damage.CountAt] ^= 0x80 },
		"too few pointers":  func(f damage.File) { f.Page(root)[damage.CountAt]-- },
	} {
		wantRefusal(t, what, f.Spoiled(t, spoil), boltstore.ErrDamaged)
	}
}

// A write to its page would copy whatever follows it in memory.
func TestAValueLongerThanItsPageIsRefused(t *testing.T) {
	f := damage.New(t)
	leaf := int(binary.NativeEndian.Uint64(f.Pointer(f.Roots["records"], 1)))
	path := f.Spoiled(t, func(f damage.File) { f.Page(leaf)[damage.ElementsAt+14] ^= 1 })
	wantRefusal(t, "64 KiB more", path, boltstore.ErrDamaged)
}

func TestALogThatLostItsHeadIsNoticed(t *testing.T) {
	path := damage.New(t).Spoiled(t, func(f damage.File) {
		copy(f.Bytes, bytes.ReplaceAll(f.Bytes, []byte("M-1\x00\x00\x00\x08"), []byte("N-1\x00\x00\x00\x08")))
	})
	wantRefusal(t, "a head under another key", path, boltstore.ErrDamaged)
}

func TestAnyChangeToAClosedFilesBranchIsRefused(t *testing.T) {
	f := damage.Closed(t)
	root := f.Roots["records"]
	wantRefusal(t, "a loop in the last child", f.Spoiled(t, func(f damage.File) { f.Loop(f.Count(root) - 1) }), boltstore.ErrDamaged)
	path := f.Spoiled(t, func(f damage.File) { f.Page(root)[damage.ElementsAt+16*f.Count(root)]-- })
	wantRefusal(t, "a first key that is still the least", path, boltstore.ErrDamaged)
}

func TestEitherRootMayBeTorn(t *testing.T) {
	f := damage.Closed(t)
	for root := range 2 {
		path := f.Spoiled(t, func(f damage.File) { clear(f.Page(root)[48:]) })
		if wantNoHarm(t, fmt.Sprint("root ", root), path) {
			t.Errorf("a file whose root %d is torn was refused", root)
		}
	}
}

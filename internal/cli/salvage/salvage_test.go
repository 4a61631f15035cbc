package salvage

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/host/boltstore"
	"github.com/heistgames/heistgames/internal/testing/damage"
)

func TestMain(m *testing.M) {
	if os.Getenv(scannerVariable) != "" {
		os.Exit(Main("salvage", nil))
	}
	os.Exit(m.Run())
}

// tear zeroes every page that has a text.
func tear(text string) func(damage.File) {
	return func(f damage.File) {
		for id := range f.Types {
			if bytes.Contains(f.Page(id), []byte(text)) {
				clear(f.Page(id))
			}
		}
	}
}

func replace(old, with string) func(damage.File) {
	return func(f damage.File) { copy(f.Bytes, bytes.ReplaceAll(f.Bytes, []byte(old), []byte(with))) }
}

func TestSalvageCopiesWhatCanBeRead(t *testing.T) {
	f := damage.New(t)
	for name, test := range map[string]struct {
		spoil   func(damage.File)
		harmed  string // the one log that is not whole afterwards
		printed string
	}{
		"no free list":  {func(f damage.File) { clear(f.Page(slices.Index(f.Types, "freelist"))) }, "", "whole: 6\n"},
		"no first root": {func(f damage.File) { clear(f.Page(0)) }, "", "whole: 6\n"},
		"a torn leaf":   {tear("record 4 of AB-1"), "AB-1", "up to the damage: 1 (AB-1)"},
		"a bad header":  {replace("record 0 of A-1", "record 0 of B-1"), "A-1", "Lost: 1 (A-1)"},
		"a bad key":     {replace("A-1\x00\x00\x00\x00\x02", "Y-1\x00\x00\x00\x00\x02"), "A-1", "up to the damage: 1 (A-1)"},
		"a bad head":    {replace("M-1\x00\x00\x00\x08", "M-1\x00\x00\x00\x09"), "", "last moves: 1 (M-1)"},
		"a first loop":  {func(f damage.File) { f.Loop(0) }, "2-1", "Lost: 1 (2-1)"},
		"a last loop":   {func(f damage.File) { f.Loop(f.Count(f.Roots["records"]) - 1) }, "Z-1", "up to the damage: 1 (Z-1)"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := f.Spoiled(t, test.spoil)
			before, _ := os.ReadFile(path)
			var printed strings.Builder
			if err := run("salvage", []string{"-data", filepath.Dir(path)}, &printed); err != nil {
				t.Fatal(err)
			}
			store, err := boltstore.Open(filepath.Join(filepath.Dir(path)+"-salvaged", "tables.db"))
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = store.Close() }()
			want := slices.DeleteFunc(slices.Clone(damage.Keys), func(key string) bool { return key == test.harmed })
			if got := damage.Whole(store); !slices.Equal(got, want) || !strings.Contains(printed.String(), test.printed) {
				t.Errorf("%v are whole, and it printed %q; want %v and %q", got, &printed, want, test.printed)
			}
			if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
				t.Error("the original has changed")
			}
		})
	}
}

func TestRefusalsAreExplainedAndLeaveNoStore(t *testing.T) {
	f := damage.New(t)
	folder := func(spoil func(damage.File)) string { return filepath.Dir(f.Spoiled(t, spoil)) }
	healthy, to := folder(func(damage.File) {}), t.TempDir()
	store, err := boltstore.Open(filepath.Join(healthy, "tables.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = store.Close() }()
	for want, args := range map[string][]string{
		"in use":              {"-data", healthy},
		"never replaced":      {"-data", healthy, "-to", healthy},
		"cannot open":         {"-data", t.TempDir()},
		"unexpected argument": {healthy},
		"newer release":       {"-data", folder(replace("format1", "format2"))},
		"is damaged":          {"-data", folder(func(f damage.File) { clear(f.Bytes) })},
		"no table":            {"-data", folder(func(f damage.File) { clear(f.Page(f.Roots["records"])) })},
	} {
		err := run("salvage", append([]string{"-to", to}, args...), io.Discard)
		if left, _ := os.ReadDir(to); err == nil || !strings.Contains(err.Error(), want) || len(left) > 0 {
			t.Errorf("got %v and the files %v, want %q and none", err, left, want)
		}
	}
}

package boltstore_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	diff "github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/internal/testing/damage"
)

// pinnedTable is a line of testdata/format1.jsonl: what a table of
// format1.db.gz held when it was written. Neither file is ever regenerated.
type pinnedTable struct {
	Tokens  host.Tokens
	Game    string
	Deal    int
	Players []host.Player
	Actions []string
	View    map[string]any // a spectator's, after the actions
}

func openPinned(t *testing.T, name string) host.Store {
	path := filepath.Join(t.TempDir(), "tables.db")
	zipped := bytes.NewReader(must(os.ReadFile("testdata/" + name)))
	check(os.WriteFile(path, must(io.ReadAll(must(gzip.NewReader(zipped)))), 0o600))
	return open(t, path)
}

// closed.db.gz is of format 1, with the checksum that Close leaves. It is never regenerated.
func TestAPinnedClosedFileOpensWhole(t *testing.T) {
	if found := diff.Diff(damage.Keys, damage.Whole(openPinned(t, "closed.db.gz"))); found != "" {
		t.Errorf("(-pinned +now):\n%s", found)
	}
}

func pinnedHost(t *testing.T, name string) *host.Host {
	h := must(host.New(host.Options{Store: openPinned(t, name)}))
	t.Cleanup(h.Close)
	return h
}

func TestPinnedTablesOpenWholeAndGoOn(t *testing.T) {
	h := pinnedHost(t, "format1.db.gz")
	var tables []pinnedTable
	for line := range bytes.Lines(must(os.ReadFile("testdata/format1.jsonl"))) {
		var want pinnedTable
		check(json.Unmarshal(line, &want))
		tables = append(tables, want)
		link := h.Link(want.Tokens.Owner)
		info, entries, err := link.History(want.Deal)
		check(err)
		got := pinnedTable{Tokens: must(link.Tokens()), Game: info.Game.Name(), Deal: must(link.Info()).Deal}
		for _, p := range info.Players {
			got.Players = append(got.Players, p.Player)
		}
		for entry := range entries {
			if entry.Index > 0 {
				got.Actions = append(got.Actions, cmp.Or(entry.Action, "undo"))
			}
			got.View = nil
			check(json.Unmarshal(must(json.Marshal(entry.View)), &got.View))
		}
		if found := diff.Diff(want, got); found != "" {
			t.Errorf("(-pinned +now):\n%s", found)
		}
	}

	rematched, loaded := h.Link(tables[0].Tokens.Here), h.Link(tables[3].Tokens.Watch)
	named := bytes.TrimSpace(must(os.ReadFile("../../testdata/format1/named.record.json")))
	if !bytes.Equal(named, must(rematched.Record(1))) || !bytes.Equal(named, must(loaded.Record(1))) {
		t.Error("the deal before the rematch, or its loaded copy, is not the record that was downloaded")
	}
	check(rematched.Play(2, 0, len(tables[0].Actions), must(rematched.Hint(t.Context()))))
}

// The one table of format1-options.db.gz is a single turn of Heist, opened with
// WaitForMover, PassFirstTurn and a TurnTimer of 90 s. Seat 0 holds a lone "+2".
func TestAPinnedTableKeepsItsOptions(t *testing.T) {
	link := pinnedHost(t, "format1-options.db.gz").Link("OURNZFJ7CSABYBVWOQXUEW6X7DGUQCVURBUX")
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	updates := must(link.Watch(ctx))
	f := must(link.Frame(1, 0, 2))
	if allowed := f.Due.Sub(f.Since); f.Forced || allowed != 90*time.Second {
		t.Errorf("the lone card: forced %v, with %v to play it", f.Forced, allowed)
	}
	leave()
	for range updates { // with nobody watching, the table takes no step itself
	}
	check(link.Play(1, 0, 2, "play +2"))
	check(link.Play(1, 0, 3, "end"))
	check(link.Rematch(1))
	if first := must(link.Frame(2, -1, 0)).ToMove; first != 1 {
		t.Errorf("seat %d starts the rematch, want seat 1", first)
	}
}

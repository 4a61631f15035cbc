package boltstore_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

	diff "github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames/host"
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

func TestPinnedTablesOpenWholeAndGoOn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tables.db")
	zipped := bytes.NewReader(must(os.ReadFile("testdata/format1.db.gz")))
	check(os.WriteFile(path, must(io.ReadAll(must(gzip.NewReader(zipped)))), 0o600))
	h := must(host.New(host.Options{Store: open(t, path)}))
	defer h.Close()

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

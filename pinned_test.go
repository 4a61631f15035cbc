package heistgames_test

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

// The files under testdata/format1 are what users may have stored. They are
// never regenerated. Each name has these:
//
//   - .config.json and .ids.json, where present: a config, which with pinnedSeed
//     deals the save, and its Actions.
//   - .save.json: a new game, or one in the middle of a turn.
//   - .view.json and .features.json: seat 0's view of the save, and its vector.
//     Where present, .full-features.json has its full vector.
//   - .compact-features.txt: the compact layout, then the mover's row in hex at
//     ten points of the record.
//   - .record.json: a match from the save to the end.
//   - .events.jsonl: seat 0's events for each entry, then the last state and the outcome.

const pinnedSeed = 2026

func TestPinnedRecords(t *testing.T) {
	t.Run("heist", func(t *testing.T) {
		checkPins(t, "heist", heist.ParseConfig, heist.New, heist.Actions, heist.ParseState)
	})
	t.Run("timebreaker", func(t *testing.T) {
		checkPins(t, "timebreaker", timebreaker.ParseConfig, timebreaker.New, timebreaker.Actions, timebreaker.ParseState)
	})
	t.Run("breakthesafe", func(t *testing.T) {
		checkPins(t, "breakthesafe", breakthesafe.ParseConfig, breakthesafe.New, breakthesafe.Actions, breakthesafe.ParseState)
	})
}

func pinned(t *testing.T, game, suffix string) []string {
	names := must(filepath.Glob(filepath.Join("testdata", "format1", game, "*"+suffix)))
	if len(names) < 2 {
		t.Fatalf("found %d files like *%s", len(names), suffix)
	}
	for i := range names {
		names[i] = strings.TrimSuffix(names[i], suffix)
	}
	return names
}

func wantFile(t *testing.T, name string, got []string) {
	t.Helper()
	want := strings.Split(strings.TrimSpace(string(must(os.ReadFile(name)))), "\n")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-pinned +now):\n%s", name, diff)
	}
}

func jsonText(v any) string { return string(must(json.Marshal(v))) }

func checkPins[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]](
	t *testing.T, game string,
	parseConfig func([]byte) (C, error), newGame func(C, uint64) (S, error), actions func(C) ([]A, error), parseState func([]byte) (S, error),
) {
	for _, name := range pinned(t, game, ".config.json") {
		cfg := must(parseConfig(must(os.ReadFile(name + ".config.json"))))
		wantFile(t, name+".save.json", []string{jsonText(must(newGame(cfg, pinnedSeed)))})
		wantFile(t, name+".ids.json", []string{jsonText(must(actions(cfg)))})
	}
	for _, name := range pinned(t, game, ".save.json") {
		s := must(parseState(must(os.ReadFile(name + ".save.json"))))
		wantFile(t, name+".save.json", []string{jsonText(s)})

		var view V
		if err := json.Unmarshal(must(os.ReadFile(name+".view.json")), &view); err != nil || !must(view.Sample(nil)).Equal(s.Resample(0, nil)) {
			t.Errorf("%s: the stored view is not seat 0's; error: %v", name, err)
		}
		wantFile(t, name+".features.json", []string{jsonText(view.AppendFeatures(nil))})

		m := must(heistgames.LoadMatch[S](must(os.ReadFile(name + ".record.json"))))
		wantFile(t, name+".record.json", []string{jsonText(m)})
		if opening, _ := m.Entry(0, 0); jsonText(opening.View) != jsonText(s.View(0)) || !m.State().Over() {
			t.Errorf("%s: the record does not run from the save to the end", name)
		}
		wantFile(t, name+".compact-features.txt", compactRows(m))
		var story []string
		for index := 1; index <= m.Index(); index++ {
			entry, _ := m.Entry(0, index)
			story = append(story, jsonText(entry.Events))
		}
		wantFile(t, name+".events.jsonl", append(story, jsonText(m.State()), jsonText(m.State().Outcome())))
	}
}

// compactRows gives the layout, and then in hexadecimal the mover's features at ten points of a match.
func compactRows[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V any](m *heistgames.Match[S, A, E, V]) []string {
	var parts []string
	for _, part := range any(m.State()).(heistgames.CompactFeatureLayoutState).CompactFeatureLayout() {
		parts = append(parts, fmt.Sprint(part.Name, ":", part.Size))
	}
	rows := []string{strings.Join(parts, " ")}
	for point := range 10 {
		s, _ := m.StateAt(m.Index() * point / 9)
		rows = append(rows, hex.EncodeToString(any(s).(heistgames.CompactFeaturesState).AppendCompactFeatures(nil, s.ToMove())))
	}
	return rows
}

func TestPinnedRecordWithNames(t *testing.T) {
	const name = "testdata/format1/named.record.json"
	m := must(heistgames.LoadMatch[heist.State](must(os.ReadFile(name))))
	wantFile(t, name, []string{jsonText(m)})
	if diff := cmp.Diff([]string{"Zoë", "Rex"}, m.Names()); diff != "" {
		t.Error(diff)
	}
}

package outside_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames/internal/testing/puppet"
	"github.com/heistgames/heistgames/outside"
)

// In the transcript a bot's lines start with "< ", and ours with "> ".
func TestPinnedTranscript(t *testing.T) {
	t.Parallel()
	var written, read []string
	for line := range strings.Lines(string(must(os.ReadFile("testdata/format1.txt")))) {
		if line[0] == '<' {
			written = append(written, strings.TrimSpace(line[2:]))
		} else {
			read = append(read, line[2:])
		}
	}
	log := t.TempDir()
	game, stop := withPuppet(t, "heist", puppet.Script{Log: log, Hello: written[0], Answers: written[1:]}, outside.Options{})
	m := must(game.New([]byte(`{"maxTurns": 2}`), 3, 2026))
	mine := must(m.Bot("mine", 1))
	playOn(t, m, mine, 2)
	must(0, m.Undo())
	playOn(t, m, mine, 100)
	stop()

	got := logs(log)[0]
	if len(got) != len(read) {
		t.Fatalf("it read %d lines, want %d", len(got), len(read))
	}
	for i, line := range read {
		want := decode[any](line)
		if diff := cmp.Diff(promised(want, want), promised(decode[any](got[i]), want)); diff != "" {
			t.Errorf("line %d of those that it reads: %s", i+1, diff)
		}
	}
}

// promised drops the fields that are newer than the pinned value, and blanks
// the words and the bot's seed, which may change.
func promised(value, pinned any) any {
	fields, isObject := value.(map[string]any)
	old, wasObject := pinned.(map[string]any)
	if !isObject || !wasObject {
		return value
	}
	kept := map[string]any{}
	for name := range old {
		_, isText := fields[name].(string)
		kept[name] = promised(fields[name], old[name])
		if name == "texts" || name == "labels" || name == "seed" || name == "outcome" && isText {
			kept[name] = fields[name] != nil
		}
	}
	return kept
}

package review

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// In this Heist, Ada could win with +3. She plays +1, and Bo wins.
const blunder = "../../../catalog/testdata/blunder.record.json"

// edited writes the record with some text replaced, and returns its path.
func edited(t *testing.T, from, to string) string {
	record, err := os.ReadFile(blunder)
	path := filepath.Join(t.TempDir(), "match.json")
	if err == nil {
		err = os.WriteFile(path, []byte(strings.Replace(string(record), from, to, 1)), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestWhatIsPrinted(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		args   []string
		status int
		want   string // a pattern
	}{
		{[]string{edited(t, `"Bo"`, `"B\u001bo"`)}, 0, `(?s) - +- +100% +100%  B\S+o\n.*` +
			`Ada: 1 clear mistake in 2 decisions\n  Entry 1. Play \+1: dial to 1: \d\d%; Play \+3: dial to 3: 100%\n`},
		{[]string{"-json", edited(t, `"play +1","end","play +4"`, `"play +3"`)}, 0, `(?s)^\{.*"best": "play \+3",.*\}\n$`},
		{[]string{edited(t, `,"play +4","end"`, "")}, statusFailed, `^review: the match is not over`},
		{[]string{edited(t, `"play +4"`, `"play +5"`)}, statusFailed, `match.json: .*play \+5`},
		{[]string{"-effort", "101", blunder}, statusFailed, `effort: 101`},
		{[]string{"missing.json"}, statusFailed, `missing.json`},
		{nil, statusUsage, `want one file`},
		{[]string{blunder}, statusInterrupted, `No decision was weighed.\nreview: interrupted`},
	} {
		ctx := t.Context()
		if c.status == statusInterrupted {
			ctx = ended
		}
		var out strings.Builder
		status := run(ctx, "review", c.args, &out, &out, false)
		if status != c.status || !regexp.MustCompile(c.want).MatchString(out.String()) || strings.Contains(out.String(), "\x1b") {
			t.Errorf("%q gives status %d and\n%s\nwant %d and %s", c.args, status, &out, c.status, c.want)
		}
	}
}

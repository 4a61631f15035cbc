//go:build unix

package manual_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/internal/testing/suite"
)

// TestCommandsOfTheGuides does what a reader does, in a folder beside a clone: it
// saves each file, runs each command, and compares the output that the guide shows.
// The page that one of them builds is played by js/test/browser.test.js.
func TestCommandsOfTheGuides(t *testing.T) {
	if !suite.Thorough() {
		t.Skip("set HEISTGAMES_THOROUGH to follow the guides")
	}
	beside := filepath.Dir(clone(t))
	for _, guide := range guides {
		t.Run(guide, func(t *testing.T) { follow(t, beside, read(t, root+"/docs/"+guide)) })
	}
}

var savedAs = regexp.MustCompile("as\\s`([^`]+)`:\\s*$")

func follow(t *testing.T, dir, page string) {
	blocks, prose := fence.FindAllStringSubmatch(page, -1), fence.Split(page, -1)
	for i, block := range blocks {
		switch language, text := block[1], block[2]; language {
		case "text": // compared with the block before it
		case "sh":
			shown := ""
			if i+1 < len(blocks) && blocks[i+1][1] == "text" {
				shown = blocks[i+1][2]
			}
			dir = runStep(t, dir, text, shown)
		default:
			name := savedAs.FindStringSubmatch(prose[i])
			if name == nil {
				t.Fatalf("the guide does not say where to save this:\n%s", text)
			}
			if err := os.WriteFile(filepath.Join(dir, name[1]), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// runStep returns the folder in which the commands leave the reader. They must
// print each line that is shown, and fail only if that shows a failure.
func runStep(t *testing.T, dir, commands, shown string) string {
	pwd := filepath.Join(t.TempDir(), "pwd")
	out, err := shell(t.Context(), dir, `set -e; trap 'printf %s "$PWD" >"$0"' EXIT; `+commands, pwd).CombinedOutput()
	if failed := err != nil; failed != strings.Contains(shown, "FAIL") {
		t.Fatalf("%sended with the error %v:\n%s", commands, err, out)
	}
	for line := range strings.Lines(shown) {
		if !strings.Contains(squeezed(string(out)), squeezed(line)) {
			t.Errorf("%sdid not print %q:\n%s", commands, line, out)
		}
	}
	return read(t, pwd)
}

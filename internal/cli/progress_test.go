package cli

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestProgressBar(t *testing.T) {
	var out strings.Builder
	var now time.Time
	bar := NewProgressBar(&out, "seeds", func() time.Time { return now })
	now = now.Add(time.Minute)
	bar.Update(100, 300)
	bar.Update(101, 300) // too soon to draw again
	bar.Erase()
	line := "[##########                    ] 100/300 seeds, 2m0s left"
	if diff := cmp.Diff("\r"+line+"\r"+strings.Repeat(" ", len(line)+2)+"\r", out.String()); diff != "" {
		t.Error(diff)
	}
}

func TestPipeIsNoTerminal(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = r.Close(), w.Close() }()
	if IsTerminal(w) {
		t.Error("a pipe would get a progress bar")
	}
}

package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

const (
	barWidth    = 30
	redrawEvery = 100 * time.Millisecond
	longestWait = 10_000 * time.Hour // well within a Duration
)

// ProgressBar keeps one line of a terminal up to date.
type ProgressBar struct {
	out          io.Writer
	unit         string
	now          func() time.Time
	start, drawn time.Time
	width        int // of the longest line so far
}

// NewProgressBar returns a bar that counts a unit, such as "seeds".
func NewProgressBar(out io.Writer, unit string, now func() time.Time) *ProgressBar {
	start := now()
	return &ProgressBar{out: out, unit: unit, now: now, start: start, drawn: start}
}

// Update draws the bar, unless it was just drawn.
func (p *ProgressBar) Update(done, total int) {
	now := p.now()
	if done == 0 || now.Sub(p.drawn) < redrawEvery {
		return
	}
	p.drawn = now
	filled := int(barWidth * float64(done) / float64(total))
	left := time.Duration(min(float64(now.Sub(p.start))*float64(total-done)/float64(done), float64(longestWait)))
	line := fmt.Sprintf("[%-*s] %d/%d %s, %v left", barWidth, strings.Repeat("#", filled), done, total, p.unit, left.Round(time.Second))
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.out, "\r%-*s", p.width, line)
}

// Erase leaves the line blank, with room for the "^C" that a terminal echoes.
func (p *ProgressBar) Erase() {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width+len("^C"), "")
	}
}

// IsTerminal reports whether a person is likely to be reading f.
func IsTerminal(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

package arena

import (
	"fmt"
	"io"
	"strings"
	"time"
)

const (
	barWidth    = 30
	redrawEvery = 100 * time.Millisecond
	longestWait = 10_000 * time.Hour // well within a Duration
)

// progressBar keeps one line of a terminal up to date.
type progressBar struct {
	out          io.Writer
	total        int
	now          func() time.Time
	start, drawn time.Time
	width        int // of the longest line so far
}

func newProgressBar(out io.Writer, total int, now func() time.Time) *progressBar {
	start := now()
	return &progressBar{out: out, total: total, now: now, start: start, drawn: start}
}

func (p *progressBar) update(done int) {
	now := p.now()
	if now.Sub(p.drawn) < redrawEvery {
		return
	}
	p.drawn = now
	filled := int(barWidth * float64(done) / float64(p.total))
	left := time.Duration(min(float64(now.Sub(p.start))*float64(p.total-done)/float64(done), float64(longestWait)))
	line := fmt.Sprintf("[%-*s] %d/%d seeds, %v left", barWidth, strings.Repeat("#", filled), done, p.total, left.Round(time.Second))
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.out, "\r%-*s", p.width, line)
}

// erase leaves the line blank, with room for the "^C" that a terminal echoes.
func (p *progressBar) erase() {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width+len("^C"), "")
	}
}

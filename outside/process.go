package outside

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/protocol"
)

const (
	maxLine   = 4096        // bytes in a line that a bot writes
	lastBytes = 4000        // of its standard error are kept,
	lastLines = 40          // and of those, so many lines are quoted: a message, and the stack under it
	exitTime  = time.Second // to exit by itself, once its input has ended
)

// errHungUp is a pipe that the bot has closed, most often by exiting.
var errHungUp = errors.New("closed its standard input or output")

var errLate = errors.New("gave no answer")

// process is one running copy of a bot. Whoever it is lent to may use it, and
// anyone may stop it.
type process struct {
	cmd      *exec.Cmd
	moveTime time.Duration
	stdin    io.Closer
	kill     func() // with its children; it also ends any read or write
	exited   chan struct{}
	words    tail // its standard error, which may be read once it has exited

	to     *bufio.Writer
	from   *bufio.Scanner
	unsent error // why a line could not be sent
	fault  error // what went wrong after its last decision

	hello protocol.Hello
	guest *guest // whose game it was last told of; nil after the end
	used  time.Time
}

func start(command []string, moveTime time.Duration) (*process, error) {
	stdout, theirs, err := os.Pipe() // Wait would close a StdoutPipe with lines unread
	if err != nil {
		return nil, err
	}
	defer func() { _ = theirs.Close() }()
	p := &process{cmd: exec.Command(command[0], command[1:]...), moveTime: moveTime, exited: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = theirs, &p.words, exitTime
	stdin, err := p.cmd.StdinPipe()
	if err != nil {
		return nil, errors.Join(err, stdout.Close())
	}
	killFamily, err := startFamily(p.cmd)
	if err != nil {
		return nil, errors.Join(err, stdout.Close())
	}
	killFamily = sync.OnceFunc(killFamily)
	p.stdin, p.to, p.from = stdin, bufio.NewWriterSize(stdin, 1<<16), bufio.NewScanner(stdout)
	p.from.Buffer(nil, maxLine)
	p.kill = func() {
		killFamily()
		_, _, _ = p.cmd.Process.Kill(), stdin.Close(), stdout.Close() // each may be done already
	}
	go func() {
		_ = p.cmd.Wait() // ProcessState tells how it ended
		killFamily()
		close(p.exited)
	}()
	return p, nil
}

// stop reports whether the process exited without being killed.
func (p *process) stop() (byItself bool) {
	_ = p.stdin.Close()
	select {
	case <-p.exited:
		byItself = true
	case <-time.After(exitTime):
	}
	p.kill()
	<-p.exited
	return byItself
}

// within kills the process if talk takes longer than the limit.
func (p *process) within(limit time.Duration, talk func() error) error {
	timer := time.AfterFunc(limit, p.kill)
	err := talk()
	if !timer.Stop() {
		return fmt.Errorf("%w in %v (does it flush each line?)", errLate, limit)
	}
	return err
}

// greet reads the hello of a new process, and gives the fault of an old one.
func (p *process) greet() error {
	if p.hello.Format != 0 {
		return p.fault
	}
	err := p.within(max(p.moveTime, defaultMoveTime), func() error { return p.receive("hello", &p.hello) })
	// Another format explains any field that is unknown.
	if format := p.hello.Format; format != protocol.Format && (err == nil || format != 0) {
		return fmt.Errorf(`began with %s; want "format": %d`, p.quoteLine(), protocol.Format)
	}
	if errors.Is(err, errLate) {
		return fmt.Errorf(`must first write {"format": %d}, but %w`, protocol.Format, err)
	}
	return err
}

// send leaves any error for flush.
func (p *process) send(message any) {
	p.unsent = cmp.Or(p.unsent, json.NewEncoder(p.to).Encode(message))
}

func (p *process) flush() error {
	if p.to.Flush() != nil {
		return errHungUp
	}
	if p.unsent != nil {
		return fmt.Errorf("cannot be told of the game: %w", p.unsent)
	}
	return nil
}

func (p *process) receive(what string, message any) error {
	if err := p.flush(); err != nil {
		return err
	}
	if !p.from.Scan() {
		if errors.Is(p.from.Err(), bufio.ErrTooLong) {
			return fmt.Errorf("wrote a line of over %d bytes", maxLine)
		}
		return errHungUp
	}
	if !json.Valid(p.from.Bytes()) {
		return fmt.Errorf("wrote %s, which is not JSON; notes belong on standard error", p.quoteLine())
	}
	decoder := json.NewDecoder(bytes.NewReader(p.from.Bytes()))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(message); err != nil {
		return fmt.Errorf("wrote %s, which is no %s: %s", p.quoteLine(), what, notation.Printable(err.Error()))
	}
	return nil
}

// quoteLine returns the start of the latest line read.
func (p *process) quoteLine() string {
	return "`" + notation.Printable(fmt.Sprintf("%.120s", p.from.Text())) + "`"
}

// explain ends a process that has failed, and adds its last words to the error.
func (p *process) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case !errors.Is(err, errHungUp):
		p.kill() // at once, or its words would be of its input's end
		<-p.exited
	case p.stop():
		err = fmt.Errorf("exited (%v)", p.cmd.ProcessState)
	}
	return fmt.Errorf("%w%s", err, p.words.quote())
}

// tail keeps the end of what is written to it.
type tail struct{ kept []byte }

func (t *tail) Write(data []byte) (int, error) {
	t.kept = append(t.kept, data...)
	t.kept = t.kept[max(0, len(t.kept)-lastBytes):]
	return len(data), nil
}

// quote returns the last lines, with nothing that could control a terminal.
func (t *tail) quote() string {
	text := strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(string(t.kept)))
	if text == "" {
		return ""
	}
	var quoted strings.Builder
	lines := strings.Split(text, "\n")
	for _, line := range lines[max(0, len(lines)-lastLines):] {
		quoted.WriteString(protocol.WordsMargin + notation.Printable(line))
	}
	return quoted.String()
}

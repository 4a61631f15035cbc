// Package puppet lets a test binary be an outside bot, which is well or badly behaved.
package puppet

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

const marker = "-be-a-puppet"

// Script says what a puppet does. By default it takes the first legal action.
type Script struct {
	Hello   string   // in place of the plain one
	ByID    bool     // answer with the id
	Answers []string // to give in order, in place of its own
	Log     string   // a folder, in which a file named by its process id gets the lines that it reads

	After int    // so many decisions go well, and then it acts on the rest:
	Words string // it writes these to standard error,
	Then  string // and then does "exit", "hang" or "dawdle", or writes this with INDEX filled in

	Child bool // it starts one that never ends, and ignores the end of its own input
}

// Command runs the test binary as a puppet.
func (s Script) Command() []string {
	text, _ := json.Marshal(s) // it is plain data
	return []string{os.Args[0], marker, string(text)}
}

// Flag returns the value of a -bot.
func (s Script) Flag(name string) string { return name + "='" + strings.Join(s.Command(), "' '") + "'" }

// Run plays and exits if this process is a puppet. TestMain calls it first.
func Run() {
	if len(os.Args) != 3 || os.Args[1] != marker {
		return
	}
	var s Script
	must(0, json.Unmarshal([]byte(os.Args[2]), &s))
	log := os.DevNull
	if s.Log != "" {
		log = fmt.Sprintf("%s/%d", s.Log, os.Getpid())
	}
	if s.Child {
		command := Script{Log: s.Log, Hello: "hang"}.Command()
		must(0, exec.Command(command[0], command[1:]...).Start())
	}
	s.play(must(os.Create(log)))
	if s.Child {
		hang()
	}
	os.Exit(0)
}

func (s Script) play(log *os.File) {
	if s.Hello == "hang" {
		hang()
	}
	fmt.Println(cmp.Or(s.Hello, `{"format": 1}`))
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<24)
	for decisions := 0; lines.Scan(); {
		fmt.Fprintln(log, lines.Text())
		if !strings.HasPrefix(lines.Text(), `{"kind":"act"`) {
			continue
		}
		var act struct {
			Index int
			Legal []string
			IDs   []int
		}
		must(0, json.Unmarshal(lines.Bytes(), &act))
		answer := fmt.Sprintf(`{"index": INDEX, "action": %q}`, act.Legal[0])
		if s.ByID {
			answer = fmt.Sprintf(`{"index": INDEX, "id": %d}`, act.IDs[0])
		}
		if s.Answers != nil {
			answer = s.Answers[decisions]
		}
		if decisions++; decisions > s.After {
			answer = cmp.Or(s.misbehave(), answer)
		}
		fmt.Println(strings.ReplaceAll(answer, "INDEX", fmt.Sprint(act.Index)))
	}
}

func (s Script) misbehave() (answer string) {
	fmt.Fprint(os.Stderr, s.Words)
	switch s.Then {
	case "exit":
		os.Exit(3)
	case "hang":
		hang()
	case "dawdle":
		time.Sleep(200 * time.Millisecond)
		return ""
	}
	return s.Then
}

// hang outlasts any test, but not a failed one for long.
func hang() {
	time.Sleep(3 * time.Minute)
	os.Exit(4)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

package main

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/host"
)

func TestEachGameIsPlayedToItsEnd(t *testing.T) {
	for _, game := range []string{"heist", "Time Breaker", "breakthesafe"} {
		synctest.Test(t, func(t *testing.T) {
			h, _ := host.New(host.Options{})
			typed, keyboard := io.Pipe()
			screen, shown := io.Pipe()
			go func() { _ = shown.CloseWithError(chat(h, game, typed, shown)) }()

			var transcript strings.Builder
			lines := make(chan string)
			go func() {
				defer close(lines)
				for scanner := bufio.NewScanner(screen); scanner.Scan(); {
					lines <- scanner.Text()
				}
			}()
			fmt.Fprintln(keyboard, "dance")
			var menu []string
			for rng, open := dice.New(1), true; open; {
				var line string
				select {
				case line, open = <-lines:
					fmt.Fprintln(&transcript, line)
					if action, ok := strings.CutPrefix(line, "> "); ok {
						menu = append(menu, strings.SplitN(action, "  ", 2)[0])
					}
				case <-time.After(100 * time.Millisecond):
					if len(menu) > 0 {
						fmt.Fprintln(keyboard, menu[rng.IntN(len(menu))])
					}
					menu = nil
				}
			}
			_ = keyboard.Close()
			for _, want := range []string{`unknown action "dance"`, `Ada \w+s `, `Game over\. .*(win|Nobody)`} {
				if !regexp.MustCompile(want).MatchString(transcript.String()) {
					t.Errorf("%s: no %s in\n%.2000s", game, want, transcript.String())
				}
			}
		})
	}
}

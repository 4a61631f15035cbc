// Chat hosts the game that its arguments name over lines of text, as a chat bot would.
package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/heistgames/heistgames/host"
)

func main() {
	h, err := host.New(host.Options{}) // with a Store, a match outlasts a restart
	if err == nil {
		err = chat(h, cmp.Or(strings.Join(os.Args[1:], " "), "heist"), os.Stdin, os.Stdout)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func chat(h *host.Host, game string, in io.Reader, out io.Writer) error {
	defer h.Close()
	players := []host.Player{{Name: "Ada", Sits: host.SitsAway}, {Sits: host.SitsBot}, {Sits: host.SitsBot}}
	tokens, err := h.Open(host.Setup{Game: game, Players: players})
	if err != nil {
		return err
	}
	link := h.Link(tokens.Away[0])
	updates, err := link.Watch(context.Background())
	if err != nil {
		return err
	}
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	frame := show((<-updates).Frame, out) // the frame that a line answers
	for frame.Outcome == "" {
		select {
		case update, open := <-updates:
			if !open {
				return errors.New("the table has closed")
			}
			if update.Kind != host.Rearranged { // more than someone coming or going
				frame = show(update.Frame, out)
			}
		case line, open := <-lines:
			if !open {
				return nil
			}
			if err := link.Play(frame.Deal, 0, frame.Index, line); err != nil {
				fmt.Fprintln(out, err)
			}
		}
	}
	fmt.Fprintln(out, "Game over.", frame.Outcome)
	return nil
}

func show(frame host.Frame, out io.Writer) host.Frame {
	if story := strings.Fields(strings.Join(frame.Texts, " ")); len(story) > 0 {
		fmt.Fprintln(out, strings.Join(story, " "))
	}
	for i, action := range frame.Legal {
		fmt.Fprintf(out, "> %-24s  %s\n", action, frame.Labels[i])
	}
	return frame
}

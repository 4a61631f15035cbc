package cli

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/driver"
	"github.com/heistgames/heistgames/internal/protocol"
	"github.com/heistgames/heistgames/outside"
)

// OutsideBots is what the flags -bot and -move-time ask for. Commands come from
// nowhere else.
type OutsideBots struct {
	Names   []string
	Options outside.Options

	commands [][]string
	stops    []func()
}

// Declare adds the two flags.
func (b *OutsideBots) Declare(flags *flag.FlagSet) {
	flags.Func("bot", "`NAME=COMMAND` gives a name to a program that plays; may be repeated", b.read)
	flags.Func("move-time", "the `duration` that such a program has for a decision (default 10s)", func(text string) (err error) {
		b.Options.MoveTime, err = time.ParseDuration(text)
		if err != nil || b.Options.MoveTime <= 0 {
			return errors.New("want a time above 0, such as 30s")
		}
		return nil
	})
}

func (b *OutsideBots) read(text string) error {
	name, line, _ := strings.Cut(text, "=")
	name = strings.ToLower(strings.TrimSpace(name))
	command, err := splitCommand(line)
	switch {
	case err != nil:
		return err
	case len(command) == 0:
		return errors.New("want NAME=COMMAND, as in 'mine=python mine.py'")
	}
	b.Names, b.commands = append(b.Names, name), append(b.commands, command)
	return driver.CheckGuestName(name)
}

// splitCommand splits at spaces outside single or double quotes. Nothing else is
// special, so a Windows path keeps its backslashes.
func splitCommand(line string) (words []string, err error) {
	var quote rune
	start := true
	for _, r := range line {
		if quote == 0 && unicode.IsSpace(r) {
			start = true
			continue
		}
		if start {
			words, start = append(words, ""), false
		}
		switch {
		case r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		default:
			words[len(words)-1] += string(r)
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("the command's %c is not closed", quote)
	}
	return words, nil
}

// AddTo returns the games with the bots added. No program runs until it is asked to play.
func (b *OutsideBots) AddTo(games ...catalog.Game) (wider catalog.List, err error) {
	for _, game := range games {
		for i, name := range b.Names {
			var stop func()
			game, stop, err = outside.WithBot(game, name, b.commands[i], b.Options)
			if err != nil {
				return nil, err
			}
			b.stops = append(b.stops, stop)
		}
		wider = append(wider, game)
	}
	return wider, nil
}

// Stop ends every program.
func (b *OutsideBots) Stop() {
	var ending sync.WaitGroup
	for _, stop := range b.stops {
		ending.Go(stop)
	}
	ending.Wait()
}

// Explain is [Plain] for an error and some advice. The last words of an outside
// bot follow both, on lines of their own.
func Explain(err error, advice string) string {
	lines := strings.Split(err.Error(), protocol.WordsMargin)
	lines[0] += advice
	for i, line := range lines {
		lines[i] = Plain(line)
	}
	return strings.Join(lines, protocol.WordsMargin)
}

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

const you = 0

const commands = `Type a number from the menu, or an action as it is written there.
  Enter      take the only action, if there is just one
  hint       ask what the bot would do
  undo       take back your last decision
  save FILE  write the match to FILE, for -load
  help       show this
  quit       leave`

// session is one person at one match.
type session[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	game[C, S, A, E, V]
	match *heistgames.Match[S, A, E, V]
	rng   dice.RNG
	in    *bufio.Reader
	out   io.Writer
}

func (g game[C, S, A, E, V]) play(opts options, in io.Reader, out io.Writer) error {
	m, err := g.open(opts)
	if err != nil {
		return err
	}
	s := session[C, S, A, E, V]{game: g, match: m, rng: dice.New(^opts.seed), in: bufio.NewReader(in), out: out}
	fmt.Fprintf(out, "%s\nYou are seat %d. Type \"help\" for the commands.\n", g.rules, you)
	for state := m.State(); !state.Over(); state = s.match.State() {
		if !asksYou(state) {
			a, err := s.bot(context.Background(), state.View(state.ToMove()), state.Legal(), &s.rng)
			if err = errors.Join(err, s.apply(a)); err != nil {
				return fmt.Errorf("seat %d's bot: %w", state.ToMove(), err)
			}
		} else if err := s.decide(); errors.Is(err, io.EOF) {
			fmt.Fprintln(out, "\nBye.")
			return nil
		} else if err != nil {
			return err
		}
	}
	end := s.match.State()
	fmt.Fprintf(out, "\n%v\n\nGame over: %v\n", end.View(you), end.Outcome())
	return nil
}

// asksYou is false for the bots' moves, and for a pass that has no alternative.
func asksYou[S heistgames.State[S, A, E, V], A comparable, E, V any](s S) bool {
	legal := s.Legal()
	return s.ToMove() == you && (len(legal) > 1 || fmt.Sprint(legal[0]) != "pass")
}

// apply takes an action for whoever is to move, and logs what you see of it.
func (s *session[C, S, A, E, V]) apply(a A) error {
	if err := s.match.Play(s.match.State().ToMove(), s.match.Index(), a); err != nil {
		return err
	}
	s.logLatest()
	return nil
}

func (s *session[C, S, A, E, V]) logLatest() {
	entry, _ := s.match.Entry(you, s.match.Index())
	for _, event := range entry.Events {
		if !s.routine(event) {
			fmt.Fprintln(s.out, " ", event)
		}
	}
}

// decide prompts until the match has changed. It returns io.EOF if you leave.
func (s *session[C, S, A, E, V]) decide() error {
	s.showTable()
	for {
		fmt.Fprint(s.out, "> ")
		asked := time.Now()
		line, err := readLine(s.in)
		if err != nil {
			return err
		}
		if s.spend(time.Since(asked)); s.match.State().Over() {
			return nil
		}
		changed, err := s.obey(line)
		if changed || errors.Is(err, io.EOF) {
			return err
		}
		if err != nil {
			fmt.Fprintln(s.out, plain(err.Error()))
		}
	}
}

// spend runs the clock of a real-time game.
func (s *session[C, S, A, E, V]) spend(d time.Duration) {
	if s.tick == nil {
		return
	}
	if a, ok := s.tick(s.match.State(), d); ok && s.match.Apply(a) == nil {
		s.logLatest()
	}
}

func (s *session[C, S, A, E, V]) showTable() {
	state := s.match.State()
	fmt.Fprintf(s.out, "\n%v\n", state.View(you))
	var items []string
	for i, a := range state.Legal() {
		item := fmt.Sprintf("%3d) %v", i+1, a)
		if s.note != nil {
			item += s.note(state, a)
		}
		items = append(items, item)
	}
	fmt.Fprint(s.out, columns(items))
}

// obey carries out one line, and reports whether the match changed.
func (s *session[C, S, A, E, V]) obey(line string) (bool, error) {
	word, rest, _ := strings.Cut(line, " ")
	switch command := strings.ToLower(line); {
	case command == "quit":
		return false, io.EOF
	case command == "help":
		fmt.Fprintf(s.out, "%s\n%s\n", s.rules, commands)
		return false, nil
	case command == "hint":
		return false, s.hint()
	case strings.EqualFold(word, "save"):
		return false, s.save(strings.TrimSpace(rest))
	case strings.EqualFold(word, "load"):
		return false, errors.New("to load a game, quit and start again with -load FILE")
	case command == "undo":
		err := s.undo()
		return err == nil, err
	}
	a, err := s.choice(line)
	if err == nil {
		err = s.apply(a)
	}
	return err == nil, err
}

func (s *session[C, S, A, E, V]) choice(line string) (A, error) {
	var none A
	legal := s.match.State().Legal()
	switch n, err := strconv.Atoi(line); {
	case line == "" && len(legal) == 1:
		return legal[0], nil
	case line != "" && err != nil:
		return s.parseAction(line)
	case n < 1 || n > len(legal):
		return none, fmt.Errorf("type a number from 1 to %d, an action, or help", len(legal))
	default:
		return legal[n-1], nil
	}
}

func (s *session[C, S, A, E, V]) hint() error {
	state, rng := s.match.State(), s.rng // a copy, so that a hint does not change the bots' play
	a, err := s.bot(context.Background(), state.View(you), state.Legal(), &rng)
	if err == nil {
		fmt.Fprintln(s.out, "Hint:", a)
	}
	return err
}

func (s *session[C, S, A, E, V]) save(path string) error {
	if path == "" {
		return errors.New("save needs a file name")
	}
	record, err := json.Marshal(s.match)
	if err == nil {
		err = writeWhole(path, append(record, '\n'))
	}
	if err != nil {
		return fmt.Errorf("not saved: %w", err)
	}
	fmt.Fprintf(s.out, "Saved to %q.\n", path)
	return nil
}

// undo goes back to your last prompt. It works on a copy, in case there is none.
func (s *session[C, S, A, E, V]) undo() error {
	record, err := json.Marshal(s.match)
	if err != nil {
		return err
	}
	earlier, err := heistgames.LoadMatch[S](record)
	for err == nil {
		if err = earlier.Undo(); err == nil && asksYou(earlier.State()) {
			s.match = earlier
			fmt.Fprintln(s.out, "Undone.")
			return nil
		}
	}
	return err
}

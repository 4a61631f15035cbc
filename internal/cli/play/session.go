package play

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/cli"
)

const you = 0

const legend = `Seats and slots count from 0. On a table, [ ] marks a chosen code, @ the pawns by
seat, and * the cube or a patrol's range.`

const commands = `Type a number from the menu, or an action as it is written after the number.
  Enter      take the only action, if there is just one
  hint       ask what the bot would do
  undo       take back your last decision
  save FILE  write the match to FILE, for -load
  help       show this
  quit       leave`

// usualNames keep the log from counting players from 1 beside a table that counts seats from 0.
var usualNames = []string{"Alex", "Bea", "Cosmo", "Dot", "Ezra", "Fern"}

// session is one person at one match.
type session struct {
	match    catalog.Match
	botNames []string // by seat
	warn     func(err error, advice string)
	bots     map[int]catalog.Bot // by seat, once asked
	rng      dice.RNG
	files    files
	in       *bufio.Reader
	pending  []string // a line that has been read, and is yet to be obeyed
	out      io.Writer
}

func newSession(match catalog.Match, opts options, in io.Reader, out io.Writer) *session {
	return &session{
		match: match, bots: map[int]catalog.Bot{}, rng: dice.New(^opts.seed),
		files: newFiles(opts.configPath, opts.loadPath), in: bufio.NewReader(in), out: out,
	}
}

func (s *session) play() error {
	if len(s.match.Names()) == 0 {
		err := s.match.SetNames(usualNames[:min(s.match.Players(), len(usualNames))]...)
		if err != nil {
			return err
		}
	}
	fmt.Fprintf(s.out, "%s\nYou are seat %d, %s. Type \"help\" for the commands.\n", s.rules(), you, s.name(you))
	for !s.match.Over() {
		err := s.step()
		if errors.Is(err, io.EOF) {
			fmt.Fprintln(s.out, "\nBye.")
			return nil
		}
		if err != nil {
			return err
		}
	}
	for _, choose := range s.bots {
		_, _, _ = choose(context.Background(), &s.rng) // which shows an outside bot the end
	}
	last, _ := s.match.Entry(heistgames.Spectator, s.match.Index())
	fmt.Fprintf(s.out, "\n%s\n\n%s\nGame over: %v\n", s.table(), last.Outcome, s.match.Outcome())
	return nil
}

// step lets whoever is to move decide. It returns io.EOF if you leave.
func (s *session) step() error {
	if asksYou(s.match) {
		return s.decide()
	}
	seat := s.match.ToMove()
	action, err := s.askBot(seat, &s.rng)
	if err == nil {
		err = s.apply(action)
	}
	if err == nil {
		return nil
	}
	err = fmt.Errorf("seat %d's bot: %w", seat, err)
	usual := s.botNames[you]
	if s.botNames[seat] == usual {
		return err
	}
	s.warn(err, "; "+usual+" takes its seat") // so that the match is not lost
	s.botNames[seat] = usual
	delete(s.bots, seat)
	return nil
}

func latest(match catalog.Match) catalog.Entry {
	entry, _ := match.Entry(you, match.Index())
	return entry
}

// asksYou is false for the bots' moves, and for a pass that has no alternative.
func asksYou(match catalog.Match) bool {
	if match.ToMove() != you {
		return false
	}
	entry := latest(match)
	return len(entry.Legal) > 1 || entry.Timing != catalog.Window
}

func (s *session) askBot(seat int, rng *dice.RNG) (string, error) {
	if s.bots[seat] == nil {
		seated, err := s.match.Bot(s.botNames[seat], seat)
		if err != nil {
			return "", err
		}
		s.bots[seat] = seated
	}
	_, action, err := s.bots[seat](context.Background(), rng)
	return action, err
}

// apply takes an action for whoever is to move, and logs what you see of it.
func (s *session) apply(action string) error {
	err := s.match.Play(s.match.ToMove(), s.match.Index(), action)
	if err == nil {
		s.logLatest()
	}
	return err
}

// decide prompts until the match has changed.
func (s *session) decide() error {
	fmt.Fprintf(s.out, "\n%s\n%s", s.table(), menu(latest(s.match)))
	for !s.match.Over() {
		line, err := s.prompt("> ")
		if err != nil || s.match.Over() {
			return err
		}
		changed, err := s.obey(line)
		if changed || errors.Is(err, io.EOF) {
			return err
		}
		if err != nil {
			fmt.Fprintln(s.out, cli.Plain(err.Error()))
		}
	}
	return nil
}

// prompt reads a line, and takes the time spent on it off a real-time clock.
func (s *session) prompt(text string) (string, error) {
	fmt.Fprint(s.out, text)
	if len(s.pending) > 0 {
		line := s.pending[0]
		s.pending = nil
		return line, nil
	}
	asked := time.Now()
	line, err := readLine(s.in)
	tick, running := s.match.ClockAction(time.Since(asked))
	if err != nil || !running {
		return line, err
	}
	err = s.match.Apply(tick)
	if err == nil {
		s.logLatest()
	}
	return line, err
}

// obey carries out one line, and reports whether the match changed.
func (s *session) obey(line string) (bool, error) {
	word, rest, _ := strings.Cut(line, " ")
	switch {
	case strings.EqualFold(line, "quit"):
		return false, io.EOF
	case strings.EqualFold(line, "help"):
		fmt.Fprintf(s.out, "%s\n%s\n", s.rules(), commands)
		return false, nil
	case strings.EqualFold(line, "hint"):
		return false, s.hint()
	case strings.EqualFold(word, "save"):
		return false, s.save(unquote(rest))
	case strings.EqualFold(word, "load"):
		return false, errors.New("to load a game, quit and start again with -load FILE")
	case strings.EqualFold(line, "undo"):
		err := s.undo()
		return err == nil, err
	}
	action, err := choice(line, latest(s.match).Legal)
	if err == nil {
		err = s.apply(action)
	}
	return err == nil, err
}

// choice returns the action that a line picks from the menu, or spells.
func choice(line string, legal []string) (string, error) {
	n, err := strconv.Atoi(line)
	switch {
	case line == "" && len(legal) == 1:
		return legal[0], nil
	case line != "" && err != nil:
		return line, nil
	case n < 1 || n > len(legal):
		return "", fmt.Errorf("type a number from 1 to %d, an action, or help", len(legal))
	}
	return legal[n-1], nil
}

func (s *session) hint() error {
	rng := s.rng // a copy, so that a hint does not change the bots' play
	action, err := s.askBot(you, &rng)
	if err == nil {
		fmt.Fprintln(s.out, "Hint:", action)
	}
	return err
}

// undo goes back to your last prompt. It tries a copy first, in case there is none.
func (s *session) undo() error {
	record, err := s.match.MarshalJSON()
	if err != nil {
		return err
	}
	earlier, err := s.match.Game().Load(record)
	for err == nil {
		err = earlier.Undo()
		if err == nil && asksYou(earlier) {
			for s.match.Index() < earlier.Index() {
				_ = s.match.Undo() // as the copy took it
			}
			fmt.Fprintln(s.out, "Undone.")
			return nil
		}
	}
	return err
}

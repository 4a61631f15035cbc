package words_test

import (
	"encoding"
	"regexp"
	"strings"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/game/words"
	"github.com/heistgames/heistgames/timebreaker"
)

func TestNamesStayText(t *testing.T) {
	names := []string{" Ada ", "", " \t", "%s {card} <b>", "a\x1b[2J\nb", "李\u200d"}
	want := []string{"Someone", "Ada", "Player 2", "Player 3", "%s {card} <b>", `a\x1b[2J\nb`, "李\u200d", "Player 7"}
	for i, name := range want {
		if got := words.Name(names, i-1); got != name {
			t.Errorf("seat %d: got %q, want %q", i-1, got, name)
		}
	}
	got := timebreaker.Event{Kind: timebreaker.EventDumped, Seat: 3, Card: timebreaker.Jump(4)}.Text(names)
	if want := "%s {card} <b> dumps Jump to gate 4."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

type event[E any] interface {
	heistgames.Event[E]
	Text(names []string) string
	Routine() bool
}

type view[A, E any] interface {
	Describe(a A, names []string) string
	Narrate(e E, names []string) string
}

var (
	names = []string{"Ada", "Bo", "Cy"}
	// A seat's number, a card's notation, a bad format, or a gap left by an empty word.
	unfit = regexp.MustCompile(`(?i:seat)|Player \d|Someone|Nothing happens|Do nothing|\b[a-z]+-[a-z0-9]|%!|  | [.,:]|[\n{]`)
)

func checkSentence(t *testing.T, text string) {
	t.Helper()
	if unfit.MatchString(text) || !strings.ContainsAny(text[len(text)-1:], ".!") || text[:1] != strings.ToUpper(text[:1]) {
		t.Errorf("%q is no sentence for people", text)
	}
}

// checkGames plays at random, and reads every menu and every event as each seat sees it.
func checkGames[C any, S heistgames.State[S, A, E, V], A comparable, E event[E], V view[A, E]](t *testing.T, deal func(C, uint64) (S, error), cfg C) {
	for seed := range uint64(4) {
		s, err := deal(cfg, seed)
		rng := dice.New(seed)
		for step := 0; err == nil && !s.Over() && step < 300 && !t.Failed(); step++ {
			legal := s.Legal()
			checkMenu(t, s.View(s.ToMove()), legal)
			var events []E
			s, events, err = s.Apply(legal[rng.IntN(len(legal))])
			checkEvents(t, s.View(0), events)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func checkMenu[A, E any, V view[A, E]](t *testing.T, v V, legal []A) {
	seen := map[string]A{}
	for _, a := range legal {
		line := v.Describe(a, names)
		if other, twice := seen[line]; twice || unfit.MatchString(line) {
			t.Errorf("%v reads %q; the same line before: %v", a, line, other)
		}
		seen[line] = a
	}
}

func checkEvents[A any, E event[E], V view[A, E]](t *testing.T, v V, events []E) {
	for _, e := range events {
		public := e.For(heistgames.Spectator)
		checkSentence(t, e.Text(names))
		checkSentence(t, public.Text(names))
		line := v.Narrate(e, names)
		if line != "" {
			checkSentence(t, line)
		}
		if e.Routine() != public.Routine() || (line == "") != (v.Narrate(public, names) == "") || e.Routine() && line != "" {
			t.Errorf("%v: whether a log shows it depends on a secret, or not on Routine", e)
		}
	}
}

func TestWholeGamesReadWell(t *testing.T) {
	checkGames(t, heist.New, heist.Config{Players: 3, Rounds: 2})
	checkGames(t, heist.New, heist.Config{Players: 3, Rounds: 3, HandSize: 2, RowLength: 1, MustMove: true, KeepChoice: true})
	checkGames(t, timebreaker.New, timebreaker.Config{Players: 3})
	checkGames(t, timebreaker.New, timebreaker.Config{Players: 3, LateDump: true})
	checkGames(t, breakthesafe.New, breakthesafe.Config{Players: 3})
	checkGames(t, breakthesafe.New, breakthesafe.Config{Players: 2, Minutes: 2, ManualDice: true})
}

type enum interface {
	~uint8
	encoding.TextMarshaler
}

func named[T enum](value T) bool {
	_, err := value.MarshalText()
	return err == nil
}

// checkKinds tries every kind, named or not, with seats in and out of range.
func checkKinds[K enum, A any, E event[E], V view[A, E]](t *testing.T, v V, build func(kind K, n int) E) {
	for i := range 256 {
		if named(K(i)) {
			checkSentence(t, build(K(i), 1).Text(names))
		}
		for _, n := range []int{-1 << 31, -1, 0, 99, 1<<31 - 1} {
			e := build(K(i), n)
			if text := e.Text(nil) + v.Narrate(e, nil); text == "" || strings.Contains(text, "%!") {
				t.Errorf("kind %d with %d reads %q", i, n, text)
			}
		}
	}
}

func TestEveryKindOfEventHasASentence(t *testing.T) {
	checkKinds(t, heist.View{}, func(kind heist.EventKind, n int) heist.Event {
		return heist.Event{Kind: kind, Seat: n, Slot: n, Value: n, Amount: n, Card: heist.Card(n), Direction: heist.Direction(n)}
	})
	checkKinds(t, timebreaker.View{}, func(kind timebreaker.EventKind, n int) timebreaker.Event {
		return timebreaker.Event{Kind: kind, Seat: n, Tile: n, Card: timebreaker.Card(n), Phase: timebreaker.Phase(n)}
	})
	checkKinds(t, breakthesafe.View{}, func(kind breakthesafe.EventKind, n int) breakthesafe.Event {
		return breakthesafe.Event{
			Kind: kind, Seat: n, Target: n, Amount: n, RemainingMs: n, Place: breakthesafe.Place(n), Face: breakthesafe.Face(n),
			Tool: breakthesafe.Tool(n), Trap: breakthesafe.Trap(n), Secret: breakthesafe.Secret(n), Rank: breakthesafe.Rank(n),
		}
	})
}

// checkActions describes every action, legal or not, and some that no game has.
func checkActions[C any, S heistgames.State[S, A, E, V], A comparable, E any, V view[A, E]](
	t *testing.T, deal func(C, uint64) (S, error), list func(C) ([]A, error), cfg C, odd ...A,
) {
	s, err := deal(cfg, 1)
	all, listErr := list(cfg)
	if err != nil || listErr != nil {
		t.Fatal(err, listErr)
	}
	var none A
	var empty V
	for i, a := range append(append(all, odd...), none) {
		for _, v := range []V{s.View(0), s.View(heistgames.Spectator), empty} {
			if line := v.Describe(a, names); line == "" || i < len(all) && unfit.MatchString(line) {
				t.Errorf("%v reads %q", a, line)
			}
		}
	}
}

func TestEveryActionHasALine(t *testing.T) {
	checkActions(t, heist.New, heist.Actions, heist.Config{Players: 3},
		heist.Choose(-5), heist.Choose(999), heist.Play(200), heist.Play(heist.Alarm), heist.PlayAlarm(127), heist.PlaySkip(-9), heist.PlayWild(-999))
	checkActions(t, timebreaker.New, timebreaker.Actions, timebreaker.Config{Players: 3},
		timebreaker.FollowToward(99), timebreaker.Play(200), timebreaker.Play(timebreaker.MoveH),
		timebreaker.PlayOnSeat(timebreaker.TagAlong, -9), timebreaker.PlayOnTile(timebreaker.ShutAndRun, 999))
	checkActions(t, breakthesafe.New, breakthesafe.Actions, breakthesafe.Config{Players: 3},
		breakthesafe.Move(60000), breakthesafe.Enter(0), breakthesafe.Use(99), breakthesafe.SendWith(-9, 99), breakthesafe.Tick(-1))
}

type term interface {
	enum
	Title() string
	Help() string
}

func checkTerms[T term](t *testing.T) {
	titles := map[string]bool{}
	for i := range 256 {
		value := T(i)
		if !named(value) {
			if text := value.Title() + value.Help(); text != "" {
				t.Errorf("%T %d is none, and reads %q", value, i, text)
			}
			continue
		}
		if value.Title() == "" || titles[value.Title()] || value.Help() == "" {
			t.Fatalf("%v needs a title of its own, and help", value)
		}
		titles[value.Title()] = true
		checkSentence(t, value.Help())
	}
}

func TestEveryCardAndTileHasATitleAndHelp(t *testing.T) {
	checkTerms[heist.Card](t)
	checkTerms[timebreaker.Card](t)
	checkTerms[breakthesafe.Tool](t)
	checkTerms[breakthesafe.Trap](t)
	checkTerms[breakthesafe.Secret](t)
	checkTerms[breakthesafe.Rank](t)
}

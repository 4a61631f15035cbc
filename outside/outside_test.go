package outside_test

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/protocol"
	"github.com/heistgames/heistgames/internal/testing/puppet"
	"github.com/heistgames/heistgames/outside"
)

func TestMain(m *testing.M) {
	puppet.Run()
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var short = []byte(`{"maxTurns": 8}`)

// withPuppet returns a game with a bot named "mine".
func withPuppet(t *testing.T, name string, script puppet.Script, opts outside.Options) (catalog.Game, func()) {
	game, stop, err := outside.WithBot(must(catalog.Lookup(name)), "mine", script.Command(), opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return game, stop
}

// logs returns the lines that each process has read.
func logs(folder string) (all [][]string) {
	for _, path := range must(filepath.Glob(folder + "/*")) {
		all = append(all, slices.Collect(strings.Lines(string(must(os.ReadFile(path))))))
	}
	return all
}

func ofKind(kind string, lines []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !strings.HasPrefix(line, `{"kind":"`+kind) })
}

func decode[T any](line string) (message T) {
	must(0, json.Unmarshal([]byte(line), &message))
	return message
}

// playOn lets a bot decide for its seat, and takes the last action for the others.
func playOn(t *testing.T, m catalog.Match, mine catalog.Bot, actions int) {
	for range actions {
		_, action, err := mine(t.Context(), nil)
		switch {
		case errors.Is(err, heistgames.ErrGameOver):
			return
		case errors.Is(err, heistgames.ErrNotYourTurn):
			entry, _ := m.Entry(m.ToMove(), m.Index())
			action = entry.Legal[len(entry.Legal)-1]
		case err != nil:
			t.Fatal(err)
		}
		must(0, m.Apply(action))
	}
}

func TestItPlaysAsItsTwinInGoOnFewProcesses(t *testing.T) {
	t.Parallel()
	first := func(_ context.Context, _ heist.View, legal []heist.Action, _ *dice.RNG) (heist.Action, error) {
		return legal[0], nil
	}
	twin := must(catalog.WithBot(must(catalog.Lookup("heist")), "mine", bot.Enter[heist.Event](first)))
	for _, test := range []struct{ limit, most, maxActions int }{{0, 4, 0}, {0, 4, 9}, {1, 1, 0}} {
		play := func(game catalog.Game) (played [][]string) {
			opts := bot.TournamentOptions{Seeds: 2, Workers: 2, MaxActions: test.maxActions, KeepActions: true}
			opts.EachGame = func(g bot.GameResult) error {
				played = append(played, g.Played)
				return nil
			}
			must(game.Tournament(t.Context(), short, 3, opts, "mine", "random", "mine"))
			return played
		}
		log := t.TempDir()
		script := puppet.Script{Log: log, ByID: true, Hello: `{"format": 1, "relativeIds": true}`}
		game, stop := withPuppet(t, "heist", script, outside.Options{MaxProcesses: test.limit})
		if diff := cmp.Diff(play(twin), play(game)); diff != "" {
			t.Errorf("%+v: %s", test, diff)
		}
		stop()
		all := logs(log)
		if starts := len(ofKind("start", slices.Concat(all...))); len(all) > test.most || test.limit == 0 && starts != 12 {
			t.Errorf("%+v: 12 seats took %d processes and %d starts", test, len(all), starts)
		}
	}
}

func TestItIsToldWhatItsSeatSees(t *testing.T) {
	t.Parallel()
	const seat = 1
	compact := func(s catalog.State) (features []float32) {
		for _, feature := range s.AppendCompactFeatures(nil, seat) {
			features = append(features, float32(feature))
		}
		return features
	}
	for _, test := range []struct {
		game, asks string
		features   func(catalog.State) []float32
	}{
		{"heist", `"fullFeatures": true`, func(s catalog.State) []float32 { return s.AppendFullFeatures(nil, seat) }},
		{"heist", `"relativeIds": true`, func(catalog.State) []float32 { return nil }},
		{"timebreaker", `"compactFeatures": true, "relativeIds": true`, compact},
		{"breakthesafe", `"features": true`, func(s catalog.State) []float32 { return s.AppendFeatures(nil, seat) }},
	} {
		log := t.TempDir()
		game, stop := withPuppet(t, test.game, puppet.Script{Log: log, Hello: `{"format": 1, ` + test.asks + `}`}, outside.Options{})
		m := must(game.New(nil, 3, 7))
		mine := must(m.Bot("mine", seat))
		playOn(t, m, mine, 20)
		must(0, m.Undo())
		playOn(t, m, mine, 30)
		stop()

		lines, told := logs(log)[0], 0
		start := decode[protocol.Start](lines[0])
		for _, line := range lines[1:] {
			act := decode[protocol.Act](line)
			if act.Kind == "entry" {
				entry, _ := m.Entry(seat, told)
				if want := `{"kind":"entry","entry":` + string(must(json.Marshal(entry))) + "}\n"; line != want {
					t.Fatalf("got %s, want %s", line, want)
				}
				told++
				continue
			}
			s, _ := m.StateAt(told - 1)
			if act.Index != told-1 || !slices.Equal(act.Legal, s.Legal()) || !slices.Equal(act.Features, test.features(s)) {
				t.Fatalf("%s: after %d entries it got %s", test.asks, told, line)
			}
			own, relative := must(s.AppendLegalIDs(nil)), must(s.RelativeIDs(seat))
			for i, id := range act.IDs {
				if start.Actions[id] != act.Legal[i] || strings.Contains(test.asks, "relative") && relative[id] != own[i] {
					t.Fatalf("%s: id %d is %q, not %q", test.asks, id, start.Actions[id], act.Legal[i])
				}
			}
		}
		if told < 25 || start.Seat != seat || start.Players != 3 || start.Game != test.game {
			t.Errorf("%s: it had %d entries, after %.200s", test.asks, told, lines[0])
		}
	}
}

func TestAFailureHasTheNameTheSeedAndTheLastWords(t *testing.T) {
	t.Parallel()
	words := strings.Repeat("long ago\n", 5000) + "my \x1b[2J\xff\u202elast\r\nwords\n"
	for _, test := range []struct{ hello, then, want string }{
		{"", "exit", "exited (exit status 3)"},
		{"", "thinking\a...", "wrote `thinking\\a...`, which is not JSON"},
		{"", strings.Repeat("x", 5000), "a line of over 4096 bytes"},
		{"", `{"index": INDEX, "move": "end"}`, "which is no answer"},
		{"", `{"index": -1, "action": "end"}`, `want "index"`},
		{"", `{"index": INDEX}`, `either "action" or "id"`},
		{"", `{"index": INDEX, "action": "choose 9"}`, "illegal action"},
		{"", `{"index": INDEX, "id": -1}`, "id -1 is not from 0"},
		{`{"format": 2, "new": true}`, "", `want "format": 1`},
		{`{}`, "", `want "format": 1`},
		{`{"format": 1, "compact_features": true}`, "", "which is no hello"},
		{`{"format": 1, "compactFeatures": true, "fullFeatures": true}`, "", "choose either"},
	} {
		game, _ := withPuppet(t, "heist", puppet.Script{Hello: test.hello, Words: words, Then: test.then}, outside.Options{})
		_, err := game.Tournament(t.Context(), short, 2, bot.TournamentOptions{FirstSeed: 41, Seeds: 1, Workers: 1}, "mine")
		var failure *bot.GameError
		if !errors.As(err, &failure) || failure.Seed != 41 {
			t.Fatalf("%s: got %v", test.want, err)
		}
		text := err.Error()
		harmful := strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) })
		if !strings.Contains(text, `the bot "mine"`) || !strings.Contains(text, test.want) || len(text) > 1000 || harmful ||
			test.hello == "" && !strings.HasSuffix(text, "last\n  | words") {
			t.Errorf("got %q, want %q", text, test.want)
		}
	}
}

func TestASilentBotIsEndedAndItsNextDecisionStartsAnother(t *testing.T) {
	t.Parallel()
	log := t.TempDir()
	game, _ := withPuppet(t, "heist", puppet.Script{Log: log, Then: "hang"}, outside.Options{MoveTime: 50 * time.Millisecond})
	mine := must(must(game.New(nil, 2, 1)).Bot("mine", 0))
	for range 2 {
		if _, _, err := mine(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "no answer in 50ms") {
			t.Errorf("got %v", err)
		}
	}
	if n := len(logs(log)); n != 2 {
		t.Errorf("%d processes ran", n)
	}
}

func TestAnAbandonedDecisionLeavesTheProcessInStep(t *testing.T) {
	t.Parallel()
	log := t.TempDir()
	game, _ := withPuppet(t, "heist", puppet.Script{Log: log, After: 1, Then: "dawdle"}, outside.Options{})
	m := must(game.New(nil, 2, 1))
	mine := must(m.Bot("mine", 0))
	playOn(t, m, mine, 2)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, _, err := mine(ctx, nil); err != nil && !errors.Is(err, context.DeadlineExceeded) {
		t.Fatal(err)
	}
	must(0, errors.Join(m.Undo(), m.Undo()))
	at, action, err := mine(t.Context(), nil)
	if err != nil || m.Play(0, at, action) != nil || len(logs(log)) != 1 {
		t.Errorf("got %q and %v, from %d processes", action, err, len(logs(log)))
	}
}

func TestBadArgumentsAreRefused(t *testing.T) {
	game, command := must(catalog.Lookup("heist")), puppet.Script{}.Command()
	for _, test := range []struct {
		game    catalog.Game
		name    string
		command []string
		opts    outside.Options
		want    string
	}{
		{catalog.Game{}, "mine", command, outside.Options{}, "zero Game"},
		{game, "new", command, outside.Options{}, "already"},
		{game, "", command, outside.Options{}, "wants a name"},
		{game, "my\x1bbot", command, outside.Options{}, "wants a name"},
		{game, "-mine", command, outside.Options{}, "wants a name"},
		{game, "mine", nil, outside.Options{}, "no command"},
		{game, "mine", []string{filepath.Join(t.TempDir(), "missing")}, outside.Options{}, "cannot start"},
		{game, "mine", command, outside.Options{MoveTime: -1}, "negative"},
	} {
		if _, _, err := outside.WithBot(test.game, test.name, test.command, test.opts); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

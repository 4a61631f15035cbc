package catalog_test

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func named(name string) catalog.Game { return must(catalog.Lookup(name)) }

func wantError(t *testing.T, err, kind error, words string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(fmt.Sprint(err), words) {
		t.Errorf("got %v, want %v with %q", err, kind, words)
	}
}

func TestLookup(t *testing.T) {
	for name, want := range map[string]string{
		"heist": "heist", " HEIST ": "heist", "Time Breaker": "timebreaker", "break-the-safe": "breakthesafe",
	} {
		if got := named(name).Name(); got != want {
			t.Errorf("%q is %s, want %s", name, got, want)
		}
	}
	for _, name := range []string{"chess", "", "--"} {
		_, err := catalog.List(append(catalog.Games(), catalog.Game{})).Lookup(name)
		wantError(t, err, catalog.ErrUnknownGame, "heist, timebreaker")
	}
}

func TestSeatsAreThoseOfTheRules(t *testing.T) {
	for name, want := range map[string]int{"heist": 6, "timebreaker": 5, "breakthesafe": 4} {
		g := named(name)
		if fewest, most := g.Players(); fewest != 2 || most != want || must(g.New(nil, most, 1)).Players() != want {
			t.Errorf("%s seats %d to %d, want 2 to %d", name, fewest, most, want)
		}
		for _, players := range []int{-1, 0, 1, want + 1} {
			_, err := g.New(nil, players, 1)
			wantError(t, err, heistgames.ErrInvalidConfig, "players")
		}
	}
}

func TestPlayersReplaceOrFillIn(t *testing.T) {
	g := named("heist")
	for _, c := range []struct {
		config             string
		given, dealt, read int
	}{{`{"Players": 3}`, 0, 3, 3}, {`{"Players": 3}`, 5, 5, 3}, {`{"rounds": 2}`, 5, 5, 5}} {
		_, read, err := g.ReadConfig([]byte(c.config), c.given)
		if dealt := must(g.New([]byte(c.config), c.given, 1)).Players(); err != nil || dealt != c.dealt || read != c.read {
			t.Errorf("%+v: dealt %d, read %d, %v", c, dealt, read, err)
		}
	}
}

func TestAConfigOfAnotherGameSaysSo(t *testing.T) {
	_, _, err := named("heist").ReadConfig([]byte(`{"minutes": 5}`), 2)
	wantError(t, err, heistgames.ErrInvalidConfig, "a config for Break the Safe")
	_, _, err = named("heist").ReadConfig([]byte(`{"players": 9}`), 2)
	if err == nil || strings.Contains(err.Error(), "a config for") {
		t.Errorf("got %v, want only the number of players refused", err)
	}
}

func TestAMatchIsItsTypedMatch(t *testing.T) {
	typed := heistgames.NewMatch(must(heist.New(heist.Config{Players: 3}, 7)))
	erased := must(named("heist").New(nil, 3, 7))
	for rng := dice.New(1); !typed.State().Over(); {
		seat, legal := typed.State().ToMove(), typed.State().Legal()
		a := legal[rng.IntN(len(legal))]
		if spelled := must(erased.Check(seat, erased.Index(), " "+strings.ToUpper(a.String()))); spelled != a.String() {
			t.Fatalf("%v is spelled %q", a, spelled)
		}
		if err := errors.Join(typed.Apply(a), erased.Play(seat, erased.Index(), a.String())); err != nil {
			t.Fatal(err)
		}
		for viewer := -1; viewer < 3; viewer++ {
			want, _ := typed.Entry(viewer, typed.Index())
			entry, _ := erased.Entry(viewer, erased.Index())
			var got heist.Entry
			if err := json.Unmarshal(must(json.Marshal(entry)), &got); err != nil || !cmp.Equal(want, got) {
				t.Fatalf("%v %s", err, cmp.Diff(want, got))
			}
			if entry.Seat != seat || entry.ToMove != want.View.ToMove || (entry.Outcome != "") != typed.State().Over() {
				t.Fatalf("after seat %d's %v: %+v", seat, a, entry)
			}
		}
	}
	if diff := cmp.Diff(must(json.Marshal(typed)), must(json.Marshal(erased))); diff != "" {
		t.Error(diff)
	}
}

func TestFilesAreRecognisedAsTheParsersReadThem(t *testing.T) {
	retypings := map[string]func(string) string{
		"as saved": func(text string) string { return text },
		"capitals": strings.NewReplacer(`"game"`, `"Game"`, `"state"`, `"STATE"`, `"actions"`, `"Actions"`).Replace,
		"escapes":  strings.NewReplacer(`"game"`, `"g\u0061me"`, `"heist"`, `"h\u0065ist"`).Replace,
		"UTF-16": func(text string) string {
			return string(must(binary.Append(nil, binary.BigEndian, utf16.Encode([]rune("\ufeff"+text)))))
		},
	}
	for _, g := range catalog.Games() {
		for _, kind := range []string{"save", "record"} {
			file := must(os.ReadFile(filepath.Join("../testdata/format1", g.Name(), "custom."+kind+".json")))
			for how, retype := range retypings {
				m, err := catalog.Load([]byte(retype(string(file))))
				if err != nil || m.Game().Name() != g.Name() || m.Over() != (kind == "record") {
					t.Errorf("%v's %s, %s: %v", g, kind, how, err)
				}
			}
		}
	}
	for file, words := range map[string]string{
		"": "line 1", "[]": "not the record", "null": "not the record", `{"players":2}`: "names none of the games",
		`{"game":"chess"}`: `no game named "chess"`, `{"format":99,"game":"heist"}`: "newer",
	} {
		_, err := catalog.Load([]byte(file))
		wantError(t, err, heistgames.ErrInvalidState, words)
	}
}

func TestOnlyARealTimeClockTicks(t *testing.T) {
	g, realTime := named("breakthesafe"), []byte(`{"realTime":true}`)
	if action, _ := must(g.New(realTime, 2, 1)).ClockAction(1500*time.Millisecond + 7); action != "tick 1.5s" {
		t.Errorf("got %q", action)
	}
	for _, m := range []catalog.Match{must(g.New(nil, 2, 1)), must(named("heist").New(nil, 2, 1))} {
		if action, ok := m.ClockAction(time.Second); ok {
			t.Errorf("%v ticks by %q", m.Game(), action)
		}
	}
	if _, err := g.Tournament(t.Context(), realTime, 2, bot.TournamentOptions{}, "new"); err == nil {
		t.Error("a real-time tournament was played")
	}
}

// witness plays its first legal action, and notes what it is shown.
type witness struct{ indexes *[]int }

func (w witness) Observe(entry heist.Entry) error {
	*w.indexes = append(*w.indexes, entry.Index)
	return nil
}

func (witness) Act(_ context.Context, _ heist.View, legal []heist.Action, _ *dice.RNG) (heist.Action, error) {
	return legal[0], nil
}

func TestAnAgentSeesEveryEntryOnce(t *testing.T) {
	var seen []int
	enter := func(int) bot.Agent[heist.Action, heist.Event, heist.View] { return witness{&seen} }
	m := must(must(catalog.WithBot(named("heist"), "mine", enter)).New(nil, 2, 1))
	choose := must(m.Bot("Mine", 1))
	_, _, err := choose(t.Context(), nil)
	wantError(t, err, heistgames.ErrNotYourTurn, "")
	if err := errors.Join(m.Apply("choose 0"), m.Undo(), m.Apply("choose 1")); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if at, action, err := choose(t.Context(), nil); at != 3 || action != "choose 0" || err != nil {
			t.Errorf("got %d, %q, %v", at, action, err)
		}
	}
	if diff := cmp.Diff([]int{0, 1, 2, 3}, seen); diff != "" {
		t.Error(diff)
	}
	_, err = named("heist").BotName("mine")
	wantError(t, err, catalog.ErrUnknownBot, "new, expert")
	if _, err := catalog.WithBot(named("timebreaker"), "mine", enter); err == nil {
		t.Error("a Heist bot joined Time Breaker")
	}
}

func TestABotDoesNotChooseItsThrow(t *testing.T) {
	first := func(_ context.Context, _ breakthesafe.View, legal []breakthesafe.Action, _ *dice.RNG) (breakthesafe.Action, error) {
		return legal[0], nil
	}
	g := must(catalog.WithBot(named("breakthesafe"), "first", bot.Enter[breakthesafe.Event](first)))
	choose := must(must(g.New([]byte(`{"manualDice":true}`), 2, 1)).Bot("first", 0))
	thrown, rng := map[string]bool{}, dice.New(1)
	for range 2000 {
		_, action, _ := choose(t.Context(), &rng)
		thrown[action] = true
	}
	if len(thrown) != 10*6 {
		t.Errorf("%d throws came up, want all 60", len(thrown))
	}
}

func TestDefineNamesWhatIsLacking(t *testing.T) {
	type description = catalog.Description[heist.Config, heist.State, heist.Action, heist.Event, heist.View]
	for words, spoil := range map[string]func(*description){
		"Name":       func(d *description) { d.Name = "My Game" },
		"MaxPlayers": func(d *description) { d.MaxPlayers = 0 },
		"New":        func(d *description) { d.New = nil },
		"is nil":     func(d *description) { d.Bots = map[string]bot.Entrant[heist.Action, heist.Event, heist.View]{"x": nil} },
	} {
		d := description{Name: "mine", MinPlayers: 2, MaxPlayers: 2, New: heist.New}
		spoil(&d)
		if _, err := catalog.Define(d); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}

func TestTheZeroGameGivesErrors(t *testing.T) {
	var g catalog.Game
	_, newErr := g.New(nil, 2, 1)
	_, loadErr := g.Load([]byte("{}"))
	_, _, configErr := g.ReadConfig(nil, 2)
	_, actionsErr := g.Actions(nil, 2)
	_, botErr := g.BotName("")
	_, tournamentErr := g.Tournament(t.Context(), nil, 2, bot.TournamentOptions{})
	for _, err := range []error{newErr, loadErr, configErr, actionsErr, botErr, tournamentErr} {
		wantError(t, err, catalog.ErrUnknownGame, "zero Game")
	}
}

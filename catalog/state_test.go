package catalog_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

func TestAStateIsItsTypedState(t *testing.T) {
	sameAsTyped(t, "heist", must(heist.New(heist.Config{Players: 3}, 7)))
	sameAsTyped(t, "timebreaker", must(timebreaker.New(timebreaker.Config{Players: 3}, 7)))
	sameAsTyped(t, "breakthesafe", must(breakthesafe.New(breakthesafe.Config{Players: 3}, 7)))
}

func sameAsTyped[S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]](t *testing.T, name string, typed S) {
	s, rng, names := must(named(name).NewState(nil, 3, 7)), dice.New(1), []string{"Ada", "Bo"}
	match, all := s.NewMatch(), must(s.Actions())
	_ = match.SetNames(names...)
	same := func(what string, got, want any) {
		t.Helper()
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("%s, entry %d: %s (-want +got):\n%s", name, match.Index(), what, diff)
		}
	}
	for !typed.Over() {
		seat, legal := typed.ToMove(), typed.Legal()
		same("the mover and legal list", fmt.Sprint(s.ToMove(), s.Legal()), fmt.Sprint(seat, legal))
		for i, id := range must(s.AppendLegalIDs(nil)) {
			same("an id", all[id], fmt.Sprint(legal[i]))
		}
		if match.Index()%20 == 0 {
			ours, theirs := rng, rng
			same("the view", s.View(1), typed.View(1))
			same("the features", s.AppendFeatures(nil, 1), typed.View(1).AppendFeatures(nil))
			same("a resample", s.Resample(1, &ours).Typed(), typed.Resample(1, &theirs))
			end, _ := s.Playout(&ours, 30)
			typedEnd, _ := typed.Playout(&theirs, 30)
			same("a playout", end.Typed(), typedEnd)
			same("the save", must(json.Marshal(s)), must(json.Marshal(typed)))
			same("the loaded save", must(catalog.LoadState(must(json.Marshal(s)))), s)
			entry, _ := match.Entry(seat, match.Index())
			same("the labels", s.Labels(names), entry.Labels)
		}
		a := legal[rng.IntN(len(legal))]
		after, events, err := s.Apply(fmt.Sprint(a))
		same("the error", errors.Join(err, match.Apply(fmt.Sprint(a))), nil)
		same("Next", must(s.Next(fmt.Sprint(a))), after)
		same("NextID", must(s.NextID(int32(slices.Index(must(s.Actions()), fmt.Sprint(a))))), after)
		same("the state before", s.Typed(), typed)
		s, typed = after, must(typed.Next(a))
		entry, _ := match.Entry(1, match.Index())
		same("how many events", len(events), len(entry.Events))
		for i, e := range events {
			same("an event", []any{e.For(1).Typed(), e.For(1).Narrate(names)}, []any{entry.Events[i], entry.Texts[i]})
			same("an event's JSON", must(json.Marshal(e.For(1))), must(json.Marshal(entry.Events[i])))
		}
	}
	entry, _ := match.Entry(0, match.Index())
	at, _ := match.StateAt(match.Index())
	same("the end", []any{s.Over(), s.Outcome(), s.Score(0), s.OutcomeText(names)}, []any{true, typed.Outcome(), typed.Score(0), entry.Outcome})
	same("the match's last state", at, s)
	same("the end of the record", must(catalog.LoadState(must(json.Marshal(match)))), s)
}

func TestARefusedActionLeavesTheState(t *testing.T) {
	s := must(named("heist").NewState(nil, 2, 7))
	end, _ := s.Playout(nil, 1e6)
	for _, c := range []struct {
		from   catalog.State
		action string
		want   error
	}{{s, "dance", heistgames.ErrSyntax}, {s, "end", heistgames.ErrIllegalAction}, {end, "end", heistgames.ErrGameOver}} {
		next, err := c.from.Next(c.action)
		applied, events, applyErr := c.from.Apply(c.action)
		if !errors.Is(err, c.want) || !errors.Is(applyErr, c.want) || next != c.from || applied != c.from || events != nil {
			t.Errorf("%s: got %v and %v", c.action, err, applyErr)
		}
	}
	if _, ok := s.NewMatch().StateAt(1); ok || s.Equal(nil) || s.Equal(end) {
		t.Error("a new match has a second state, or a state equals another")
	}
}

func TestAStateLogsNoSecret(t *testing.T) {
	s := must(named("heist").NewState(nil, 2, 7))
	logged := func(s catalog.State) string {
		var out bytes.Buffer
		slog.New(slog.NewJSONHandler(&out, nil)).Info("", "state", s)
		_, rest, _ := strings.Cut(out.String(), "level")
		return fmt.Sprintf("%s %v %+v", rest, s, s)
	}
	if diff := cmp.Diff(logged(s), logged(s.Resample(heistgames.Spectator, nil))); diff != "" {
		t.Error(diff)
	}
}

type heistDescription = catalog.Description[heist.Config, heist.State, heist.Action, heist.Event, heist.View]

// mine is Heist for up to four, with its actions in another order.
func mine() catalog.Game {
	return must(catalog.Define(heistDescription{
		Name: "mine", MinPlayers: 2, MaxPlayers: 4, New: heist.New, Deal: heist.Deal,
		Actions: func(cfg heist.Config) ([]heist.Action, error) {
			all, err := heist.Actions(cfg)
			slices.Reverse(all)
			return all, err
		},
	}))
}

func TestAGameOverAnothersTypesReadsBackAsItself(t *testing.T) {
	games, s := catalog.List(append(catalog.Games(), mine())), must(mine().NewState(nil, 2, 7))
	save, record := must(json.Marshal(s)), must(json.Marshal(s.NewMatch()))
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(record, &fields)
	moved := fmt.Appendf(nil, "{ \"definedAs\": \"mine\" ,\n\"format\":1,\"actions\":[],\"state\":%s}", fields["state"])
	for _, file := range [][]byte{save, record, moved} {
		if loaded := must(games.LoadState(file)); !loaded.Equal(s) || must(loaded.Actions())[0] != "end" {
			t.Errorf("it opens as %v", loaded.Game())
		}
		_, err := catalog.Load(file)
		wantError(t, err, catalog.ErrUnknownGame, `"mine"`)
		_, err = named("heist").Load(file)
		wantError(t, err, heistgames.ErrInvalidState, `a file of "mine"`)
	}
	if must(heist.ParseState(save)) != s.Typed() || must(heistgames.LoadMatch[heist.State](record)).State() != s.Typed() {
		t.Error("Heist's own readers give another state")
	}
	released := must(json.Marshal(heistgames.NewMatch(s.Typed().(heist.State))))
	if got := must(mine().Load(released)).Game().Name(); got != "mine" {
		t.Errorf("a record without the name opens as %s", got)
	}
	if got := must(s.AppendLegalIDs(nil)); must(s.Actions())[got[0]] != "choose 0" {
		t.Errorf("the ids %v are not those of the description's Actions", got)
	}
}

func TestADefinedGameKeepsToItsSeats(t *testing.T) {
	g, six := mine(), []byte(`{"players": 6}`)
	second := func(_ any, err error) error { return err }
	_, _, readErr := g.ReadConfig(six, 2)
	for _, err := range []error{
		readErr, second(g.New(six, 0, 1)), second(g.Actions(six, 0)), second(g.Tree(six, 0)),
		second(g.Tournament(context.Background(), six, 0, bot.TournamentOptions{Seeds: 1}, "random")),
	} {
		wantError(t, err, heistgames.ErrInvalidConfig, "players: 6 is not from 2 to 4")
	}
	// A released main could deal such a game, and what it stored still opens.
	if got := must(g.Load(must(json.Marshal(must(heist.New(heist.Config{Players: 6}, 1)))))).Players(); got != 6 {
		t.Errorf("a save for six opens with %d seats", got)
	}
}

func TestTheDefaultReaderRefusesARepeatedKey(t *testing.T) {
	for _, config := range []string{`{"players": 2, "players": 3}`, `{"players": 2, "Players": 3}`, `{"players": 2, "tools": {"+1": 20, "+1": 30}}`} {
		_, err := mine().New([]byte(config), 0, 1)
		wantError(t, err, heistgames.ErrInvalidConfig, "duplicate field")
	}
	type config struct{ Marks map[string]int }
	g := must(catalog.Define(catalog.Description[config, heist.State, heist.Action, heist.Event, heist.View]{
		Name: "marks", MinPlayers: 2, MaxPlayers: 2,
		New: func(_ config, seed uint64) (heist.State, error) { return heist.New(heist.Config{Players: 2}, seed) },
	}))
	const marks = `{"Marks":{"A":1,"a":2}}`
	if got := must(g.NewState([]byte(marks), 0, 1)).Config(); string(got) != marks {
		t.Errorf("a map's keys read as %s", got)
	}
}

func TestARunnerPlaysOnFromAState(t *testing.T) {
	s, _ := must(named("timebreaker").NewState(nil, 2, 7)).Playout(nil, 10)
	r, all, rng := must(s.NewRunner("expert", "")), must(s.Actions()), dice.New(1)
	for range 20 {
		id, err := r.Ask(t.Context(), &rng)
		if (err == nil) != (s.ToMove() == 0) {
			t.Fatalf("with seat %d to move, asking gives %v", s.ToMove(), err)
		}
		if err != nil {
			id = must(r.AppendLegalIDs(nil))[0]
		}
		wantError(t, r.Play(-1), heistgames.ErrIllegalAction, "id -1")
		s = must(s.Next(all[id]))
		if err := r.Play(id); err != nil || !r.State().Equal(s) {
			t.Fatalf("after %s the runner has %v; error: %v", all[id], r.State(), err)
		}
		if s.Over() {
			break
		}
	}
	if err := r.Deal(9); err != nil || !r.State().Equal(must(named("timebreaker").NewState(nil, 2, 9))) {
		t.Errorf("it deals %v; error: %v", r.State(), err)
	}
}

// counter counts its entries, and ends a context at the tenth.
type counter struct {
	bot.Agent[heist.Action, heist.Event, heist.View]
	entries int
	cancel  func()
}

func (c *counter) Observe(heist.Entry) error {
	c.entries++
	if c.entries == 10 {
		c.cancel()
	}
	return nil
}

func TestABotStopsReadingALongMatchWhenItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	agent := &counter{Agent: bot.Enter[heist.Event](bot.Random[heist.View]())(0), cancel: cancel}
	g := must(catalog.WithBot(named("heist"), "counter", func(int) bot.Agent[heist.Action, heist.Event, heist.View] { return agent }))
	m := must(g.New(nil, 2, 7))
	for range 500 {
		_, _ = m.Apply("choose 0"), m.Undo()
	}
	choose := must(m.Bot("counter", 0))
	if _, _, err := choose(ctx, nil); !errors.Is(err, context.Canceled) || agent.entries != 10 {
		t.Errorf("it read %d entries; error: %v", agent.entries, err)
	}
	if _, _, err := choose(t.Context(), nil); err != nil || agent.entries != 1001 {
		t.Errorf("asked again, it has read %d entries; error: %v", agent.entries, err)
	}
}

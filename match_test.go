package heistgames_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"log/slog"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/testseed"
	"github.com/heistgames/heistgames/timebreaker"
)

func TestMain(m *testing.M) { testseed.Main(m) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func wantError(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func realTimeMatch() *breakthesafe.Match {
	return heistgames.NewMatch(must(breakthesafe.New(breakthesafe.Config{Players: 2, RealTime: true}, 1)))
}

func TestPlayHasAuthority(t *testing.T) {
	m, roll, end, tick := realTimeMatch(), breakthesafe.Roll(), breakthesafe.End(), breakthesafe.Tick(time.Second)
	wantError(t, "another seat", m.Play(1, 0, roll), heistgames.ErrNotYourTurn)
	wantError(t, "a spectator", m.Play(heistgames.Spectator, 0, roll), heistgames.ErrNotYourTurn)
	wantError(t, "an illegal action", m.Play(0, 0, end), heistgames.ErrIllegalAction)
	wantError(t, "a player's tick", m.Play(0, 0, tick), heistgames.ErrIllegalAction)
	wantError(t, "an index to come", m.Play(0, 1, roll), heistgames.ErrStale)
	wantError(t, "a negative index", m.Play(0, -1, roll), heistgames.ErrStale)
	wantError(t, "an undo at the start", m.Undo(), heistgames.ErrNothingToUndo)
	if m.Index() != 0 {
		t.Fatalf("refusals made %d entries", m.Index())
	}
	wantError(t, "the host's tick", m.Apply(tick), nil)
	wantError(t, "an undo of a tick", m.Undo(), heistgames.ErrNothingToUndo)
	wantError(t, "an answer from before a tick", m.Play(0, 0, roll), nil)
	wantError(t, "a retry", m.Play(0, 0, roll), heistgames.ErrStale)
	wantError(t, "the host's decision", m.Apply(end), nil)
	wantError(t, "a retry after the turn has passed", m.Play(0, 2, end), heistgames.ErrStale)
	wantError(t, "an undo", m.Undo(), nil)
	wantError(t, "an answer from before an undo", m.Play(0, 2, end), heistgames.ErrStale)
	wantError(t, "the last tick", m.Apply(breakthesafe.Tick(time.Hour)), nil)
	wantError(t, "an answer after the end", m.Play(0, 4, end), heistgames.ErrGameOver)
}

func TestRacingRequestsPlayOnce(t *testing.T) {
	m := realTimeMatch()
	var accepted atomic.Int32
	var wg sync.WaitGroup
	for range 50 {
		wg.Go(func() {
			if m.Play(0, 0, breakthesafe.Roll()) == nil {
				accepted.Add(1)
			}
		})
	}
	if wg.Wait(); accepted.Load() != 1 || m.Index() != 1 {
		t.Errorf("%d requests were accepted, making %d entries", accepted.Load(), m.Index())
	}
}

// A match is compared with a plain list of every state.
func TestMatchFollowsItsModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := realTimeMatch()
		states := []breakthesafe.State{m.State()}
		events := [][]breakthesafe.Event{{}}
		actions, actors := []breakthesafe.Action{{}}, []int{-1}
		var undone []bool
		var beforeDecision []breakthesafe.State
		for _, pick := range rapid.SliceOfN(rapid.IntRange(0, 99), 45, 150).Draw(t, "picks") {
			s, happened, err := states[len(states)-1], []breakthesafe.Event{}, error(nil)
			a, actor := breakthesafe.Action{}, -1
			undo := pick%5 == 0 && len(beforeDecision) > 0
			switch last := len(beforeDecision) - 1; {
			case undo:
				s, beforeDecision, err = beforeDecision[last], beforeDecision[:last], m.Undo()
			case pick%5 == 1:
				a = breakthesafe.Tick(time.Duration(pick) * time.Millisecond)
				s, happened, _ = s.Apply(a)
				err = m.Apply(a)
			default:
				a, actor = s.Legal()[pick%len(s.Legal())], s.ToMove()
				beforeDecision, err = append(beforeDecision, s), m.Play(s.ToMove(), m.Index(), a)
				s, happened, _ = s.Apply(a)
			}
			if err != nil || m.State() != s {
				t.Fatalf("the match has left its model; error: %v", err)
			}
			states, events, undone = append(states, s), append(events, happened), append(undone, undo)
			actions, actors = append(actions, a), append(actors, actor)
		}
		loaded := must(heistgames.LoadMatch[breakthesafe.State](must(json.Marshal(m))))
		if errors.Is(loaded.Undo(), heistgames.ErrNothingToUndo) != (len(beforeDecision) == 0) {
			t.Fatal("the loaded match has other decisions to undo")
		}
		index := rapid.IntRange(0, m.Index()).Draw(t, "from")
		for got := range loaded.Watch(t.Context(), 1, index) {
			want := breakthesafe.Entry{Index: index, Undo: index > 0 && undone[index-1], Events: events[index], View: states[index].View(1), Legal: []breakthesafe.Action{}}
			want.Action, want.Seat = actions[index], actors[index]
			if states[index].ToMove() == 1 {
				want.Legal = states[index].Legal()
			}
			if s, _ := m.StateAt(index); s != states[index] {
				t.Fatalf("the state after entry %d is\n%v", index, s)
			}
			single, _ := m.Entry(1, index)
			if text := must(json.Marshal(want)); !bytes.Equal(text, must(json.Marshal(got))) || !bytes.Equal(text, must(json.Marshal(single))) {
				t.Fatalf("entry %d (-want +got):\n%s%s", index, cmp.Diff(want, got), cmp.Diff(want, single))
			}
			if index++; index == len(states) {
				break
			}
		}
	})
}

func TestLogsShowNoSecret(t *testing.T) {
	s := must(heist.New(heist.Config{Players: 2}, 1))
	logged := func(s heist.State) string {
		var out bytes.Buffer
		record := slog.NewRecord(time.Time{}, slog.LevelInfo, "", 0)
		record.Add("state", s, "match", heistgames.NewMatch(s))
		if err := slog.NewJSONHandler(&out, nil).Handle(t.Context(), record); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	if got, twin := logged(s), logged(s.Resample(heist.Spectator, nil)); got != twin || !strings.Contains(got, "dial") {
		t.Errorf("the log shows a secret, or not the table:\n%s%s", got, twin)
	}
}

func TestMatchInsideAHostsStruct(t *testing.T) {
	type room struct{ Match *breakthesafe.Match }
	saved := room{realTimeMatch()}
	wantError(t, "roll", saved.Match.Apply(breakthesafe.Roll()), nil)
	data := must(json.Marshal(saved))
	var loaded room
	if err := json.Unmarshal(data, &loaded); err != nil || loaded.Match.Index() != 1 || !loaded.Match.State().Equal(saved.Match.State()) {
		t.Errorf("the match did not survive; error: %v", err)
	}
	wantError(t, "loading over a match in use", json.Unmarshal(data, &saved), heistgames.ErrInvalidState)
}

func TestZeroMatch(t *testing.T) {
	var m heist.Match
	wantError(t, "play", m.Play(0, 0, heist.End()), heistgames.ErrGameOver)
	_, err := json.Marshal(&m)
	wantError(t, "marshal", err, heistgames.ErrInvalidState)
	for index, want := range map[int]bool{-1: false, 0: true, 1: false} {
		if _, ok := m.Entry(0, index); ok != want {
			t.Errorf("entry %d exists: %t", index, ok)
		}
	}
}

// endlessRecord has two players follow arrows, with an undo now and then.
func endlessRecord(entries int) []byte {
	m := heistgames.NewMatch(must(timebreaker.New(timebreaker.Config{Players: 2}, 1)))
	for m.Index() < entries {
		legal := m.State().Legal()
		err := m.Apply(legal[slices.IndexFunc(legal, func(a timebreaker.Action) bool {
			return a.Kind() == timebreaker.ActionFollow || a.Kind() == timebreaker.ActionEnd
		})])
		if err == nil && m.Index()%10 == 0 {
			err = m.Undo()
		}
		must(0, err)
	}
	return must(json.Marshal(m))
}

// BenchmarkLoadMatch reports by the entry, so linear cost shows as equal figures.
func BenchmarkLoadMatch(b *testing.B) {
	for name, entries := range map[string]int{"300": 300, "3000": 3000, "300000": 300_000} {
		b.Run(name, func(b *testing.B) {
			record := endlessRecord(entries)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for b.Loop() {
				must(heistgames.LoadMatch[timebreaker.State](record))
			}
			runtime.ReadMemStats(&after)
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(entries), "ns/entry")
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N)/float64(entries), "B/entry")
		})
	}
}

func TestOutcomeText(t *testing.T) {
	for want, o := range map[string]heistgames.Outcome{
		"not over":                      {},
		"nobody wins (time-up)":         {Reason: "time-up"},
		"seat 0 wins (cracked)":         {Winners: heistgames.SeatsOf(0, -1, 32), Reason: "cracked"},
		"seats 1, 2 and 5 win (points)": {Winners: heistgames.SeatsOf(5, 1, 2), Reason: "points"},
	} {
		var back heistgames.Outcome
		if err := json.Unmarshal(must(json.Marshal(o)), &back); err != nil || back != o || o.String() != want {
			t.Errorf("%q: got %q, and %q after JSON; error: %v", want, o, back, err)
		}
	}
	for _, text := range []string{`[32]`, `[-1]`, `[null]`, `"0"`} {
		wantError(t, text, json.Unmarshal([]byte(text), new(heistgames.Seats)), heistgames.ErrSyntax)
	}
}

func TestCheckAnswersAsPlayWouldAndChangesNothing(t *testing.T) {
	m := realTimeMatch()
	before := m.State()
	for _, c := range []struct {
		seat, at int
		action   breakthesafe.Action
		want     error
	}{
		{0, 0, breakthesafe.Roll(), nil},
		{0, 1, breakthesafe.Roll(), heistgames.ErrStale},
		{1, 0, breakthesafe.Roll(), heistgames.ErrNotYourTurn},
		{0, 0, breakthesafe.End(), heistgames.ErrIllegalAction},
		{0, 0, breakthesafe.Tick(time.Second), heistgames.ErrIllegalAction},
	} {
		wantError(t, c.action.String(), m.Check(c.seat, c.at, c.action), c.want)
	}
	if _, grew := m.StateAt(1); grew || m.State() != before {
		t.Error("a check changed the match")
	}
}

func TestARecordKeepsItsNames(t *testing.T) {
	m, names := realTimeMatch(), []string{`Zoë "Z"`, "<b>"}
	wantError(t, "two names", m.SetNames(names...), nil)
	wantError(t, "more names than seats", m.SetNames("a", "b", "c"), heistgames.ErrInvalidState)
	wantError(t, "a long name", m.SetNames(string(make([]byte, 201))), heistgames.ErrInvalidState)
	var loaded breakthesafe.Match
	wantError(t, "loading", json.Unmarshal(must(json.Marshal(m)), &loaded), nil)
	if diff := cmp.Diff(names, loaded.Names()); diff != "" {
		t.Error(diff)
	}
}

func TestNamesReadBackAsTheyWereSet(t *testing.T) {
	m := heistgames.NewMatch(must(heist.New(heist.Config{Players: 2}, 7)))
	if err := m.SetNames(strings.Repeat("\xff", 70)); !errors.Is(err, heistgames.ErrInvalidState) || m.Names() != nil {
		t.Errorf("invalid UTF-8 gives %v", err)
	}
	// A released main took that name, and wrote it so.
	want := []string{strings.Repeat("\ufffd", 70)}
	record := bytes.Replace(must(json.Marshal(m)), []byte("{"), []byte(`{"names":["`+strings.Repeat(`\ufffd`, 70)+`"],`), 1)
	if diff := cmp.Diff(want, must(heistgames.LoadMatch[heist.State](record)).Names()); diff != "" {
		t.Error(diff)
	}
}

package suite

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// corpus calls add with states from the whole course of a game of each config,
// and with the match that reached each.
func (g Game[C, S, A, E, V]) corpus(add func(first, s S, actions []A)) {
	for seed, text := range g.Configs {
		states, actions := g.play(g.Config(text), uint64(seed), 400)
		for i := len(actions); i >= 0; i -= 1 + i/2 {
			add(states[0], states[i], actions[:i])
		}
	}
}

// refused reports whether there is an error, which must be of that kind and plain text.
func refused(t *testing.T, err, kind error) bool {
	t.Helper()
	if err != nil && (!errors.Is(err, kind) || strings.ContainsFunc(err.Error(), unicode.IsControl)) {
		t.Fatalf("want plain text that matches %q, got %q", kind, err)
	}
	return err != nil
}

// playOn requires of an accepted state that it plays, prints, saves and samples.
func (g Game[C, S, A, E, V]) playOn(t *testing.T, s S) {
	t.Helper()
	rng := dice.New(1)
	for step := 0; step <= 60; step++ {
		if step%30 <= 1 || s.Over() {
			g.inspect(t, s, &rng)
		}
		legal := s.Legal()
		if s.Over() {
			return
		}
		next, events, err := s.Apply(legal[rng.IntN(len(legal))])
		if err != nil {
			t.Fatalf("a listed action is refused: %v", err)
		}
		s = next
		if step < 3 {
			encode(events)
		}
	}
}

func (g Game[C, S, A, E, V]) inspect(t *testing.T, s S, rng *dice.RNG) {
	t.Helper()
	if loaded, err := g.ParseState(encode(s)); err != nil || !loaded.Equal(s) {
		t.Fatalf("the save %s does not load as it was; error: %v", encode(s), err)
	}
	view := s.View(s.ToMove())
	if sample, err := view.Sample(rng); err != nil || !bytes.Equal(encode(sample.View(s.ToMove())), encode(view)) {
		t.Fatalf("a sample of %s has another view; error: %v", encode(view), err)
	}
	if strings.ContainsFunc(view.String(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		t.Fatalf("the table has a control character: %q", view.String())
	}
}

// FuzzParseAction checks that accepted text round-trips and can be tried on any state.
func (g Game[C, S, A, E, V]) FuzzParseAction(f *testing.F) {
	var states []S
	g.corpus(func(_, s S, _ []A) { states = append(states, s) })
	all := must(g.Actions(g.Config(g.Configs[0])))
	for i := 0; i < len(all); i += 1 + len(all)/40 {
		f.Add(fmt.Sprint(all[i]))
	}
	f.Add(" TICK 1.5s ")
	f.Fuzz(func(t *testing.T, text string) {
		a, err := g.ParseAction(text)
		if refused(t, err, heistgames.ErrSyntax) {
			return
		}
		if back, err := g.ParseAction(fmt.Sprint(a)); err != nil || back != a {
			t.Fatalf("%q prints as %q, which reads differently; error: %v", text, fmt.Sprint(a), err)
		}
		for _, s := range states {
			_, _, err := s.Apply(a)
			if listed := slices.Contains(s.Legal(), a); listed != (err == nil) && !strings.HasPrefix(fmt.Sprint(a), "tick") {
				t.Fatalf("%v is listed: %t; error: %v", a, listed, err)
			}
		}
	})
}

// FuzzParseConfig checks that an accepted config deals a game that plays.
func (g Game[C, S, A, E, V]) FuzzParseConfig(f *testing.F) {
	for _, text := range g.Configs {
		f.Add([]byte(text))
	}
	f.Add(encodings([]byte(g.Configs[0]))["UTF-16LE"])
	f.Fuzz(func(t *testing.T, data []byte) {
		if cfg, err := g.ParseConfig(data); !refused(t, err, heistgames.ErrInvalidConfig) {
			must(g.Actions(cfg))
			g.playOn(t, must(g.New(cfg, 1)))
		}
	})
}

// FuzzParseState checks that an accepted save plays on.
func (g Game[C, S, A, E, V]) FuzzParseState(f *testing.F) {
	g.corpus(func(_, s S, _ []A) { f.Add(encode(s)) })
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := g.ParseState(data); !refused(t, err, heistgames.ErrInvalidState) {
			g.playOn(t, s)
		}
	})
}

// FuzzView checks that any view that loads can be printed, and that its sample plays on.
func (g Game[C, S, A, E, V]) FuzzView(f *testing.F) {
	g.corpus(func(_, s S, _ []A) { f.Add(encode(s.View(s.ToMove()))) })
	f.Fuzz(func(t *testing.T, data []byte) {
		var view V
		if json.Unmarshal(data, &view) != nil {
			return
		}
		_, _ = view.String(), view.AppendFeatures(nil) // only a panic fails these
		any(view).(heistgames.CompactFeaturesView).AppendCompactFeatures(nil)
		if s, err := view.Sample(nil); !refused(t, err, heistgames.ErrInvalidState) {
			g.playOn(t, s)
		}
	})
}

// FuzzLoadMatch checks that an accepted record saves again, and plays on.
func (g Game[C, S, A, E, V]) FuzzLoadMatch(f *testing.F) {
	g.corpus(func(first, _ S, actions []A) {
		if n := len(actions); n > 0 && n < 40 {
			f.Add(bytes.Replace(g.record(first, actions), []byte(`"]}`), []byte(`","undo"]}`), 1))
		}
	})
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := heistgames.LoadMatch[S](data)
		if refused(t, err, heistgames.ErrInvalidState) {
			return
		}
		again := must(heistgames.LoadMatch[S](encode(m)))
		want, _ := m.Entry(0, m.Index())
		if got, _ := again.Entry(0, m.Index()); !again.State().Equal(m.State()) || !bytes.Equal(encode(got), encode(want)) {
			t.Fatalf("the record %s loads as another match", encode(m))
		}
		g.playOn(t, m.State())
	})
}

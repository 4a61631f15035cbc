package harness

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/testing/suite"
)

// CheckNotation checks that a is written as text, and read from it in any case
// and spacing.
func (g Game[C, S, P, A, E, V, K]) CheckNotation(t *testing.T, a A, text string) {
	t.Helper()
	Same(t, "the notation", text, a.String())
	Same(t, "the marshalled action", `"`+text+`"`, string(Must(json.Marshal(a))))
	var parsed A
	err := json.Unmarshal([]byte(`" `+strings.ToUpper(strings.ReplaceAll(text, " ", "  "))+`"`), &parsed)
	if err != nil {
		t.Errorf("%q does not parse: %v", text, err)
	}
	Same(t, "the parsed action", a, parsed)
}

// CheckZeros checks the zero State, Action and Event. A zero State shows as text.
func (g Game[C, S, P, A, E, V, K]) CheckZeros(t *testing.T, text string) {
	var (
		s    S
		snap P
		a    A
		e    E
	)
	if !s.Over() || s.ToMove() != -1 || s.Players() != 0 || s.Score(0) != 0 || len(s.AppendLegal(nil)) > 0 || s.Resample(0, nil) != s {
		t.Error("the zero State is not an empty game that is over")
	}
	Same(t, "the snapshot", snap, s.Snapshot())
	Same(t, "the features", nil, s.View(0).AppendFeatures(nil))
	Same(t, "the texts", []string{text, "no action", "Nothing happens."}, []string{s.String(), a.String(), e.String()})
	g.CheckRefusal(t, s, Must(g.ParseAction("end")), "over")
	g.CheckRefusal(t, g.Play(t, "", ""), a, "the zero Action")
	_, err := json.Marshal(s)
	Refused(t, err, heistgames.ErrInvalidState, "zero State")
	for _, zero := range []any{a, e} {
		data, err := json.Marshal(zero)
		if err == nil {
			t.Errorf("the zero %T marshals as %s", zero, data)
		}
	}
}

// CheckSave checks the JSON of s, a state in seat 0's turn of the named game.
// It must have the fields, and is refused without any of the required ones.
func (g Game[C, S, P, A, E, V, K]) CheckSave(t *testing.T, s S, name, fields, required string) {
	saved := string(Must(json.Marshal(s)))
	var loaded S
	for _, text := range []string{saved, "null"} {
		err := json.Unmarshal([]byte(text), &loaded)
		if err != nil || loaded != s {
			t.Errorf("%s loads as another state: %v", text, err)
		}
	}
	if start := `{"format":1,"game":"` + name + `","config":`; !strings.HasPrefix(saved, start) {
		t.Errorf("%s does not start with %s", saved, start)
	}
	for field := range strings.FieldsSeq(fields) {
		if !strings.Contains(saved, `"`+field+`":`) {
			t.Errorf("%s has no %s", saved, field)
		}
	}
	for _, edit := range [][3]string{
		{`"format":1`, `"format":2`, "newer"},
		{`"` + name + `"`, `"chess"`, "chess"},
		{`"turn":0,`, ``, "turn"},
		{`"turn":0`, `"turn":0,"colour":1`, "colour"},
		{`"turn":0`, `"turn":0,"phase":"nap"`, "nap"},
	} {
		_, err := g.ParseState([]byte(strings.Replace(saved, edit[0], edit[1], 1)))
		Refused(t, err, heistgames.ErrInvalidState, edit[2])
	}
	for field := range strings.FieldsSeq(required) {
		_, err := g.ParseState(regexp.MustCompile(`"`+field+`":[^,]*,`).ReplaceAll([]byte(saved), nil))
		Refused(t, err, heistgames.ErrInvalidState, `"`+field+`" is missing`)
	}
}

// CheckViews checks that each view of s comes back from its JSON and its samples.
func (g Game[C, S, P, A, E, V, K]) CheckViews(t *testing.T, s S) {
	var loaded V
	for seat := heistgames.Spectator; seat < s.Players(); seat++ {
		err := json.Unmarshal(Must(json.Marshal(s.View(seat))), &loaded)
		Same(t, "the view from JSON", s.View(seat), Must(loaded, err))
		rng := dice.New(0)
		sample := Must(s.View(seat).Sample(&rng))
		Same(t, "the sample's view", s.View(seat), sample.View(seat))
		Same(t, "the resample", sample, s.Resample(seat, nil))
	}
	Same(t, "the view of no seat", s.View(heistgames.Spectator), s.View(9))
	Refused(t, json.Unmarshal([]byte(`{"rng": "1"}`), &loaded), heistgames.ErrInvalidState, "rng")
}

// CheckPlayout takes a config whose games end after five turns.
func (g Game[C, S, P, A, E, V, K]) CheckPlayout(t *testing.T, fiveTurns C) {
	s, rng := Must(g.New(fiveTurns, 1)), dice.New(0)
	stopped, played := s.Playout(nil, 3)
	Same(t, "actions up to the limit", 3, played)
	again, _ := s.Playout(&rng, 3)
	Same(t, "the state with dice.New(0)", stopped, again)
	end, played := s.Playout(&rng, 1000)
	if !end.Over() || played < 5 || played == 1000 {
		t.Errorf("five turns took %d actions and left\n%v", played, end)
	}
}

// CheckAgreeingDealer checks that a dealer who repeats what the seed drew gives
// the seed's own state. reach names the draws that must come up.
func (g Game[C, S, P, A, E, V, K]) CheckAgreeingDealer(
	t *testing.T, seenIn func(before, after S, events []E) []suite.Seen, reach func(*Run[C, S, P, A, E, V, K], Step[S, P, A, E, K]),
) {
	g.ForAll(t, func(r *Run[C, S, P, A, E, V, K]) {
		for s := range r.Steps {
			seen := seenIn(s.Before, s.After, s.Events)
			after, _, err := s.Before.ApplyWith(s.Action, func(d heistgames.Draw) (int, error) {
				next := seen[0]
				seen = seen[1:]
				return next.Among(d.Options), nil
			})
			r.Hold("every draw is asked for, and the state is the seed's", err == nil && len(seen) == 0 && after == s.After)
			reach(r, s)
		}
	})
}

// CheckFold checks that each view can be kept up to date from its seat's events
// alone. fold applies one to a view, and reach names the cases that must come up.
func (g Game[C, S, P, A, E, V, K]) CheckFold(
	t *testing.T, fold func(*Run[C, S, P, A, E, V, K], *V, E), reach func(*Run[C, S, P, A, E, V, K], Step[S, P, A, E, K]),
) {
	g.ForAll(t, func(r *Run[C, S, P, A, E, V, K]) {
		views := map[int]*V{}
		for seat := heistgames.Spectator; seat < r.Start.Players(); seat++ {
			view := r.Start.View(seat)
			views[seat] = &view
		}
		for s := range r.Steps {
			for seat := heistgames.Spectator; seat < r.Start.Players(); seat++ {
				for _, e := range s.Events {
					fold(r, views[seat], e.For(seat))
				}
				Same(r, "the view", *views[seat], s.After.View(seat))
			}
			reach(r, s)
		}
	})
}

// CheckDraws checks what a dealer is asked when action is taken in s, as
// fmt.Sprint shows each draw.
func (g Game[C, S, P, A, E, V, K]) CheckDraws(t *testing.T, name string, s S, action, want string) {
	t.Helper()
	got := ""
	_, _, err := s.ApplyWith(Must(g.ParseAction(action)), func(d heistgames.Draw) (int, error) {
		got += fmt.Sprint(d)
		return 0, nil
	})
	Same(t, name, want, Must(got, err))
}

var sentence = regexp.MustCompile(`^[A-Z][^%{}]*\w[.!]$`)

// CheckEvents checks the JSON and the sentence of every kind of event. The maps
// give each kind's fields, and the one that only seatOf's seat sees.
func (g Game[C, S, P, A, E, V, K]) CheckEvents(t *testing.T, fields, secret map[string]string, seatOf func(E) int) {
	checked, kindOfText := map[E]bool{}, map[string]string{}
	g.ForAll(t, func(r *Run[C, S, P, A, E, V, K]) {
		for kind := range fields {
			r.Reach(kind, false)
		}
		for s := range r.Steps {
			for _, e := range s.Events {
				if checked[e] {
					continue
				}
				kind, public := g.KindOf(e).String(), e.For(heistgames.Spectator)
				checkEventJSON(r, e, fields[kind], "")
				checkEventJSON(r, public, fields[kind], secret[kind])
				r.Hold("a seat sees its own secrets, and no other seat does", e.For(seatOf(e)) == e && e.For(seatOf(e)+1) == public)
				for _, text := range []string{e.String(), public.String()} {
					other, said := kindOfText[text]
					r.Hold("a sentence of its own: "+text, sentence.MatchString(text) && (!said || other == kind))
					kindOfText[text] = kind
				}
				r.Reach(kind, true)
				checked[e] = true
			}
		}
	})
	for text, words := range map[string]string{
		`{"seat": 1}`: "kind", `{"kind": "sneezed"}`: "sneezed", `{"kind": "drew", "colour": 1}`: "colour",
		`{"kind": "played", "seat": 0}`: `needs the field "card"`, `{"kind": "drew", "seat": 0, "amount": 3}`: `no field "amount"`,
	} {
		err := json.Unmarshal([]byte(text), new(E))
		if err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: got error %v; want one with %q", text, err, words)
		}
	}
}

// checkEventJSON fails unless e has just those fields, less the hidden one, and
// comes back from them.
func checkEventJSON[E any](t Failer, e E, fields, hidden string) {
	data := Must(json.Marshal(e))
	var got map[string]json.RawMessage
	var back E
	err := errors.Join(json.Unmarshal(data, &got), json.Unmarshal(data, &back))
	if err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	want := slices.DeleteFunc(strings.Fields("kind "+fields), func(f string) bool { return f == hidden })
	Same(t, "the fields of "+string(data), Sorted(want), slices.Sorted(maps.Keys(got)))
	Same(t, "the event from "+string(data), e, back)
}

package timebreaker_test

import (
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/timebreaker"
)

var fieldsOfKind = map[string]string{
	"turn-began": "seat", "drew": "seat card", "reshuffled": "amount", "asked": "seat phase", "dumped": "seat card",
	"followed": "seat", "turned-up": "seat card", "kept": "seat card", "played": "seat card action", "passed": "seat",
	"stopped": "seat", "worked": "seat card", "cancelled": "seat card", "returned": "seat card", "set-out": "seat card",
	"set-out-none": "seat", "declined": "seat card", "discarded": "seat card", "bounced": "tile",
	"pawn-moved": "seat from tile cause", "breaker-moved": "seat from tile cause", "crashed": "tile", "arrested": "seat",
	"custody-lost": "seat", "turn-ended": "seat", "surrendered": "", "max-turns": "", "game-over": "winners",
}

var secretOfKind = map[string]string{"drew": "card"}

// checkEventJSON fails unless e has just the fields of its kind, less hidden
// ones, and comes back from them.
func checkEventJSON(t failer, e timebreaker.Event, hidden string) {
	data := must(json.Marshal(e))
	var fields map[string]json.RawMessage
	var back timebreaker.Event
	if err := errors.Join(json.Unmarshal(data, &fields), json.Unmarshal(data, &back)); err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	want := slices.DeleteFunc(strings.Fields("kind "+fieldsOfKind[e.Kind.String()]), func(f string) bool { return f == hidden })
	same(t, "the fields of "+string(data), sorted(want), slices.Sorted(maps.Keys(fields)))
	same(t, "the event from "+string(data), e, back)
}

func TestEventsHaveTheFieldsOfTheirKind(t *testing.T) {
	checked, kindOf := map[timebreaker.Event]bool{}, map[string]timebreaker.EventKind{}
	forAllGames(t, func(r *run) {
		kinds := map[string]bool{}
		for s := range r.steps {
			for _, e := range s.events {
				if kinds[e.Kind.String()] = true; checked[e] {
					continue
				}
				public := e.For(timebreaker.Spectator)
				checkEventJSON(r, e, "")
				checkEventJSON(r, public, secretOfKind[e.Kind.String()])
				r.hold("a seat sees its own secrets, and no other seat does", e.For(e.Seat) == e && e.For(e.Seat+1) == public)
				for _, text := range []string{e.String(), public.String()} {
					other, said := kindOf[text]
					r.hold("a sentence of its own: "+text, sentence.MatchString(text) && (!said || other == e.Kind))
					kindOf[text] = e.Kind
				}
				checked[e] = true
			}
		}
		for kind := range fieldsOfKind {
			r.reach(kind, kinds[kind])
		}
	})
}

var sentence = regexp.MustCompile(`^[A-Z][^%]*\w\.$`)

func TestEventsThatNoGameHas(t *testing.T) {
	same(t, "the zero Event", "Nothing happens.", timebreaker.Event{}.String())
	if data, err := json.Marshal(timebreaker.Event{}); err == nil {
		t.Errorf("the zero Event marshals as %s", data)
	}
	for text, words := range map[string]string{
		`{"seat": 1}`: "kind", `{"kind": "sneezed"}`: "sneezed", `{"kind": "drew", "colour": 1}`: "colour",
		`{"kind": "dumped", "seat": 0}`: `needs the field "card"`, `{"kind": "drew", "seat": 0, "tile": 3}`: `no field "tile"`,
	} {
		if err := json.Unmarshal([]byte(text), new(timebreaker.Event)); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: got error %v; want one with %q", text, err, words)
		}
	}
}

package heist_test

import (
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/heist"
)

var fieldsOfKind = map[string]string{
	"round-began": "seat value", "code-dealt": "seat slot value", "code-seen": "seat slot value", "drew": "seat card",
	"asked": "seat phase", "chose": "seat slot", "turned-up": "card", "turn-began": "seat", "played": "seat card",
	"dial-turned": "amount dial", "reversed": "direction", "skip-laid": "seat", "no-spare": "seat",
	"rows-passed": "direction", "cracked": "seat slot value", "reshuffled": "amount", "turn-ended": "seat",
	"skipped": "seat", "round-won": "seat amount", "max-turns": "", "game-over": "winners",
}

var secretOfKind = map[string]string{"drew": "card", "code-dealt": "value", "code-seen": "value"}

// checkEventJSON fails unless e has just the fields of its kind, less hidden
// ones, and comes back from them.
func checkEventJSON(t failer, e heist.Event, hidden string) {
	data := must(json.Marshal(e))
	var fields map[string]json.RawMessage
	var back heist.Event
	if err := errors.Join(json.Unmarshal(data, &fields), json.Unmarshal(data, &back)); err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	want := slices.DeleteFunc(strings.Fields("kind "+fieldsOfKind[e.Kind.String()]), func(f string) bool { return f == hidden })
	same(t, "the fields of "+string(data), sorted(want), slices.Sorted(maps.Keys(fields)))
	same(t, "the event from "+string(data), e, back)
}

func TestEventsHaveTheFieldsOfTheirKind(t *testing.T) {
	checked, kindOf := map[heist.Event]bool{}, map[string]heist.EventKind{}
	forAllGames(t, func(r *run) {
		kinds := map[string]bool{}
		for s := range r.steps {
			for _, e := range s.events {
				if kinds[e.Kind.String()] = true; checked[e] {
					continue
				}
				public := e.For(heist.Spectator)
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
	same(t, "the zero Event", "Nothing happens.", heist.Event{}.String())
	if data, err := json.Marshal(heist.Event{}); err == nil {
		t.Errorf("the zero Event marshals as %s", data)
	}
	for text, words := range map[string]string{
		`{"seat": 1}`: "kind", `{"kind": "sneezed"}`: "sneezed", `{"kind": "drew", "colour": 1}`: "colour",
		`{"kind": "played", "seat": 0}`: `needs the field "card"`, `{"kind": "drew", "seat": 0, "dial": 3}`: `no field "dial"`,
	} {
		if err := json.Unmarshal([]byte(text), new(heist.Event)); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: got error %v; want one with %q", text, err, words)
		}
	}
}

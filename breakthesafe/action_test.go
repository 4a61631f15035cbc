package breakthesafe_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

// parts lists what each accessor reports of an action.
func parts(a bts.Action) string {
	list := []string{a.Kind().String()}
	add := func(v any, ok bool) {
		if ok {
			list = append(list, fmt.Sprintf("%T=%v", v, v))
		}
	}
	add(a.Place())
	add(a.Seat())
	add(a.Tool(), a.Tool() != 0)
	add(a.Dice())
	add(a.Duration())
	return strings.ReplaceAll(strings.Join(list, " "), "breakthesafe.", "")
}

func TestNotationConstructorsAndAccessors(t *testing.T) {
	for _, c := range []struct {
		action      bts.Action
		text, parts string
	}{
		{bts.Roll(), "roll", "roll"},
		{bts.RollOf(bts.Number(4), 2), "roll 4 2", "roll Dice={4 2}"},
		{bts.RollOf(bts.FaceGuard, 5), "roll guard 5", "roll Dice={guard 5}"},
		{bts.Move(bts.Space(2, 6)), "move c7", "move Place=c7"},
		{bts.Move(bts.Space(26, 0)), "move aa1", "move Place=aa1"},
		{bts.Enter(bts.Room('a')), "enter a", "enter Place=a"},
		{bts.Passage(bts.Room('Z')), "passage z", "passage Place=z"},
		{bts.Flip(), "flip", "flip"},
		{bts.Disarm(), "disarm", "disarm"},
		{bts.Reveal(), "reveal", "reveal"},
		{bts.Use(bts.JetBoard), "use jet-board", "use Tool=jet-board"},
		{bts.Send(0), "send 0", "send int=0"},
		{bts.SendWith(2, bts.Bone), "send 2 bone", "send int=2 Tool=bone"},
		{bts.MovePatrols(), "patrol", "patrol"},
		{bts.End(), "end", "end"},
		{bts.Tick(1500 * time.Millisecond), "tick 1.5s", "tick time.Duration=1.5s"},
		{bts.Tick(time.Millisecond), "tick 1ms", "tick time.Duration=1ms"},
	} {
		if c.action.String() != c.text || parts(c.action) != c.parts {
			t.Errorf("%q has the parts %q; want %q and %q", c.action, parts(c.action), c.text, c.parts)
		}
		sloppy := "\t" + strings.ToUpper(strings.ReplaceAll(c.text, " ", "  ")) + " \r\n"
		var decoded bts.Action
		if err := json.Unmarshal(must(json.Marshal(c.action)), &decoded); err != nil || !decoded.Equal(c.action) || action(sloppy) != c.action {
			t.Errorf("%q reads back as %q and %q: %v", c.text, decoded, action(sloppy), err)
		}
	}
	if bts.RollOf(bts.Number(0), 0) == bts.Roll() || bts.Roll().Equal(bts.End()) {
		t.Errorf("different actions are equal")
	}
}

func TestBadNotation(t *testing.T) {
	for text, phrase := range map[string]string{
		"": "missing", "dance": "unknown action", "end now": `unexpected "now"`,
		"roll 4": "patrol die is missing", "roll cat 1": "unknown", "roll 21 1": "unknown", "roll 4 dog": "number",
		"move": "missing", "move a": "corridor space", "move c0": "corridor space", "move bm1": "corridor space",
		"enter c7": "room's letter", "passage 7": "room's letter",
		"use": "missing", "use crowbar": "unknown tool", "send": "missing", "send -1": "seat", "send 1 cake": "unknown tool",
		"tick": "missing", "tick 5": "milliseconds", "tick 0s": "above zero", "tick -1s": "above zero", "tick 1.5ms": "whole",
	} {
		_, err := bts.ParseAction(text)
		wantError(t, err, bts.ErrSyntax, phrase)
	}
}

func TestPlaces(t *testing.T) {
	if room := bts.Room('R'); room != 'r' {
		t.Errorf("room %v is not the constant 'r'", room)
	}
	for column := range 64 {
		for row := range 64 {
			p, name := bts.Space(column, row), cell{column, row}.name()
			_, isRoom := p.Room()
			if c, r, ok := p.Space(); c != column || r != row || !ok || isRoom || p.String() != name || place(name) != p {
				t.Fatalf("column %d, row %d is %v, want %s", column, row, p, name)
			}
		}
	}
	letter, isRoom := place(" Q ").Room()
	if _, _, isSpace := place("q").Space(); letter != 'q' || !isRoom || isSpace {
		t.Errorf("room q is %q, a room: %v, a space: %v", letter, isRoom, isSpace)
	}
	for i, p := range []bts.Place{bts.Space(-1, 0), bts.Space(0, -1), bts.Space(64, 0), bts.Space(0, 64), bts.Room('['), bts.Room('@'), bts.Room('é')} {
		if _, err := p.MarshalText(); p != 0 || err == nil || p.String() != "nowhere" {
			t.Errorf("case %d is %v, want nowhere", i, p)
		}
	}
	for _, text := range []string{"", "7", "77", "aa", "a0", "a65", "a257", "bm1", "aaa1", "a-1", "a+1", "1a", "é"} {
		_, err := bts.ParsePlace(text)
		wantError(t, err, bts.ErrSyntax, "neither a space")
	}
}

func TestPathJSON(t *testing.T) {
	for _, list := range []string{"", "a", "b2 a", "b2 c2 c3 c4 b4 b3 r", strings.Repeat("z1 aa1 aa2 z2 ", 10)} {
		data := must(json.Marshal(places(list)))
		var path bts.Path
		if err := json.Unmarshal(data, &path); err != nil {
			t.Fatal(err)
		}
		if d := diff(places(list), path.Places()) + diff(data, must(json.Marshal(path))); d != "" {
			t.Errorf("(-want +got):\n%s", d)
		}
		if path.Equal(bts.Path{}) != (list == "") || list != "" && path.String() != strings.TrimSpace(list) {
			t.Errorf("%q became %v", list, path)
		}
	}
	for _, data := range []string{`"b2"`, `["b0"]`, `[null]`, `["b2", "d2", "e2"]`, `["b2", "a", "c2"]`, `[` + strings.Repeat(`"a1","a2",`, 20) + `"a1"]`} {
		wantError(t, json.Unmarshal([]byte(data), new(bts.Path)), bts.ErrSyntax)
	}
}

func TestFacesAndTraps(t *testing.T) {
	for n := 1; n <= 20; n++ {
		if got, ok := bts.Number(n).Number(); got != n || !ok {
			t.Errorf("face %d shows %d", n, got)
		}
	}
	if bts.Number(-1) != 0 || bts.Number(21) != 0 {
		t.Error("a number that no face shows is not the zero Face")
	}
	for _, face := range []bts.Face{bts.Number(0), bts.Number(21), bts.FaceGuard, bts.FaceDog, bts.FaceUnlock} {
		if n, ok := face.Number(); ok {
			t.Errorf("%v shows %d", face, n)
		}
	}
	for trap := range bts.Weight + 2 {
		want, wantOK := toolFor[trap.String()]
		if tool, ok := trap.Tool(); ok != wantOK || ok && tool.String() != want {
			t.Errorf("%v is beaten by %v, want %q", trap, tool, want)
		}
	}
}

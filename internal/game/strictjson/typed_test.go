package strictjson_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

func wide(text string) string {
	data, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+text)))
	return string(data)
}

var retyped = [][2]string{
	{"// mine\n{\"a\": 1 /* or\n2 é */, # one\n \"b\": [1, 2,],\n} // end", `{"a":1,"b":[1,2]}`},
	{"{\u00a0\"a\":\u202f1,\u200b}", `{"a":1}`},
	{`{“a”: “b”, "c”: ‘d’, "e": 'f', „g": ""}`, `{"a":"b","c":"d","e":"f","g":""}`},
	{`{“a”: “”, “b”: −2, “c”: True}`, `{"a":"","b":-2,"c":true}`},
	{`{“a”: “The “Den”, east”, 'b': ‘Bob’s’, 'c': 'a "b" c\'s'}`, `{"a":"The “Den”, east","b":"Bob’s","c":"a \"b\" c's"}`},
	// Inside a string, all is the user's text.
	{"{\"a\": \"The “Den”, // #. /* ,] \u00a0 True\\\\\",}", "{\"a\":\"The “Den”, // #. /* ,] \u00a0 True\\\\\"}"},
	{"{\"map\": [\"#.#\", // top\r\"###\",]}", `{"map":["#.#","###"]}`},
	{"```json\n{\"a\": 1}\n```\n", `{"a":1}`},
	{wide(`{“a”: 1,}`), `{"a":1}`},
}

func TestCleanReadsWhatPeopleType(t *testing.T) {
	for _, c := range retyped {
		text, err := strictjson.Clean([]byte(c[0]))
		var got bytes.Buffer
		if err != nil || json.Compact(&got, text) != nil || got.String() != c[1] {
			t.Errorf("%s\n got %s (%v)\nwant %s", c[0], text, err, c[1])
		}
	}
}

func TestAFaultNamesItsCauseAndTheCharacterAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"/* é */ {“a”: 1 “b”: 2}": "line 1, column 17: unexpected '“' (U+201C): want a comma or }",
		"{\"a\"： 1}":              "line 1, column 5: unexpected '：' (U+FF1A): want a colon",
		"{\n  a: 1}":              "line 2, column 3: unexpected 'a': want a field's name in straight double quotes",
		`{"a": [1 2]}`:            "column 10: unexpected '2': want a comma or ]",
		`{"a": [1 −2]}`:           "column 10: unexpected '−' (U+2212): want a comma or ]",
		`{"a": [1,,]}`:            "column 10: unexpected ','",
		`{"a": [,]}`:              "column 8: unexpected ','",
		`{"a": unlock}`:           "column 7: unexpected 'u': want a value",
		`{"a": –2}`:               "column 7: unexpected '–' (U+2013)",
		"{“a: 1\n}":               "line 1, column 7: unexpected end of line: the string has no closing quote",
		`{"a": "C:\mine"}`:        `column 11: unexpected 'm': a string has no control characters, and writes a backslash as \\`,
		"{\"a\": 1 /* open\n}":    "line 1, column 9: this comment has no closing */",
		"{\"a\": [1]\n\n":         "line 1, column 9: unexpected end of the text",
		`{"a": 1}}`:               "column 9: unexpected '}': the document has already ended",
		"// nothing\n":            "line 1, column 1: the text is empty",
		"{\"a\": \"caf\xe9\"}":    "column 11: the text is not UTF-8",
	} {
		_, err := strictjson.Clean([]byte(typed))
		if !errors.Is(err, errs.ErrSyntax) || !errors.Is(err, errs.ErrInvalidConfig) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", typed, err, want)
		}
	}
}

func TestWithField(t *testing.T) {
	for _, c := range []struct {
		typed   string
		replace bool
		want    string
	}{
		{"", false, `{"players":3}`},
		{"{ }", false, `{ "players":3}`},
		{`{“a”: {"players": 2},} #`, false, `{"a": {"players": 2} ,"players":3}  `},
		{`{"Players": 2}`, false, `{"Players": 2}`},
		{`{"Players": "2", "a": 1}`, true, `{"Players": 3  , "a": 1}`},
		{`{"players": 0.0}`, false, `{"players": 3  }`},
		{wide(`{"pl\u0061yers": null}`), false, `{"pl\u0061yers": 3   }`},
	} {
		got, err := strictjson.WithField([]byte(c.typed), "players", 3, c.replace)
		if err != nil || string(got) != c.want {
			t.Errorf("%s\n got %s (%v)\nwant %s", c.typed, got, err, c.want)
		}
	}
	for _, typed := range []string{"[]", "null", "{"} {
		_, err := strictjson.WithField([]byte(typed), "players", 3, false)
		if !errors.Is(err, errs.ErrInvalidConfig) {
			t.Errorf("%s: got %v", typed, err)
		}
	}
}

func TestIdentify(t *testing.T) {
	for _, c := range []struct {
		file, game string
		isRecord   bool
		fault      string
	}{
		{`{"format": 1, "game": "heist"}`, "heist", false, ""},
		{wide(`{"G\u0041ME": "h\u0065ist"}`), "heist", false, ""},
		{`{"Actions": [], "STATE": {"config": {"game": "no"}, "Game": "heist"}}`, "heist", true, ""},
		{`{"state": null, "actions": []}`, "", true, ""},
		{`{"players": 2, "game": 7}`, "", false, ""},
		{`{"format": 2}`, "", false, "2 is newer"},
		{`[]`, "", false, "want an object"},
		{`{"state":{"game":"heist"},}`, "", false, "line 1, column 27"},
	} {
		game, isRecord, err := strictjson.Identify([]byte(c.file))
		faulted := errors.Is(err, errs.ErrInvalidState) && strings.Contains(err.Error(), c.fault)
		if game != c.game || isRecord != c.isRecord || faulted != (c.fault != "") {
			t.Errorf("%s: got %q, %v and %v", c.file, game, isRecord, err)
		}
	}
}

func TestDecodeStaysStrict(t *testing.T) {
	type request struct {
		Seat int     `json:"seat"`
		Seed uint64  `json:"seed"`
		Rate float64 `json:"rate"`
		Hold bool    `json:"hold"`
	}
	var got request
	err := strictjson.Decode([]byte(`{"seed": 18446744073709551615, "rate": 2.5e-1, "hold": true}`), &got)
	if want := (request{Seed: 1<<64 - 1, Rate: 0.25, Hold: true}); err != nil || got != want {
		t.Errorf("got %+v and %v", got, err)
	}
	for _, text := range []string{
		`{"seat": 1, "Seat": 1}`, `{"seat": 1,}`, `{"seat": "1"}`, `{"seat": 1.0}`, `{"hold": "true"}`, `{"hold": null}`,
		`{"seed": -1}`, `{"seed": 18446744073709551616}`, `{"rate": "1"}`, `{"rate": 1e999}`, `{} // no`, `{"se_at": 1}`,
	} {
		if strictjson.Decode([]byte(text), new(request)) == nil {
			t.Errorf("%s is accepted", text)
		}
	}
}

func TestPlain(t *testing.T) {
	const good = `[{"a": {"a": 0.5}}, {"a": ["a", "a"]}]`
	text, err := strictjson.Plain([]byte(wide(good)), 1<<20)
	if err != nil || string(text) != good {
		t.Errorf("got %s and %v", text, err)
	}
	_, err = strictjson.Plain([]byte("{\"a\": [{\"b\": 1,\n \"\\u0042\": 2}]}"), 1<<20)
	if err == nil || err.Error() != `line 2, column 2: duplicate field "B"` {
		t.Errorf("got %v", err)
	}
}

func TestEveryCutAndStrayByteIsLocated(t *testing.T) {
	const good = `{"a": [1, -2.5e+3, true, false, null], "b\u00e9\n": {"c": "d"}}`
	for at := 1; at < len(good); at++ {
		_, err := strictjson.Plain([]byte(good[:at]), 1<<20)
		if !errors.Is(err, errs.ErrSyntax) || !strings.Contains(err.Error(), "unexpected end of the text") {
			t.Errorf("%s: got %v", good[:at], err)
		}
	}
	for at := range len(good) + 1 {
		_, err := strictjson.Plain([]byte(good[:at]+"\x01"+good[at:]), 1<<20)
		inWord := at > 0 && at < len(good) && !strings.ContainsAny(good[at-1:at+1], ` ,"[]`) && at < strings.Index(good, "]")
		if !errors.Is(err, errs.ErrSyntax) || !inWord && !strings.Contains(err.Error(), fmt.Sprintf(`column %d: unexpected '\x01'`, at+1)) {
			t.Errorf("a stray byte at %d: got %v", at, err)
		}
	}
}

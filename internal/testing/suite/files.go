package suite

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/heistgames/heistgames"
)

// encodings returns a JSON document as various editors would save it.
func encodings(document []byte) map[string][]byte {
	var indented bytes.Buffer
	if err := json.Indent(&indented, document, "", "\t"); err != nil {
		panic(err)
	}
	windows := strings.ReplaceAll(indented.String(), "\n", "\r\n") + "\r\n"
	wide := func(order binary.ByteOrder, text string) []byte {
		return must(binary.Append(nil, order, utf16.Encode([]rune(text))))
	}
	return map[string][]byte{
		"CRLF":                 []byte(windows),
		"UTF-8 with a mark":    []byte("\ufeff" + windows),
		"UTF-16LE":             wide(binary.LittleEndian, "\ufeff"+windows),
		"UTF-16BE":             wide(binary.BigEndian, "\ufeff"+windows),
		"UTF-16LE, not marked": wide(binary.LittleEndian, windows),
	}
}

func (g Game[C, S, A, E, V]) record(s S, actions []A) []byte {
	m := heistgames.NewMatch(s)
	for _, a := range actions {
		err := m.Apply(a)
		if err != nil {
			panic(err)
		}
	}
	return encode(m)
}

func (g Game[C, S, A, E, V]) testEncodings(t *testing.T) {
	for _, text := range g.Configs {
		states, actions := g.play(g.Config(text), 1, 10)
		first, last := states[0], states[len(states)-1]
		for name, data := range encodings([]byte(text)) {
			if cfg, err := g.ParseConfig(data); err != nil || !must(g.New(cfg, 1)).Equal(first) {
				t.Errorf("config %s in %s gives another game; error: %v", text, name, err)
			}
		}
		for name, data := range encodings(encode(last)) {
			if s, err := g.ParseState(data); err != nil || !s.Equal(last) {
				t.Errorf("a save in %s gives another state; error: %v", name, err)
			}
		}
		for name, data := range encodings(g.record(first, actions)) {
			if m, err := heistgames.LoadMatch[S](data); err != nil || !m.State().Equal(last) {
				t.Errorf("a record in %s gives another match; error: %v", name, err)
			}
		}
	}
}

func (g Game[C, S, A, E, V]) testRefusals(t *testing.T) {
	s := must(g.New(g.Config(g.Configs[0]), 1))
	save, view, record := string(encode(s)), string(encode(s.View(0))), string(g.record(s, nil))
	edit := func(text, from, to string) string { return strings.Replace(text, from, to, 1) }
	padded := func(text string, size int) string { return text + strings.Repeat(" ", size-len(text)) }
	config := func(data []byte) error { _, err := g.ParseConfig(data); return err }
	state := func(data []byte) error { _, err := g.ParseState(data); return err }
	match := func(data []byte) error { _, err := heistgames.LoadMatch[S](data); return err }
	seen := func(data []byte) error { return any(new(V)).(json.Unmarshaler).UnmarshalJSON(data) }
	badConfig, badState := heistgames.ErrInvalidConfig, heistgames.ErrInvalidState

	for _, c := range []struct {
		parse func([]byte) error
		input string
		kind  error
		want  string
	}{
		{config, padded(g.Configs[0], 1<<20), nil, ""},
		{config, padded(g.Configs[0], 1<<20+1), badConfig, "1 MiB"},
		{config, "{\n \"players\": 4\n]", heistgames.ErrSyntax, "line 3, column 1"},
		{config, "", badConfig, "line 1, column 1"},
		{config, "null", badConfig, "want an object"},
		{config, `{"players": 4} {}`, badConfig, "line 1, column 16"},
		{config, `{"players": 4, "player": 3}`, badConfig, `unknown field "player"`},
		{config, `{"players": 4, "Players": 3}`, badConfig, `duplicate field "players"`},
		{config, `{"players": "four"}`, badConfig, "players (line 1, column 13): want a whole number"},
		{config, `{"players": 2.5}`, badConfig, "players"},
		{config, `{"players": 99999999999999999999}`, badConfig, "out of range"},
		{config, `{}`, badConfig, "players"},
		{config, strings.Repeat("[", 1<<19), badConfig, "line 1"},
		{state, padded(save, 1<<20), nil, ""},
		{state, padded(save, 1<<20+1), badState, "1 MiB"},
		{state, edit(save, `"format":1`, `"novelty":true,"format":2`), badState, "format: 2 is newer"},
		{state, edit(save, `"format":1,`, ``), badState, "format"},
		{state, edit(save, `"game":"`, `"pot":1,"game":"other`), badState, `this is a save of "other`},
		{state, edit(save, `"rng":"pcg:`, `"rng":"pcg:0`), badState, "rng"},
		{state, edit(save, `"turn":0,`, ``), badState, `"turn" is missing`},
		{state, edit(save, `"turn":0`, `"turn":null`), badState, "turn"},
		{state, edit(save, `"turn":0`, `"turn":0,"turn":1`), badState, `duplicate field "turn"`},
		{state, edit(save, `"players":4`, `"players":9`), badState, "players"},
		{state, save[:len(save)/2], heistgames.ErrSyntax, "line 1"},
		{seen, padded(view, 1<<20+1), badState, "1 MiB"},
		{seen, edit(view, `"seat":0`, `"seed":1`), badState, `unknown field "seed"`},
		{match, padded(record, 1<<20+1), nil, ""},
		{match, padded(record, 64<<20+1), badState, "64 MiB"},
		{match, edit(record, `"format":1`, `"format":7`), badState, "format: 7 is newer"},
		{match, edit(record, `"game":"`, `"game":"other`), badState, `this is a save of "other`},
		{match, edit(record, `"actions":[]`, `"actions":["dance"]`), heistgames.ErrSyntax, `entry 1, "dance"`},
		{match, edit(record, `"actions":[]`, `"actions":["end"]`), heistgames.ErrIllegalAction, `entry 1, "end"`},
		{match, edit(record, `"actions":[]`, `"actions":["undo"]`), heistgames.ErrNothingToUndo, "entry 1"},
		{match, edit(record, `"actions":[]`, `"actions":[" Undo "]`), heistgames.ErrNothingToUndo, "entry 1"},
		{match, edit(record, `"actions":[]`, `"actions":[7]`), badState, "entry 1, want a string"},
		{match, edit(record, `"actions":[]`, `"actions":{}`), badState, "want a list"},
		{match, save, badState, "ParseState"},
		{state, record, badState, "LoadMatch"},
		{seen, edit(view, `"seats":[`, `"seats":[`+strings.Repeat("{},", 100_000)), badState, "a list has at most"},
		{match, `{"format":1,"state":null,"actions":[]}`, badState, "state"},
	} {
		err := c.parse([]byte(c.input))
		if !errors.Is(err, c.kind) || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.80q: got %v; want %v with %q", c.input, err, c.kind, c.want)
		}
	}
}

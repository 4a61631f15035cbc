package bridge_test

import (
	"strings"
	"testing"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/bridge"
)

// The Python package's tests play whole games through every call. This one
// holds the wire, on which each language's glue relies.
func TestAConversation(t *testing.T) {
	b := bridge.New(catalog.Games())
	for _, step := range []struct{ call, arguments, want string }{
		{"new_state", `{"game": "heist", "config": {"players": 2, "rowLength": 2}, "seed": "7", "into": 1}`, `"choose 0\nchoose 1\n0"`},
		{"next", `{"on": 1, "id": 1, "into": 2}`, `"choose 0\nchoose 1\n1"`},
		{"apply", `{"on": 1, "action": "CHOOSE 1", "into": 3}`, `["choose 0\nchoose 1\n1",[{"kind":"chose","seat":0,"slot":1}`},
		{"equal", `{"on": 2, "other": 3}`, `true`},
		{"equal", `{"on": 2, "other": 1}`, `false`},
		{"legal_ids", `{"on": 1}`, `[0,1]`},
		{"features", `{"on": 1, "seat": 1, "kind": "plain"}`, "\x00\x00\x00\x00\x00\x00\x80\x3f"}, // the viewer: 0, 1
		{"next", `{"on": 1, "action": "end", "into": 2}`, `illegal:`},
		{"next", `{"on": 1, "action": "dance", "into": 2}`, `syntax:`},
		{"next", `{"on": 1, "id": -1, "into": 2}`, `illegal:`},
		{"event", `{"on": 1, "id": 0, "index": 99}`, `config:`},
		{"view", `{"on": 1, "seat": "me"}`, `config:invalid config: seat: want int, not string`},
		{"evaluate", `{"on": 1, "deals": 2}`, `[{"action":"choose 0","chance":`},
		{"evaluate", `{"on": 1, "deals": -1}`, `config:`},
		{"evaluate", `{"on": 9}`, `closed:`},
		{"load_state", `{"text": "{}", "into": 2}`, `state:`},

		{"new_match", `{"on": 1, "into": 4}`, `null`},
		{"undo", `{"on": 4}`, `illegal:`},
		{"play", `{"on": 4, "seat": 1, "index": 0, "id": 0}`, `turn:`},
		{"play", `{"on": 4, "seat": 0, "index": 0, "id": 1}`, `null`},
		{"play", `{"on": 4, "seat": 1, "index": 0, "id": 0}`, `stale:`},
		{"status", `{"on": 4}`, `{"index":1,"names":[],"toMove":1}`},
		{"ask", `{"on": 4, "bot": "new"}`, `"choose `},
		{"ask", `{"on": 4, "bot": "old"}`, `config:`},
		{"evaluate", `{"on": 4, "index": 0, "bot": "random", "deals": 2}`, `[{"action":"choose 0","chance":`},
		{"evaluate", `{"on": 4, "index": 2}`, `config:`},
		{"state_at", `{"on": 4, "into": 1}`, `"choose 0\nchoose 1\n1"`},
		{"equal", `{"on": 2, "other": 1}`, `true`},
		{"entry", `{"on": 4, "index": 2}`, `config:`},
		{"view", `{"on": 4}`, `closed:`},
		{"view", `{"on": 5}`, `closed:`},
		{"dance", `{}`, `other:`},
	} {
		reply, err := b.Call(step.call, []byte(step.arguments))
		if err != nil {
			reply = []byte(bridge.Kind(err) + ":" + err.Error())
		}
		if !strings.HasPrefix(string(reply), step.want) {
			t.Errorf("%s %s gives %q; want %q first", step.call, step.arguments, reply, step.want)
		}
	}
	b.Release(1)
	if _, err := b.Call("view", []byte(`{"on": 1}`)); bridge.Kind(err) != "closed" {
		t.Errorf("a released state gives %v", err)
	}
}

package main

// These tests read the committed schemas, and know nothing of how they were made.

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

var (
	compiler  = jsonschema.NewCompiler() // it holds each schema to the draft's own
	compiling sync.Mutex
)

func compiled(address string) *jsonschema.Schema {
	compiling.Lock()
	defer compiling.Unlock()
	return compiler.MustCompile(root + "/schemas/" + address)
}

// validate takes JSON as bytes, or a value to marshal.
func validate(address string, document any) error {
	data, isJSON := document.([]byte)
	if !isJSON {
		data = must(json.Marshal(document))
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return err
	}
	return compiled(address).Validate(value)
}

func check(t *testing.T, address string, document any) {
	t.Helper()
	if err := validate(address, document); err != nil {
		t.Fatalf("%v\nin %.2000s", err, document)
	}
}

// of returns the address of one of a game's documents, such as "View".
func of(game, document string) string { return game + ".json#/$defs/" + homes[game].prefix + document }

func glob(t *testing.T, pattern string) []string {
	names := must(filepath.Glob(root + "/" + pattern))
	if len(names) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	return names
}

func read(name string) []byte { return must(os.ReadFile(name)) }

func TestWholeGamesMeetTheirSchemas(t *testing.T) {
	for _, game := range catalog.Games() {
		t.Run(game.Name(), func(t *testing.T) {
			t.Parallel()
			name, unseen := game.Name(), map[string]bool{}
			for _, kind := range compiled(of(name, "Event")).OneOf {
				unseen[(*kind.Properties["kind"].Const).(string)] = true
			}
			see := func(events any) {
				for _, event := range asJSON[[]map[string]any](events) {
					check(t, of(name, "Event"), event)
					delete(unseen, event["kind"].(string))
				}
			}
			for seed, config := range glob(t, "testdata/format1/"+name+"/*.config.json") {
				match := playOut(t, must(game.New(read(config), 0, uint64(seed))))
				check(t, of(name, "Record"), match)
				for index := range match.Index() + 1 {
					state, _ := match.StateAt(index)
					check(t, of(name, "Save"), state)
					for _, seat := range []int{-1, state.ToMove()} {
						entry, _ := match.Entry(seat, index)
						check(t, of(name, "Entry"), entry)
						see(entry.Events)
					}
				}
			}
			for _, file := range glob(t, "testdata/format1/"+name+"/*.events.jsonl") {
				for line := range bytes.Lines(read(file)) {
					if line[0] == '[' { // and not the last state or its outcome
						see(json.RawMessage(line))
					}
				}
			}
			if name == "breakthesafe" {
				_, opening, err := breakthesafe.Deal(breakthesafe.Config{Players: 2}, 1, nil)
				see(must(opening, err))
			}
			if len(unseen) > 0 {
				t.Errorf("these kinds of event were never checked: %v", unseen)
			}
		})
	}
}

// playOut has the usual bot play a match to its end, with one undo.
func playOut(t *testing.T, match catalog.Match) catalog.Match {
	rng := dice.New(1)
	for !match.Over() {
		_, action, err := must(match.Bot("new", match.ToMove()))(t.Context(), &rng)
		if err == nil {
			err = match.Apply(action)
		}
		if err == nil && match.Index() == 1 {
			err = match.Undo()
		}
		if err != nil || match.Index() > 20_000 {
			t.Fatalf("entry %d: %v", match.Index(), err)
		}
	}
	return match
}

func TestPinnedFilesMeetTheirSchemas(t *testing.T) {
	for _, game := range catalog.Games() {
		for _, document := range []string{"Config", "Save", "View", "Record"} {
			for _, file := range glob(t, fmt.Sprintf("testdata/format1/%v/*.%s.json", game, strings.ToLower(document))) {
				check(t, of(game.Name(), document), read(file))
			}
		}
	}
	check(t, "common.json#/$defs/MatchRecord", read(root+"/testdata/format1/named.record.json"))
}

func TestBareEntriesMeetTheirSchemas(t *testing.T) {
	state := must(heist.New(heist.Config{Players: 2}, 1))
	match := heistgames.NewMatch(state)
	if err := match.Apply(state.Legal()[0]); err != nil {
		t.Fatal(err)
	}
	for index := range 2 {
		entry, _ := match.Entry(0, index)
		check(t, "common.json#/$defs/BareEntry", entry)
	}
}

func TestTheProtocolsTranscriptMeetsItsSchema(t *testing.T) {
	sides, seen := map[string]string{"<": "BotOutput", ">": "BotInput"}, map[string]bool{}
	for line := range strings.Lines(string(read(root + "/outside/testdata/format1.txt"))) {
		side, text, _ := strings.Cut(line, " ")
		check(t, "protocol.json#/$defs/"+sides[side], []byte(text))
		check(t, "protocol.json", []byte(text))
		seen[side+asJSON[struct{ Kind string }](json.RawMessage(text)).Kind] = true
	}
	if len(seen) != 5 {
		t.Errorf("want the bot's lines and four kinds of ours, not %v", seen)
	}
}

func TestTheManualsConfigsMeetTheirSchemas(t *testing.T) {
	checked := 0
	for _, page := range glob(t, "docs/*.md") {
		for _, block := range regexp.MustCompile("(?ms)^```json\n(.*?)^```").FindAllSubmatch(read(page), -1) {
			for _, game := range catalog.Games() {
				if _, _, err := game.ReadConfig(block[1], 0); err == nil {
					check(t, game.Name()+".json", block[1])
					checked++
				}
			}
		}
	}
	if checked == 0 {
		t.Error("the manual has no config")
	}
}

func TestAWrongDocumentIsRefused(t *testing.T) {
	match := playOut(t, must(must(catalog.Lookup("heist")).New(nil, 2, 1)))
	entry, _ := match.Entry(0, 1)
	save, _ := match.StateAt(0)
	answer := json.RawMessage(`{"index":1,"id":0}`)
	for _, c := range []struct {
		address      string
		right        any
		piece, wrong string
	}{
		{"heist.json", json.RawMessage(`{"players":2}`), `}`, `,"minutes":5}`},
		{"heist.json", json.RawMessage(`{"players":2,"tools":{"+1":20}}`), `+1`, `+10`},
		{of("heist", "Save"), save, `"game":"heist"`, `"game":"timebreaker"`},
		{of("heist", "Save"), save, `"direction":1`, `"direction":0`},
		{of("heist", "Record"), match, `"dial":`, `"dials":`},
		{of("heist", "Record"), match, `"actions":[`, `"actions":[1,`},
		{of("heist", "Entry"), entry, `"index":1,`, ``},
		{of("heist", "Entry"), entry, `"index":1,`, `"index":1,"rng":"7",`},
		{of("heist", "Entry"), entry, `"handCount":`, `"hand":[],"handCount":`},
		{of("heist", "Entry"), entry, `"kind":"chose"`, `"kind":"cracked"`}, // which has a value too
		{of("heist", "Entry"), entry, `"kind":"chose"`, `"kind":"skipped"`}, // which has no slot
		{"protocol.json", answer, `,"id":0`, ``},
		{"protocol.json", answer, `"id":0`, `"id":0,"action":"end"`},
	} {
		check(t, c.address, c.right)
		wrong := strings.Replace(string(must(json.Marshal(c.right))), c.piece, c.wrong, 1)
		if !json.Valid([]byte(wrong)) || validate(c.address, []byte(wrong)) == nil {
			t.Errorf("%s does not refuse %s in place of %s", c.address, c.wrong, c.piece)
		}
	}
}

// A field may lean on the description of its type, and that of an event on its kind's.
func TestEveryFieldIsDescribed(t *testing.T) {
	for _, file := range glob(t, "schemas/*.json") {
		type described struct {
			Description string
			Const       any
			Ref         string `json:"$ref"`
			Items       *described
		}
		definitions := asJSON[struct {
			Defs map[string]struct {
				Description string
				Properties  map[string]described
			} `json:"$defs"`
		}](json.RawMessage(read(file)))
		for name, definition := range definitions.Defs {
			if definition.Description == "" {
				t.Errorf("%s needs a comment on its Go type", name)
			}
			for key, f := range definition.Properties {
				if f.Description == "" && f.Ref == "" && f.Const == nil && (f.Items == nil || f.Items.Ref == "") {
					t.Errorf("%s.%s needs a comment on its Go field", name, key)
				}
			}
		}
	}
}

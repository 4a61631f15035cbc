package heist_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/heist"
)

func TestBadConfigs(t *testing.T) {
	type deck = map[heist.Card]int
	one := heist.Number(1)
	for words, cfg := range map[string]heist.Config{
		"players: 1":                         {Players: 1},
		"players: 7":                         {Players: 7},
		"first:":                             {Players: 2, First: -1},
		"maxTurns:":                          {Players: 2, MaxTurns: -1},
		"rounds: -1":                         {Players: 2, Rounds: -1},
		"rounds: 1001":                       {Players: 2, Rounds: 1001},
		"handSize: 6":                        {Players: 2, HandSize: 6},
		"handSize: -1":                       {Players: 2, HandSize: -1},
		"rowLength: -1":                      {Players: 2, RowLength: -1},
		"rowLength: 13":                      {Players: 2, RowLength: 13},
		"rowLength is 10":                    {Players: 2, RowLength: 10},
		"2 players need more than 4":         {Players: 2, HandSize: 2, Tools: deck{one: 4}},
		"tools: 2 players need more than 10": {Players: 2, Tools: deck{one: 10, heist.Number(0): 5, heist.Wild: 5}},
		"tools: 3 players need more than 15": {Players: 3, Tools: deck{}},
		"tools: a deck has room":             {Players: 2, Tools: deck{one: 65}},
		"tools: the count":                   {Players: 2, Tools: deck{one: 20, heist.Skip: -1}},
		"is not a card":                      {Players: 2, Tools: deck{heist.Number(10): 20}},
		"codes: 4 players need 16":           {Players: 4, Codes: make([]int, 15)},
		"codes: there are 25":                {Players: 2, Codes: make([]int, 25)},
		"codes: 10":                          {Players: 2, Codes: slices.Repeat([]int{10}, 10)},
	} {
		_, err := heist.New(cfg, 1)
		refused(t, err, heist.ErrInvalidConfig, words)
		_, err = heist.Actions(cfg)
		refused(t, err, heist.ErrInvalidConfig, words)
	}
	for text, words := range map[string]string{
		`{"players": 9}`:                       "players",
		`{"players": 2, "colour": 1}`:          "colour",
		`{"players": 2, "tools": {"+10": 20}}`: "+10",
		"{\n\"players\": }":                    "line 2",
	} {
		_, err := heist.ParseConfig([]byte(text))
		refused(t, err, heist.ErrInvalidConfig, words)
	}
}

func TestConfigComesBack(t *testing.T) {
	want := heist.Config{
		Players: 2, First: 1, MaxTurns: 9, Rounds: 5, HandSize: 4, RowLength: 2, MustMove: true, KeepChoice: true,
		Tools: map[heist.Card]int{heist.Number(-9): 60, heist.Wild: 4}, Codes: []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9},
	}
	cfg := must(heist.ParseConfig([]byte(`{"players": 2, "first": 1, "maxTurns": 9, "rounds": 5,
		"handSize": 4, "rowLength": 2, "mustMove": true, "keepChoice": true,
		"tools": {"−9": 60, " Wild": 4}, "codes": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}`)))
	same(t, "the parsed config", want, cfg)
	same(t, "the game's config", want, must(heist.New(cfg, 1)).Config())
}

func TestDefaultsSpelledOutAreTheDefaults(t *testing.T) {
	plain := heist.Config{Players: 2, Rounds: 1}
	tools, codes := decksOf(plain)
	defaultTools, _ := decksOf(heist.Config{Tools: heist.DefaultTools()})
	same(t, "the default tools", tools, defaultTools)
	same(t, "the default codes", codes, heist.DefaultCodes())
	same(t, "the decks' sizes", []int{58, 18}, []int{len(tools), len(codes)})
	for _, spelled := range []heist.Config{{Players: 2, Tools: heist.DefaultTools()}, {Players: 2, Codes: codes}, {Players: 2, HandSize: 5, RowLength: 5}} {
		same(t, "the game", must(heist.New(plain, 1)), must(heist.New(spelled, 1)))
		same(t, "the config", plain, must(heist.New(spelled, 1)).Config())
	}
}

func TestPrintedNames(t *testing.T) {
	cfg := must(heist.ParseConfig([]byte(`{"players": 2, "tools": {"+1": 11,
		"Wild Key": 1, "Zeroed Out": 2, "Reverse Play": 3, "ALARM BELLS": 4, "Skip-A-Thief": 5, "Bamboozled": 6}}`)))
	same(t, "the deck", map[heist.Card]int{
		heist.Number(1): 11, heist.Wild: 1, heist.Zeroed: 2, heist.Reverse: 3, heist.Alarm: 4, heist.Skip: 5, heist.Bamboozled: 6,
	}, cfg.Tools)
	_, err := heist.ParseConfig([]byte(`{"players": 2, "tools": {"+1": 11, "alarm": 1, "Alarm Bells": 2}}`))
	refused(t, err, heist.ErrInvalidConfig, "duplicate")
}

func TestABareNumberIsNoCard(t *testing.T) {
	for n := range heist.Card(30) {
		if text, err := n.MarshalText(); err == nil {
			t.Errorf("the constant %d is the card %s", uint8(n), text)
		}
		cfg := heist.Config{Players: 2, Tools: map[heist.Card]int{n: 20}}
		if _, err := heist.New(cfg, 1); err == nil || !strings.Contains(err.Error(), "not a card") {
			t.Errorf("a deck of the constant %d: got error %v", uint8(n), err)
		}
	}
}

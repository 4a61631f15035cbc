package timebreaker_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/internal/testing/harness"
	"github.com/heistgames/heistgames/timebreaker"
)

func TestBadConfigs(t *testing.T) {
	type deck = map[timebreaker.Card]int
	for words, cfg := range map[string]timebreaker.Config{
		"players: 1":              {Players: 1},
		"players: 6":              {Players: 6},
		"first:":                  {Players: 2, First: 2},
		"maxTurns:":               {Players: 2, MaxTurns: -1},
		"cards: 2 players need 6": {Players: 2, Cards: deck{timebreaker.MoveH: 5, timebreaker.StopTime: 9}},
		"cards: 3 players need 9": {Players: 3, Cards: deck{}},
		"cards: a deck has room":  {Players: 2, Cards: deck{timebreaker.MoveH: 65}},
		"cards: the count":        {Players: 2, Cards: deck{timebreaker.MoveH: 9, timebreaker.MoveV: -1}},
		"is not a card":           {Players: 2, Cards: deck{timebreaker.Jump(25): 9}},
		"labels: there are 1":     {Players: 2, Labels: []string{"Rome"}},
		"labels[0]:":              {Players: 2, Labels: slices.Repeat([]string{strings.Repeat("a", 201)}, 24)},
		"green: there are 23":     {Players: 2, Green: span(1, 23)},
		"green: gate 1 leads":     {Players: 2, Green: span(0, 23)},
		"green: gates 5 and 24":   {Players: 2, Green: append(span(1, 23), 5)},
	} {
		_, err := timebreaker.New(cfg, 1)
		refused(t, err, timebreaker.ErrInvalidConfig, words)
		_, err = timebreaker.Actions(cfg)
		refused(t, err, timebreaker.ErrInvalidConfig, words)
	}
	for text, words := range map[string]string{
		`{"players": 9}`:                          "players",
		`{"players": 2, "colour": 1}`:             "colour",
		`{"players": 2, "cards": {"jump-25": 9}}`: "jump-25",
		"{\n\"players\": }":                       "line 2",
	} {
		_, err := timebreaker.ParseConfig([]byte(text))
		refused(t, err, timebreaker.ErrInvalidConfig, words)
	}
}

func TestConfigComesBack(t *testing.T) {
	want := timebreaker.Config{
		Players: 5, First: 4, MaxTurns: 9, AutoArrest: true, StrictAdjacency: true,
		Cards: map[timebreaker.Card]int{timebreaker.Jump(0): 64}, Labels: slices.Repeat([]string{"Rome"}, 24), Green: span(1, 24),
	}
	cfg := must(timebreaker.ParseConfig([]byte(`{"players": 5, "first": 4, "maxTurns": 9, "autoArrest": true,
		"strictAdjacency": true, "cards": {" JUMP-0": 64}, "labels": [` + strings.Repeat(`"Rome",`, 23) + `"Rome"],
		"green": [` + strings.ReplaceAll(harness.Spaced(span(1, 24)), " ", ",") + `]}`)))
	same(t, "the parsed config", want, cfg)
	same(t, "the game's config", want, must(timebreaker.New(cfg, 1)).Config())
}

func TestDefaultsSpelledOutAreTheDefaults(t *testing.T) {
	plain := timebreaker.Config{Players: 2}
	spelled := timebreaker.Config{Players: 2, Cards: timebreaker.DefaultCards(), Green: append(span(2, 24), 1)}
	same(t, "the default deck", deckOf(plain), deckOf(spelled))
	same(t, "the deck's size", 56, len(deckOf(spelled)))
	same(t, "the game", must(timebreaker.New(plain, 1)), must(timebreaker.New(spelled, 1)))
	same(t, "the config", plain, must(timebreaker.New(spelled, 1)).Config())
}

func TestLabelsAndArrows(t *testing.T) {
	plain, custom := timebreaker.Config{}, snapshotOf(oddArrows).Config
	custom.Labels = slices.Repeat([]string{"Rome"}, 24)
	same(t, "labels", []string{"TRA", "First Life", "", "Rome"}, []string{plain.Label(0), plain.Label(1), plain.Label(25), custom.Label(24)})
	same(t, "green arrows", []int{0, 2, 1, 4}, []int{plain.GreenArrow(0), plain.GreenArrow(1), plain.GreenArrow(24), custom.GreenArrow(2)})
	same(t, "red arrows", []int{0, 24, 23, 3}, []int{plain.RedArrow(0), plain.RedArrow(1), plain.RedArrow(24), custom.RedArrow(2)})
}

func TestABareNumberIsNoCard(t *testing.T) {
	for n := range timebreaker.Card(30) {
		if text, err := n.MarshalText(); err == nil {
			t.Errorf("the constant %d is the card %s", uint8(n), text)
		}
		cfg := timebreaker.Config{Players: 2, Cards: map[timebreaker.Card]int{n: 20}}
		if _, err := timebreaker.New(cfg, 1); err == nil || !strings.Contains(err.Error(), "not a card") {
			t.Errorf("a deck of the constant %d: got error %v", uint8(n), err)
		}
	}
}

func TestDefaultLabelsAndArrowsCanBeEdited(t *testing.T) {
	cfg := timebreaker.Config{Players: 2, Labels: timebreaker.DefaultLabels(), Green: timebreaker.DefaultGreen()}
	same(t, "the arrows", append(span(2, 24), 1), cfg.Green)
	cfg.Labels[0] = "Big Bang"
	same(t, "the edited label", "Big Bang", cfg.Label(1))
	same(t, "the default label", "First Life", timebreaker.Config{}.Label(1))
}

func TestPrintedNames(t *testing.T) {
	printed := []string{
		"Return to HQ", "Join Me", "Tag Along", "Desperate Grab", "Near Yet Far", "Back It Up", "Double Time",
		"Quantum Leap", "Crash a Gate", "On the Move", "Shut and Run", "Stop Time",
	}
	want := map[string]timebreaker.Card{"Jump TRA": timebreaker.Jump(0), "Jump 7": timebreaker.Jump(7)}
	for i, name := range printed {
		want[name] = timebreaker.ReturnToHQ + timebreaker.Card(i)
	}
	for card := range timebreaker.DefaultCards() {
		want[card.Title()] = card
	}
	for name, card := range want {
		filler := timebreaker.Jump(1)
		if card == filler {
			filler = timebreaker.Jump(2)
		}
		cfg := must(timebreaker.ParseConfig([]byte(`{"players": 2, "cards": {"` + filler.String() + `": 6, "` + name + `": 2}}`)))
		same(t, name, map[timebreaker.Card]int{filler: 6, card: 2}, cfg.Cards)
	}
}

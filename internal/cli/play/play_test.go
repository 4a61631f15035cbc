package play

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/timebreaker"
)

func transcript(input string, args ...string) (string, int) {
	var out strings.Builder
	status := run("play", args, strings.NewReader(input), &out, &out)
	return out.String(), status
}

func write(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "file.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// lastTable returns the last table and menu that were shown.
func lastTable(out string) string {
	tables := regexp.MustCompile(`(?s)\n(Heist|Time Breaker|Break the Safe):.*?\n> `).FindAllString(out, -1)
	return tables[len(tables)-1]
}

func TestEachGamePlaysToItsEnd(t *testing.T) {
	for _, game := range catalog.Games() {
		name := game.Name()
		input := strings.Repeat("1\r\n", 5000)
		out, status := transcript(input, "-game", name, "-seed", "3")
		if status != 0 || !regexp.MustCompile(`\nGame over: .* wins? \(.*\)\n$`).MatchString(out) {
			t.Errorf("%s: status %d, ending %q", name, status, out[max(0, len(out)-200):])
		}
		if again, _ := transcript("hint\n"+input, "-game", name, "-seed", "3"); lastTable(again) != lastTable(out) {
			t.Errorf("%s: the same seed and moves, with a hint, gave another game", name)
		}
		if regexp.MustCompile(`(?im)^  .*(seat \d|(Bea|Cosmo) (draws|finds code|is dealt code))`).MatchString(regexp.MustCompile(`(?m)^ +\d+\).*$`).ReplaceAllString(out, "")) {
			t.Errorf("%s: the log shows a seat's number or a bot's secret", name)
		}
	}
}

func TestMistakesAreExplained(t *testing.T) {
	for line, want := range map[string]string{
		"dance":                      `unknown action "dance"`,
		"end":                        "seat 0 must choose a code first",
		"99":                         "from 1 to 5",
		"":                           "from 1 to 5",
		"undo":                       "nothing to undo",
		"save":                       "needs a file name",
		"save " + t.TempDir():        "not a regular file",
		"load game.json":             "-load FILE",
		"save /no/such/x":            `"/no/such/x"`,
		"save /no/such\x1b[2J/x":     "not saved",
		"HELP":                       "save FILE",
		"hint":                       "Hint: choose ",
		strings.Repeat("x", 100_000): "at most 4096 bytes",
	} {
		out, status := transcript(line + "\n")
		if status != 0 || !strings.Contains(out, want) || !strings.HasSuffix(out, "> \nBye.\n") || strings.Contains(out, "\x1b") {
			t.Errorf("%.20q: status %d; want %q and the prompt again in:\n%s", line, status, want, out)
		}
	}
}

func TestTheMenuShowsNotationAndWords(t *testing.T) {
	config := write(t, `{"tools": {"+1": 30}, "codes": [9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}`)
	out, _ := transcript("choose 1\nplay +1\n", "-config", config, "-players", "2")
	for _, want := range []string{"2) choose 1  Aim at 9, the 2nd code", "1) play +1  Play +1: dial to 2", "Alex plays +1.\n"} {
		if !strings.Contains(out, want) {
			t.Errorf("want %q in:\n%s", want, out)
		}
	}
}

func TestUndoSaveAndLoad(t *testing.T) {
	for _, game := range catalog.Games() {
		name := game.Name()
		path := filepath.Join(t.TempDir(), "My Game.json")
		moves := strings.Repeat("1\n", 3)
		before, _ := transcript(moves+"quit\n1\n", "-game", name, "-seed", "5")
		undone, _ := transcript(moves+"1\nundo\nsave "+path+"\n", "-game", name, "-seed", "5")
		loaded, _ := transcript("1\nundo", "-load", path)
		for _, out := range []string{undone, loaded} {
			if diff := cmp.Diff(lastTable(before), lastTable(out)); diff != "" {
				t.Errorf("%s: %s", name, diff)
			}
		}
		if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
			t.Errorf("%s: saving left %v", name, files)
		}
	}
}

func TestFlagsAndFiles(t *testing.T) {
	s, _ := timebreaker.New(timebreaker.Config{Players: 2}, 1)
	snapshot, _ := json.Marshal(s)
	position := write(t, string(snapshot))
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"-load", position}, 0, "Time Breaker:"},
		{[]string{"-load", position, "-game", "heist"}, 1, `a save of "timebreaker"`},
		{[]string{"-load", position, "-players", "4"}, 1, "has 2 players"},
		{[]string{"-load", position, "-config", position}, 2, "its own config"},
		{[]string{"-load", write(t, "")}, 1, "line 1"},
		{[]string{"-config", write(t, "\ufeff{\"players\": 2, \"rounds\": 5}"), "-players", "6"}, 0, "seat 5: ? ? ? | 5 cards | 0 points"},
		{[]string{"-config", write(t, `{"players": 2, "round": 5}`)}, 1, `unknown field "round"`},
		{[]string{"-config", position + ".missing"}, 1, ".missing"},
		{[]string{"-load", write(t, strings.Replace(string(snapshot), `"game"`, `"Game"`, 1))}, 0, "Time Breaker:"},
		{[]string{"-config", write(t, `{"rounds": 5}`)}, 0, "0 points | Cosmo\nseat 0 to move"},
		{[]string{"-config", write(t, `{"rounds": 5}`), "-players", "2"}, 0, "0 points | Bea\nseat 0 to move"},
		{[]string{"-config", write(t, `{"players": 4, "rounds": 5}`)}, 0, "0 points | Dot\nseat 0 to move"},
		{[]string{"-config", write(t, `{"autoArrest": true}`)}, 1, "Time Breaker"},
		{[]string{"-game", "Break the Safe"}, 0, "1) roll "},
		{[]string{"-config", write(t, "\n")}, 1, "is empty"},
		{[]string{"-players", "0"}, 1, "players: 0 is not from 2 to 6"},
		{[]string{"-players", "7"}, 1, "players: 7 is not from 2 to 6"},
		{[]string{"-game", "chess"}, 2, "unknown game"},
		{[]string{"heist"}, 2, "unexpected argument"},
		{[]string{"-h"}, 0, "-seed"},
	} {
		if out, status := transcript("", c.args...); status != c.status || !strings.Contains(out, c.want) {
			t.Errorf("%q: want status %d and %q, got %d and:\n%s", c.args, c.status, c.want, status, out)
		}
	}
}

// slowTyping is an endless input that takes a while over each line.
type slowTyping struct{}

func (slowTyping) Read(p []byte) (int, error) {
	time.Sleep(25 * time.Second)
	return copy(p, "help\n"), nil
}

func TestThinkingRunsARealTimeClock(t *testing.T) {
	config := write(t, `{"players": 2, "minutes": 1, "realTime": true}`)
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		run("play", []string{"-game", "breakthesafe", "-config", config}, slowTyping{}, &out, &out)
		if got := out.String(); strings.Count(got, "> ") != 3 || !strings.Contains(got, "Game over: nobody wins (time-up)") {
			t.Errorf("want a minute to run out at the third prompt, got:\n%s", got)
		}
	})
}

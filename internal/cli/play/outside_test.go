package play

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/internal/testing/puppet"
)

func TestMain(m *testing.M) {
	puppet.Run()
	os.Exit(m.Run())
}

func TestAnOutsideBotIsToldOfAnUndoAndTheEnd(t *testing.T) {
	script, input := puppet.Script{Log: t.TempDir()}, "1\nundo\n"+strings.Repeat("1\n", 100)
	out, status := transcript(input, "-seed", "1", "-config", write(t, `{"maxTurns": 4}`), "-bots", "new,mine", "-bot", script.Flag("mine"))
	logs, _ := filepath.Glob(script.Log + "/*")
	if status != 0 || len(logs) != 1 {
		t.Fatalf("status %d from %d processes:\n%s", status, len(logs), out)
	}
	read, _ := os.ReadFile(logs[0])
	for want, n := range map[string]int{`"kind":"start"`: 1, `"seat":2,"actions"`: 1, `"undo":true`: 3, `"kind":"end","outcome"`: 1} {
		if got := strings.Count(string(read), want); got != n {
			t.Errorf("the bot read %s %d times, want %d", want, got, n)
		}
	}
}

func TestTheMatchOutlastsADeadBot(t *testing.T) {
	script := puppet.Script{Words: "farewell", Then: "exit"}
	out, status := transcript(strings.Repeat("1\n", 100), "-seed", "5", "-config", write(t, `{"maxTurns": 4}`), "-bot", script.Flag("mine"))
	want := "seed 5: seat 1's bot: the bot \"mine\" exited (exit status 3); new takes its seat\n  | farewell\n"
	if status != 1 || !strings.Contains(out, want) || !strings.Contains(out, "Game over") {
		t.Errorf("status %d:\n%s", status, out)
	}
}

func TestBadLineUps(t *testing.T) {
	for bots, want := range map[string]string{"new,new,new": "3 names for 2 other seats", "mine": "unknown bot", "new,": "empty"} {
		if out, status := transcript("", "-bots", bots); status != 2 || !strings.Contains(out, want) {
			t.Errorf("%s: status %d, %s", bots, status, out)
		}
	}
}

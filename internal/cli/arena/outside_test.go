package arena

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames/internal/testing/puppet"
)

func TestMain(m *testing.M) {
	puppet.Run()
	if os.Getenv(arenaVariable) != "" {
		os.Exit(Main("arena", os.Args[1:]))
	}
	os.Exit(m.Run())
}

// With this variable set the test binary is the arena, so that it can be killed.
const arenaVariable = "HEISTGAMES_TEST_ARENA"

const quiet = `{"format": 1, "skipEntries": true}`

func TestOutsideResultsMergeWithoutTheBot(t *testing.T) {
	part := func(seeds string) string {
		return output(t, "-json -players 2 -max-actions 30 -seeds "+seeds, "-bot", puppet.Script{Hello: quiet}.Flag("Mine"))
	}
	whole := part("0-2")
	if diff := cmp.Diff(whole, output(t, "-json -merge", file(t, part("0-1")), file(t, part("2-2")))); diff != "" {
		t.Error(diff)
	}
	if r := decode(t, whole); !slices.Equal(r.Bots, []string{"mine", "random"}) || !slices.Equal(r.Outside, []string{"mine"}) {
		t.Errorf("got %v, of which %v are outside", r.Bots, r.Outside)
	}
	status, _, errOut := command(t.Context(), "-merge", file(t, strings.ReplaceAll(whole, "mine", `\u001b[2j`)))
	if status != statusFailed || !strings.Contains(errOut, "wants a name") {
		t.Errorf("status %d, %q", status, errOut)
	}
}

func TestADeadBotLeavesTheResultsSoFar(t *testing.T) {
	// Three actions are one choice of a code for each seat, so the eighth is in the third seed.
	script := puppet.Script{Hello: quiet, After: 7, Words: "Traceback:\n\tout of \x1bideas\n", Then: "exit"}
	status, out, errOut := command(t.Context(), "-json -workers 1 -max-actions 3 -seeds 10-19 -bots mine,new,new", "-bot", script.Flag("mine"))
	want := regexp.MustCompile(`^arena: seed 12, .*"mine" exited \(exit status 3\); repeat it with -seeds 12-12\n  \| Traceback:\n  \|     out of \\x1bideas\n$`)
	if games := decode(t, out).Result.Games; status != statusFailed || games != 6 || !want.MatchString(errOut) {
		t.Errorf("status %d after %d games: %s", status, games, errOut)
	}
}

func TestBadBotFlags(t *testing.T) {
	for want, args := range map[string][]string{
		"NAME=COMMAND":  {"-bot", "python mine.py"},
		"not closed":    {"-bot", `mine=python "my bot.py`},
		"wants a name":  {"-bot", "a,b=python"},
		"your own mine": {"-bot", "mine=python", "-bots", "mien"},
		"above 0":       {"-move-time", "0s"},
		"cannot start":  {"-bot", "mine=./no-such-program"},
		"already":       {"-bot", puppet.Script{}.Flag("mine"), "-bot", puppet.Script{}.Flag("mine")},
	} {
		if status, out, errOut := command(t.Context(), "", args...); status == 0 || out != "" || !strings.Contains(errOut, want) {
			t.Errorf("%q: status %d, %q", args, status, errOut)
		}
	}
}

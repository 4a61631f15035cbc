package arena

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// command runs the program with the words of line and then the paths.
func command(ctx context.Context, line string, paths ...string) (status int, out, errOut string) {
	var stdout, stderr strings.Builder
	status = run(ctx, "arena", append(strings.Fields(line), paths...), &stdout, &stderr, false)
	return status, stdout.String(), stderr.String()
}

func output(t *testing.T, line string, paths ...string) string {
	t.Helper()
	status, out, errOut := command(t.Context(), line, paths...)
	if status != 0 || errOut != "" {
		t.Fatalf("%s: status %d, %s", line, status, errOut)
	}
	return out
}

func file(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.json")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func decode(t *testing.T, out string) (r report) {
	t.Helper()
	if err := json.Unmarshal([]byte(out), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

func TestLineUps(t *testing.T) {
	for _, test := range []struct {
		line, bots string
		games      int64
	}{
		{"", "new,random,random,random", 8},
		{"-players 2", "new,random", 4},
		{"-bots Expert,search,search:05", "expert,search:1000,search:5", 6},
		{"-bots new,new", "new,new", 4},
		{"-game timebreaker -bots random,search:5,new,expert", "random,search:5,new,expert", 8},
		{"-game breakthesafe", "new", 2},
		{"-game breakthesafe -bots new,new,new", "new", 2},
		{"-game breakthesafe -bots random,search:5,new,expert", "random,search:5,new,expert", 8},
	} {
		got := decode(t, output(t, "-json -seeds 2 -max-actions 6 "+test.line))
		if strings.Join(got.Bots, ",") != test.bots || got.Result.Games != test.games || got.Result.Actions != 6*test.games {
			t.Errorf("%s: got %v, %+v", test.line, got.Bots, got.Result)
		}
	}
}

func TestConfigIsPlayed(t *testing.T) {
	config := file(t, `{"players": 3, "maxTurns": 1}`)
	if got := decode(t, output(t, "-json -seeds 5-8 -config", config)).Result; got.Games != 12 || got.NoWinner != 12 {
		t.Errorf("nobody can win in one turn, but got %+v", got)
	}
	if got := output(t, "-seeds 1 -players 5 -config", config); !strings.HasPrefix(got, "heist, 5 players, seeds 0-0\n") {
		t.Errorf("-players did not override the config:\n%s", got)
	}
}

func TestConfigWithoutPlayersTakesTheFlags(t *testing.T) {
	config := file(t, `{"first": 1, /* as typed */ }`)
	for flags, players := range map[string]int{"-players 6": 6, "-bots new,new,new": 3, "": 4} {
		if got := output(t, flags+" -seeds 1 -config", config); !strings.HasPrefix(got, fmt.Sprintf("heist, %d players", players)) {
			t.Errorf("%q gave\n%s", flags, got)
		}
	}
}

func TestBadCommands(t *testing.T) {
	realTime := filepath.Join(t.TempDir(), "config.json")
	if err := os.WriteFile(realTime, []byte(`{"players": 2, "realTime": true}`), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		line   string
		status int
		want   string
	}{
		{"-game chess", statusUsage, "unknown game"},
		{"-bots new,nwe", statusUsage, `"nwe"`},
		{"-bots search:0", statusUsage, "unknown bot"},
		{"-bots=", statusUsage, "unknown bot"},
		{"-bots new,", statusUsage, "a name is empty"},
		{"-csv -json", statusUsage, "name of a file"},
		{"-merge -csv a.csv a.json", statusUsage, "cannot go with -csv"},
		{"-seeds 9-3", statusUsage, "rising range"},
		{"-seeds -3", statusUsage, "rising range"},
		{"-seeds 0", statusUsage, "0-0"},
		{"-seeds 0-18446744073709551615", statusUsage, "limit"},
		{"-players 0", statusUsage, "-players"},
		{"-merge", statusUsage, "needs the files"},
		{"-merge -game heist a.json", statusUsage, "cannot go with -game"},
		{"-merge a.json -json", statusUsage, "before the files"},
		{"-game breakthesafe -config " + realTime, statusFailed, "never ticks"},
		{"a.json", statusUsage, "unexpected argument"},
		{"-\x1b[2J", statusUsage, "not defined"},
		{"-players 99", statusFailed, "players"},
		{"-players 3 -bots new,new", statusFailed, "2 bots for 3 seats"},
		{"-workers -1", statusFailed, "Workers"},
		{"-config missing.json", statusFailed, "missing.json"},
	} {
		status, out, errOut := command(t.Context(), test.line)
		if status != test.status || out != "" || !strings.Contains(errOut, test.want) || strings.Contains(errOut, "\x1b") {
			t.Errorf("%q: status %d, %q, %q", test.line, status, out, errOut)
		}
	}
	if status, _, help := command(t.Context(), "-h"); status != 0 || !strings.Contains(help, "-seeds") {
		t.Errorf("-h: status %d, %q", status, help)
	}
}

// interrupter presses Ctrl-C on seeing the progress bar.
type interrupter struct {
	strings.Builder
	cancel context.CancelFunc
}

func (i *interrupter) Write(p []byte) (int, error) {
	i.cancel()
	return i.Builder.Write(p)
}

func TestInterruptPrintsWhatWasPlayed(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var out strings.Builder
	terminal := &interrupter{cancel: cancel}
	status := run(ctx, "arena", strings.Fields("-json -workers 1 -seeds 7-999999999"), &out, terminal, true)
	last := decode(t, out.String()).Result.Seeds[0].Last
	if want := fmt.Sprintf("-seeds %d-999999999\n", last+1); status != statusInterrupted || !strings.HasSuffix(terminal.String(), want) {
		t.Errorf("status %d, %q; want %q", status, terminal.String(), want)
	}
	if diff := cmp.Diff(output(t, fmt.Sprintf("-json -seeds 7-%d", last)), out.String()); diff != "" {
		t.Error(diff)
	}

	_, none, _ := command(ctx, "-json")
	if got := output(t, "-merge", file(t, none)); !strings.Contains(got, "seeds none") {
		t.Errorf("interrupted before any game, it gave\n%s", got)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestFailedWriteFails(t *testing.T) {
	var errOut strings.Builder
	if status := run(t.Context(), "arena", []string{"-seeds", "1"}, fullDisk{}, &errOut, false); status != statusFailed || !strings.Contains(errOut.String(), "disk full") {
		t.Errorf("status %d, %q", status, errOut.String())
	}
}

package serve

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/internal/testing/damage"
)

// With this variable set the test binary is the server, so that it can be killed.
const dataVariable = "HEISTGAMES_TEST_SERVE"

func TestMain(m *testing.M) {
	if dir := os.Getenv(dataVariable); dir != "" {
		os.Exit(Main("serve", []string{"-addr", "127.0.0.1:0", "-pace", "0", "-wait", "0", "-data", dir}, OnDisk))
	}
	os.Exit(m.Run())
}

type process struct {
	*exec.Cmd
	url string
}

func command(ctx context.Context, dir string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, os.Args[0])
	cmd.Env = append(os.Environ(), dataVariable+"="+dir)
	return cmd
}

func start(t *testing.T, dir string) process {
	cmd := command(t.Context(), dir)
	cmd.Stderr = os.Stderr
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	printed := bufio.NewReader(out)
	first, _ := printed.ReadString('\n')
	second, _ := printed.ReadString('\n')
	url, ok := strings.CutPrefix(strings.TrimSpace(first), "Play at ")
	if !ok || !strings.Contains(second, dir) {
		t.Fatalf("the server printed %q and %q", first, second)
	}
	return process{cmd, url + "api/"}
}

func (p process) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

// ask reports whether the server agreed to a GET, or with a body to a POST.
func (p process) ask(path string, body, answer any) bool {
	method, text := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		text, _ = json.Marshal(body)
	}
	request, _ := http.NewRequest(method, p.url+path, bytes.NewReader(text))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	defer func() { _ = response.Body.Close() }()
	return response.StatusCode == http.StatusOK && json.NewDecoder(response.Body).Decode(answer) == nil
}

type frame struct {
	Index, ToMove int
	Action        string
	Legal         []string
	View          struct{ RemainingMs int }
}

// follow calls seen with each frame, until it returns false or the server dies.
func (p process) follow(token string, seen func(deal int, f frame) bool) {
	response, err := http.Get(p.url + "links/" + token + "/stream")
	if err != nil {
		return
	}
	defer func() { _ = response.Body.Close() }()
	var start struct{ Info struct{ Deal int } }
	for lines, event := bufio.NewReader(response.Body), ""; ; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		var f frame
		switch data, isData := strings.CutPrefix(line, "data: "); {
		case !isData:
			event = line
		case event == "event: start\n":
			_ = json.Unmarshal([]byte(data), &start)
		case event == "event: frame\n" && json.Unmarshal([]byte(data), &f) == nil && !seen(start.Info.Deal, f):
			return
		}
	}
}

// guest plays one table against a bot, and remembers what it was promised.
type guest struct {
	token string
	rng   dice.RNG
	moved chan struct{} // receives after an acknowledged move

	deal    int
	shown   map[int]string // actions by index, in this deal
	acked   string         // the last acknowledged move of this deal
	ackedAt int
}

func (g *guest) play(p process) {
	p.follow(g.token, func(deal int, f frame) bool {
		if deal != g.deal {
			g.deal, g.shown, g.acked = deal, map[int]string{}, ""
		}
		g.shown[f.Index] = f.Action
		if f.ToMove < 0 {
			p.ask("links/"+g.token+"/rematch", map[string]int{"deal": deal}, &struct{}{})
		} else if len(f.Legal) > 0 {
			action := f.Legal[g.rng.IntN(len(f.Legal))]
			if p.ask("links/"+g.token+"/play", map[string]any{"deal": deal, "at": f.Index, "action": action}, &struct{}{}) {
				g.acked, g.ackedAt = action, f.Index
				select {
				case g.moved <- struct{}{}:
				default:
				}
			}
		}
		return true
	})
}

func (g *guest) audit(t *testing.T, p process) {
	var info struct{ Players []host.Player }
	if !p.ask("links/"+g.token, nil, &info) || info.Players[0].Name != "Zoë" {
		t.Fatalf("the link or its names are lost: %+v", info)
	}
	entry := func(index int) (f frame) {
		if !p.ask(fmt.Sprintf("links/%s/entries/%d?deal=%d&seat=0", g.token, index, g.deal), nil, &f) {
			t.Fatalf("entry %d of deal %d is lost", index, g.deal)
		}
		return f
	}
	for index, action := range g.shown {
		if got := entry(index).Action; got != action {
			t.Fatalf("entry %d was shown as %q, and is now %q", index, action, got)
		}
	}
	if g.acked != "" {
		index := g.ackedAt + 1
		for strings.HasPrefix(entry(index).Action, "tick") {
			index++
		}
		if got := entry(index).Action; got != g.acked {
			t.Fatalf("%q was acknowledged, and entry %d is %q", g.acked, index, got)
		}
	}
	clear(g.shown)
	g.acked = ""
}

func openTable(t *testing.T, p process, game, config string, other host.Sits) string {
	var tokens host.Tokens
	players := []host.Player{{Name: "Zoë", Sits: host.SitsHere}, {Sits: other}}
	if !p.ask("tables", map[string]any{"game": game, "config": json.RawMessage(config), "players": players}, &tokens) {
		t.Fatal("no table")
	}
	return tokens.Here
}

func TestKilledAtRandomItLosesNothingThatItShowed(t *testing.T) {
	t.Parallel()
	dir, rng := t.TempDir(), dice.New(1)
	p := start(t, dir)
	var guests []*guest
	for game, config := range map[string]string{
		"heist": `{"maxTurns":20}`, "timebreaker": `{"maxTurns":20}`, "breakthesafe": `{"realTime":true}`,
	} {
		guests = append(guests, &guest{token: openTable(t, p, game, config, host.SitsBot), rng: rng.Split()})
	}
	for kills := range 50 {
		var playing sync.WaitGroup
		for _, g := range guests {
			g.moved = make(chan struct{}, 1)
			playing.Go(func() { g.play(p) })
		}
		select {
		case <-guests[kills%len(guests)].moved: // which it can only if its bot goes on too
		case <-time.After(2 * time.Minute):
			t.Fatal("play does not go on after a restart")
		}
		time.Sleep(time.Duration(rng.IntN(10_000)) * time.Microsecond)
		p.kill()
		playing.Wait()
		if kills%5 == 0 { // and once while it is starting
			cmd := command(t.Context(), dir)
			if cmd.Start() == nil {
				time.Sleep(time.Duration(rng.IntN(10_000)) * time.Microsecond)
				process{Cmd: cmd}.kill()
			}
		}
		p = start(t, dir)
		for _, g := range guests {
			g.audit(t, p)
		}
	}
	p.kill()
}

func TestAKilledClockIsWhereItWasLastShown(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := start(t, dir)
	token := openTable(t, p, "breakthesafe", `{"realTime":true,"minutes":5,"manualDice":true}`, host.SitsAway)
	p.ask("links/"+token+"/play", map[string]any{"deal": 1, "action": "roll 1 1"}, &struct{}{})
	var before, after frame
	p.follow(token, func(_ int, f frame) bool {
		if before = f; f.Index == 3 {
			p.kill()
		}
		return true
	})
	p = start(t, dir)
	defer p.kill()
	p.ask(fmt.Sprintf("links/%s/entries/%d?deal=1&seat=0", token, before.Index), nil, &after)
	if before.Index < 3 || before.View.RemainingMs >= 300_000 || after.View != before.View {
		t.Errorf("the clock showed %+v, and after a restart %+v", before, after)
	}
}

func TestASecondServerOnTheFolderIsRefused(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	defer start(t, dir).kill()
	err := run(t.Context(), "serve", []string{"-addr", "127.0.0.1:0", "-data", dir}, OnDisk, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "in use by another server") {
		t.Errorf("got %v", err)
	}
}

func TestALoopOfPagesIsRefusedAndSalvageIsNamed(t *testing.T) {
	t.Parallel()
	f := damage.New(t)
	for _, child := range []int{0, f.Count(f.Roots["records"]) - 1} {
		path := f.Spoiled(t, func(f damage.File) { f.Loop(child) })
		printed, err := command(t.Context(), filepath.Dir(path)).CombinedOutput()
		if err == nil || !bytes.Contains(printed, []byte("is damaged")) || !bytes.Contains(printed, []byte("heistgames salvage")) {
			t.Errorf("a loop in child %d: got %v and %.200q", child, err, printed)
		}
	}
}

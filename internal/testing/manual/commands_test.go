//go:build unix

package manual_test

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/heistgames/heistgames/internal/testing/suite"
)

func TestCommands(t *testing.T) {
	if !suite.Thorough() {
		t.Skip("set HEISTGAMES_THOROUGH to run the manual's commands")
	}
	dir := clone(t)
	ci, done := read(t, root+"/.ci/run"), map[string]bool{}
	ci = strings.ReplaceAll(ci, "\n  GOTOOLCHAIN=go$version ", "\n") // for each version of Go
	eachBlock(t, "sh", func(page, block string) {
		for line := range strings.Lines(block) {
			command, _, _ := strings.Cut(line, " #")
			command = strings.TrimSpace(command)
			// CI runs these itself; .ci/install takes the go mod lines from the README,
			// and .ci/python and .ci/js install the packages.
			byCI := command == "bash .ci/run" || strings.Contains(ci, "\n"+command+"\n") || strings.HasPrefix(command, "pip ") ||
				command == "npm pack ./js" || page == "README.md" && strings.HasPrefix(command, "go mod ")
			if command != "" && !byCI && !done[command] {
				done[command] = true
				t.Run(command, func(t *testing.T) { runCommand(t, dir, command) })
			}
		}
	})
}

// clone returns a copy of the repository, in which commands may write files.
func clone(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "heistgames")
	const script = `mkdir "$0" && git ls-files -z | xargs -0 tar -cf - | tar -xf - -C "$0"`
	if out, err := shell(t.Context(), root, script, dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return dir
}

// shell returns a command that ends with ctx, children and all.
func shell(ctx context.Context, dir, script string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "bash", append([]string{"-o", "pipefail", "-c", script}, args...)...)
	cmd.Dir, cmd.SysProcAttr = dir, &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

var (
	seedRange = regexp.MustCompile(`-seeds (\d+)-\d+`)
	testNames = regexp.MustCompile(`go test .*-(?:bench|run) '?([\w|]+)`)
)

// runCommand runs a quick form of a command that would take long. An arena plays
// its first seed alone. Tests and benchmarks are only listed, since CI runs them all.
func runCommand(t *testing.T, dir, command string) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	if strings.HasPrefix(command, "go run ./cmd/heistgames serve") {
		startServer(ctx, t, dir, command)
		return
	}
	command = seedRange.ReplaceAllString(command, "-seeds $1-$1")
	var names []string
	if found := testNames.FindStringSubmatch(command); found != nil {
		names = strings.Split(found[1], "|")
		command += " -list '" + found[1] + "'"
	}
	out, err := shell(ctx, dir, command).CombinedOutput()
	if err != nil {
		t.Fatalf("%v:\n%s", err, out)
	}
	for _, name := range names {
		if !regexp.MustCompile(`(?m)^(Test|Benchmark)\w*` + name).Match(out) {
			t.Errorf("no test or benchmark is named %s:\n%s", name, out)
		}
	}
}

func startServer(ctx context.Context, t *testing.T, dir, command string) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	server := shell(ctx, dir, command+" -addr 127.0.0.1:0 -data data") // not the folder of whoever runs the tests
	server.Stderr = os.Stderr
	out, err := server.StdoutPipe()
	if err != nil || server.Start() != nil {
		t.Fatal("cannot start the server: ", err)
	}
	if line, _ := bufio.NewReader(out).ReadString('\n'); !strings.Contains(line, "http://127.0.0.1:") {
		t.Errorf("the server printed %q, not its URL", line)
	}
	cancel()
	_ = server.Wait() // it was killed
}

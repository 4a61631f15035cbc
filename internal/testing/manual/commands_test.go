//go:build unix

package manual_test

import (
	"bufio"
	"context"
	"os"
	"os/exec"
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
	// Commands may write files, so they run in a copy.
	dir := t.TempDir()
	if out, err := shell(t.Context(), root, `git ls-files -z | xargs -0 tar -cf - | tar -xf - -C "$0"`, dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	ci, done := read(t, root+"/.ci/run"), map[string]bool{}
	ci = strings.ReplaceAll(ci, "\n  GOTOOLCHAIN=go$version ", "\n") // for each version of Go
	eachBlock(t, "sh", func(page, block string) {
		for line := range strings.Lines(block) {
			command, _, _ := strings.Cut(line, " #")
			command = strings.TrimSpace(command)
			// CI runs these itself; .ci/install takes the go mod lines from the README,
			// and .ci/python installs the package.
			byCI := command == "bash .ci/run" || strings.Contains(ci, "\n"+command+"\n") || strings.HasPrefix(command, "pip ") ||
				page == "README.md" && strings.HasPrefix(command, "go mod ")
			if command != "" && !byCI && !done[command] {
				done[command] = true
				t.Run(command, func(t *testing.T) { runCommand(t, dir, command) })
			}
		}
	})
}

// shell returns a command that ends with ctx, children and all.
func shell(ctx context.Context, dir, script string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "bash", append([]string{"-o", "pipefail", "-c", script}, args...)...)
	cmd.Dir, cmd.SysProcAttr = dir, &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

func runCommand(t *testing.T, dir, command string) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	if !strings.HasPrefix(command, "go run ./cmd/heistgames serve") {
		if out, err := shell(ctx, dir, command).CombinedOutput(); err != nil {
			t.Errorf("%v:\n%s", err, out)
		}
		return
	}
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

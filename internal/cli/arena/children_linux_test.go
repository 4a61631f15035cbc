package arena

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/heistgames/heistgames/internal/testing/puppet"
)

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("it never came about that ", what)
		}
	}
}

func TestNoBotOrChildOfOneOutlivesTheArena(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			script := puppet.Script{Log: t.TempDir(), Then: "hang", Child: true}
			arena := exec.CommandContext(t.Context(), os.Args[0], "-workers", "1", "-move-time", "1h", "-bot", script.Flag("mine"))
			arena.Env = append(os.Environ(), arenaVariable+"=1")
			if err := arena.Start(); err != nil {
				t.Fatal(err)
			}
			var family []os.DirEntry // named by their process ids
			eventually(t, "the bot and its child ran", func() bool {
				family, _ = os.ReadDir(script.Log)
				return len(family) == 2
			})
			_ = arena.Process.Signal(signal)
			if err := arena.Wait(); signal == syscall.SIGINT && arena.ProcessState.ExitCode() != statusInterrupted {
				t.Error(err)
			}
			for _, member := range family {
				eventually(t, "process "+member.Name()+" ended", func() bool {
					status, err := os.ReadFile("/proc/" + member.Name() + "/status")
					return err != nil || strings.Contains(string(status), "zombie")
				})
			}
		})
	}
}

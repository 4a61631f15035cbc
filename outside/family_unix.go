//go:build unix

package outside

import (
	"os/exec"
	"syscall"
)

// startFamily starts cmd in a process group of its own, which Ctrl-C does not
// reach, and returns what kills the group.
//
// A program that is killed cannot clean up. So the group's first member is a
// guard, which kills it when a pipe from this program closes. The guard never
// sees the command. Without /bin/sh there is none, and a bot must notice the end
// of its input.
func startFamily(cmd *exec.Cmd) (kill func(), err error) {
	guard := exec.Command("/bin/sh", "-c", "read line; kill -s KILL 0")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	leader := cmd
	_, err = guard.StdinPipe() // guard holds it open until Wait
	if err == nil && guard.Start() == nil {
		leader, cmd.SysProcAttr.Pgid = guard, guard.Process.Pid
	}
	kill = func() {
		if leader.Process != nil {
			_ = syscall.Kill(-leader.Process.Pid, syscall.SIGKILL)
			_ = guard.Wait()
		}
	}
	err = cmd.Start()
	if err != nil {
		kill()
	}
	return kill, err
}

//go:build !unix && !windows

package outside

import "os/exec"

// startFamily knows no way to reach a bot's own children here.
func startFamily(cmd *exec.Cmd) (kill func(), err error) { return func() {}, cmd.Start() }

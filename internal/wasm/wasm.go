// Package wasm builds this module's programs for JavaScript. It runs the go
// command, and so needs the module's source.
package wasm

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const module = "github.com/heistgames/heistgames"

// runtimeModule makes an ES module of Go's script, which then finds its globals
// in an argument and leaves the real ones alone.
const runtimeModule = `export default function defineGo(globalThis) {
const fs = { writeSync: (fd, bytes) => globalThis.fs.writeSync(fd, bytes) };
%s
return globalThis.Go;
}
`

// Root returns the folder of the module's source.
func Root() (string, error) {
	root, err := run("list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return "", fmt.Errorf("this needs Go, and must run in a clone of heistgames: %w", err)
	}
	return root, nil
}

// Build compiles one of the module's folders to the file program. To the file
// runtime it writes the toolchain's support for it, which js/src/go.js imports.
func Build(folder, program, runtime string) error {
	goroot, err := run("env", "GOROOT")
	if err != nil {
		return err
	}
	script, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	_, err = run("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", program, module+"/"+folder)
	if err != nil {
		return err
	}
	return os.WriteFile(runtime, fmt.Appendf(nil, runtimeModule, script), 0o644)
}

func run(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(bytes.TrimSpace(out)), nil
}

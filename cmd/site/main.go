// Site writes the game table as static files, which any web host can serve
// under any path. The host then runs in the browser, and keeps its matches there.
//
// It compiles WebAssembly, so it needs Go. In a clone of the module:
//
//	go run ./cmd/site FOLDER
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/heistgames/heistgames/internal/wasm"
)

const program = "js/site/table.wasm"

// copied says where in the site each of the module's files and folders goes.
var copied = map[string]string{
	"host/web/page":     ".",
	"js/site/local.js":  "js/site/local.js",
	"js/site/store.js":  "js/site/store.js",
	"js/site/worker.js": "js/site/worker.js",
	"js/src/go.js":      "js/src/go.js",
}

func main() {
	if len(os.Args) != 2 || os.Args[1] == "" || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "Usage: go run ./cmd/site FOLDER\n\nIt writes the game table to FOLDER as static files, for any web host.")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
	fmt.Printf("Wrote %s. Serve it with any web server; browsers do not run it from a file.\n", os.Args[1])
}

// write touches the folder only once the whole site is built.
func write(folder string) error {
	if err := checkFolder(folder); err != nil {
		return err
	}
	draft, err := os.MkdirTemp("", "heistgames-site")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(draft) }() // it is a temporary folder
	if err := build(draft); err != nil {
		return err
	}
	return copyOver(draft, folder)
}

// checkFolder keeps the site from replacing anyone's own files.
func checkFolder(folder string) error {
	if _, err := os.Stat(filepath.Join(folder, program)); err == nil {
		return nil
	}
	files, err := os.ReadDir(folder)
	if len(files) > 0 {
		return fmt.Errorf("%s holds other files; name a new folder, an empty one, or one that this command wrote", folder)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func build(folder string) error {
	root, err := wasm.Root()
	if err != nil {
		return err
	}
	for from, to := range copied {
		if err := copyOver(filepath.Join(root, from), filepath.Join(folder, to)); err != nil {
			return err
		}
	}
	err = os.WriteFile(filepath.Join(folder, "js/local.js"), []byte(`export { local } from "./site/local.js";`+"\n"), 0o644)
	if err != nil {
		return err
	}
	return wasm.Build("js/table", filepath.Join(folder, program), filepath.Join(folder, "js/src/wasm_exec.js"))
}

// copyOver copies a file or a folder. Unlike [os.CopyFS], it replaces files.
func copyOver(from, to string) error {
	return filepath.WalkDir(from, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		target := filepath.Join(to, strings.TrimPrefix(name, from))
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		return os.WriteFile(target, data, 0o644)
	})
}

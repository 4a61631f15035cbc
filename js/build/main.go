// Command build adds to the npm package the files that are not committed. npm
// runs it in the package's folder.
package main

import (
	"log"
	"os"

	"github.com/heistgames/heistgames/internal/wasm"
)

func main() {
	license, err := os.ReadFile("../LICENSE")
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile("LICENSE", license, 0o644); err != nil {
		log.Fatal(err)
	}
	if err := wasm.Build("js/bridge", "src/heistgames.wasm", "src/wasm_exec.js"); err != nil {
		log.Fatal(err)
	}
}

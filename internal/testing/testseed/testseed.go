// Package testseed makes this module's rapid properties repeatable.
package testseed

import (
	"flag"
	"os"
	"testing"
)

// Main runs a package's tests with a fixed rapid seed, unless RAPID_SEED or
// -rapid.seed gives another. Call it from TestMain.
func Main(m *testing.M) {
	if seed := flag.Lookup("rapid.seed"); seed != nil && os.Getenv("RAPID_SEED") == "" {
		if err := seed.Value.Set("1"); err != nil {
			panic(err)
		}
	}
	m.Run()
}

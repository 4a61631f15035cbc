package properties

import (
	"flag"
	"os"
	"testing"
)

var (
	safeFile = flag.String("safe", "", "a `file` with a config for Break the Safe")
	timeFile = flag.String("time", "", "a `file` with a config for Time Breaker")
)

// config reads the user's file, or else gives the default game for three.
func config[C any](t *testing.T, file string, parse func([]byte) (C, error)) C {
	t.Helper()
	data := []byte(`{"players": 3}`)
	var err error
	if file != "" {
		data, err = os.ReadFile(file)
	}
	if err != nil {
		t.Fatal(err)
	}
	cfg, err := parse(data)
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return cfg
}

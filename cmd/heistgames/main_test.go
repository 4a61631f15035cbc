package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCommands(t *testing.T) {
	for line, want := range map[string]struct {
		status  int
		printed string
	}{
		"":               {2, "Usage"},
		"chess":          {2, `unknown command "chess"`},
		"help":           {0, "arena"},
		"help serve":     {0, "-data"},
		"help play":      {0, "-load"},
		"help arena":     {0, "-merge"},
		"help review":    {0, "-effort"},
		"help salvage":   {0, "-to"},
		"version":        {0, "heistgames "},
		"serve -pace 2h": {1, "heistgames serve: -pace"},
		"play -game go":  {2, "heistgames play: unknown game"},
		"arena -seeds 1": {0, "seeds 0-0"},
	} {
		path := filepath.Join(t.TempDir(), "printed")
		file, err := os.Create(path)
		if err != nil {
			t.Fatal(err)
		}
		stdout, stderr := os.Stdout, os.Stderr
		os.Stdout, os.Stderr = file, file
		status := run(strings.Fields(line))
		os.Stdout, os.Stderr = stdout, stderr
		_ = file.Close()
		printed, _ := os.ReadFile(path)
		if status != want.status || !strings.Contains(string(printed), want.printed) {
			t.Errorf("%q: status %d and %q, want %+v", line, status, printed, want)
		}
	}
}

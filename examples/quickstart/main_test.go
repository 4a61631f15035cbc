package main

import (
	"os"
	"regexp"
	"testing"
)

func output(t *testing.T) string {
	file, err := os.CreateTemp(t.TempDir(), "out")
	if err != nil {
		t.Fatal(err)
	}
	stdout := os.Stdout
	os.Stdout = file
	main()
	os.Stdout = stdout
	text, err := os.ReadFile(file.Name())
	if err != nil || file.Close() != nil {
		t.Fatal("cannot read the output: ", err)
	}
	return string(text)
}

func TestPlaysEachGameTheSameEveryTime(t *testing.T) {
	const game = `\n(  .*\n){7}  Outcome: .* wins? \(.*\)\n`
	first := output(t)
	if !regexp.MustCompile(`^Heist` + game + `Time Breaker` + game + `Break the Safe` + game + `$`).MatchString(first) {
		t.Errorf("want three games, each with events and an outcome, got:\n%s", first)
	}
	if second := output(t); second != first {
		t.Errorf("a second run printed:\n%s", second)
	}
}

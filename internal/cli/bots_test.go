package cli

import (
	"slices"
	"testing"
)

func TestACommandIsSplitWithoutAShell(t *testing.T) {
	for line, want := range map[string][]string{
		"  python \t mine.py ":                 {"python", "mine.py"},
		`"C:\Program Files\bot.exe" --a='b c'`: {`C:\Program Files\bot.exe`, "--a=b c"},
		`bot "it's" '' é`:                      {"bot", "it's", "", "é"},
		`bot $HOME; rm * | x > y`:              {"bot", "$HOME;", "rm", "*", "|", "x", ">", "y"},
	} {
		if got, err := splitCommand(line); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q and %v", line, got, err)
		}
	}
}

package manual_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
)

// layoutTable writes a layout for the manual, where seat 0's parts stand for every seat's.
func layoutTable(layout heistgames.FeatureLayout) string {
	table := "| Part | Size | Greatest | Holds |\n|---|---|---|---|\n"
	for _, part := range layout {
		if !strings.HasPrefix(part.Name, "seat") || strings.HasPrefix(part.Name, "seat0_") {
			table += fmt.Sprintf("| `%s` | %d | %v | %s |\n", part.Name, part.Size, slices.Max(part.High), part.Help)
		}
	}
	return table + "\n"
}

func TestTheLayoutsAreThoseOfTheCode(t *testing.T) {
	page := read(t, root+"/docs/features.md") + "\n"
	everyPart := map[string]string{"heist": `{"mustMove": true}`, "timebreaker": `{"lateDump": true}`, "breakthesafe": `{}`}
	for _, game := range catalog.Games() {
		s, err := game.NewState([]byte(everyPart[game.Name()]), 4, 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, table := range []string{layoutTable(s.CompactFeatureLayout()), layoutTable(s.FullFeatureLayout())} {
			if !strings.Contains(page, table) {
				t.Errorf("features.md lacks this table for %v:\n%s", game, table)
			}
		}
	}
}

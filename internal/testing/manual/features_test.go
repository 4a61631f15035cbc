package manual_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
)

// partsOf lists a layout for the manual, where seat 0's parts stand for every seat's.
func partsOf(layout heistgames.FeatureLayout) string {
	var parts []string
	for _, part := range layout {
		if !strings.HasPrefix(part.Name, "seat") || strings.HasPrefix(part.Name, "seat0_") {
			parts = append(parts, fmt.Sprintf("`%s` %d", part.Name, part.Size))
		}
	}
	return strings.Join(parts, ", ") + "."
}

func TestTheLayoutsAreThoseOfTheCode(t *testing.T) {
	page := squeezed(read(t, root+"/docs/features.md"))
	everyPart := map[string]string{"heist": `{"mustMove": true}`, "timebreaker": `{"lateDump": true}`, "breakthesafe": `{}`}
	for _, game := range catalog.Games() {
		s, err := game.NewState([]byte(everyPart[game.Name()]), 4, 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, list := range []string{"**Compact:** " + partsOf(s.CompactFeatureLayout()), "**Plain:** " + partsOf(s.FullFeatureLayout())} {
			if !strings.Contains(page, list) {
				t.Errorf("features.md lacks this list for %v:\n%s", game, list)
			}
		}
	}
}

package catalog_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
)

// The values are those of a new game of three by the rules, as seat 1 sees it.
func TestNamedPartsHoldWhatTheyName(t *testing.T) {
	type part struct{ Values, High []float32 }
	count := func(n, most float32) part { return part{[]float32{n}, []float32{most}} }
	seat1 := part{[]float32{0, 1, 0}, []float32{1, 1, 1}}
	for name, parts := range map[string]map[string]part{
		"heist": {
			"viewer": seat1, "left": count(1, 1), "draw_count": count(58-15, 58), "spare_count": count(3, 3),
			"seat2_hand_count": count(5, 5), "seat2_skips": count(0, 3),
		},
		"timebreaker": {
			"viewer": seat1, "draw_count": count(56-10, 56), "follows": count(0, 2),
			"seat0_hand_count": count(4, 56), "seat2_hand_count": count(3, 56),
		},
		"breakthesafe": {
			"viewer": seat1, "clock": count(1, 1), "seat2_keys": count(0, 4),
		},
	} {
		s := must(named(name).NewState(nil, 3, 1))
		vector, layout := s.AppendFullFeatures(nil, 1), s.FullFeatureLayout()
		for partName, want := range parts {
			p := layout[slices.IndexFunc(layout, func(p heistgames.FeaturePart) bool { return p.Name == partName })]
			if diff := cmp.Diff(want, part{vector[p.Start:][:p.Size], p.High}); diff != "" {
				t.Errorf("%s, %s (-want +got):\n%s", name, partName, diff)
			}
		}
		if plain := s.FeatureLayout(); !cmp.Equal(plain, layout[:len(plain)]) || (len(plain) < len(layout)) != (name == "heist") {
			t.Errorf("%s: the plain layout is not the full one, less what Heist adds", name)
		}
	}
}

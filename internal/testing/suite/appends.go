package suite

import (
	"reflect"
	"slices"
	"testing"

	"github.com/heistgames/heistgames"
)

// testAppendApply gives AppendApply a list that holds one event, and in its
// room the events of earlier steps.
func (g Game[C, S, A, E, V]) testAppendApply(t *testing.T) {
	for seed, text := range g.Configs {
		states, actions := g.play(g.Config(text), uint64(seed), 400)
		list := make([]E, 1)
		var illegal A
		for i, a := range actions {
			s := states[i]
			_, events, _ := s.Apply(a)
			want := slices.Concat(list[:1], events)
			next, got, err := s.AppendApply(list[:1], a)
			if err != nil || next != states[i+1] || !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: %v appends %v; want %v; error: %v", text, a, got, want, err)
			}
			next, list, err = s.AppendApply(got, illegal)
			if err == nil || next != s || !reflect.DeepEqual(list, want) {
				t.Fatalf("%s: a refusal leaves %v; want %v; error: %v", text, list, want, err)
			}
		}
	}
}

func (g Game[C, S, A, E, V]) testFeatures(t *testing.T) {
	var zero S
	if got := zero.AppendFeatures(nil, 0); len(got) > 0 {
		t.Errorf("the zero State has %d features", len(got))
	}
	got := []float32{7} // what lies in its room must not show
	for seed, text := range g.Configs {
		states, _ := g.play(g.Config(text), uint64(seed), 400)
		for _, s := range states {
			for seat := heistgames.Spectator; seat <= s.Players(); seat++ {
				got = s.AppendFeatures(got[:1], seat)
				if !slices.Equal(got, s.View(seat).AppendFeatures([]float32{7})) {
					t.Fatalf("%s: seat %d's features are not its view's:\n%v", text, seat, s.View(seat))
				}
			}
		}
	}
}

func (g Game[C, S, A, E, V]) testLegalIDs(t *testing.T) {
	var zero S
	if got := zero.AppendLegalIDs(nil); len(got) > 0 {
		t.Errorf("the zero State has the ids %v", got)
	}
	for _, text := range g.Configs {
		all := must(g.Actions(g.Config(text)))
		for seed := range uint64(10) {
			states, _ := g.play(g.Config(text), seed, 400)
			for _, s := range states {
				want := []int32{7}
				for _, a := range s.Legal() {
					want = append(want, int32(slices.Index(all, a)))
				}
				if got := s.AppendLegalIDs([]int32{7}); !slices.Equal(got, want) {
					t.Fatalf("%s: %v have the ids %v; want %v", text, s.Legal(), got[1:], want[1:])
				}
			}
		}
	}
}

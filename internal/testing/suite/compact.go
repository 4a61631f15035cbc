package suite

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// Compact is a state with compact features.
type Compact interface {
	heistgames.CompactFeaturesState
	heistgames.CompactFeatureLayoutState
}

// CheckCompactFeatures holds what the compact features promise in every game.
// turnRound returns a state with each player moved to the next higher seat.
func (g Game[C, S, A, E, V]) CheckCompactFeatures(t *testing.T, turnRound func(S) S) {
	var zero S
	if zero.AppendCompactFeatures(nil, 0) != nil || zero.CompactFeatureLayout() != nil {
		t.Error("the zero State has compact features")
	}
	var noView V
	if any(noView).(heistgames.CompactFeaturesView).AppendCompactFeatures(nil) != nil {
		t.Error("the zero View has compact features")
	}
	for seed, text := range g.Configs {
		states, _ := g.play(g.Config(text), uint64(seed), 300)
		_, high := states[0].CompactFeatureLayout().Bounds()
		room, rng := make([]uint8, len(high)), dice.New(1)
		for i, s := range states {
			seat, nextSeat := i%(s.Players()+1)-1, heistgames.Spectator
			if seat != heistgames.Spectator {
				nextSeat = (seat + 1) % s.Players()
			}
			got := s.AppendCompactFeatures(room[:0], seat)
			for promise, kept := range map[string]bool{
				"are the view's":   slices.Equal(got, any(s.View(seat)).(heistgames.CompactFeaturesView).AppendCompactFeatures(nil)),
				"hold no secret":   slices.Equal(got, s.Resample(seat, &rng).AppendCompactFeatures(nil, seat)),
				"turn with a seat": slices.Equal(got, turnRound(s).AppendCompactFeatures(nil, nextSeat)),
				"are in bounds":    slices.EqualFunc(got, high, func(n uint8, most float32) bool { return float32(n) <= most }),
			} {
				if !kept {
					t.Fatalf("%s: it is not so that seat %d's features %s:\n%v\n%v", text, seat, promise, s.View(seat), nonZero(s, seat))
				}
			}
		}
		if n := testing.AllocsPerRun(20, func() { states[len(states)/2].AppendCompactFeatures(room[:0], 0) }); n != 0 {
			t.Errorf("%s: %v allocations", text, n)
		}
	}
}

// TurnRound moves each seat's item to the next higher seat.
func TurnRound[T any](bySeat []T) []T {
	last := len(bySeat) - 1
	return slices.Concat(bySeat[last:], bySeat[:last])
}

// WantCompact compares all of seat's compact features. For each part that is not
// all zero, want lists the places that are not: "3" for a 1, and "3=2" for a 2.
func WantCompact(t *testing.T, s Compact, seat int, want map[string]string) {
	t.Helper()
	if diff := cmp.Diff(want, nonZero(s, seat)); diff != "" {
		t.Errorf("seat %d's compact features (-want +got):\n%s", seat, diff)
	}
}

func nonZero(s Compact, seat int) map[string]string {
	parts, row := map[string]string{}, s.AppendCompactFeatures(nil, seat)
	for _, part := range s.CompactFeatureLayout() {
		var words []string
		for i, n := range row[part.Start:][:part.Size] {
			if n != 0 {
				words = append(words, strings.TrimSuffix(fmt.Sprint(i, "=", n), "=1"))
			}
		}
		if words != nil {
			parts[part.Name] = strings.Join(words, " ")
		}
	}
	return parts
}

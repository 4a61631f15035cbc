package gametest

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// The vectors of features that a game may have.
const (
	plain = iota
	full
	compact
	vectorKinds
)

var vectorNames = [vectorKinds]string{"plain", "full", "compact"}

// stale is in a list before features are appended to it.
const stale = 77

// vectorsOf returns each vector of a view, appended to one stale number, or nil if it has none.
func vectorsOf[S any](view heistgames.View[S]) (vectors [vectorKinds][]float32) {
	vectors[plain] = view.AppendFeatures([]float32{stale})
	if view, ok := view.(heistgames.FullFeaturesView); ok {
		vectors[full] = view.AppendFullFeatures([]float32{stale})
	}
	if view, ok := view.(heistgames.CompactFeaturesView); ok {
		vectors[compact] = floats(view.AppendCompactFeatures([]uint8{stale}))
	}
	return vectors
}

func floats(bytes []uint8) []float32 {
	list := make([]float32, len(bytes))
	for i, b := range bytes {
		list[i] = float32(b)
	}
	return list
}

func layoutsOf(s any) (layouts [vectorKinds]heistgames.FeatureLayout) {
	if s, ok := s.(heistgames.FeatureLayoutState); ok {
		layouts[plain] = s.FeatureLayout()
	}
	if s, ok := s.(heistgames.FullFeatureLayoutState); ok {
		layouts[full] = s.FullFeatureLayout()
	}
	if s, ok := s.(heistgames.CompactFeatureLayoutState); ok {
		layouts[compact] = s.CompactFeatureLayout()
	}
	return layouts
}

func (k *kit[S, A, E, V]) checkFeatures(s S, rng *dice.RNG) error {
	vectors := vectorsOf[S](s.View(randomSeat(s.Players(), rng)))
	for kind, vector := range vectors {
		name := vectorNames[kind]
		switch {
		case len(vector) != len(k.opening[kind]) || len(vector) > 0 && vector[0] != stale:
			return fmt.Errorf("one number grows to %d with the %s vector, and to %d in the opening view", len(vector), name, len(k.opening[kind]))
		case slices.ContainsFunc(vector, func(x float32) bool { return math.IsNaN(float64(x)) || math.IsInf(float64(x), 0) }):
			return fmt.Errorf("a feature of the %s vector is not a finite number", name)
		case len(vector) > 0 && k.layouts[kind] != nil:
			if err := checkLayout(k.layouts[kind], vector[1:]); err != nil {
				return fmt.Errorf("the %s layout: %w", name, err)
			}
		}
	}
	long, short := vectors[full], vectors[plain]
	if long != nil && !slices.Equal(long[:min(len(long), len(short))], short) {
		return errors.New("the full vector does not begin with the plain one")
	}
	return nil
}

func checkLayout(layout heistgames.FeatureLayout, vector []float32) error {
	end, named := 0, map[string]bool{}
	for _, part := range layout {
		if named[part.Name] || part.Start != end || len(part.High) != part.Size {
			return fmt.Errorf("the part %q is named twice, does not start at %d, or lacks a bound for each feature", part.Name, end)
		}
		end, named[part.Name] = end+part.Size, true
	}
	if end != len(vector) {
		return fmt.Errorf("it has %d features, and the vector has %d", end, len(vector))
	}
	for _, part := range layout {
		for i, high := range part.High {
			if x := vector[part.Start+i]; x < 0 || x > high {
				return fmt.Errorf("feature %d of %q is %v, which is not from 0 to %v", i, part.Name, x, high)
			}
		}
	}
	return nil
}

// checkStateFeatures gives the state lists with room that has been written to.
func (k *kit[S, A, E, V]) checkStateFeatures(s S, rng *dice.RNG) error {
	var faults []error
	for _, seat := range []int{s.ToMove(), randomSeat(s.Players(), rng), s.Players()} {
		want := vectorsOf[S](s.View(seat))
		compare := func(kind int, got []float32) {
			if want[kind] != nil && !slices.Equal(got, want[kind]) {
				faults = append(faults, fmt.Errorf("for seat %d the state appends %v, and its view %v", seat, got, want[kind]))
			}
		}
		if s, ok := any(s).(heistgames.FeaturesState); ok {
			compare(plain, s.AppendFeatures(used[float32](len(want[plain])), seat))
		}
		if s, ok := any(s).(heistgames.FullFeaturesState); ok {
			compare(full, s.AppendFullFeatures(used[float32](len(want[full])), seat))
		}
		if s, ok := any(s).(heistgames.CompactFeaturesState); ok {
			compare(compact, floats(s.AppendCompactFeatures(used[uint8](len(want[compact])), seat)))
		}
	}
	return cmp.Or(faults...)
}

func used[T float32 | uint8](room int) []T { return slices.Repeat([]T{stale}, 1+room)[:1] }

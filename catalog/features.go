package catalog

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/driver"
)

func (p *position[C, S, A, E, V]) AppendFeatures(dst []float32, seat int) []float32 {
	if s, ok := driver.Methods(p.at).(heistgames.FeaturesState); ok {
		return s.AppendFeatures(dst, seat)
	}
	return (*p.at).View(seat).AppendFeatures(dst)
}

func (p *position[C, S, A, E, V]) AppendFullFeatures(dst []float32, seat int) []float32 {
	if s, ok := driver.Methods(p.at).(heistgames.FullFeaturesState); ok {
		return s.AppendFullFeatures(dst, seat)
	}
	if _, ok := any(*new(V)).(heistgames.FullFeaturesView); ok {
		return any((*p.at).View(seat)).(heistgames.FullFeaturesView).AppendFullFeatures(dst)
	}
	return p.AppendFeatures(dst, seat)
}

func (p *position[C, S, A, E, V]) AppendCompactFeatures(dst []uint8, seat int) []uint8 {
	if s, ok := driver.Methods(p.at).(heistgames.CompactFeaturesState); ok {
		return s.AppendCompactFeatures(dst, seat)
	}
	if _, ok := any(*new(V)).(heistgames.CompactFeaturesView); ok {
		return any((*p.at).View(seat)).(heistgames.CompactFeaturesView).AppendCompactFeatures(dst)
	}
	return dst
}

func (s *state[C, S, A, E, V]) FeatureLayout() heistgames.FeatureLayout {
	if named, ok := driver.Methods(s.at).(heistgames.FeatureLayoutState); ok {
		return named.FeatureLayout()
	}
	return nil
}

func (s *state[C, S, A, E, V]) FullFeatureLayout() heistgames.FeatureLayout {
	if named, ok := driver.Methods(s.at).(heistgames.FullFeatureLayoutState); ok {
		return named.FullFeatureLayout()
	}
	if len(s.AppendFullFeatures(nil, 0)) != len(s.AppendFeatures(nil, 0)) {
		return nil
	}
	return s.FeatureLayout()
}

func (s *state[C, S, A, E, V]) CompactFeatureLayout() heistgames.FeatureLayout {
	if named, ok := driver.Methods(s.at).(heistgames.CompactFeatureLayoutState); ok {
		return named.CompactFeatureLayout()
	}
	return nil
}

// Bounds returns the least and the greatest value of each feature, of the full
// features where the game has them. Both are nil if the game gives none.
func (g Game) Bounds(config []byte, players int) (low, high []float32, err error) {
	config, err = g.withPlayers(config, players, true)
	if err != nil {
		return nil, nil, err
	}
	return g.def.bounds(config)
}

func (d *definition[C, S, A, E, V]) bounds(config []byte) (low, high []float32, err error) {
	cfg, s, err := d.deal(config, 0)
	if err != nil {
		return nil, nil, err
	}
	if d.Bounds != nil {
		low, high = d.Bounds(s)
	} else if layout := d.variantFor(&cfg).hold(s).FullFeatureLayout(); layout != nil {
		low, high = layout.Bounds()
	}
	return low, high, nil
}

package suite

import (
	"math"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// CheckSampleSeed is for games whose seats have secrets from one another. It
// measures how far a sample from dice.New(n) is from what seat 1 was dealt by
// seed n, beside a sample from another seed. It skips the first few numbers in
// turn, as a deal does before each of its shuffles.
func (g Game[C, S, A, E, V]) CheckSampleSeed(t *testing.T) {
	const seeds = 100
	cfg := g.Config(g.Configs[0])
	for skipped := range 8 {
		var own, other float64
		for seed := range uint64(seeds) {
			s := must(g.New(cfg, seed))
			own += g.missedBy(s, dice.New(seed), skipped)
			other += g.missedBy(s, dice.New(seed+seeds), skipped)
		}
		if own < 0.85*other {
			t.Errorf("after %d numbers, samples of the deal's own seed miss by %v, and others by %v", skipped, own, other)
		}
	}
}

func (Game[C, S, A, E, V]) missedBy(s S, rng dice.RNG, skipped int) (distance float64) {
	for range skipped {
		rng.Uint64()
	}
	truth := s.AppendFeatures(nil, 1)
	for i, guess := range s.Resample(heistgames.Spectator, &rng).AppendFeatures(nil, 1) {
		distance += math.Abs(float64(guess - truth[i]))
	}
	return distance
}

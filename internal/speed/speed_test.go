// Package speed_test benchmarks whole uniformly random four-player games, setup
// included, beside a floor: the cost of passing a 256-byte state by value.
package speed_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

const (
	players = 4
	limit   = 100_000 // actions in a game; none of these games reaches it
)

type floorState struct {
	pcg rand.PCG
	x   [30]uint64
}

//go:noinline
func (s floorState) step() floorState {
	s.x[0] += s.pcg.Uint64()
	return s
}

func BenchmarkFloor(b *testing.B) {
	var s floorState
	for range b.N {
		s = s.step()
	}
}

// floorNanos times the floor just after a benchmark, on the same busy or idle machine.
func floorNanos() float64 {
	const steps = 5_000_000
	var s floorState
	start := time.Now()
	for range steps {
		s = s.step()
	}
	return float64(time.Since(start)) / steps
}

// games runs play once for each seed and reports by the action. play returns
// how many actions it took and how many of those were forced.
func games(b *testing.B, play func(seed uint64, rng *dice.RNG) (actions, forced int)) {
	b.Helper()
	rng := dice.New(1)
	var actions, forced float64
	for seed := range b.N {
		a, f := play(uint64(seed), &rng)
		actions, forced = actions+float64(a), forced+float64(f)
	}
	b.StopTimer()
	perAction := float64(b.Elapsed()) / actions
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(perAction, "ns/action")
	b.ReportMetric(perAction/floorNanos(), "floors/action")
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
	b.ReportMetric(actions/float64(b.N), "actions/game")
	if forced > 0 {
		b.ReportMetric(100*forced/actions, "%forced")
	}
}

func one(forced bool) int {
	if forced {
		return 1
	}
	return 0
}

// Each game's loops are written out as a user would write them: a generic
// function would add an indirect call and a copy to every method.

func BenchmarkHeist(b *testing.B) {
	cfg := heist.Config{Players: players}
	var legal []heist.Action
	b.Run("Playout", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			s, _ := heist.New(cfg, seed)
			_, actions = s.Playout(rng, limit)
			return actions, 0
		})
	})
	b.Run("Next", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			for s, _ := heist.New(cfg, seed); !s.Over(); actions++ {
				legal = s.AppendLegal(legal[:0])
				forced += one(len(legal) == 1)
				s, _ = s.Next(legal[rng.IntN(len(legal))])
			}
			return actions, forced
		})
	})
	b.Run("Apply", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			for s, _ := heist.New(cfg, seed); !s.Over(); actions++ {
				legal = s.AppendLegal(legal[:0])
				s, _, _ = s.Apply(legal[rng.IntN(len(legal))])
			}
			return actions, 0
		})
	})
}

func BenchmarkTimeBreaker(b *testing.B) {
	cfg := timebreaker.Config{Players: players}
	var legal []timebreaker.Action
	b.Run("Playout", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			s, _ := timebreaker.New(cfg, seed)
			_, actions = s.Playout(rng, limit)
			return actions, 0
		})
	})
	b.Run("Next", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			for s, _ := timebreaker.New(cfg, seed); !s.Over(); actions++ {
				legal = s.AppendLegal(legal[:0])
				forced += one(len(legal) == 1)
				s, _ = s.Next(legal[rng.IntN(len(legal))])
			}
			return actions, forced
		})
	})
	b.Run("Apply", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			for s, _ := timebreaker.New(cfg, seed); !s.Over(); actions++ {
				legal = s.AppendLegal(legal[:0])
				s, _, _ = s.Apply(legal[rng.IntN(len(legal))])
			}
			return actions, 0
		})
	})
}

func BenchmarkBreakTheSafe(b *testing.B) {
	cfg := breakthesafe.Config{Players: players}
	var legal []breakthesafe.Action
	b.Run("Playout", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			s, _ := breakthesafe.New(cfg, seed)
			_, actions = s.Playout(rng, limit)
			return actions, 0
		})
	})
	b.Run("Next", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			for s, _ := breakthesafe.New(cfg, seed); !s.Over(); actions++ {
				legal = s.AppendLegal(legal[:0])
				forced += one(len(legal) == 1)
				s, _ = s.Next(legal[rng.IntN(len(legal))])
			}
			return actions, forced
		})
	})
	b.Run("Apply", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			for s, _ := breakthesafe.New(cfg, seed); !s.Over(); actions++ {
				legal = s.AppendLegal(legal[:0])
				s, _, _ = s.Apply(legal[rng.IntN(len(legal))])
			}
			return actions, 0
		})
	})
}

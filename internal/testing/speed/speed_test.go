// Package speed_test benchmarks whole uniformly random four-player games, setup
// included, beside a floor: the cost of passing a 256-byte state by value.
package speed_test

import (
	"math/rand/v2"
	"slices"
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

// games plays b.N batches of games and reports by the action. play returns how
// many actions it took, and how many of those were forced.
//
// A shared machine changes speed from moment to moment, so each batch is timed
// beside its own run of the floor, and the figures are medians. Batches are
// short, so that few of them lose the processor midway.
func games(b *testing.B, play func(seed uint64, rng *dice.RNG) (actions, forced int)) {
	b.Helper()
	const batch, floorSteps = 2, 2_000
	rng := dice.New(1)
	var nanos, floors []float64
	var seed uint64
	var allActions, allForced float64
	for range b.N {
		start, actions := time.Now(), 0
		for range batch {
			a, forced := play(seed, &rng)
			seed, actions, allForced = seed+1, actions+a, allForced+float64(forced)
		}
		perAction := float64(time.Since(start)) / float64(actions)
		allActions += float64(actions)

		var s floorState
		start = time.Now()
		for range floorSteps {
			s = s.step()
		}
		nanos, floors = append(nanos, perAction), append(floors, perAction*floorSteps/float64(time.Since(start)))
	}
	perGame := allActions / float64(seed)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(nanos), "ns/action")
	b.ReportMetric(median(floors), "floors/action")
	b.ReportMetric(1e9/median(nanos)/perGame, "games/s")
	b.ReportMetric(perGame, "actions/game")
	if allForced > 0 {
		b.ReportMetric(100*allForced/allActions, "%forced")
	}
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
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
	var events []heist.Event
	var features []float32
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
	b.Run("AppendApply", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			for s, _ := heist.New(cfg, seed); !s.Over(); actions++ {
				legal = s.AppendLegal(legal[:0])
				s, events, _ = s.AppendApply(events[:0], legal[rng.IntN(len(legal))])
			}
			return actions, 0
		})
	})
	b.Run("AppendFeatures", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			for s, _ := heist.New(cfg, seed); !s.Over(); actions++ {
				legal = s.AppendLegal(legal[:0])
				features = s.AppendFeatures(features[:0], s.ToMove())
				s, _ = s.Next(legal[rng.IntN(len(legal))])
			}
			return actions, 0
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
	var events []timebreaker.Event
	var features []float32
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
	b.Run("AppendApply", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			for s, _ := timebreaker.New(cfg, seed); !s.Over(); actions++ {
				legal = s.AppendLegal(legal[:0])
				s, events, _ = s.AppendApply(events[:0], legal[rng.IntN(len(legal))])
			}
			return actions, 0
		})
	})
	b.Run("AppendFeatures", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			for s, _ := timebreaker.New(cfg, seed); !s.Over(); actions++ {
				legal = s.AppendLegal(legal[:0])
				features = s.AppendFeatures(features[:0], s.ToMove())
				s, _ = s.Next(legal[rng.IntN(len(legal))])
			}
			return actions, 0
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
	var events []breakthesafe.Event
	var features []float32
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
	b.Run("AppendApply", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			for s, _ := breakthesafe.New(cfg, seed); !s.Over(); actions++ {
				legal = s.AppendLegal(legal[:0])
				s, events, _ = s.AppendApply(events[:0], legal[rng.IntN(len(legal))])
			}
			return actions, 0
		})
	})
	b.Run("AppendFeatures", func(b *testing.B) {
		games(b, func(seed uint64, rng *dice.RNG) (actions, forced int) {
			for s, _ := breakthesafe.New(cfg, seed); !s.Over(); actions++ {
				legal = s.AppendLegal(legal[:0])
				features = s.AppendFeatures(features[:0], s.ToMove())
				s, _ = s.Next(legal[rng.IntN(len(legal))])
			}
			return actions, 0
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

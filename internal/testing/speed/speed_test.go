// Package speed_test benchmarks whole uniformly random four-player games, setup
// included, in the unit of package floor.
package speed_test

import (
	"testing"
	"time"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/floor"
	"github.com/heistgames/heistgames/timebreaker"
)

const (
	players = 4
	limit   = 100_000 // actions in a game; none of these games reaches it
)

func BenchmarkFloor(b *testing.B) { floor.Nanos(b.N) }

// loop is the calls that a benchmark makes for each action.
type loop int

const (
	playout loop = iota
	next
	appendApply
	appendFeatures
	apply
)

var loopNames = [...]string{
	playout: "Playout", next: "Next", appendApply: "AppendApply", appendFeatures: "AppendFeatures", apply: "Apply",
}

// eachLoop benchmarks a game, which play plays once by the given loop.
func eachLoop(b *testing.B, play func(by loop, seed uint64, rng *dice.RNG) (actions, forced int)) {
	for by, name := range loopNames {
		b.Run(name, func(b *testing.B) {
			games(b, func(seed uint64, rng *dice.RNG) (int, int) { return play(loop(by), seed, rng) })
		})
	}
}

// games plays b.N pairs of games and reports by the action. play returns how
// many actions it took, and how many of those it saw were forced.
func games(b *testing.B, play func(seed uint64, rng *dice.RNG) (actions, forced int)) {
	rng, meter := dice.New(1), floor.NewMeter(b)
	var seed uint64
	var allActions, allForced int
	for range b.N {
		start, before := time.Now(), allActions
		for range 2 {
			actions, forced := play(seed, &rng)
			seed++
			allActions += actions
			allForced += forced
		}
		meter.Add(start, allActions-before)
	}
	nanos := meter.Report(b, "action")
	perGame := float64(allActions) / float64(seed)
	b.ReportMetric(1e9/nanos/perGame, "games/s")
	b.ReportMetric(perGame, "actions/game")
	if allForced > 0 {
		b.ReportMetric(100*float64(allForced)/float64(allActions), "%forced")
	}
}

func one(forced bool) int {
	if forced {
		return 1
	}
	return 0
}

// Each game's loop is written out as a user would write it: a generic function
// would add an indirect call and a copy to every method.

func BenchmarkHeist(b *testing.B) {
	var legal []heist.Action
	var events []heist.Event
	var features []float32
	eachLoop(b, func(by loop, seed uint64, rng *dice.RNG) (actions, forced int) {
		s, _ := heist.New(heist.Config{Players: players}, seed)
		if by == playout {
			_, actions = s.Playout(rng, limit)
			return actions, 0
		}
		for ; !s.Over(); actions++ {
			legal = s.AppendLegal(legal[:0])
			a := legal[rng.IntN(len(legal))]
			switch by {
			case next:
				forced += one(len(legal) == 1)
				s, _ = s.Next(a)
			case appendApply:
				s, events, _ = s.AppendApply(events[:0], a)
			case appendFeatures:
				features = s.AppendFeatures(features[:0], s.ToMove())
				s, _ = s.Next(a)
			case apply:
				s, _, _ = s.Apply(a)
			}
		}
		return actions, forced
	})
}

func BenchmarkTimeBreaker(b *testing.B) {
	var legal []timebreaker.Action
	var events []timebreaker.Event
	var features []float32
	eachLoop(b, func(by loop, seed uint64, rng *dice.RNG) (actions, forced int) {
		s, _ := timebreaker.New(timebreaker.Config{Players: players}, seed)
		if by == playout {
			_, actions = s.Playout(rng, limit)
			return actions, 0
		}
		for ; !s.Over(); actions++ {
			legal = s.AppendLegal(legal[:0])
			a := legal[rng.IntN(len(legal))]
			switch by {
			case next:
				forced += one(len(legal) == 1)
				s, _ = s.Next(a)
			case appendApply:
				s, events, _ = s.AppendApply(events[:0], a)
			case appendFeatures:
				features = s.AppendFeatures(features[:0], s.ToMove())
				s, _ = s.Next(a)
			case apply:
				s, _, _ = s.Apply(a)
			}
		}
		return actions, forced
	})
}

func BenchmarkBreakTheSafe(b *testing.B) {
	var legal []breakthesafe.Action
	var events []breakthesafe.Event
	var features []float32
	eachLoop(b, func(by loop, seed uint64, rng *dice.RNG) (actions, forced int) {
		s, _ := breakthesafe.New(breakthesafe.Config{Players: players}, seed)
		if by == playout {
			_, actions = s.Playout(rng, limit)
			return actions, 0
		}
		for ; !s.Over(); actions++ {
			legal = s.AppendLegal(legal[:0])
			a := legal[rng.IntN(len(legal))]
			switch by {
			case next:
				forced += one(len(legal) == 1)
				s, _ = s.Next(a)
			case appendApply:
				s, events, _ = s.AppendApply(events[:0], a)
			case appendFeatures:
				features = s.AppendFeatures(features[:0], s.ToMove())
				s, _ = s.Next(a)
			case apply:
				s, _, _ = s.Apply(a)
			}
		}
		return actions, forced
	})
}

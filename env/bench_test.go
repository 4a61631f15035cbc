package env_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/env"
)

// floorState is the floor of internal/testing/speed: a call that takes 256
// bytes by value, draws one number and returns them.
type floorState struct {
	pcg rand.PCG
	x   [30]uint64
}

//go:noinline
func (s floorState) step() floorState {
	s.x[0] += s.pcg.Uint64()
	return s
}

func timeFloor() float64 {
	const steps = 3000
	var s floorState
	start := time.Now()
	for range steps {
		s = s.step()
	}
	return float64(time.Since(start)) / steps
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// BenchmarkStep plays four-player games at random, 256 at a time. The ids are
// chosen beforehand, so only Step is timed, its deals included. Each run of
// steps is timed beside the floor, and the figures are medians.
func BenchmarkStep(b *testing.B) {
	for _, name := range gameNames {
		b.Run(name, func(b *testing.B) { benchmarkSteps(b, name, env.Options{}) })
	}
}

func BenchmarkOptions(b *testing.B) {
	b.Run("SkipForced", func(b *testing.B) { benchmarkSteps(b, "heist", env.Options{SkipForced: true}) })
	b.Run("Shaping", func(b *testing.B) { benchmarkSteps(b, "heist", env.Options{Shaping: 1}) })
	b.Run("Workers", func(b *testing.B) { benchmarkSteps(b, "heist", env.Options{Workers: 2}) })
	b.Run("Bots", func(b *testing.B) { benchmarkSteps(b, "heist", env.Options{Bots: []string{"", "new", "new", "new"}}) })
}

func benchmarkSteps(b *testing.B, name string, opts env.Options) {
	const run = 2 // steps between floors
	opts.Size = 256
	batch, rng := open(name, four, opts), dice.New(1)
	script := make([][]int32, min(b.N, 1000)*run)
	for i := range script {
		script[i] = randomIDs(batch, &rng)
		check(batch.Step(script[i]))
	}
	nanos, floors := make([]float64, b.N), make([]float64, b.N)
	b.ReportAllocs()
	b.ResetTimer()
	for i := range b.N {
		at := i * run % len(script)
		if at == 0 {
			check(batch.Reset(0))
		}
		start := time.Now()
		for _, ids := range script[at : at+run] {
			check(batch.Step(ids))
		}
		nanos[i] = float64(time.Since(start)) / float64(run*opts.Size)
		floors[i] = nanos[i] / timeFloor()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(nanos), "ns/step")
	b.ReportMetric(median(floors), "floors/step")
}

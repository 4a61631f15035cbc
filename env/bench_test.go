package env_test

import (
	"testing"
	"time"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/env"
	"github.com/heistgames/heistgames/internal/testing/floor"
)

// BenchmarkStep plays four-player games at random, 256 at a time. The ids are
// chosen beforehand, so only Step is timed, its deals included.
func BenchmarkStep(b *testing.B) {
	for _, name := range gameNames {
		b.Run(name, func(b *testing.B) { benchmarkSteps(b, name, env.Options{}) })
	}
}

func BenchmarkCompactStep(b *testing.B) {
	for _, name := range gameNames {
		b.Run(name, func(b *testing.B) { benchmarkSteps(b, name, env.Options{CompactFeatures: true}) })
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
	meter := floor.NewMeter(b)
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
		meter.Add(start, run*opts.Size)
	}
	meter.Report(b, "step")
}

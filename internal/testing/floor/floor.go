// Package floor is the unit of the benchmarks: a call, not inlined, that takes
// 256 bytes by value, draws one number and returns them. A shared machine
// changes speed from moment to moment, so figures in floors compare where
// nanoseconds do not.
package floor

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

type state struct {
	pcg rand.PCG
	x   [30]uint64
}

//go:noinline
func (s state) step() state {
	s.x[0] += s.pcg.Uint64()
	return s
}

// Nanos times that many floors, and returns the nanoseconds of one.
func Nanos(steps int) float64 {
	var s state
	start := time.Now()
	for range steps {
		s = s.step()
	}
	return float64(time.Since(start)) / float64(steps)
}

// Meter times each batch of a benchmark beside its own run of the floor, and
// reports medians. Keep batches short, so that few lose the processor midway.
type Meter struct {
	nanos, floors []float64
}

// NewMeter returns a meter that allocates nothing for b.N batches.
func NewMeter(b *testing.B) *Meter {
	return &Meter{nanos: make([]float64, 0, b.N), floors: make([]float64, 0, b.N)}
}

// Add notes a batch that began at start and has just done n units of work.
func (m *Meter) Add(start time.Time, n int) {
	const steps = 2_000
	nanos := float64(time.Since(start)) / float64(n)
	m.nanos = append(m.nanos, nanos)
	m.floors = append(m.floors, nanos/Nanos(steps))
}

// Report gives b the metrics "ns/unit" and "floors/unit" in place of "ns/op",
// and returns the first.
func (m *Meter) Report(b *testing.B, unit string) (nanos float64) {
	nanos = median(m.nanos)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(nanos, "ns/"+unit)
	b.ReportMetric(median(m.floors), "floors/"+unit)
	return nanos
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

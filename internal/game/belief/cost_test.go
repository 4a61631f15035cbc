package belief_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// Costly decks: the hands hold nearly all the cards, so
// there are many reshuffles and few ways to explain them.
const (
	fewKinds   = `{"players": 5, "cards": {"return-to-hq": 8, "jump-0": 7, "stop-time": 3}}`
	oddCodes   = `"players": 6, "rowLength": 1, "codes": [1, 1, 1, 1, 1, 1, 1]`
	smallHands = `{` + oddCodes + `, "handSize": 3, "tools": {"+2": 8, "+4": 7, "+6": 3, "+8": 2}}`
	largeHands = `{` + oddCodes + `, "tools": {"+2": 5, "+4": 5, "+6": 5, "+8": 5, "-2": 4, "-4": 4, "-6": 3, "-8": 3}}`
	manyCodes  = `{"players": 6, "rounds": 1000, "rowLength": 4, "tools": {"+1": 10, "+3": 10, "-2": 11, "alarm": 20},
		"codes": [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9]}`
)

// playOn returns a match of so many entries. Its players avoid the end, and
// go back a few turns if they cannot.
func (g game[C, S, A, E, V]) playOn(config string, pick policy, entries int) *heistgames.Match[S, A, E, V] {
	match, rng := heistgames.NewMatch(g.start(config, 1)), dice.New(1)
	for tries := 0; match.Index() < entries; tries++ {
		a := choose(pick, match.State().Legal(), &rng)
		if !must(match.State().Next(a)).Over() {
			must(0, match.Apply(a))
			tries = 0
		} else if tries > 100 {
			for range 12 {
				must(0, match.Undo())
			}
		}
	}
	return match
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// benchmarkLongGame follows a match as long as a table allows. It reports the
// time in Observe, and what the belief holds: the most early on, and at the end.
func (g game[C, S, A, E, V]) benchmarkLongGame(b *testing.B, config string, pick policy, seat int) {
	const early, last = 500, 19_000
	match := g.playOn(config, pick, last)
	for b.Loop() {
		watcher, empty := g.belief(), liveBytes()
		var observing time.Duration
		var most float64
		for i := range last + 1 {
			entry, start := entryOf(match, seat, i), time.Now()
			must(0, watcher.Observe(entry))
			observing += time.Since(start)
			if i <= early && i%20 == 0 {
				most = max(most, liveBytes()-empty)
			}
		}
		b.ReportMetric(float64(observing), "ns/op")
		b.ReportMetric(most/(1<<20), "MiB-early")
		b.ReportMetric((liveBytes()-empty)/(1<<20), "MiB-at-end")
		runtime.KeepAlive(watcher)
	}
}

func BenchmarkLongGame(b *testing.B) {
	const two, six = `{"players": 2, "rounds": 1000}`, `{"players": 6, "rounds": 1000}`
	b.Run("heist/two", func(b *testing.B) { heistGame.benchmarkLongGame(b, two, sparing, 0) })
	b.Run("heist/six-full-hands", func(b *testing.B) { heistGame.benchmarkLongGame(b, six, oneCard, 0) })
	b.Run("heist/small-hands", func(b *testing.B) { heistGame.benchmarkLongGame(b, smallHands, oneCard, 0) })
	b.Run("heist/large-hands", func(b *testing.B) { heistGame.benchmarkLongGame(b, largeHands, hoarding, 0) })
	b.Run("heist/many-codes", func(b *testing.B) { heistGame.benchmarkLongGame(b, manyCodes, oneCard, 0) })
	b.Run("heist/many-codes-spectator", func(b *testing.B) { heistGame.benchmarkLongGame(b, manyCodes, oneCard, -1) })
	b.Run("timebreaker/five", func(b *testing.B) { timeGame.benchmarkLongGame(b, `{"players": 5}`, sparing, 0) })
	b.Run("timebreaker/few-kinds", func(b *testing.B) { timeGame.benchmarkLongGame(b, fewKinds, random, 0) })
	b.Run("breakthesafe", func(b *testing.B) { safeGame.benchmarkLongGame(b, `{"players": 4}`, random, 0) })
}

package bot_test

import (
	"runtime"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/floor"
	"github.com/heistgames/heistgames/timebreaker"
)

func BenchmarkSearch(b *testing.B) {
	b.Run("Heist", func(b *testing.B) { benchSearch(b, heist.New, heist.Config{Players: 4}) })
	b.Run("TimeBreaker", func(b *testing.B) { benchSearch(b, timebreaker.New, timebreaker.Config{Players: 4}) })
	b.Run("BreakTheSafe", func(b *testing.B) { benchSearch(b, breakthesafe.New, breakthesafe.Config{Players: 4}) })

	manual := breakthesafe.Config{Players: 4, ManualDice: true}
	b.Run("ManualDice", func(b *testing.B) { benchSearch(b, breakthesafe.New, manual) })
	pictures := []breakthesafe.Face{breakthesafe.FaceGuard, breakthesafe.FaceDog, breakthesafe.FaceUnlock}
	for i := range 100 {
		face := breakthesafe.Number(1 + i%20)
		if i >= 70 {
			face = pictures[i%len(pictures)]
		}
		manual.AgentDie, manual.PatrolDie = append(manual.AgentDie, face), append(manual.PatrolDie, 1+i%20)
	}
	b.Run("HundredFaces", func(b *testing.B) { benchSearch(b, breakthesafe.New, manual) })
}

// benchSearch times whole decisions on one core, in positions from the first
// 100 actions of random games, where few playouts are cut short by a win.
func benchSearch[C any, S heistgames.State[S, A, E, V], A comparable, E any, V heistgames.View[S]](
	b *testing.B, newGame func(C, uint64) (S, error), cfg C,
) {
	const simulations = 1000
	rng := dice.New(1)
	var positions []S
	for seed := uint64(0); len(positions) < 100; seed++ {
		s, _ := must(newGame(cfg, seed)).Playout(&rng, rng.IntN(100))
		if len(s.Legal()) > 1 {
			positions = append(positions, s)
		}
	}
	search := bot.Search[V](bot.SearchOptions{Simulations: simulations})
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		s := positions[i%len(positions)]
		must(search(b.Context(), s.View(s.ToMove()), s.Legal(), &rng))
	}
	nanos := float64(b.Elapsed()) / float64(b.N) / simulations
	b.ReportMetric(1e9/nanos, "simulations/s")
	b.ReportMetric(nanos/floor.Nanos(5_000_000), "floors/simulation")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// BenchmarkTournament plays a game of one move, to show what a tournament adds
// to a game and that its memory does not grow with -benchtime.
func BenchmarkTournament(b *testing.B) {
	var peak uint64
	opts := bot.TournamentOptions{Seeds: b.N, Progress: func(seeds int) {
		if seeds%10_000 == 1 {
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			peak = max(peak, stats.HeapInuse)
		}
	}}
	b.ReportAllocs()
	must(bot.Tournament(b.Context(), newToy, pickAWinner, opts, always("0")))
	b.ReportMetric(float64(peak)/(1<<20), "peak-heap-MiB")
}

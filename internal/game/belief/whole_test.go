package belief_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/suite"
	"github.com/heistgames/heistgames/timebreaker"
)

// followWhole gives a belief every entry of a game with the whole deck, which is
// too large to enumerate. fits checks a sample against a simple deduction.
func (g game[C, S, A, E, V]) followWhole(t *testing.T, config string, seed uint64, pick policy, note func(heistgames.Entry[A, E, V]), fits func(S) error) {
	limit := 400
	if suite.Thorough() {
		limit = 1500
	}
	match, b, rng := g.play(config, seed, pick, limit), g.belief(), dice.New(seed)
	seat := int(seed%3) - 1
	for i := range match.Index() + 1 {
		entry := entryOf(match, seat, i)
		err := b.Observe(entry)
		if err == nil {
			note(entry)
			err = fits(must(b.Sample(&rng)))
		}
		if err != nil {
			t.Fatalf("%s, %s, seed %d, entry %d: %v", config, pick.name, seed, i, err)
		}
	}
	checkView(t, b, match.State(), seat)
}

// within returns an error unless list has each card of part, as often.
func within[C comparable](part, list []C) error {
	list = slices.Clone(list)
	for _, card := range part {
		i := slices.Index(list, card)
		if i < 0 {
			return fmt.Errorf("the pile has a %v that was not shuffled into it", card)
		}
		list = slices.Delete(list, i, i+1)
	}
	return nil
}

func TestWholeGamesOfHeist(t *testing.T) {
	for round := range seeds() {
		for i, pick := range []policy{random, sparing, oneCard, hoarding, hoarding} {
			var shuffled, discards []heist.Card
			note := func(entry heist.Entry) {
				for _, e := range entry.Events {
					switch e.Kind {
					case heist.EventReshuffled:
						shuffled = discards
					case heist.EventRoundBegan:
						shuffled = nil
					}
				}
				discards = entry.View.Discard
			}
			config := fmt.Sprintf(`{"players": %d, "rounds": 2}`, 2+(i+int(round))%5)
			heistGame.followWhole(t, config, 7*round+uint64(i), pick, note, func(s heist.State) error {
				if shuffled == nil {
					return nil
				}
				return within(s.Snapshot().Draw, shuffled)
			})
		}
	}
}

func TestWholeGamesOfTimeBreaker(t *testing.T) {
	for round := range seeds() {
		for i, pick := range []policy{random, sparing, leaping, sparing} {
			var shuffled, faceUp []timebreaker.Card
			note := func(entry timebreaker.Entry) {
				for _, e := range entry.Events {
					switch e.Kind {
					case timebreaker.EventReshuffled:
						shuffled = faceUp
					case timebreaker.EventDrew:
					default:
						faceUp = append(faceUp, e.Card, e.Action.SteeringCard(), timebreaker.StopTime)
					}
				}
				faceUp = slices.Concat(entry.View.Discard, entry.View.Table)
			}
			config := fmt.Sprintf(`{"players": %d, "lateDump": %v}`, 2+(i+int(round))%4, round%2 == 1)
			timeGame.followWhole(t, config, 7*round+uint64(i), pick, note, func(s timebreaker.State) error {
				if shuffled == nil {
					return nil
				}
				return within(s.Snapshot().Draw, shuffled)
			})
		}
	}
}

// benchmark samples positions from the second half of long games. Each batch of
// samples is timed beside as many Resamples of the same position. Every round
// does the same work, so the quickest counts.
func (g game[C, S, A, E, V]) benchmark(b *testing.B, config string, pick policy, seat int) {
	var beliefs []mind[S, A, E, V]
	for seed := range uint64(12) {
		match, watcher := g.play(config, seed, pick, 600), g.belief()
		for i := range match.Index() {
			must(0, watcher.Observe(entryOf(match, seat, i)))
			if i > match.Index()/2 && i%25 == 0 {
				beliefs = append(beliefs, g.clone(watcher))
			}
		}
	}
	const batch = 256
	sampling := slices.Repeat([]time.Duration{time.Hour}, len(beliefs))
	resampling := slices.Clone(sampling)
	for b.Loop() {
		for i, belief := range beliefs {
			var s S
			rng, start := dice.New(uint64(i)), time.Now()
			for range batch {
				s, _ = belief.Sample(&rng)
			}
			sampling[i], start = min(sampling[i], time.Since(start)), time.Now()
			for range batch {
				s = s.Resample(seat, &rng)
			}
			resampling[i] = min(resampling[i], time.Since(start))
		}
	}
	var positions, nanos []float64
	for i := range beliefs {
		positions = append(positions, float64(sampling[i])/float64(resampling[i]))
		nanos = append(nanos, float64(sampling[i])/batch)
	}
	b.ReportMetric(median(nanos), "ns/op")
	b.ReportMetric(median(positions), "resamples")
	b.ReportMetric(slices.Max(positions), "resamples-at-worst")
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

func BenchmarkSample(b *testing.B) {
	const six, five = `{"players": 6}`, `{"players": 5}`
	b.Run("heist/two", func(b *testing.B) { heistGame.benchmark(b, `{"players": 2}`, sparing, 0) })
	b.Run("heist/six", func(b *testing.B) { heistGame.benchmark(b, six, random, 0) })
	b.Run("heist/six-full-hands", func(b *testing.B) { heistGame.benchmark(b, six, oneCard, 0) })
	b.Run("heist/six-full-hands-spectator", func(b *testing.B) { heistGame.benchmark(b, six, oneCard, -1) })
	b.Run("timebreaker/five", func(b *testing.B) { timeGame.benchmark(b, five, random, 0) })
	b.Run("timebreaker/five-full-hands", func(b *testing.B) { timeGame.benchmark(b, five, sparing, 0) })
	b.Run("breakthesafe", func(b *testing.B) { safeGame.benchmark(b, `{"players": 4}`, random, 0) })
}

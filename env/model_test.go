package env_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/env"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

func TestABatchIsItsGamesPlayedByHand(t *testing.T) {
	byHand(t, "heist", heist.ParseConfig, heist.New, heist.Actions,
		four, `{"players": 2, "maxTurns": 6}`, `{"players": 2, "codes": [1,1,1,1,1,1,1,1,1,1], "rounds": 2}`)
	byHand(t, "timebreaker", timebreaker.ParseConfig, timebreaker.New, timebreaker.Actions,
		four, `{"players": 2, "autoArrest": true}`, `{"players": 5, "maxTurns": 4, "first": 3}`)
	byHand(t, "breakthesafe", breakthesafe.ParseConfig, breakthesafe.New, breakthesafe.Actions,
		four, `{"players": 2, "minutes": 1}`, `{"players": 3, "minutes": 2, "manualDice": true}`)
}

type measured[S any, A comparable, E, V any] interface {
	heistgames.State[S, A, E, V]
	Progress(seat int) float64
}

// model is one place of a batch, kept with the released contract alone.
type model[S measured[S, A, E, V], A comparable, E any, V heistgames.View[S]] struct {
	opts   env.Options
	deal   func(seed uint64) S
	seed   uint64
	state  S
	played int
}

func (m *model[S, A, E, V]) stopped() bool { return m.state.Over() || m.played >= m.opts.MaxActions }

func (m *model[S, A, E, V]) play(a A) {
	m.state = must(m.state.Next(a))
	m.played++
	m.skip()
}

func (m *model[S, A, E, V]) skip() {
	if m.opts.SkipForced && len(m.state.Legal()) == 1 {
		m.play(m.state.Legal()[0])
	}
}

func (m *model[S, A, E, V]) start(seed uint64) {
	m.seed, m.state, m.played = seed, m.deal(seed), 0
	m.skip()
	if m.stopped() {
		m.start(seed + uint64(m.opts.Size))
	}
}

func (m *model[S, A, E, V]) checkRows(t *rapid.T, b *env.Batch, game int, all []A) {
	mover := m.state.ToMove()
	var want []int32
	for _, a := range m.state.Legal() {
		want = append(want, int32(slices.Index(all, a)))
	}
	slices.Sort(want)
	if int(b.Movers()[game]) != mover || !slices.Equal(legalIDs(b, game), want) {
		t.Fatalf("game %d: seat %d has ids %v; want seat %d with %v", game, b.Movers()[game], legalIDs(b, game), mover, want)
	}
	short, width := b.LegalIDs()
	if padded := append(want, slices.Repeat([]int32{-1}, width-len(want))...); !slices.Equal(rowOf(b, short, game), padded) {
		t.Fatalf("game %d has the short row %v; want %v", game, rowOf(b, short, game), padded)
	}
	if !slices.Equal(rowOf(b, b.Features(), game), m.state.View(mover).AppendFeatures(nil)) {
		t.Fatalf("game %d: the features are not those of\n%v", game, m.state.View(mover))
	}
}

func (m *model[S, A, E, V]) follow(t *rapid.T, b *env.Batch, game int, a A) {
	before := m.state
	m.play(a)
	for seat, got := range rowOf(b, b.Rewards(), game) {
		want := m.state.Score(seat) + m.opts.Shaping*(m.state.Progress(seat)-before.Progress(seat))
		if gap := float64(got) - want; gap*gap > 1e-12 {
			t.Fatalf("game %d: seat %d has the reward %v; want %v", game, seat, got, want)
		}
	}
	terminated := m.state.Over() && m.state.Outcome().Reason != heist.ReasonMaxTurns
	if b.Terminated()[game] != terminated || b.Truncated()[game] != (m.stopped() && !terminated) {
		t.Fatalf("game %d: %s after %d actions, with the outcome %v", game, results(b), m.played, m.state.Outcome())
	}
	if !m.stopped() {
		return
	}
	if !slices.Equal(rowOf(b, b.LastFeatures(), game), m.state.View(before.ToMove()).AppendFeatures(nil)) {
		t.Fatalf("game %d: the last features are not those of\n%v", game, m.state.View(before.ToMove()))
	}
	last := found(b.LastEpisode(game))
	if last.Seed() != m.seed || last.Outcome() != m.state.Outcome() || last.ViewString(1) != m.state.View(1).String() ||
		!slices.Equal(last.AppendFeatures(nil, 1), m.state.View(1).AppendFeatures(nil)) {
		t.Fatalf("game %d: the last episode has seed %d and\n%s", game, last.Seed(), last.ViewString(1))
	}
	m.start(m.seed + uint64(m.opts.Size))
}

func byHand[C any, S measured[S, A, E, V], A comparable, E any, V heistgames.View[S]](
	t *testing.T, name string, parse func([]byte) (C, error), deal func(C, uint64) (S, error),
	actions func(C) ([]A, error), configs ...string,
) {
	t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
		config := rapid.SampledFrom(configs).Draw(t, "config")
		opts := env.Options{
			Size:       rapid.IntRange(1, 3).Draw(t, "size"),
			Seed:       rapid.Uint64().Draw(t, "seed"),
			SkipForced: rapid.Bool().Draw(t, "skipForced"),
			Shaping:    rapid.SampledFrom([]float64{0, 0.5}).Draw(t, "shaping"),
			MaxActions: rapid.SampledFrom([]int{1000, 25}).Draw(t, "maxActions"),
			Workers:    rapid.IntRange(0, 4).Draw(t, "workers"),
		}
		cfg, b, rng := must(parse([]byte(config))), open(name, config, opts), dice.New(opts.Seed)
		all, models := must(actions(cfg)), make([]model[S, A, E, V], opts.Size)
		for game := range models {
			models[game] = model[S, A, E, V]{opts: opts, deal: func(seed uint64) S { return must(deal(cfg, seed)) }}
			models[game].start(opts.Seed + uint64(game))
			models[game].checkRows(t, b, game, all)
		}
		for range 80 {
			ids := randomIDs(b, &rng)
			check(b.Step(ids))
			for game, id := range ids {
				models[game].follow(t, b, game, all[id])
				models[game].checkRows(t, b, game, all)
			}
		}
	}))
}

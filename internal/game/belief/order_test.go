package belief_test

import (
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

// sameSamples reports whether two beliefs give the same samples for one seed.
func sameSamples[S state[S, A, E, V], A comparable, E, V any](a, b mind[S, A, E, V]) bool {
	first, second := dice.New(5), dice.New(5)
	for range 10 {
		if !must(a.Sample(&first)).Equal(must(b.Sample(&second))) {
			return false
		}
	}
	return true
}

func checkView[S state[S, A, E, V], A comparable, E, V any](t *testing.T, b mind[S, A, E, V], truth S, seat int) {
	t.Helper()
	sample := must(b.Sample(nil))
	if got, want := must(json.Marshal(sample.View(seat))), must(json.Marshal(truth.View(seat))); string(got) != string(want) {
		t.Fatalf("a sample has the view\n%s\nwant\n%s", got, want)
	}
	var loaded S
	if err := json.Unmarshal(must(json.Marshal(sample)), &loaded); err != nil {
		t.Fatalf("a sample is no valid state: %v", err)
	}
}

func (g game[C, S, A, E, V]) testStreams(t *testing.T, config, other string) {
	const seat, middle = 1, 50
	match := g.play(config, 3, sparing, 100)
	if match.Index() < 100 {
		t.Fatalf("the game ended after %d actions", match.Index())
	}

	t.Run("nothing seen", func(t *testing.T) {
		b := g.belief()
		if err := b.Observe(heistgames.Entry[A, E, V]{}); !errors.Is(err, heistgames.ErrInvalidState) {
			t.Errorf("the zero entry: %v", err)
		}
		if _, err := b.Sample(nil); !errors.Is(err, heistgames.ErrInvalidState) {
			t.Errorf("a sample: %v", err)
		}
	})

	t.Run("refusals", func(t *testing.T) {
		wrongMover := entryOf(match, seat, middle+1)
		wrongMover.Seat = (wrongMover.Seat + 1) % 3
		b := g.watch(match, seat, 0, middle)
		for name, entry := range map[string]heistgames.Entry[A, E, V]{
			"repeated":       entryOf(match, seat, middle),
			"skipped":        entryOf(match, seat, middle+2),
			"opening":        entryOf(match, seat, 0),
			"another seat's": entryOf(match, 0, middle+1),
			"another config": entryOf(g.play(other, 3, sparing, 100), seat, middle+1),
			"wrong mover":    wrongMover,
		} {
			if err := b.Observe(entry); !errors.Is(err, heistgames.ErrInvalidState) {
				t.Errorf("%s: %v", name, err)
			}
		}
		must(0, b.Observe(entryOf(match, seat, middle+1)))
		if !sameSamples(b, g.watch(match, seat, 0, middle+1)) {
			t.Error("the refusals changed the belief")
		}
	})

	t.Run("copies", func(t *testing.T) {
		b := g.watch(match, seat, 0, middle)
		copied := g.clone(b)
		for i := middle + 1; i <= match.Index(); i++ {
			must(0, b.Observe(entryOf(match, seat, i)))
		}
		if !sameSamples(copied, g.watch(match, seat, 0, middle)) {
			t.Error("the copy changed with its original")
		}
	})

	t.Run("any first entry", func(t *testing.T) {
		for first := 0; first < match.Index(); first += 7 {
			checkView(t, g.watch(match, first%4-1, first, match.Index()), match.State(), first%4-1)
		}
	})

	t.Run("no allocations", func(t *testing.T) {
		b, rng := g.watch(match, heistgames.Spectator, 0, match.Index()), dice.New(1)
		if n := testing.AllocsPerRun(100, func() { must(b.Sample(&rng)) }); n != 0 {
			t.Errorf("a sample allocates %v times", n)
		}
	})

	t.Run("undo", func(t *testing.T) {
		last := match.Index()
		whole, late := g.watch(match, seat, 0, last), g.watch(match, seat, last-5, last)
		for back := 1; back <= 30; back++ {
			must(0, match.Undo())
			undo := entryOf(match, seat, match.Index())
			must(0, errors.Join(whole.Observe(undo), late.Observe(undo)))
			if !sameSamples(whole, g.watch(match, seat, 0, last-back)) {
				t.Fatalf("after %d undos the belief is not what it was", back)
			}
			if back > 5 && !sameSamples(late, g.watch(match, seat, undo.Index, undo.Index)) {
				t.Fatalf("after %d undos a belief that began late knows more than the view", back)
			}
		}
		must(0, match.Apply(match.State().Legal()[0]))
		must(0, whole.Observe(entryOf(match, seat, match.Index())))
		checkView(t, whole, match.State(), seat)
	})
}

func TestStreams(t *testing.T) {
	t.Run("heist", func(t *testing.T) {
		const tools = `"handSize": 3, "tools": {"+1": 5, "+2": 5, "-3": 4, "alarm": 2, "skip": 2}`
		heistGame.testStreams(t, `{"players": 3, `+tools+`}`, `{"players": 3, "maxTurns": 999, `+tools+`}`)
	})
	t.Run("timebreaker", func(t *testing.T) {
		const cards = `"cards": {"join-me": 6, "tag-along": 5, "quantum-leap": 4, "stop-time": 3}`
		timeGame.testStreams(t, `{"players": 3, `+cards+`}`, `{"players": 3, "maxTurns": 999, `+cards+`}`)
	})
	t.Run("breakthesafe", func(t *testing.T) {
		safeGame.testStreams(t, `{"players": 3}`, `{"players": 3, "minutes": 99}`)
	})
}

// undoFar goes back beyond the positions that a belief keeps at hand, plays on,
// and then goes back to the start.
func (g game[C, S, A, E, V]) undoFar(t *testing.T, config string) {
	match, b, rng := heistgames.NewMatch(g.start(config, 1)), g.belief(), dice.New(1)
	var earlier []mind[S, A, E, V] // at each position before the present
	observe := func() { must(0, b.Observe(entryOf(match, heistgames.Spectator, match.Index()))) }
	observe()
	for _, depth := range []int{780, 400, 450, 0} {
		for len(earlier) < depth {
			earlier = append(earlier, g.clone(b))
			must(0, match.Apply(choose(sparing, match.State().Legal(), &rng)))
			observe()
		}
		for ; len(earlier) > depth; earlier = earlier[:len(earlier)-1] {
			must(0, match.Undo())
			observe()
			if !sameSamples(b, earlier[len(earlier)-1]) {
				t.Fatalf("entry %d: the belief is not what it was after %d actions", match.Index(), len(earlier)-1)
			}
		}
	}
}

func TestAnUndoIsExactHoweverFarItGoes(t *testing.T) {
	heistGame.undoFar(t, `{"players": 3, "rounds": 99, "handSize": 3, "rowLength": 2, "tools": {"+1": 5, "+2": 5, "-3": 4, "alarm": 2}}`)
	timeGame.undoFar(t, `{"players": 3, "cards": {"join-me": 6, "tag-along": 5, "quantum-leap": 4, "stop-time": 3}}`)
}

func TestTicksAreEntriesAndAnUndoTakesThemBack(t *testing.T) {
	match := safeGame.play(`{"players": 2, "realTime": true}`, 1, random, 9)
	tick := breakthesafe.Tick(time.Second)
	must(0, errors.Join(match.Apply(tick), match.Apply(match.State().Legal()[0]), match.Apply(tick), match.Apply(tick)))
	checkView(t, safeGame.watch(match, 0, 0, 13), match.State(), 0)
	must(0, match.Undo())
	if !sameSamples(safeGame.watch(match, 0, 0, 14), safeGame.watch(match, 0, 0, 10)) {
		t.Error("after the undo the belief is not what it was")
	}
}

// splice gives a belief entries whose events or views come from elsewhere. It
// must refuse them, or else give valid samples.
func (g game[C, S, A, E, V]) splice(t *testing.T, config string) {
	match, other := g.play(config, 1, sparing, 120), g.play(config, 2, sparing, 120)
	b, rng, refused := g.watch(match, 0, 0, 0), dice.New(1), 0
	for i := 1; i <= match.Index(); i++ {
		stray := entryOf(other, 0, rng.IntN(other.Index()))
		events, view, doubled := entryOf(match, 0, i), entryOf(match, 0, i), entryOf(match, 0, i)
		events.Events, view.View = stray.Events, stray.View
		for range 9 {
			doubled.Events = append(doubled.Events, doubled.Events...)
		}
		for _, forged := range []heistgames.Entry[A, E, V]{events, view, doubled} {
			copied := g.clone(b)
			if err := copied.Observe(forged); err == nil {
				checkView(t, copied, must(any(forged.View).(heistgames.View[S]).Sample(nil)), 0)
				continue
			}
			refused++
			if !sameSamples(copied, b) {
				t.Fatalf("entry %d: a refusal changed the belief", i)
			}
		}
		must(0, b.Observe(entryOf(match, 0, i)))
	}
	if refused < match.Index() {
		t.Errorf("only %d of %d forged entries were refused", refused, 3*match.Index())
	}
}

func TestEntriesOfAnotherGameDoNoHarm(t *testing.T) {
	heistGame.splice(t, `{"players": 3, "handSize": 3, "tools": {"+1": 5, "+2": 5, "-3": 4, "alarm": 2, "bamboozled": 2}}`)
	timeGame.splice(t, `{"players": 3, "cards": {"join-me": 6, "tag-along": 5, "quantum-leap": 4, "stop-time": 3}}`)
}

package belief_test

import (
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

// stacked deals the named options in order, and then the first of each draw.
func stacked(names ...string) heistgames.Dealer {
	return func(d heistgames.Draw) (int, error) {
		if len(names) == 0 {
			return 0, nil
		}
		name := names[0]
		names = names[1:]
		return slices.IndexFunc(d.Options, func(o heistgames.Option) bool { return o.Name == name }), nil
	}
}

// missedSeven returns a match in which seat 0, whose code is 1, ends on 7.
// The turn begins there too.
func missedSeven(mustMove bool) *heist.Match {
	cfg := heist.Config{
		Players: 2, HandSize: 2, RowLength: 1, MustMove: mustMove,
		Codes: []int{1, 2, 7}, Tools: map[heist.Card]int{heist.Number(3): 3, heist.Number(-3): 4},
	}
	s, _, err := heist.Deal(cfg, 1, stacked("1", "2", "+3", "-3", "+3", "-3", "-3"))
	match := heistgames.NewMatch(must(s, err))
	must(0, errors.Join(match.Apply(heist.Play(heist.Number(3))), match.Apply(heist.Play(heist.Number(-3))), match.Apply(heist.End())))
	return match
}

func TestAMissedCrackRulesOutTheDial(t *testing.T) {
	for _, test := range []struct {
		name     string
		mustMove bool
		first    int
		want     map[string]bool
	}{
		{"watched", false, 0, map[string]bool{"12": true}},
		{"in the first entry", false, 3, map[string]bool{"12": true}},
		{"barred by mustMove", true, 0, map[string]bool{"12": true, "72": true}},
		{"perhaps barred, in the first entry", true, 3, map[string]bool{"12": true, "72": true}},
	} {
		b, rng, got := heistGame.watch(missedSeven(test.mustMove), 1, test.first, 3), dice.New(1), map[string]bool{}
		for range 50 {
			got[heistCodes(must(b.Sample(&rng)))] = true
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s: the codes (-want +got):\n%s", test.name, diff)
		}
	}
}

func TestAMissThatCannotBeIsRefused(t *testing.T) {
	match := missedSeven(false)
	b := heistGame.watch(match, 0, 0, 2)
	entry := entryOf(match, 0, 3)
	entry.View.Seats[0].Codes[0].Value = 7
	if err := b.Observe(entry); !errors.Is(err, heist.ErrInvalidState) {
		t.Errorf("a code that turns out to be what it missed: %v", err)
	}
}

func TestAnUndoToAnotherPositionIsRefused(t *testing.T) {
	match := missedSeven(false)
	b := heistGame.watch(match, 0, 0, 3)
	must(0, match.Undo())
	undo := entryOf(match, 0, 4)
	undo.View = entryOf(match, 0, 1).View
	if err := b.Observe(undo); !errors.Is(err, heist.ErrInvalidState) {
		t.Errorf("an undo of two actions: %v", err)
	}
}

func TestLeapNoneShowsAHandOfStopTimes(t *testing.T) {
	leap, stop := timebreaker.QuantumLeap, timebreaker.StopTime
	snap := must(timebreaker.New(timebreaker.Config{Players: 2, Cards: map[timebreaker.Card]int{leap: 7, stop: 3}}, 1)).Snapshot()
	snap.Seats[0].Hand, snap.Seats[1].Hand = []timebreaker.Card{leap, stop, stop}, []timebreaker.Card{leap, leap}
	snap.Draw = []timebreaker.Card{leap, leap, leap, leap, stop}
	match := heistgames.NewMatch(must(timebreaker.Restore(snap)))
	must(0, errors.Join(match.Apply(timebreaker.Play(leap)), match.Apply(timebreaker.Pass()), match.Apply(timebreaker.LeapNone())))
	for _, first := range []int{0, 3} {
		b, rng := timeGame.watch(match, heistgames.Spectator, first, 3), dice.New(1)
		for range 20 {
			if hand := must(b.Sample(&rng)).View(0).Hand; !slices.Equal(hand, []timebreaker.Card{stop, stop}) {
				t.Fatalf("from entry %d, seat 0 may hold %v", first, hand)
			}
		}
	}
}

// Here more draws stay in doubt than a belief remembers.
func TestALongGameForgetsOnlyOldReshuffles(t *testing.T) {
	const config = `{"players": 3, "tools": {"+2": 8, "+4": 8, "+6": 8, "+8": 8, "zeroed": 2}, ` + endless + `}`
	match, b, rng := heistGame.play(config, 1, oneCard, 600), heistGame.belief(), dice.New(1)
	var shuffled, discards []heist.Card
	for i := range match.Index() + 1 {
		entry := entryOf(match, heistgames.Spectator, i)
		must(0, b.Observe(entry))
		if len(entry.View.Discard) < len(discards) {
			shuffled = discards
		}
		discards = entry.View.Discard
		if err := within(must(b.Sample(&rng)).Snapshot().Draw, shuffled); shuffled != nil && err != nil {
			t.Fatalf("entry %d: %v", i, err)
		}
	}
	checkView(t, b, match.State(), heistgames.Spectator)
}

// In this game two seats keep the same few kinds through many reshuffles, and
// the true hands weigh next to nothing.
func TestTheTrueHandsOfHoardersComeUp(t *testing.T) {
	match := must(heistgames.LoadMatch[timebreaker.State](must(os.ReadFile("testdata/hoarded.record.json"))))
	b, rng := timeGame.watch(match, heistgames.Spectator, 0, match.Index()), dice.New(1)
	for range 20_000 {
		if timeGame.secrets(must(b.Sample(&rng))) == timeGame.secrets(match.State()) {
			return
		}
	}
	t.Error("they never do")
}

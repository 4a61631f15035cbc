package breakthesafe_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/heistgames/heistgames"
	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/testing/suite"
)

func seenIn(_, after bts.State, events []bts.Event) (seen []suite.Seen) {
	see := func(what string, name any) {
		seen = append(seen, suite.Seen{What: what, Seat: bts.Spectator, Name: fmt.Sprint(name)})
	}
	for _, e := range events {
		switch {
		case e.Kind == bts.EventDealt && e.Tool != bts.Robot:
			see("tool", e.Tool)
		case e.Kind == bts.EventRolled && !after.Config().ManualDice:
			see("roll", bts.RollOf(e.Face, e.Amount))
		case e.Kind == bts.EventFlipped:
			see("trap", e.Trap)
		case e.Kind == bts.EventRevealed:
			see("secret", e.Secret)
		}
	}
	return seen
}

func TestNamedChance(t *testing.T) {
	suite.Chance[bts.Config, bts.State, bts.Action, bts.Event, bts.View]{
		Game: contractSuite, Deal: bts.Deal, ApplyWith: bts.State.ApplyWith, Seen: seenIn,
	}.Run(t)
}

// Random play seldom gets to a secret, so these games are aimed at winning.
func TestRepeatedDrawsRepeatAStepWhateverLiesFaceDown(t *testing.T) {
	checkReaching(t, plans(60), []string{"roll", "trap", "secret"}, func(t failer, p plan, note func(string)) {
		rng := dice.New(p.Seed)
		p.start(t, note).run(t, nil, func(s step) {
			seen, asked := seenIn(s.before, s.after, s.events), 0
			repeat := func(d heistgames.Draw) (int, error) {
				note(d.What)
				asked++
				return slices.IndexFunc(d.Options, func(o heistgames.Option) bool { return o.Name == seen[0].Name }), nil
			}
			after, _, err := s.before.ApplyWith(s.action, repeat)
			if err != nil || after != s.after || asked != len(seen) {
				t.Fatalf("%v: a dealer that agrees with the seed, asked %d times for %v, gives another state; error: %v", s.action, asked, seen, err)
			}
			other, events, err := s.before.Resample(0, &rng).ApplyWith(s.action, repeat)
			if err != nil || !slices.Equal(events, s.events) {
				t.Fatalf("%v tells %v, want %v; error: %v", s.action, events, s.events, err)
			}
			if _, err := bts.Restore(other.Snapshot()); err != nil {
				t.Fatalf("%v: the dealer has lost a tile: %v", s.action, err)
			}
		})
	})
}

func TestDraws(t *testing.T) {
	offered := func(s bts.State, a bts.Action) (text string) {
		_, _, err := s.ApplyWith(a, func(d heistgames.Draw) (int, error) {
			text += fmt.Sprint(d.Options)
			return 0, nil
		})
		return must(text, err)
	}
	// On the ring, rooms a to h have the traps and the secrets in their order.
	const fourDone = "a=revealed b=revealed c=revealed e=revealed keys0=3 "
	loaded := bts.Config{Players: 2, AgentDie: []bts.Face{bts.FaceUnlock, 3, 3, 3}, PatrolDie: []int{2, 1}}
	for _, c := range []struct{ got, want string }{
		{offered(must(bts.New(loaded, 1)), bts.Roll()), "[{roll 3 1 0.375} {roll 3 2 0.375} {roll unlock 1 0.125} {roll unlock 2 0.125}]"},
		{offered(ring(fourDone+"at0=g", ""), bts.Flip()), "[{barbed-wire 0.25} {glass-case 0.25} {ring-of-fire 0.25} {weight 0.25}]"},
		{offered(ring(fourDone+"f=disarmed at0=f", ""), bts.Reveal()), "[{key 0.25} {passage 0.25} {stun 0.25} {empty 0.25}]"},
		{offered(ring("f=disarmed at0=f", ""), bts.Reveal()), "[{key 0.5} {passage 0.25} {stun 0.125} {empty 0.125}]"},
		{offered(ring("", ""), bts.RollOf(4, 2)), ""},
	} {
		if c.got != c.want {
			t.Errorf("got %s, want %s", c.got, c.want)
		}
	}
}

func TestDealTellsEveryTool(t *testing.T) {
	first := func(heistgames.Draw) (int, error) { return 0, nil }
	s, events, err := bts.Deal(bts.Config{Players: 3}, 5, first)
	told := make([][]bts.Tool, 3)
	for _, e := range must(events, err)[:13] {
		told[e.Seat] = append(told[e.Seat], e.Tool)
		checkEventJSON(t, e)
	}
	const want = "[[gas-mask bug-spray ice-suit wire-cutters] [deflection-mirror glass-cutter telephone bone] " +
		"[radio-jammer dog-whistle jet-board lock-pick robot]]"
	if fmt.Sprint(told) != want || !slices.Equal(events[13:], []bts.Event{{Kind: bts.EventTurnBegan}}) {
		t.Errorf("the deal tells %v", events)
	}
	for seat, shown := range s.View(0).Seats {
		if !slices.Equal(shown.Tools, slices.Sorted(slices.Values(told[seat]))) {
			t.Errorf("seat %d holds %v, and was dealt %v", seat, shown.Tools, told[seat])
		}
	}
}

func TestAppendingFormsEqualThePlainOnes(t *testing.T) {
	checkReaching(t, plans(60), []string{"last key", "win"}, func(t failer, p plan, note func(string)) {
		events, vector := make([]bts.Event, 4), []float32{7}
		p.start(t, note).run(t, nil, func(s step) {
			var after bts.State
			after, events, _ = s.before.AppendApply(events[:1], s.action)
			if after != s.after || !slices.Equal(events[1:], s.events) {
				t.Fatalf("%v: AppendApply tells %v, and Apply %v", s.action, events[1:], s.events)
			}
			seat := len(events)%6 - 1
			vector = after.AppendFeatures(vector[:1], seat)
			if !slices.Equal(vector, after.View(seat).AppendFeatures([]float32{7})) {
				t.Fatalf("seat %d's features differ from its view's in\n%v", seat, after)
			}
			board := after.Board()
			perSeat := len(board.Spaces()) + len(board.Rooms()) + 15
			for i, x := range vector[1:] {
				fromEnd := len(vector) - 1 - i
				isKeys := fromEnd%perSeat == 2 && fromEnd/perSeat < after.Players()
				if x < 0 || x > 4 || x > 1 && !isKeys {
					t.Fatalf("feature %d is %v", i, x)
				}
			}
		})
	})
}

func TestAppendingAllocatesNothing(t *testing.T) {
	start, rng := must(bts.New(bts.Config{Players: 4}, 1)), dice.New(1)
	legal, events, vector := make([]bts.Action, 0, 100), make([]bts.Event, 0, 20), start.AppendFeatures(nil, 0)
	allocations := testing.AllocsPerRun(3, func() {
		for s := start; !s.Over(); {
			legal = s.AppendLegal(legal[:0])
			s, events, _ = s.AppendApply(events[:0], legal[rng.IntN(len(legal))])
			vector = s.AppendFeatures(vector[:0], 1)
		}
	})
	if allocations > 0 {
		t.Errorf("a game allocates %v times", allocations)
	}
}

package breakthesafe_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

func TestBeeps(t *testing.T) {
	type beep struct{ Ms, Times int }
	for _, c := range []struct {
		name, given, play string
		want              []beep
	}{
		{"none between minutes", "clock=1320000", "roll 1 1; end", nil},
		{"one as a turn reaches a minute", "clock=1270000", "roll 1 1; end", []beep{{1260000, 1}}},
		{"none just short of it", "realTime clock=1270000", "tick 9.999s", nil},
		{"two at a multiple of five", "realTime clock=660001", "tick 2m1ms", []beep{{660000, 1}, {600000, 2}, {540000, 1}}},
		{"two at five", "realTime clock=300500", "tick 1s", []beep{{300000, 2}}},
		{"every second of the last minute", "realTime clock=62000", "tick 4.5s", []beep{{60000, 1}, {59000, 1}, {58000, 1}}},
		{"two in the last ten", "realTime clock=12000", "tick 3s", []beep{{11000, 1}, {10000, 2}, {9000, 2}}},
		{"none at zero", "clock=2500", "roll 1 1; end", []beep{{2000, 2}, {1000, 2}}},
	} {
		_, events := play(ring(c.given, ""), c.play)
		var got []beep
		for _, e := range events {
			if e.Kind == bts.EventBeeped {
				got = append(got, beep{e.RemainingMs, e.Amount})
			}
		}
		if d := diff(c.want, got); d != "" {
			t.Errorf("%s (-want +got):\n%s", c.name, d)
		}
	}
}

func TestDisplay(t *testing.T) {
	for ms, want := range map[int]string{
		1320000: "22 minutes", 1260001: "22 minutes", 1260000: "21 minutes", 60001: "2 minutes",
		60000: "60 seconds", 59001: "60 seconds", 59000: "59 seconds", 1: "1 second", 0: "0 seconds",
	} {
		if got := ring(fmt.Sprint("clock=", ms), "").View(0).Display.String(); got != want {
			t.Errorf("%d ms shows %s, want %s", ms, got, want)
		}
	}
}

func TestRanksGoByMinutesRoundedUp(t *testing.T) {
	const minute = 60_000
	for ms, want := range map[int]string{
		30 * minute: "legend", 24*minute + 1: "legend",
		24 * minute: "instructor", 14*minute + 1: "instructor",
		14 * minute: "special-agent", 9*minute + 1: "special-agent",
		9 * minute: "trainee", 4*minute + 1: "trainee",
		4 * minute: "recruit", 1: "recruit",
	} {
		before := ring(fmt.Sprint(allKeys, "minutes=30 at0=b2 clock=", ms), "roll 1 1")
		s, _ := play(before, "enter s")
		if before.Rank() != 0 || s.Rank().String() != want || s.View(1).Rank != s.Rank() {
			t.Errorf("%d ms: rank %v and then %v, want none and then %s", ms, before.Rank(), s.Rank(), want)
		}
	}
	if rank := ring(allKeys+"at2=j clock=1", "roll 1 1; end").Rank(); rank != 0 {
		t.Errorf("a loss earns %v", rank)
	}
}

func TestOdds(t *testing.T) {
	loaded := must(bts.New(bts.Config{
		Players: 2, ManualDice: true,
		AgentDie: []bts.Face{bts.Number(12), bts.FaceUnlock, bts.Number(12), bts.Number(12)}, PatrolDie: []int{5, 2, 5},
	}, 1))
	if d := diff([]string{"roll 12 2", "roll 12 5", "roll unlock 2", "roll unlock 5"}, sortedNames(loaded.Legal())); d != "" {
		t.Errorf("one action for each distinct outcome (-want +got):\n%s", d)
	}
	for _, c := range []struct {
		state  bts.State
		action string
		want   float64
	}{
		{ring("", ""), "roll 4 2", 1.0 / 60},
		{ring("", ""), "roll guard 6", 1.0 / 60},
		{ring("", ""), "roll 8 1", 0},
		{ring("", ""), "end", 0},
		{ring("", "roll 1 1"), "roll 4 2", 0},
		{ring("autoDice", ""), "roll 4 2", 0},
		{ring("autoDice", ""), "roll", 0},
		{loaded, "roll 12 5", 0.5},
		{loaded, "roll 12 2", 0.25},
		{loaded, "roll unlock 2", 1.0 / 12},
	} {
		if got := c.state.Odds(action(c.action)); math.Abs(got-c.want) > 1e-12 {
			t.Errorf("odds of %s are %v, want %v", c.action, got, c.want)
		}
	}
}

func TestADieHasRoomForAHundredFaces(t *testing.T) {
	agentDie := append(slices.Repeat([]bts.Face{bts.Number(1)}, 99), bts.FaceUnlock)
	s := must(bts.New(bts.Config{Players: 2, ManualDice: true, AgentDie: agentDie, PatrolDie: slices.Repeat([]int{2}, 100)}, 1))
	if got := s.Odds(action("roll unlock 2")); got != 0.01 {
		t.Errorf("the odds of the hundredth face are %v", got)
	}
}

func TestThrownDiceMeetTheirOdds(t *testing.T) {
	const throws = 12_000 // 200 for each outcome, give or take 14
	counts := map[bts.Dice]int{}
	for seed := range uint64(throws) {
		_, events := play(must(bts.New(bts.Config{Players: 2}, seed)), "roll")
		counts[bts.Dice{Agent: events[0].Face, Patrol: events[0].Amount}]++
	}
	for thrown, n := range counts {
		if len(counts) != 60 || n < 140 || n > 260 {
			t.Errorf("%v came %d times, among %d outcomes", thrown, n, len(counts))
		}
	}
}

package timebreaker_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/timebreaker"
)

// In this position seat 0 has shown a Stop Time, and seat 1 has stopped its steered On the Move.
const (
	viewed       = "at=7 6; cube=7; custody=0; crashed=9; maxTurns=8; hand0=on-the-move move-h; hand1=stop-time; draw=stop-time jump-2 jump-3"
	viewedScript = "wormhole; follow; end; play on-the-move move-h left; stop"
)

func TestViewString(t *testing.T) {
	s := play(t, viewed, viewedScript)
	const seen = `Time Breaker: the cube (*) is on gate 7 (Great Pyramid, green to 8)
  1          2          3          4          5
  6          7*@01      8         --         10
 11         12        TRA         13         14
 15         16         17         18         19
 20         21         22         23         24
draw 15, discards 0, table: stop-time move-h on-the-move, owed: none
seat 0: on gate 7 (Great Pyramid, green to 8) | 2 cards, shown: stop-time | custody
seat 1: on gate 7 (Great Pyramid, green to 8) | 1 card: jump-2
window: seat 0's "play on-the-move move-h left" has 1 stop
seat 0 to move`
	same(t, "seat 1's view", seen, s.View(1).String())
	public := strings.Replace(seen, "1 card: jump-2", "1 card", 1)
	same(t, "the state", public, s.String())
	same(t, "the log value", public, s.LogValue().String())
}

func TestViewFeatures(t *testing.T) {
	const jump2, moveH, onTheMove, stopTime = 2, 25, 37, 39
	want := slices.Concat(ones(2, 1), ones(2, 0), ones(2, 0), ones(9, 3), []float32{2.0 / 8, 15, 0, 0}, ones(25, 7))
	for tile, cell := range slices.Concat([]int{12}, span(0, 11), span(13, 24)) {
		crashed := ones(1)
		if tile == 9 {
			crashed[0] = 1
		}
		want = slices.Concat(want, crashed, ones(5, cell/5), ones(5, cell%5))
	}
	want = slices.Concat(want,
		ones(40, jump2), ones(40), ones(40, stopTime, moveH, onTheMove), ones(40),
		ones(40, onTheMove), ones(40, moveH), ones(4, 2), ones(25), ones(2), ones(2, 1), []float32{1},
		[]float32{2, 1}, ones(25, 7), ones(40, stopTime),
		[]float32{1, 0}, ones(25, 7), ones(40),
	)
	same(t, "the features", want, play(t, viewed, viewedScript).View(1).AppendFeatures(nil))
}

func TestViewStep(t *testing.T) {
	v := play(t, "crashed=6 8 9 10", "").View(0)
	for _, step := range []struct {
		from int
		way  timebreaker.Direction
		to   int // -1 for none
	}{{1, timebreaker.Up, 20}, {1, timebreaker.Down, 11}, {3, timebreaker.Down, 0}, {7, timebreaker.Left, -1}, {6, timebreaker.Up, -1}, {25, timebreaker.Up, -1}, {1, 0, -1}} {
		if to, ok := v.Step(step.from, step.way); ok != (step.to >= 0) || ok && to != step.to {
			t.Errorf("Step(%d, %v) = %d, %v; want %d", step.from, step.way, to, ok, step.to)
		}
	}
}

func TestDestination(t *testing.T) {
	s := play(t, "at=7 20; crashed=6; hand0=back-it-up move-h tag-along on-the-move crash-a-gate double-time", "")
	for text, want := range map[string]int{
		"follow": 8, "play back-it-up": 0, "play move-h left": 10, "play tag-along 1": 20, "play on-the-move": 2,
		"play on-the-move move-h left": 5, "wormhole": -1, "play crash-a-gate 3": -1, "play double-time": -1, "play jump-3": -1,
	} {
		if to, ok := s.Destination(must(timebreaker.ParseAction(text))); ok != (want >= 0) || ok && to != want {
			t.Errorf("Destination(%s) = %d, %v; want %d", text, to, ok, want)
		}
	}
}

func TestBadViews(t *testing.T) {
	type view = timebreaker.View
	for _, bad := range []struct {
		field string
		edit  func(*view)
	}{
		{"players:", func(v *view) { v.Config.Players = 0 }},
		{"seat:", func(v *view) { v.Seat = 2 }},
		{"seats:", func(v *view) { v.Seats = nil }},
		{"hand: a spectator", func(v *view) { v.Seat = timebreaker.Spectator }},
		{"hand: one", func(v *view) { v.Hand[0] = timebreaker.MoveH }},
		{"shown: one", func(v *view) { v.Seats[0].Shown[0] = timebreaker.MoveH }},
		{"seats[1].handCount:", func(v *view) { v.Seats[1].HandCount = 2 }},
		{"handCount: needs", func(v *view) { v.Seats[0].HandCount = 0 }},
		{"drawCount:", func(v *view) { v.DrawCount++ }},
		{"breaker:", func(v *view) { v.Breaker = 9 }},
		{"toMove:", func(v *view) { v.ToMove = 1 }},
		{"outcome", func(v *view) { v.Outcome.Winners = 1 }},
	} {
		t.Run(bad.field, func(t *testing.T) {
			v := play(t, viewed, viewedScript).View(1)
			bad.edit(&v)
			_, err := v.Sample(nil)
			refused(t, err, timebreaker.ErrInvalidState, bad.field)
		})
	}
}

func TestViewsComeBack(t *testing.T) { game.CheckViews(t, play(t, viewed, viewedScript)) }

package timebreaker_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/timebreaker"
)

var officers = []string{"Ada", "Bo"}

func ExampleView_Describe() {
	s, _ := timebreaker.New(timebreaker.Config{Players: 2}, 1)
	fmt.Println(s.View(0).Describe(timebreaker.Play(timebreaker.Jump(10)), nil))
	// Output: Jump to Vesuvius (10)
}

func TestDescribe(t *testing.T) {
	v := timebreaker.View{
		Grid:    []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24},
		Crashed: []int{10, 13}, Breaker: 12, Dumped: 2, Seats: []timebreaker.SeatView{{Tile: 9}, {Tile: 2}},
		Window: &timebreaker.Window{Play: timebreaker.Play(timebreaker.JoinMe)},
	}
	for notation, want := range map[string]string{
		"play jump-10":            "Jump to the TRA, since Vesuvius (10) has crashed",
		"play jump-0":             "Jump to the TRA",
		"play jump-9 2":           "Jump from Silk Road (9) to Dinosaurs (2)",
		"follow":                  "Follow the green arrow to the TRA, since Vesuvius (10) has crashed",
		"follow right":            "Follow the green arrow right to the TRA, since Printing Press (13) has crashed",
		"play move-h right":       "Move Across: right to The Wheel (6)",
		"play tag-along 1":        "Tag Along: join Bo at Dinosaurs (2)",
		"play back-it-up":         "Back It Up: follow the red arrow to First Olympics (8)",
		"play shut-and-run tra":   "Shut and Run: the Time Breaker flees to the TRA, and nobody wins",
		"play on-the-move jump-2": "On the Move: by Jump to Dinosaurs (2), the Time Breaker flees to Dinosaurs (2)",
		"play on-the-move":        "On the Move: by its arrow, the Time Breaker flees to the TRA, since Printing Press (13) has crashed, and nobody wins",
		"redraw":                  "Stop dumping and draw 2 cards",
		"stop":                    "Stop Time: cancel Ada's Join Me",
	} {
		a, err := timebreaker.ParseAction(notation)
		if got := v.Describe(a, officers); err != nil || got != want {
			t.Errorf("%s: got %q, want %q; error: %v", notation, got, want, err)
		}
	}
}

func TestDescribeNamesTheTileThatTheRulesReach(t *testing.T) {
	crashes := 0
	for seed := range uint64(8) {
		s, _ := timebreaker.New(timebreaker.Config{Players: 3, MaxTurns: 80}, seed)
		for rng := dice.New(seed); !s.Over(); s, _ = s.Playout(&rng, 1) {
			v := s.View(s.ToMove())
			for _, a := range s.Legal() {
				tile, ok := s.Destination(a)
				want := fmt.Sprintf("%s (%d)", v.Config.Label(tile), tile)
				if tile == timebreaker.TRA {
					want = "the TRA"
				}
				line, _, crashed := strings.Cut(v.Describe(a, nil), ", since")
				if crashed {
					crashes++
				}
				if ok && !strings.HasSuffix(strings.TrimSuffix(line, ", and nobody wins"), want) {
					t.Fatalf("%v leads to %s, and reads %q", a, want, line)
				}
			}
		}
	}
	if crashes == 0 {
		t.Error("no way led into a crashed gate")
	}
}

func TestOnlyNarrateUsesTheLabels(t *testing.T) {
	v := timebreaker.View{Config: timebreaker.Config{Labels: timebreaker.DefaultLabels()}}
	v.Config.Labels[9] = "Our\x1bWedding"
	e := timebreaker.Event{Kind: timebreaker.EventPawnMoved, Seat: 1, Tile: 10, Cause: timebreaker.CauseCard}
	got := e.Text(officers) + " " + v.Narrate(e, officers)
	if want := `Bo goes to gate 10. Bo goes to Our\x1bWedding (10).`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARedactedEventsTextHoldsNoSecret(t *testing.T) {
	e := timebreaker.Event{Kind: timebreaker.EventDrew, Card: timebreaker.StopTime}
	got := e.For(0).Text(officers) + " " + e.For(1).Text(officers)
	if want := "Ada draws Stop Time. Ada draws a card."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

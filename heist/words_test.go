package heist_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

var thieves = []string{"Ada", "Bo", "Cy"}

func ExampleEvent_Text() {
	played := heist.Event{Kind: heist.EventPlayed, Seat: 0, Card: heist.Alarm}
	fmt.Println(played.Text([]string{"Ada", "Bo"}))
	fmt.Println(played.Text(nil))
	// Output:
	// Ada plays Alarm Bells.
	// Player 1 plays Alarm Bells.
}

func TestDescribe(t *testing.T) {
	v := heist.View{Dial: 8, SpareCount: 1, Seats: make([]heist.SeatView, 3)}
	v.Seats[0].Codes = []heist.Code{{Value: 4}, {Value: 7}, {Value: heist.Hidden}}
	for a, want := range map[heist.Action]string{
		heist.Choose(1):              "Aim at 7, the 2nd code",
		heist.Choose(2):              "Aim at the 3rd code",
		heist.Choose(11):             "Aim at the 12th code",
		heist.Play(heist.Number(3)):  "Play +3: dial to 1",
		heist.Play(heist.Number(-9)): "Play -9: dial to 9",
		heist.Play(heist.Number(0)):  "Play 0: dial stays at 8",
		heist.PlayWild(-2):           "Play Wild Key as -2: dial to 6",
		heist.Play(heist.Zeroed):     "Play Zeroed Out: dial to 0",
		heist.Play(heist.Reverse):    "Play Reverse Play",
		heist.PlaySkip(2):            "Play Skip-A-Thief on Cy",
		heist.PlayBamboozled(1):      "Play Bamboozled on Bo",
		heist.PlayAlarm(heist.Left):  "Play Alarm Bells: pass left, and take Cy's row",
		heist.PlayAlarm(heist.Right): "Play Alarm Bells: pass right, and take Bo's row",
	} {
		if got := v.Describe(a, thieves); got != want {
			t.Errorf("%v: got %q, want %q", a, got, want)
		}
	}
	v.SpareCount = 0
	if got := v.Describe(heist.PlayBamboozled(1), thieves); !strings.Contains(got, "no effect") {
		t.Errorf("with no spare, Bamboozled reads %q", got)
	}
}

func TestNarrate(t *testing.T) {
	v := heist.View{Config: heist.Config{Players: 3}, Seat: 1, Seats: make([]heist.SeatView, 3)}
	for e, want := range map[heist.Event]string{
		{Kind: heist.EventTurnedUp, Card: heist.Wild}:        "The card turned up is Wild Key, which does not count.",
		{Kind: heist.EventTurnedUp, Card: heist.Number(0)}:   "The card turned up is 0, which does not count.",
		{Kind: heist.EventTurnedUp, Card: heist.Number(-3)}:  "The card turned up is -3, which starts the dial.",
		{Kind: heist.EventCodeDealt, Slot: 4}:                "",
		{Kind: heist.EventCodeDealt, Slot: 5}:                "Ada gets one more code to crack.",
		{Kind: heist.EventRowsPassed, Direction: heist.Left}: "Every row passes to the left, so Bo gets Ada's.",
	} {
		if got := v.Narrate(e, thieves); got != want {
			t.Errorf("%v: got %q, want %q", e, got, want)
		}
	}
}

func TestARedactedEventsTextHoldsNoSecret(t *testing.T) {
	for e, want := range map[heist.Event]string{
		{Kind: heist.EventDrew, Card: heist.Wild}: "Ada draws a card.",
		{Kind: heist.EventCodeDealt, Value: 7}:    "Ada is dealt a code.",
		{Kind: heist.EventCodeSeen, Value: 7}:     "Ada finds a code, 1st in the row.",
	} {
		if got := e.For(1).Text(thieves); got != want || e.For(0).Text(thieves) == want {
			t.Errorf("%v: a rival reads %q, and Ada %q", e, got, e.For(0).Text(thieves))
		}
	}
}

func TestEndPromisesACrackToTheMoverAlone(t *testing.T) {
	s, _ := heist.New(heist.Config{Players: 2}, 1)
	rng := dice.New(1)
	cracks := 0
	for ; !s.Over(); s, _ = s.Playout(&rng, 1) {
		v := s.View(s.ToMove())
		if v.Phase != heist.PhasePlayed {
			continue
		}
		want := "End the turn"
		if got := s.View(1-v.Seat).Describe(heist.End(), nil); got != want {
			t.Fatalf("the rival reads %q", got)
		}
		if row := v.Seats[v.Seat]; row.Codes[row.Chosen].Value == v.Dial {
			want = fmt.Sprintf("Crack %d and end the turn", v.Dial)
			cracks++
		}
		if got := v.Describe(heist.End(), nil); got != want {
			t.Fatalf("got %q, want %q, at:\n%v", got, want, v)
		}
	}
	if cracks == 0 {
		t.Error("no crack was on offer")
	}
}

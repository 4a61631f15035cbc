package heist_test

import (
	"fmt"
	"slices"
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

func TestABamboozledCodeIsToldInRowsOfAnyLength(t *testing.T) {
	v := heist.View{Config: heist.Config{Players: 2, RowLength: 1}}
	dealt := v.Narrate(heist.Event{Kind: heist.EventCodeDealt, Slot: 0}, thieves)
	added := v.Narrate(heist.Event{Kind: heist.EventCodeDealt, Slot: 1}, thieves)
	if dealt != "" || added != "Ada gets one more code to crack." {
		t.Errorf("the deal reads %q, and the added code %q", dealt, added)
	}
}

func TestEndPromisesACrackExactlyWhenTheRulesGiveOne(t *testing.T) {
	// With these cards the dial is often back where a turn began.
	tools := map[heist.Card]int{heist.Number(5): 20, heist.Number(1): 5, heist.Number(0): 2}
	said := map[string]int{}
	for seed := range uint64(40) {
		s, _ := heist.New(heist.Config{Players: 2, Tools: tools, MustMove: seed%2 == 0, MaxTurns: 100}, seed)
		for rng := dice.New(seed); !s.Over(); s, _ = s.Playout(&rng, 1) {
			_, events, err := s.Apply(heist.End())
			if err != nil {
				continue
			}
			cracks := slices.ContainsFunc(events, func(e heist.Event) bool { return e.Kind == heist.EventCracked })
			line := s.View(s.ToMove()).Describe(heist.End(), nil)
			public := s.View(heist.Spectator).Describe(heist.End(), nil)
			if strings.HasPrefix(line, "Crack ") != cracks || public != "End the turn" {
				t.Fatalf("cracks: %v; the mover reads %q, and a spectator %q, at:\n%v", cracks, line, public, s)
			}
			said[line]++
		}
	}
	if said["Crack 5 and end the turn"] == 0 || said["End the turn: no crack, as the dial is back where it began"] == 0 {
		t.Errorf("want a crack and a barred one among %v", said)
	}
}

package heistgames_test

import (
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

func TestOutcomeTextSaysWhoWonAndWhy(t *testing.T) {
	for _, c := range []struct {
		winners []int
		reason  heistgames.Reason
		want    string
	}{
		{nil, "", "The game is not over."},
		{[]int{0}, heist.ReasonCracked, "Ada wins (cracked)."},
		{[]int{0, 1}, heist.ReasonPoints, "Ada and Bo win on points."},
		{nil, heist.ReasonMaxTurns, "Nobody wins: the turns have run out."},
		{nil, timebreaker.ReasonMaxTurns, "Nobody wins: the turns have run out."},
		{[]int{2}, timebreaker.ReasonDelivered, "Player 3 wins (delivered)."},
		{nil, timebreaker.ReasonSurrender, "Nobody wins (surrender)."},
		{[]int{0, 1, 2}, breakthesafe.ReasonEscaped, "Ada, Bo and Player 3 win (escaped)."},
		{nil, breakthesafe.ReasonTimeUp, "Nobody wins: time is up."},
		{[]int{1}, "three-in-a-row", "Bo wins (three in a row)."},
		{[]int{1}, "surrender", "Bo wins (surrender)."},
		{nil, "stale\x1bmate", `Nobody wins (stale\x1bmate).`},
		{[]int{31}, "", "Player 32 wins."},
	} {
		outcome := heistgames.Outcome{Winners: heistgames.SeatsOf(c.winners...), Reason: c.reason}
		if got := outcome.Text([]string{"Ada", "Bo"}); got != c.want {
			t.Errorf("%v: got %q, want %q", outcome, got, c.want)
		}
	}
}

func TestEachGameHasItsOwnWordsForTheEnd(t *testing.T) {
	ended := func(reason heistgames.Reason, winners ...int) heistgames.Outcome {
		return heistgames.Outcome{Winners: heistgames.SeatsOf(winners...), Reason: reason}
	}
	for want, view := range map[string]heistgames.OutcomeTextView{
		"Ada wins by cracking every code.":                 heist.View{Outcome: ended(heist.ReasonCracked, 0)},
		"Ada and Bo win on points.":                        heist.View{Outcome: ended(heist.ReasonPoints, 0, 1)},
		"Bo wins by bringing the Time Breaker to the TRA.": timebreaker.View{Outcome: ended(timebreaker.ReasonDelivered, 1)},
		"Nobody wins: the Time Breaker has surrendered.":   timebreaker.View{Outcome: ended(timebreaker.ReasonSurrender)},
		"The game is not over.":                            timebreaker.View{},
		"Ada and Bo win by breaking the safe in time.":     breakthesafe.View{Outcome: ended(breakthesafe.ReasonEscaped, 0, 1)},
		"Nobody wins: time is up.":                         breakthesafe.View{Outcome: ended(breakthesafe.ReasonTimeUp)},
	} {
		if got := view.OutcomeText([]string{"Ada", "Bo"}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

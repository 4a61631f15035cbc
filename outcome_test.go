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
		{[]int{0}, heist.ReasonCracked, "Ada wins by cracking every code."},
		{[]int{0, 1}, heist.ReasonPoints, "Ada and Bo win on points."},
		{nil, heist.ReasonMaxTurns, "Nobody wins: the turns have run out."},
		{nil, timebreaker.ReasonMaxTurns, "Nobody wins: the turns have run out."},
		{[]int{2}, timebreaker.ReasonDelivered, "Player 3 wins by bringing the Time Breaker to the TRA."},
		{nil, timebreaker.ReasonSurrender, "Nobody wins: the Time Breaker has surrendered."},
		{[]int{0, 1, 2}, breakthesafe.ReasonEscaped, "Ada, Bo and Player 3 win by breaking the safe in time."},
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

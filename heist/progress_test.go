package heist_test

import (
	"testing"

	"github.com/heistgames/heistgames/heist"
)

func TestProgress(t *testing.T) {
	for _, c := range []struct {
		rounds, points int
		want           float64
	}{
		{rounds: 1, want: 2.0 / 5},
		{rounds: 2, points: 3, want: 3.4 / (2 * 18)},
	} {
		snap := must(heist.New(heist.Config{Players: 2, Rounds: c.rounds}, 1)).Snapshot()
		snap.Phase, snap.Round = heist.PhaseStart, c.rounds
		snap.Seats[0].Chosen, snap.Seats[1].Chosen = 0, 0
		snap.Seats[1].Codes[3].Cracked, snap.Seats[1].Codes[4].Cracked = true, true
		snap.Seats[1].Points = c.points
		s := must(heist.Restore(snap))
		if got := s.Progress(1); float32(got) != float32(c.want) || s.Progress(0) != 0 || s.Progress(2) != 0 || s.Progress(-1) != 0 {
			t.Errorf("%+v: seat 1 has %v, and seat 0 has %v", c, got, s.Progress(0))
		}
		end, _ := s.Playout(nil, 100_000)
		if winner := end.Outcome().Winners.List()[0]; end.Progress(winner) != 1 || end.Progress(1-winner) >= 1 {
			t.Errorf("%v, with %v and %v", end.Outcome(), end.Progress(0), end.Progress(1))
		}
	}
	if got := (heist.State{}).Progress(0); got != 0 {
		t.Errorf("the zero State has %v", got)
	}
}

package timebreaker_test

import (
	"testing"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/timebreaker"
)

func TestProgress(t *testing.T) {
	// Cells count row by row. The cube is in the middle of the top row, two steps from the TRA.
	const cubeCell = 2
	for _, c := range []struct {
		cell    int
		custody bool
		want    float32
	}{
		{cell: 10, want: 0},
		{cell: 12, want: 0.2},
		{cell: 22, want: 0.3}, // one step, over the edge
		{cell: cubeCell, want: 0.4},
		{cell: cubeCell, custody: true, want: 0.75},
	} {
		snap := must(timebreaker.New(timebreaker.Config{Players: 2}, 1)).Snapshot()
		snap.Breaker = snap.Grid[cubeCell]
		snap.Seats[1].Tile, snap.Seats[1].Custody = snap.Grid[c.cell], c.custody
		s := must(timebreaker.Restore(snap))
		if got := s.Progress(1); float32(got) != c.want || s.Progress(2) != 0 || s.Progress(-1) != 0 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
	for seed := range uint64(20) {
		rng := dice.New(seed)
		end, _ := must(timebreaker.New(timebreaker.Config{Players: 2}, seed)).Playout(&rng, 100_000)
		if end.Progress(0) != end.Score(0) || end.Progress(1) != end.Score(1) {
			t.Errorf("%v, with %v and %v", end.Outcome(), end.Progress(0), end.Progress(1))
		}
	}
	if got := (timebreaker.State{}).Progress(0); got != 0 {
		t.Errorf("the zero State has %v", got)
	}
}

package breakthesafe_test

import (
	"maps"
	"slices"
	"testing"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

func TestProgress(t *testing.T) {
	first := must(bts.New(bts.Config{Players: 2}, 1))
	snap := first.Snapshot()
	start, rooms := snap.Seats[0].At, slices.Sorted(maps.Keys(snap.Rooms))
	progress := func() float64 { return must(bts.Restore(snap)).Progress(1) }
	const stage = 0.75 / 24

	if got := progress(); got <= 0 || got >= stage || first.Progress(0) != got || first.Progress(2) != 0 {
		t.Errorf("the deal has %v", got)
	}
	snap.Seats[0].At, snap.Seats[1].At = rooms[0], rooms[1]
	snap.Rooms[rooms[0]] = bts.Tiles{Trap: snap.Rooms[rooms[0]].Trap, Secret: snap.Rooms[rooms[0]].Secret, Flipped: true}
	if got := progress(); got != 2*stage {
		t.Errorf("one flip, with both agents in secret rooms, has %v; want %v", got, 2*stage)
	}

	for room, tiles := range snap.Rooms {
		tiles.Flipped, tiles.Disarmed, tiles.Revealed = true, true, true
		snap.Rooms[room] = tiles
	}
	snap.Seats[0].Tools, snap.Seats[1].Tools, snap.Seats[0].Keys = nil, []bts.Tool{bts.Robot}, 4
	away := progress()
	snap.Seats[0].At = start
	oneHome := progress()
	snap.Seats[1].At, snap.Phase = start, bts.PhaseOver
	if won := progress(); away <= 0.75 || oneHome <= away || won <= oneHome || won != 1 {
		t.Errorf("with all the keys, going home gives %v, %v and %v", away, oneHome, won)
	}
	if got := (bts.State{}).Progress(0); got != 0 {
		t.Errorf("the zero State has %v", got)
	}
}

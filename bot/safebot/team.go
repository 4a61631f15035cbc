package safebot

import (
	"context"
	"math/bits"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

const (
	maxAgents = 4
	keyCount  = 4
	nobody    = -1
)

// roomSet is a set of secret rooms, by their index in atlas.secrets.
type roomSet uint8

func (s roomSet) has(room int) bool        { return s>>room&1 != 0 }
func (s roomSet) with(room int) roomSet    { return s | 1<<room }
func (s roomSet) without(room int) roomSet { return s &^ (1 << room) }

func (s roomSet) all(yield func(room int) bool) {
	for ; s != 0; s &= s - 1 {
		more := yield(bits.TrailingZeros8(uint8(s)))
		if !more {
			return
		}
	}
}

// subsets yields every subset of s, each after all of its own subsets.
func (s roomSet) subsets(yield func(roomSet) bool) {
	for sub := roomSet(0); ; sub = (sub - s) & s { // counts up in the bits of s alone
		more := yield(sub)
		if !more || sub == s {
			return
		}
	}
}

// team is a view, arranged for planning.
type team struct {
	*atlas
	routes  routes
	hurried bool // the survey is not done: the routes are rough, and dangers unknown
	me      int
	agents  int
	keys    int
	at      [maxAgents]int
	stunned [maxAgents]bool
	holder  [bts.LockPick + 1]int // by tool: a seat, or nobody
	patrols [2]bts.PatrolState
	closed  roomSet // the rooms still to open; none once every key is found
	tiles   [secretRooms]bts.Tiles
}

func teamOf(ctx context.Context, v *bts.View, board *bts.Board) *team {
	a := atlasOf(v.Config, board)
	t := &team{atlas: a, me: v.Turn, agents: len(v.Seats), patrols: [2]bts.PatrolState{v.Guard, v.Dog}}
	for tool := range t.holder {
		t.holder[tool] = nobody
	}
	for seat, agent := range v.Seats {
		t.at[seat], t.stunned[seat] = a.index[agent.At], agent.Stunned
		t.keys += agent.Keys
		for _, tool := range agent.Tools {
			t.holder[tool] = seat
		}
	}
	var passages roomSet
	for room, place := range a.secrets {
		t.tiles[room] = v.Rooms[a.places[place]]
		if t.tiles[room].Secret == bts.SecretPassage {
			passages = passages.with(room)
		}
		if !t.tiles[room].Revealed && t.keys < keyCount {
			t.closed = t.closed.with(room)
		}
	}
	routes, surveyed := a.routesOn(ctx, board, passages)
	if !surveyed {
		routes = a.roughRoutes(board)
	}
	t.routes, t.hurried = routes, !surveyed
	return t
}

func (t *team) free(seat int) bool { return seat != nobody && t.at[seat] != t.jail }

func (t *team) prisoners() int {
	n := 0
	for seat := range t.agents {
		if !t.free(seat) {
			n++
		}
	}
	return n
}

// sentence returns the turns that the prisoners expect to need to free themselves.
func (t *team) sentence() float64 {
	if holder := t.holder[bts.LockPick]; holder != nobody && !t.free(holder) {
		return 1
	}
	stuck := 1.0
	for range max(1, t.prisoners()) {
		stuck *= 1 - t.unlock
	}
	return 1 / (1 - stuck)
}

// roomOf returns the closed room in which a seat stands.
func (t *team) roomOf(seat int) (int, bool) {
	for room := range t.closed.all {
		if t.secrets[room] == t.at[seat] {
			return room, true
		}
	}
	return 0, false
}

// trap returns the face-up trap that still guards a room, if any.
func (t *team) trap(room int) bts.Trap {
	if t.tiles[room].Disarmed {
		return 0
	}
	return t.tiles[room].Trap
}

// work returns the turns that a seat expects to spend in a closed room.
func (t *team) work(seat, room int) float64 {
	tool, needed := t.trap(room).Tool()
	holder, robot := t.holder[tool], t.holder[bts.Robot]
	switch {
	case !needed || holder == seat:
		return 0
	case holder == nobody || robot == nobody:
		return never
	case !t.free(holder) || !t.free(robot):
		return t.sentence()
	}
	return deliveryTurns
}

// robotNeeded reports whether the Robot may still have a tool to carry, and so
// should not yet be spent on the Ring of Fire.
func (t *team) robotNeeded() bool {
	for room := range t.closed.all {
		tool, needed := t.trap(room).Tool()
		holder := t.holder[tool]
		if !t.tiles[room].Flipped || needed && tool != bts.Robot && holder != nobody && t.at[holder] != t.secrets[room] {
			return true
		}
	}
	return false
}

// due returns the closed rooms that are worth a visit now.
func (t *team) due() roomSet {
	for room := range t.closed.all {
		if t.trap(room) == bts.RingOfFire && t.robotNeeded() {
			return t.closed.without(room)
		}
	}
	return t.closed
}

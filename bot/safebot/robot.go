package safebot

import (
	"slices"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

// errand returns what the mover should do with the Robot: take a tool to the
// agent who will need it soonest, or first go and fetch it. It returns the zero
// Action if the mover has no Robot or should keep it.
func (t *team) errand(g goals) bts.Action {
	if t.holder[bts.Robot] != t.me {
		return bts.Action{}
	}
	var errand bts.Action
	soonest := float64(never)
	for i := range t.agents {
		seat := (t.me + 1 + i) % t.agents
		tool, needed := t.toolAwaited(seat, g[seat])
		if !needed {
			continue
		}
		turns := t.routes[g[seat]].turns[t.at[seat]]
		if t.holder[tool] != t.me || tool == bts.Robot {
			turns += fetchTurns
		}
		if turns < soonest {
			errand, soonest = t.deliver(tool, seat), turns
		}
	}
	if soonest > errandTurns {
		return t.equip(g)
	}
	return errand
}

// toolAwaited returns the tool that the Robot can bring a seat for the trap at its goal.
func (t *team) toolAwaited(seat, goal int) (bts.Tool, bool) {
	room := slices.Index(t.secrets[:], goal)
	if room < 0 || !t.due().has(room) || !t.free(seat) {
		return 0, false
	}
	tool, needed := t.trap(room).Tool()
	holder := t.holder[tool]
	return tool, needed && t.free(holder) && (holder != seat || tool == bts.Robot)
}

// deliver returns the Robot's next step in bringing a tool to a seat.
func (t *team) deliver(tool bts.Tool, seat int) bts.Action {
	switch holder := t.holder[tool]; {
	case tool == bts.Robot && seat == t.me:
		return bts.Action{}
	case tool == bts.Robot:
		return bts.Send(seat)
	case holder == t.me:
		return bts.SendWith(seat, tool)
	default:
		return bts.Send(holder)
	}
}

// equip has an idle Robot bring what helps on a long, exposed walk to the agent who faces one.
func (t *team) equip(g goals) bts.Action {
	room, turns := t.hardest()
	to := t.nearestBound(g, room)
	if turns < equipTurns || to == nobody {
		return bts.Action{}
	}
	for _, tool := range [...]bts.Tool{bts.JetBoard, bts.Bone, bts.LockPick, bts.DogWhistle} {
		if holder := t.holder[tool]; holder != to && t.free(holder) {
			return t.deliver(tool, to)
		}
	}
	return bts.Action{}
}

// hardest returns the closed room that is farthest from any shelter, and those
// turns. It passes over a room that an agent is in.
func (t *team) hardest() (place int, turns float64) {
	for room := range t.closed.all {
		goal := t.secrets[room]
		if r := t.routes[goal]; r.lastLeg > turns && !slices.Contains(t.at[:t.agents], goal) {
			place, turns = goal, r.lastLeg
		}
	}
	return place, turns
}

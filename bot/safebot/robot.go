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
	soonest, due := float64(never), t.due()
	for i := range t.agents {
		seat := (t.me + 1 + i) % t.agents
		for room := range due.all {
			tool, needed := t.trap(room).Tool()
			holder, turns := t.holder[tool], t.routes[t.secrets[room]].turns[t.at[seat]]
			if holder != t.me || tool == bts.Robot {
				turns += fetchTurns
			}
			if !needed || g[seat] != t.secrets[room] || !t.free(seat) || !t.free(holder) || holder == seat && tool != bts.Robot || turns >= soonest {
				continue
			}
			switch soonest = turns; {
			case tool == bts.Robot && seat == t.me:
				errand = bts.Action{}
			case tool == bts.Robot:
				errand = bts.Send(seat)
			case holder == t.me:
				errand = bts.SendWith(seat, tool)
			default:
				errand = bts.Send(holder)
			}
		}
	}
	if soonest > errandTurns {
		return t.standBy(g)
	}
	return errand
}

var errandTurns = 20.0

var giftTurns, jetShare, gifts, helpTurns = 5.0, 0.5, 4.0, 5.0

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

func (t *team) standBy(g goals) bts.Action {
	room, turns := t.hardest()
	if turns < giftTurns {
		return bts.Action{}
	}
	to := nobody
	for seat := range t.agents {
		if g[seat] == room && t.free(seat) && (to == nobody || t.routes[room].turns[t.at[seat]] < t.routes[room].turns[t.at[to]]) {
			to = seat
		}
	}
	for _, tool := range []bts.Tool{bts.JetBoard, bts.Bone, bts.LockPick, bts.DogWhistle}[:int(gifts)] {
		switch holder := t.holder[tool]; {
		case to == nobody || holder == to || !t.free(holder):
		case holder == t.me:
			return bts.SendWith(to, tool)
		default:
			return bts.Send(holder)
		}
	}
	return bts.Action{}
}

// spareJob returns a room that an agent with no job may reach before the one who has it.
func (t *team) spareJob(g goals) (int, bool) {
	best, lowest := 0, helpTurns
	for room := range t.closed.all {
		goal := t.secrets[room]
		turns := t.routes[goal].turns
		if slices.Contains(t.at[:t.agents], goal) || t.work(t.me, room) >= never {
			continue
		}
		soonest := float64(never)
		for seat := range t.agents {
			if g[seat] == goal && t.free(seat) {
				soonest = min(soonest, turns[t.at[seat]])
			}
		}
		if behind := turns[t.at[t.me]] - soonest; behind < lowest && soonest > helpMin {
			best, lowest = goal, behind
		}
	}
	return best, lowest < helpTurns
}

var helpMin = 3.0

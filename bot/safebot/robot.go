package safebot

import bts "github.com/heistgames/heistgames/breakthesafe"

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
			holder, turns := t.holder[tool], t.routes[t.secrets[room]][t.at[seat]]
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

var errandTurns = 3.0
var robotDanger = 0.1

// standBy sends an idle Robot to the next agent who may flip a trap. That agent
// can then send for the tool at once, and have it by its next turn.
func (t *team) standBy(g goals) bts.Action {
	for i := range t.agents {
		seat := (t.me + 1 + i) % t.agents
		if !t.free(seat) || t.danger(t.at[seat], t.patrols) > robotDanger {
			continue
		}
		for room := range t.closed.all {
			if g[seat] == t.secrets[room] && !t.tiles[room].Flipped && t.routes[g[seat]][t.at[seat]] < standByTurns {
				return bts.Send(seat)
			}
		}
	}
	return bts.Action{}
}

var standByTurns = 4.0

package safebot

import (
	"context"
	"slices"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

// goals gives the room for which each agent is heading.
type goals [maxAgents]int

// outlook returns the cost, in turns, of the mover's ending its turn in a place.
type outlook func(place int, patrols [2]bts.PatrolState) float64

// strategy shares out the work.
type strategy func(t *team, ctx context.Context) (goals, outlook)

// nearestJobs sends someone to free any prisoners, and then again and again
// pairs the agent and the room that are closest. Whoever is left goes home.
func (t *team) nearestJobs(context.Context) (goals, outlook) {
	var g goals
	var idle []int
	for seat := range t.agents {
		g[seat] = t.start
		if t.free(seat) {
			idle = append(idle, seat)
		}
	}
	if seat, room, ok := t.rescuer(idle); ok {
		g[seat], idle = room, slices.DeleteFunc(idle, func(s int) bool { return s == seat })
	}
	var taken roomSet
	for rooms := t.due(); ; {
		who, where, lowest := nobody, 0, float64(never)
		for i, seat := range idle {
			for room := range rooms.all {
				cost := t.routes[t.secrets[room]].turns[t.at[seat]] + t.work(seat, room)
				if cost < lowest {
					who, where, lowest = i, room, cost
				}
			}
		}
		if who == nobody {
			break
		}
		g[idle[who]] = t.secrets[where]
		idle = slices.Delete(idle, who, who+1)
		if t.trap(where) != bts.Weight || taken.has(where) {
			rooms = rooms.without(where)
		}
		taken = taken.with(where)
	}
	if g[t.me] == t.start {
		if goal, ok := t.spareJob(g); ok {
			g[t.me] = goal
		}
	}
	return g, func(place int, patrols [2]bts.PatrolState) float64 {
		return t.guessed(g[t.me], place, patrols)
	}
}

// nearestBound returns the free agent nearest to a goal of those heading there, or nobody.
func (t *team) nearestBound(g goals, goal int) int {
	nearest := nobody
	for seat := range t.agents {
		if g[seat] != goal || !t.free(seat) {
			continue
		}
		if turns := t.routes[goal].turns; nearest == nobody || turns[t.at[seat]] < turns[t.at[nearest]] {
			nearest = seat
		}
	}
	return nearest
}

// spareJob returns a room that an agent with no job may reach before the one who has it.
func (t *team) spareJob(g goals) (int, bool) {
	best, lowest := 0, helpTurns
	for room := range t.closed.all {
		goal := t.secrets[room]
		if slices.Contains(t.at[:t.agents], goal) || t.work(t.me, room) >= never {
			continue
		}
		turns, soonest := t.routes[goal].turns, float64(never)
		if seat := t.nearestBound(g, goal); seat != nobody {
			soonest = turns[t.at[seat]]
		}
		behind := turns[t.at[t.me]] - soonest
		if behind < lowest && soonest > unaidedTurns {
			best, lowest = goal, behind
		}
	}
	return best, lowest < helpTurns
}

// guessed is the usual turns to a goal, with the present danger of the coming
// round in place of the usual danger.
func (t *team) guessed(goal, place int, patrols [2]bts.PatrolState) float64 {
	turns := t.turnsFrom(place, goal)
	if t.hurried {
		return turns
	}
	setback := max(jailTurns+t.routes[goal].turns[t.outOfJail]-turns, jailTurns/2)
	return turns + setback*(t.danger(place, patrols)-usualShare*t.usualDanger(place))
}

// turnsFrom is routes, but for one thing: whoever is in a release room must
// leave it to enter it.
func (t *team) turnsFrom(place, goal int) float64 {
	if place == goal && place == t.at[t.me] && slices.Contains(t.releases, goal) {
		return reenterTurns
	}
	return t.routes[goal].turns[place]
}

// rescuer returns who can soonest enter a release room, if that is sooner than
// the prisoners expect to free themselves.
func (t *team) rescuer(free []int) (seat, room int, ok bool) {
	if t.prisoners() == 0 {
		return 0, 0, false
	}
	soonest := t.sentence()
	for _, s := range free {
		for _, r := range t.releases {
			turns := t.turnsToRelease(s, r)
			if turns < soonest {
				seat, room, ok, soonest = s, r, true, turns
			}
		}
	}
	return seat, room, ok
}

func (t *team) turnsToRelease(seat, room int) float64 {
	if t.at[seat] == room {
		return reenterTurns
	}
	return t.routes[room].turns[t.at[seat]]
}

package safebot

import (
	"context"
	"math"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

// strain weighs one agent's turns in a plan. The team is done when its slowest
// agent is, but any of them may turn out to be the slowest.
func strain(turns float64) float64 { return turns * turns * turns }

// bySet has a number for each set of secret rooms.
type bySet [1 << secretRooms]float64

// duty is what a plan asks of an agent besides its share of the rooms.
type duty struct {
	first   int     // a room to go to before them, or nobody
	from    int     // where it then sets out
	ready   float64 // and when
	weighty bool    // it calls at the Weight after them
}

// choice is the best plan in which the mover heads for some room.
type choice struct {
	goal   int
	onward float64 // the mover's turns from there
	others float64 // the strain of the other agents
	strain float64 // of the whole team
	goals  goals
}

// planner searches every way to share out the closed rooms and to order each
// share, with each choice of who frees the prisoners and who lifts the Weight.
type planner struct {
	*team
	rooms  roomSet // to share out; the Weight is a duty instead
	last   roomSet // those which must come last in a share
	weight int     // its place, or nobody
	// onward has the turns from a room through a set of others and home:
	// straight there, and by way of the Weight.
	onward  [2][secretRooms]bySet
	choices []choice
}

// bestPlan is the strategy of Expert. It falls back on nearestJobs if ctx ends before it has a plan.
func (t *team) bestPlan(ctx context.Context) (goals, outlook) {
	if ctx.Err() != nil {
		return t.nearestJobs(ctx)
	}
	p := t.newPlanner()
	for _, rescue := range p.rescues() {
		for _, duties := range p.lifts(rescue) {
			if len(p.choices) == 0 || ctx.Err() == nil {
				p.share(duties)
			}
		}
	}
	best := p.choices[0]
	for _, c := range p.choices {
		if c.strain < best.strain {
			best = c
		}
	}
	if best.strain >= strain(never) {
		return t.nearestJobs(ctx)
	}
	if best.goal == t.start {
		if goal, ok := t.spareJob(best.goals); ok {
			best.goals[t.me] = goal
			return best.goals, func(place int, patrols [2]bts.PatrolState) float64 { return t.guessed(goal, place, patrols) }
		}
	}
	// The roll may favour another goal, so a place costs what the best plan from it does.
	return best.goals, func(place int, patrols [2]bts.PatrolState) float64 {
		lowest := math.Inf(1)
		for _, c := range p.choices {
			if c.strain <= regret*best.strain {
				lowest = min(lowest, strain(t.guessed(c.goal, place, patrols)+c.onward)+c.others-best.others)
			}
		}
		return math.Cbrt(lowest) - best.onward
	}
}

func (t *team) newPlanner() *planner {
	p := &planner{team: t, rooms: t.closed, last: t.closed &^ t.due(), weight: nobody}
	for room := range t.closed.all {
		if t.trap(room) == bts.Weight {
			p.rooms, p.weight = p.rooms.without(room), t.secrets[room]
		}
	}
	for set := range p.rooms.subsets {
		for room := range (p.rooms &^ set).all {
			p.onward[0][room][set], _ = p.tour(t.secrets[room], set, false)
			if p.weight != nobody {
				p.onward[1][room][set], _ = p.tour(t.secrets[room], set, true)
			}
		}
	}
	return p
}

// tour returns the fewest turns from a place through some rooms and home, and the first stop.
func (p *planner) tour(from int, set roomSet, weighty bool) (turns float64, first int) {
	turns = math.Inf(1)
	p.stops(set, weighty, func(stop int, onward float64) {
		total := p.routes[stop].turns[from] + onward
		if total < turns {
			turns, first = total, stop
		}
	})
	return turns, first
}

// stops calls visit with each room at which a tour can begin, and the turns from there.
func (p *planner) stops(set roomSet, weighty bool, visit func(stop int, onward float64)) {
	switch {
	case set == 0 && weighty:
		visit(p.weight, meetTurns+p.routes[p.start].turns[p.weight])
	case set == 0:
		visit(p.start, 0)
	}
	onward, first := &p.onward[0], set
	if weighty {
		onward = &p.onward[1]
	}
	if set != p.last {
		first &^= p.last
	}
	for room := range first.all {
		visit(p.secrets[room], onward[room][set.without(room)])
	}
}

// rescues lists the ways out of jail: the prisoners' own luck, or any agent's trip to any release room.
func (p *planner) rescues() [][maxAgents]duty {
	freedAfter := func(turns float64) (duties [maxAgents]duty) {
		for seat := range p.agents {
			d := duty{first: nobody, from: p.at[seat]}
			if !p.free(seat) {
				d.from, d.ready = p.outOfJail, turns
			} else if p.stunned[seat] {
				d.ready = 1
			}
			duties[seat] = d
		}
		return duties
	}
	sentence := p.sentence()
	list := [][maxAgents]duty{freedAfter(sentence)}
	for seat := range p.agents {
		for _, room := range p.releases {
			turns := p.turnsToRelease(seat, room)
			if p.prisoners() > 0 && p.free(seat) && turns < sentence {
				duties := freedAfter(turns)
				duties[seat] = duty{first: room, from: room, ready: duties[seat].ready + turns}
				list = append(list, duties)
			}
		}
	}
	return list
}

// lifts lists the ways to add the Weight to some duties: any two agents meet
// there, before their rooms or after them.
func (p *planner) lifts(duties [maxAgents]duty) [][maxAgents]duty {
	if p.weight == nobody {
		return [][maxAgents]duty{duties}
	}
	var list [][maxAgents]duty
	for one := range p.agents {
		for other := range one {
			before, after, met := duties, duties, 0.0
			for _, seat := range [...]int{one, other} {
				met = max(met, duties[seat].ready+p.routes[p.weight].turns[duties[seat].from])
			}
			for _, seat := range [...]int{one, other} {
				if before[seat].first == nobody {
					before[seat].first = p.weight
				}
				before[seat].from, before[seat].ready, after[seat].weighty = p.weight, met, true
			}
			list = append(list, before, after)
		}
	}
	return list
}

// chores returns the turns that a seat would spend inside each set of rooms.
func (p *planner) chores(seat int) bySet {
	var turns bySet
	for room := range p.rooms.all {
		work := p.work(seat, room)
		for set := range p.rooms.without(room).subsets {
			turns[set.with(room)] += work
		}
	}
	return turns
}

// share finds the best shares of the rooms for some duties, and notes the mover's choices.
func (p *planner) share(duties [maxAgents]duty) {
	// others[i] has the least strain with which the i seats after the mover can
	// open a set, and shares[i] what the last of those seats then takes.
	var others [maxAgents]bySet
	var shares [maxAgents][len(bySet{})]roomSet
	for i := 1; i < p.agents; i++ {
		seat := (p.me + i) % p.agents
		d, alone := duties[seat], p.chores(seat)
		for set := range p.rooms.subsets {
			turns, _ := p.tour(d.from, set, d.weighty)
			alone[set] = strain(d.ready + turns + alone[set])
			others[i][set], shares[i][set] = alone[set]+others[i-1][0], set
			for own := range set.subsets {
				total := alone[own] + others[i-1][set&^own]
				if i > 1 && total < others[i][set] {
					others[i][set], shares[i][set] = total, own
				}
			}
		}
	}
	mine, chores := duties[p.me], p.chores(p.me)
	for set := range p.rooms.subsets {
		p.stops(set, mine.weighty, func(stop int, onward float64) {
			c := choice{goal: stop, onward: onward + chores[set], others: others[p.agents-1][p.rooms&^set]}
			turns := mine.ready + p.routes[stop].turns[mine.from] + c.onward
			if mine.first != nobody {
				c.goal, c.onward = mine.first, turns-p.turnsFrom(p.at[p.me], mine.first)
			}
			c.strain = strain(turns) + c.others
			slot := p.choiceOf(c.goal)
			if c.strain < slot.strain {
				c.goals = p.goalsOf(duties, &shares, p.rooms&^set)
				c.goals[p.me] = c.goal
				*slot = c
			}
		})
	}
}

// choiceOf returns the place of the best plan so far with a goal.
func (p *planner) choiceOf(goal int) *choice {
	for i := range p.choices {
		if p.choices[i].goal == goal {
			return &p.choices[i]
		}
	}
	p.choices = append(p.choices, choice{goal: goal, strain: math.Inf(1)})
	return &p.choices[len(p.choices)-1]
}

// goalsOf returns where the other agents head when they share a set of rooms.
func (p *planner) goalsOf(duties [maxAgents]duty, shares *[maxAgents][len(bySet{})]roomSet, set roomSet) goals {
	var g goals
	for i := p.agents - 1; i > 0; i-- {
		seat, own := (p.me+i)%p.agents, shares[i][set]
		g[seat] = duties[seat].first
		if g[seat] == nobody {
			_, g[seat] = p.tour(duties[seat].from, own, duties[seat].weighty)
		}
		set &^= own
	}
	return g
}

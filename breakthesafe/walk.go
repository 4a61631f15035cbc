package breakthesafe

import "github.com/heistgames/heistgames/internal/game/errs"

// Walk is the way that a move would take.
type Walk struct {
	// Steps lists each place stepped on, ending with the destination. A secret
	// passage is one step.
	Steps []Place `json:"steps"`
	// Safe is false if every walk to the destination enters a patrol's range.
	// The agent is then caught at the first of Steps that is in range.
	Safe bool `json:"safe"`
}

// Walk returns the way that a legal [Move], [Enter] or [Passage] would take.
// For an illegal one it returns Apply's error.
func (s State) Walk(a Action) (Walk, error) {
	err := s.check(a)
	if err != nil {
		return Walk{}, err
	}
	to, ok := a.Place()
	switch {
	case !ok:
		return Walk{}, errs.Illegal("%q is not a move", a)
	case a.kind == ActionPassage:
		return Walk{Steps: []Place{to}, Safe: true}, nil
	}
	var w walker
	goal, _ := s.rules.board.find(to)
	safe := s.planWalk(&w, goal) == w.length
	return Walk{Steps: w.path(w.length).Places(), Safe: safe}, nil
}

// walker searches for one walk to a goal.
type walker struct {
	reach  *reachTable
	goal   node
	length int
	steps  [maxWalk]link
	// Only a search that avoids range has these.
	avoid    *State
	deadEnds *deadEnds
}

// deadEnds has, for each space and heading, a bit for each number of steps
// left with which the search has failed. It keeps the search linear.
type deadEnds [maxSpaces][len(headings)]uint64

func (d *deadEnds) add(step link, left int)      { d[step.to][step.heading] |= 1 << left }
func (d *deadEnds) has(step link, left int) bool { return d[step.to][step.heading]>>left&1 != 0 }

// planWalk fills w with the mover's walk to a legal goal: a safe one if there
// is any. It returns the number of steps before the first that is in range.
func (s *State) planWalk(w *walker, goal node) int {
	from, longest := s.at[s.turn], s.steps()
	w.reach, w.goal, w.length = s.rules.reach, goal, longest
	if s.stopShort || goal >= s.rules.board.spaces {
		w.length = s.rules.board.distance(from, goal)
	}
	w.extend(from, from, 0)
	safeSteps := s.stepsOutOfRange(w.steps[:w.length])
	if safeSteps == w.length || s.watcher(goal) != 0 {
		return safeSteps
	}
	detoured := s.takeDetour(w, longest)
	if detoured {
		return w.length
	}
	return safeSteps
}

// stepsOutOfRange counts the steps before the first that a patrol has in range.
func (s *State) stepsOutOfRange(steps []link) int {
	seen, smelt := s.rangeOf(Guard), s.rangeOf(Dog)
	for i, step := range steps {
		if seen.has(step.to) || smelt.has(step.to) {
			return i
		}
	}
	return len(steps)
}

// takeDetour replaces w's walk with the shortest that avoids all range, and
// reports whether there is one.
func (s *State) takeDetour(w *walker, longest int) bool {
	var failed deadEnds
	from := s.at[s.turn]
	careful := walker{reach: s.rules.reach, goal: w.goal, avoid: s, deadEnds: &failed}
	for careful.length = w.length; careful.length <= longest; careful.length++ {
		arrived := careful.extend(from, from, 0)
		if arrived {
			w.length, w.steps = careful.length, careful.steps
			return true
		}
	}
	return false
}

// extend completes a walk that has taken some steps and stands on at.
func (w *walker) extend(at, previous node, taken int) bool {
	left := w.length - taken - 1
	for _, step := range w.reach.board.links[at] {
		if step.to == previous || !w.leadsToGoal(step, left) || w.avoids(step, left) {
			continue
		}
		w.steps[taken] = step
		arrived := left == 0 || w.extend(step.to, at, taken+1)
		if arrived {
			return true
		}
		if w.deadEnds != nil {
			w.deadEnds.add(step, left)
		}
	}
	return false
}

func (w *walker) leadsToGoal(step link, left int) bool {
	b := w.reach.board
	switch {
	case left == 0:
		return step.to == w.goal
	case step.to >= b.spaces:
		return false
	case w.goal >= b.spaces:
		return b.distance(step.to, w.goal) <= left
	}
	return w.reach.endsAfter(step, left).has(w.goal)
}

func (w *walker) avoids(step link, left int) bool {
	return w.avoid != nil && left > 0 && (w.avoid.watcher(step.to) != 0 || w.deadEnds.has(step, left))
}

// path returns the first steps of the walk.
func (w *walker) path(steps int) Path {
	nodes := w.reach.board.nodes
	p := newPath(nodes[w.steps[0].to].place, nodes[w.steps[steps-1].to].place, steps)
	for i := 1; i < steps-1; i++ {
		p.setHeading(i, w.steps[i].heading)
	}
	return p
}

// walk moves the mover, unless a patrol catches it on the way.
func (s *State) walk(to Place, log *eventLog) {
	goal, _ := s.rules.board.find(to)
	var path Path
	if log != nil || s.anyPatrolHasRange() {
		var w walker
		safeSteps := s.planWalk(&w, goal)
		if safeSteps < w.length {
			s.intercept(to, w.path(safeSteps+1), w.steps[safeSteps].to, log)
			return
		}
		if log != nil {
			path = w.path(w.length)
		}
	}
	s.arrive(EventWalked, goal, path, log)
}

func (s *State) intercept(to Place, path Path, at node, log *eventLog) {
	log.moved(EventIntercepted, s.turn, s.placeOf(s.turn), to, path)
	s.at[s.turn] = at
	s.catch(s.turn, s.watcher(at), log)
	s.endTurn(log)
}

func (s *State) arrive(how EventKind, goal node, path Path, log *eventLog) {
	room := &s.rules.board.nodes[goal]
	log.moved(how, s.turn, s.placeOf(s.turn), room.place, path)
	s.at[s.turn] = goal
	s.moved = true
	switch {
	case room.kind == RoomRelease:
		s.freePrisoners(CauseRoom, log)
	case room.kind == RoomStart && s.escaped():
		log.add(Event{Kind: EventEscaped, Rank: s.rank()})
		s.finish(log)
	}
}

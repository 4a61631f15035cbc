package safebot

import (
	"context"
	"slices"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

// freeWork is how much of a survey goes on after its context has ended, counted
// in table cells. It is some milliseconds, and covers a board like the default.
const freeWork = 1 << 21

// survey fills in an atlas, a piece at a time. On the largest boards that takes
// seconds, so it stops when its context ends, and the next goes on from there.
// Surveys that run at once may both work out a piece, with the same result.
type survey struct {
	*atlas
	board *bts.Board
	ended func() bool
	work  int
}

// mayDo counts some work, and reports whether there is time for it.
func (s *survey) mayDo(work int) bool {
	s.work += work
	return s.work <= freeWork || s.work == work || !s.ended()
}

// routesOn returns the routes on a board with some passages open, and has then
// worked out every danger too. It reports false if ctx ended first.
func (a *atlas) routesOn(ctx context.Context, board *bts.Board, open roomSet) (routes, bool) {
	if known := a.routes[open].Load(); known != nil {
		return *known, true
	}
	s := survey{atlas: a, board: board, ended: func() bool { return ctx.Err() != nil }}
	done := s.findDangers(0) && s.findDangers(1)
	if !done {
		return nil, false
	}
	return s.findRoutes(open)
}

func (s *survey) findDangers(patrol int) (done bool) {
	b := s.beats[patrol]
	if b.watched.Load() == nil {
		watched := s.watchedBy(b)
		b.watched.Store(&watched)
	}
	for place := range b.dangers {
		if b.dangers[place].Load() != nil {
			continue
		}
		inTime := s.mayDo(b.lap * b.rolls * b.pips[len(b.pips)-1].number)
		if !inTime {
			return false
		}
		b.dangers[place].Store(b.dangerOf(place))
	}
	return true
}

// watchedBy returns whether a patrol has each space in range, at each stage.
func (s *survey) watchedBy(b *beat) [][]bool {
	watched := make([][]bool, s.spaces)
	for place := range watched {
		watched[place] = make([]bool, b.lap+1)
	}
	for step := range b.lap {
		for _, space := range s.board.Range(b.patrol, step) {
			watched[s.index[space]][step] = true
		}
	}
	return watched
}

// routes has the way to each room that can be a goal, by its place.
type routes []route

type route struct {
	turns   []float64 // by place: what an agent usually needs
	lastLeg float64   // the fewest of those from another room
}

func (a *atlas) goals() []int { return slices.Concat(a.secrets[:], a.releases, []int{a.start}) }

func (a *atlas) routeTo(goal int, turns []float64) route {
	return route{turns, slices.Min(slices.Concat(turns[a.spaces:goal], turns[goal+1:]))}
}

// findRoutes goes on from the draft that an earlier survey left, if any.
func (s *survey) findRoutes(open roomSet) (routes, bool) {
	passages := slices.Clone(s.passages)
	for room := range open.all {
		passages = append(passages, s.secrets[room])
	}
	r := make(routes, len(s.places))
	if draft := s.drafts[open].Load(); draft != nil {
		copy(r, *draft)
	}
	for _, goal := range s.goals() {
		if r[goal].turns != nil {
			continue
		}
		inTime := s.mayDo(2 * len(s.places) * len(s.places))
		if !inTime {
			s.drafts[open].Store(&r)
			return nil, false
		}
		// What being caught costs depends on the way from jail, so a first pass finds that.
		turns := s.turnsTo(goal, passages, 0)
		r[goal] = s.routeTo(goal, s.turnsTo(goal, passages, jailTurns+turns[s.outOfJail]))
	}
	s.routes[open].Store(&r)
	return r, true
}

// roughRoutes stands in for a survey that is not done: each walk is the
// shortest, at the die's average pace, with no passage and no patrol.
func (a *atlas) roughRoutes(board *bts.Board) routes {
	pace := 0.0
	for _, c := range a.numbers {
		pace += c.odds * float64(c.number)
	}
	r := make(routes, len(a.places))
	for _, goal := range a.goals() {
		turns := make([]float64, len(a.places))
		for from := range turns {
			turns[from] = never
			if steps, ok := board.Distance(a.places[from], a.places[goal]); ok {
				turns[from] = float64(steps) / pace
			}
		}
		r[goal] = a.routeTo(goal, turns)
	}
	return r
}

// turnsTo settles the places from the goal outward, as Dijkstra's search does.
// With each number an agent goes to the best settled place within that many
// steps, and pays for the usual danger there. With none in reach, it waits.
func (s *survey) turnsTo(goal int, passages []int, caught float64) []float64 {
	type tally struct {
		settled    bool
		unserved   int     // how many of the lowest numbers reach no settled place yet
		odds, cost float64 // of the other numbers
	}
	turns, tallies := make([]float64, len(s.places)), make([]tally, len(s.places))
	for i := range turns {
		turns[i], tallies[i].unserved = never, len(s.numbers)
	}
	turns[goal] = 0
	for {
		to, lowest := -1, float64(never)
		for i, t := range turns {
			if t < lowest && !tallies[i].settled {
				to, lowest = i, t
			}
		}
		if to < 0 {
			return turns
		}
		tallies[to].settled = true
		hasPassage := slices.Contains(passages, to)
		for from := range turns {
			t := &tallies[from]
			steps, ok := s.board.Distance(s.places[from], s.places[to])
			if hasPassage && slices.Contains(passages, from) {
				steps, ok = 1, true
			}
			for ok && !t.settled && t.unserved > 0 && s.numbers[t.unserved-1].number >= steps {
				t.unserved--
				t.odds += s.numbers[t.unserved].odds
				t.cost += s.numbers[t.unserved].odds * lowest
				risk := s.usualDanger(from) * usualShare
				turns[from] = min(turns[from], (1+risk*max(caught-lowest, 0)+t.cost)/t.odds)
			}
		}
	}
}

package safebot

import (
	"cmp"
	"slices"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

var forecastRounds = 3.0
var foreJail = 3.0
var foreOther = 0.4

// forecastLimit bounds the work of one round of a forecast, so that the first
// decision on a huge board does not take seconds.
const forecastLimit = 250_000

// canForecast reports whether the board and the dice are small enough.
func (a *atlas) canForecast() bool {
	stages, pips := a.beats[0].lap+a.beats[1].lap, a.beats[0].pips
	return zfore > 0 && len(a.places)*stages*(a.numbers[len(a.numbers)-1].number+pips[len(pips)-1].number) <= forecastLimit
}

// walks lists where an agent can go unseen by one patrol: by place, then
// stage, then number of the agent die.
type walks [][][][]uint16

func (a *atlas) walksPast(b *beat) walks {
	neighbours := make([][]int, len(a.places))
	for place, p := range a.places {
		for _, next := range a.board.Neighbours(p) {
			neighbours[place] = append(neighbours[place], a.index[next])
		}
	}
	w := make(walks, len(a.places))
	for from := range w {
		w[from] = make([][][]uint16, b.lap+1)
		open := a.walksFrom(from, neighbours, func(int) bool { return false })
		for stage := range w[from] {
			w[from][stage] = open
			watched := func(place int) bool { return b.watched[place][stage] }
			if !watched(from) && stage != b.lap {
				w[from][stage] = a.walksFrom(from, neighbours, watched)
			}
		}
	}
	return w
}

// walksFrom returns, for each number of the die, where a walk can end without
// a step on a watched space.
func (a *atlas) walksFrom(from int, neighbours [][]int, watched func(place int) bool) [][]uint16 {
	type step struct{ from, to int }
	var ends []uint16
	var front, next []step
	lists, taken := make([][]uint16, len(a.numbers)), 0
	front = append(front, step{from, from})
	for i, c := range a.numbers {
		for ; taken < c.number; taken++ {
			if !a.config.StopShort {
				ends = slices.DeleteFunc(ends, func(place uint16) bool { return int(place) < a.spaces })
			}
			for _, last := range front {
				for _, to := range neighbours[last.to] {
					if to == last.from || watched(to) || slices.Contains(next, step{last.to, to}) {
						continue
					}
					if to < a.spaces {
						next = append(next, step{last.to, to})
					}
					if to != from && !slices.Contains(ends, uint16(to)) {
						ends = append(ends, uint16(to))
					}
				}
			}
			front, next = next, front[:0]
		}
		lists[i] = slices.Clone(ends)
	}
	return lists
}

// forecast gives the turns to one goal for an agent who ends its turn in a
// place: by patrol, then place, then that patrol's stage.
type forecast [2][][]float32

// newForecast searches all throws of both dice some rounds ahead, and takes the
// usual turns from there. It follows one patrol at a time, and meanwhile takes
// the other to be as dangerous as usual.
func (a *atlas) newForecast(usual []float64, goal int, passages []int) forecast {
	var f forecast
	caught := float32(foreJail + usual[a.outOfJail])
	order := make([]int, 0, len(usual))
	for place, turns := range usual {
		if place != goal && turns < never {
			order = append(order, place)
		}
	}
	slices.SortStableFunc(order, func(p, q int) int { return cmp.Compare(usual[p], usual[q]) })
	for patrol, b := range a.beats {
		turns, walks := make([][]float32, len(usual)), a.walks[patrol]()
		for place := range turns {
			turns[place] = slices.Repeat([]float32{float32(usual[place])}, b.lap+1)
		}
		spare := make([]float32, b.lap+1)
		for range int(forecastRounds) {
			for _, place := range order {
				var through []int
				if slices.Contains(passages, place) {
					through = passages
				}
				other := float32(foreOther * a.beats[1-patrol].danger[place]().usual)
				for stage, ends := range walks[place] {
					turns[place][stage] = other*caught + (1-other)*a.bestMoves(turns, place, stage, ends, through)
				}
				b.rewind(place, turns[place], spare, caught)
			}
		}
		f[patrol] = turns
	}
	return f
}

// bestMoves returns the turns that an agent expects to need as it rolls, this turn included.
func (a *atlas) bestMoves(turns [][]float32, place, stage int, ends [][]uint16, passages []int) float32 {
	stay := turns[place][stage]
	withoutWalk := stay
	for _, room := range passages {
		withoutWalk = min(withoutWalk, turns[room][stage])
	}
	expected := 1 + stay
	for i, c := range a.numbers {
		best := withoutWalk
		for _, end := range ends[i] {
			if t := turns[end][stage]; t < best {
				best = t
			}
		}
		expected += float32(c.odds) * (best - stay)
	}
	return expected
}

// foreseen is the turns to a goal from a place, given where the patrols are:
// the usual turns, and what each patrol adds to those or takes away.
func (t *team) foreseen(goal, place int, patrols [2]bts.PatrolState) float64 {
	if !t.canForecast() {
		return t.guessed(goal, place, patrols)
	}
	if place == goal {
		return t.turnsFrom(place, goal)
	}
	f, turns := t.routes[goal].forecast(), -t.routes[goal].turns[place]
	for i, b := range t.beats {
		turns += float64(f[i][place][b.stage(patrols[i])])
	}
	return max(turns, 1)
}

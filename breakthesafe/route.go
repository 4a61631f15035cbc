package breakthesafe

import (
	"cmp"

	"github.com/heistgames/heistgames/internal/game/errs"
)

const (
	maxLap     = 4096
	smellSteps = 6
)

// route is a patrol's lap.
type route struct {
	places []Place   // by step
	ranges []nodeSet // by step
}

func (b *Board) routeOf(p Patrol) *route { return &b.routes[p.index()] }

// wrap brings a step round the lap, forward or backward.
func (r *route) wrap(step int) int {
	lap := len(r.places)
	if step < 0 || step >= lap {
		return (step%lap + lap) % lap
	}
	return step
}

func (b *Board) addRoutes() error {
	for i, corners := range [patrolCount][]Place{b.layout.Guard, b.layout.Dog} {
		p, r := patrols[i], &b.routes[i]
		err := b.trace(r, p.String(), corners)
		if err != nil {
			return err
		}
		// On its Awake space a patrol has no range, at whatever step it stands there.
		known := map[Place]nodeSet{r.places[0]: b.newSet()}
		for _, place := range r.places {
			if known[place] == nil {
				at, _ := b.find(place)
				known[place] = b.rangeFrom(p, at)
			}
			r.ranges = append(r.ranges, known[place])
		}
	}
	return nil
}

// trace follows the corners round, and lists the space of every step.
func (b *Board) trace(r *route, field string, corners []Place) error {
	if len(corners) < 2 {
		return errs.Config("board."+field, "a route has at least two corners")
	}
	for _, corner := range corners {
		if !b.isCorridor(corner) {
			return b.placeFault(field, corner, "the corner %v is not a corridor space", corner)
		}
	}
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		column, row, _ := from.Space()
		toColumn, toRow, _ := to.Space()
		if from == to {
			return b.placeFault(field, to, "the corner %v comes twice in a row; a route closes by itself", to)
		}
		if column != toColumn && row != toRow {
			return b.placeFault(field, to, "%v to %v is not a straight line", from, to)
		}
		for Space(column, row) != to {
			if !b.isCorridor(Space(column, row)) {
				return cellFault(field, column, row, "the way from %v to %v leaves the corridor", from, to)
			}
			if len(r.places) == maxLap {
				return cellFault(field, column, row, "a lap has at most %d steps", maxLap)
			}
			r.places = append(r.places, Space(column, row))
			column += cmp.Compare(toColumn, column)
			row += cmp.Compare(toRow, row)
		}
	}
	return nil
}

// rangeFrom returns what the Guard sees or the Dog smells from a space. Both
// carry past the Out of Jail space, which is never in range.
func (b *Board) rangeFrom(p Patrol, at node) nodeSet {
	spaces := b.newSet()
	if p == Guard {
		b.addSight(spaces, at)
	} else {
		b.addSmell(spaces, at)
	}
	spaces.remove(b.outOfJail)
	return spaces
}

func (b *Board) addSight(spaces nodeSet, at node) {
	for _, by := range headings {
		column, row, _ := b.nodes[at].place.Space()
		for b.isCorridor(Space(column, row)) {
			seen, _ := b.find(Space(column, row))
			spaces.add(seen)
			column, row = column+by[0], row+by[1]
		}
	}
}

func (b *Board) addSmell(spaces nodeSet, at node) {
	for n := range b.spaces {
		if b.distance(n, at) <= smellSteps {
			spaces.add(n)
		}
	}
}

package heistbot

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

const (
	// turnBudget bounds a decision: no batch of races starts once this many
	// turns have been forecast.
	turnBudget = 60_000
	// batch is how many deals every plan meets before the weak are dropped.
	batch = 64
	// dropAt is how many standard errors behind the best a plan is dropped at.
	dropAt = 2
)

// search is how [Expert] thinks.
func search(ctx context.Context, t *thief) heist.Action {
	usual := t.usual()
	if t.choosing() || t.dialLocks() { // a race takes the dial to be free
		return usual
	}
	var plans []plan
	if slices.Contains(t.legal, usual) { // it goes first, and so wins ties
		plans = t.appendPlans(plans, usual)
	}
	for _, a := range t.legal {
		plans = t.appendPlans(plans, a)
	}
	return bestPlan(ctx, plans, newDealer(t)).first
}

// wins reports whether a finished race gives the thief what it plays for: the
// round, or in the last of several the match.
func (t *thief) wins(end *race, winner int) bool {
	if !t.lastOfSeveral() || winner < 0 {
		return winner == t.Seat
	}
	var points [maxPlayers]int
	for i, seat := range t.Seats {
		points[i] += seat.Points
		points[winner] += end.seats[i].left
	}
	return points[t.Seat] == slices.Max(points[:])
}

// plan is a way to finish the turn.
type plan struct {
	first  heist.Action
	after  race
	cracks bool
	wins   []uint64 // a word for each batch, and in it a bit for each deal
	total  int
}

// appendPlans adds the plans that begin with a: to stop there, and to go on to
// crack the code. It leaves out one that ends as an earlier one does.
func (t *thief) appendPlans(plans []plan, a heist.Action) []plan {
	add := func(after race, cracks bool) {
		if cracks {
			after.seats[t.Seat].left--
		}
		if !slices.ContainsFunc(plans, func(p plan) bool { return p.after == after }) {
			plans = append(plans, plan{first: a, after: after, cracks: cracks})
		}
	}
	r := t.table
	me, way := &r.seats[t.Seat], t.legTo(t.code())
	if a.Kind() == heist.ActionPlay {
		me.discard(pick(slices.Index(me.hand(), a.Card())))
		r.dial = dialAfter(r.dial, a)
		way = leg{dial: r.dial, code: way.code, played: true, barred: way.barred && !liftsBar(a.Card())}
		target, _ := a.Seat()
		r.affect(a.Card(), target)
	}
	if side, ok := a.Direction(); ok {
		r.passRows(side)
		r.passed = side
		add(r, false)
		return plans
	}
	route, found := way.shortestRoute(me.hand(), handSize)
	add(r, found && route == 0)
	if route != 0 && a != heist.End() {
		me.discard(route)
		r.dial = t.code()
		add(r, true)
	}
	return plans
}

// bestPlan races the plans until all that are left begin alike, or time is up.
func bestPlan(ctx context.Context, plans []plan, d *dealer) plan {
	best := plans[0]
	differs := func(p plan) bool { return p.first != best.first }
	for spent := 0; spent < turnBudget && slices.ContainsFunc(plans, differs); {
		for i := range plans {
			plans[i].wins = append(plans[i].wins, 0)
		}
		for deal := range batch {
			if ctx.Err() != nil {
				return best
			}
			f := d.deal()
			for i := range plans {
				p := &plans[i]
				f.codes[d.Seat] = d.codeAfter(p.cracks)
				end := p.after
				winner, turns := end.run(f)
				spent += turns + 1
				if d.wins(&end, winner) {
					p.wins[len(p.wins)-1] |= 1 << deal
					p.total++
				}
			}
		}
		best = slices.MaxFunc(plans, func(p, q plan) int { return p.total - q.total })
		plans = slices.DeleteFunc(plans, func(p plan) bool { return p.trails(best) })
	}
	return best
}

// trails reports whether p is clearly worse than best, by a sign test on the
// deals that only one of them won.
func (p plan) trails(best plan) bool {
	split := 0
	for i, wins := range p.wins {
		split += bits.OnesCount64(wins ^ best.wins[i])
	}
	return float64(best.total-p.total) > dropAt*math.Sqrt(float64(split))
}

// dealer guesses what a thief cannot see.
type dealer struct {
	*thief
	unseenCards []heist.Card
	unseenCodes []int
	nextCode    int // what the thief aims at once it has cracked this one
	fortune     fortune
}

// newDealer takes the unseen cards and codes from a sample.
func newDealer(t *thief) *dealer {
	sample := t.sample().Snapshot()
	d := &dealer{thief: t, unseenCards: sample.Draw, unseenCodes: sample.SpareCodes}
	for i, seat := range sample.Seats {
		if i != t.Seat {
			d.unseenCards = append(d.unseenCards, seat.Hand...)
		}
		for slot, code := range seat.Codes {
			if t.Seats[i].Codes[slot].Value == heist.Hidden {
				d.unseenCodes = append(d.unseenCodes, code.Value)
			} else if i == t.Seat && !code.Cracked && slot != seat.Chosen {
				d.nextCode = code.Value
			}
		}
	}
	d.fortune.deck = slices.Concat(d.unseenCards, t.Discard, t.Hand)
	return d
}

func (d *dealer) codeAfter(cracks bool) int {
	if cracks {
		return d.nextCode
	}
	return d.code()
}

// deal returns a new guess, which lasts until the next.
func (d *dealer) deal() *fortune {
	f := &d.fortune
	for i := range d.Seats {
		f.rngs[i] = d.rng.Split()
	}
	if d.recall != nil {
		d.dealRecalled(f)
	} else {
		d.dealUnseen(f)
	}
	return f
}

func (d *dealer) dealRecalled(f *fortune) {
	snap := d.recall().Snapshot()
	f.pile = snap.Draw
	for i, seat := range snap.Seats {
		copy(f.hands[i][:], seat.Hand)
		f.codes[i] = seat.Codes[seat.Chosen].Value
	}
}

func (d *dealer) dealUnseen(f *fortune) {
	dice.Shuffle(d.rng, d.unseenCards)
	f.pile = d.unseenCards
	for i, seat := range d.Seats {
		if i == d.Seat {
			continue
		}
		f.pile = f.pile[copy(f.hands[i][:seat.HandCount], f.pile):]
		f.codes[i] = seat.Codes[seat.Chosen].Value
		if f.codes[i] == heist.Hidden {
			f.codes[i] = d.unseenCodes[d.rng.IntN(len(d.unseenCodes))]
		}
	}
}

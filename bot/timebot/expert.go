package timebot

import (
	"cmp"
	"context"
	"slices"

	"github.com/heistgames/heistgames/dice"
	tb "github.com/heistgames/heistgames/timebreaker"
)

var (
	maxCandidates = 4.0
	trials        = 32.0
	horizon       = 40.0
	trust         = 0.5
	rolloutDepth  = 0.0
)

// candidate is an action and what its trials have brought.
type candidate struct {
	action tb.Action
	rating float64
	total  float64
}

// search tries the best rated actions in sampled deals. All meet the same
// deals, so that luck mostly cancels, and the worse half drops out after each round.
func search(ctx context.Context, d *decision) tb.Action {
	field := d.candidates()
	done := 0
	for round := int(trials); len(field) > 1 && ctx.Err() == nil; round *= 2 {
		for ; done < round && ctx.Err() == nil; done++ {
			deal, luck := d.sample.Resample(d.view.Seat, d.rng), d.rng.Split()
			for i := range field {
				field[i].total += d.trial(deal, field[i].action, luck)
			}
		}
		// The rating counts for as much as some trials, so a few lucky ones do not overrule it.
		score := func(c candidate) float64 { return c.total + trust*trials*c.rating }
		slices.SortStableFunc(field, func(a, b candidate) int { return cmp.Compare(score(b), score(a)) })
		field = field[:(len(field)+1)/2]
	}
	return field[0].action
}

// candidates returns the actions that are worth a trial, the best rated first.
func (d *decision) candidates() []candidate {
	pl := d.game.player(&d.view, planDepth)
	field := make([]candidate, len(d.legal))
	for i, a := range d.legal {
		field[i] = candidate{action: a, rating: pl.rate(a) + whim*uniform(d.rng)}
	}
	slices.SortStableFunc(field, func(a, b candidate) int { return cmp.Compare(b.rating, a.rating) })
	var kept []candidate
	for _, c := range field {
		alike := 0
		for _, k := range kept {
			if k.action.Kind() == c.action.Kind() && k.action.Card() == c.action.Card() {
				alike++
			}
		}
		if len(kept) < int(maxCandidates) && alike < 2 {
			kept = append(kept, c)
		}
	}
	return kept
}

// trial plays an action in one deal, lets every seat go on as New would from
// its own view, and returns what the end is worth to the player.
func (d *decision) trial(s tb.State, a tb.Action, rng dice.RNG) float64 {
	var room [64]tb.Action
	me, thoughts := d.view.Seat, 0
	for {
		next, err := s.Next(a)
		if s = next; err != nil || s.Over() {
			return s.Score(me)
		}
		legal := s.AppendLegal(room[:0])
		var ok bool
		if a, ok = obvious(legal); ok {
			continue
		}
		v := s.View(s.ToMove())
		pl := d.game.player(&v, int(rolloutDepth))
		a = pl.choose(legal, &rng)
		if thoughts++; thoughts >= int(horizon) && v.Turn == me && v.Phase == tb.PhaseStart {
			return pl.rate(a)
		}
	}
}

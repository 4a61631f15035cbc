package timebot

import (
	"cmp"
	"context"
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
	tb "github.com/heistgames/heistgames/timebreaker"
)

const (
	maxCandidates = 8
	maxPerCard    = 2 // so that one card's many targets do not crowd out the rest

	// A round of trials ends at either limit. Counting positions, and not time,
	// keeps the search repeatable and about as long with any deck and table.
	roundPositions = 40_000
	roundDeals     = 96

	trialTurns   = 2   // a trial stops as the player's turn comes round for this time
	trialActions = 200 // or after this many, if it never has a choice
	ratingTrials = 8   // how many trials a rating counts for, so that a few lucky ones do not overrule it
)

// candidate is an action, and the sum of its rating and its trials.
type candidate struct {
	action tb.Action
	total  float64
}

func bestFirst(a, b candidate) int { return cmp.Compare(b.total, a.total) }

// search tries the best rated actions in sampled deals. All meet the same
// deals, so that luck mostly cancels, and the worse half drops out after each round.
func search(ctx context.Context, d *decision) tb.Action {
	field := d.candidates()
	for len(field) > 1 && ctx.Err() == nil {
		for deals, positions := 0, 0; deals < roundDeals && positions < roundPositions && ctx.Err() == nil; deals++ {
			deal, draws := d.deal(), d.RNG.Split()
			for i := range field {
				worth, judged := d.trial(deal, field[i].action, draws)
				field[i].total += worth
				positions += judged
			}
		}
		slices.SortStableFunc(field, bestFirst)
		field = field[:(len(field)+1)/2]
	}
	return field[0].action
}

// deal guesses the secrets, from memory if the player has one.
func (d *decision) deal() tb.State {
	if d.Recall != nil {
		return d.Recall()
	}
	return d.Sample.Resample(d.View.Seat, d.RNG)
}

// candidates returns the actions that are worth a trial, the best rated first.
func (d *decision) candidates() []candidate {
	r := d.game.rater(&d.View)
	rated := make([]candidate, len(d.Legal))
	for i, a := range d.Legal {
		rated[i] = candidate{action: a, total: ratingTrials * (r.rate(a) + whim*luck.Fraction(d.RNG))}
	}
	slices.SortStableFunc(rated, bestFirst)
	field := []candidate{rated[0]}
	if rated[0].total >= ratingTrials { // a win that nobody can stop
		return field
	}
	for _, c := range rated[1:] {
		alike := 0
		for _, kept := range field {
			if card := c.action.Card(); card != 0 && card == kept.action.Card() {
				alike++
			}
		}
		givesUp := c.total < 0 && c.action != tb.Stop()
		if len(field) < maxCandidates && alike < maxPerCard && !givesUp {
			field = append(field, c)
		}
	}
	return field
}

// trial plays an action in one deal, and lets every seat go on as New would
// from its own view. It returns what the end is worth to the player, and how
// many positions were judged on the way.
func (d *decision) trial(s tb.State, a tb.Action, rng dice.RNG) (worth float64, judged int) {
	var room [64]tb.Action
	me, turns := d.View.Seat, 0
	for range trialActions {
		var err error
		s, err = s.Next(a)
		if err != nil || s.Over() {
			break
		}
		legal := s.AppendLegal(room[:0])
		if plain, ok := obvious(legal); ok {
			a = plain
			continue
		}
		v := s.View(s.ToMove())
		r := d.game.rater(&v)
		a, worth = r.choose(legal, &rng)
		judged += r.judged
		if v.Turn == me && v.Phase == tb.PhaseStart {
			turns++
			if turns == trialTurns {
				return worth, judged
			}
		}
	}
	return s.Score(me), judged
}

package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/driver"
	"github.com/heistgames/heistgames/internal/game/errs"
)

const (
	reviewFormat = 1
	mostEffort   = 100
)

// ReviewOptions sizes a review. A zero field gives its default.
type ReviewOptions struct {
	// Bot plays the games out, as in [State.Evaluate].
	Bot string
	// Effort multiplies the playouts, from 1 to 100; by default 1. Four times
	// the effort halves the errors, and so finds smaller mistakes.
	Effort int
	// Seed repeats a review, with any number of workers.
	Seed uint64
	// Workers is how many games are played out at once; by default one for each core.
	Workers int
	// Skip leaves out so many of the first decisions, to go on with a review that was cut short.
	Skip int
	// Progress is given the review so far, before each sampled deal. Its calls
	// never overlap.
	Progress func(Review)
}

// Review is what the decisions of a finished match were worth. It is plain
// data, fit for JSON. Its chances give away what the seats held.
type Review struct {
	Format      int                `json:"format"`      // of this JSON: 1
	Game        string             `json:"game"`        // its name
	Cooperative bool               `json:"cooperative"` // every chance is the whole team's
	Outcome     heistgames.Outcome `json:"outcome"`     // how the match ended
	Bot         string             `json:"bot"`         // who played the games out
	Total       int                `json:"total"`       // how many decisions the whole review has
	Done        bool               `json:"done"`        // none is left to weigh
	Decisions   []Decision         `json:"decisions"`   // in order
}

// Decision is one choice of a match. A chance is that of its seat, from 0 to 1.
// The best action is the one played, unless that was a mistake.
type Decision struct {
	Index  int     `json:"index"`  // of the entry that the action made; the seat chose on seeing the one before
	Seat   int     `json:"seat"`   // who chose
	Action string  `json:"action"` // what it played
	Label  string  `json:"label"`  // the same in words
	Chance float64 `json:"chance"` // of winning after that action
	Error  float64 `json:"error"`  // the standard error of the chance

	Mistake    bool    `json:"mistake"`    // another action was better by 0.05 or more, and beyond the noise
	Best       string  `json:"best"`       // that action
	BestLabel  string  `json:"bestLabel"`  // the same in words
	BestChance float64 `json:"bestChance"` // of winning after it
	LossError  float64 `json:"lossError"`  // the standard error of the gap between the two chances
}

func (m *match[C, S, A, E, V]) Review(ctx context.Context, opts ReviewOptions) (Review, error) {
	name, err := m.def.playoutBot(opts.Bot)
	review := Review{
		Format: reviewFormat, Game: m.def.Name, Cooperative: m.def.Cooperative, Outcome: m.Outcome(),
		Bot: name, Decisions: []Decision{},
	}
	if err != nil {
		return review, err
	}
	choices, err := m.choices(ctx)
	review.Total = len(choices)
	err = cmp.Or(err, errs.ConfigInRange("effort", opts.Effort, 0, mostEffort), errs.ConfigInRange("skip", opts.Skip, 0, review.Total))
	if err != nil {
		return review, err
	}
	seats := make([]follower[S, A, E, V], m.Players())
	for seat := range seats {
		seats[seat] = follower[S, A, E, V]{Belief: m.def.belief(), seat: seat}
	}
	player, seeds := m.def.playoutPlayer(review.Bot), dice.New(opts.Seed)
	firstSeed := seeds.Uint64()
	for _, c := range choices[opts.Skip:] {
		mover := &seats[c.seat]
		err := mover.catchUp(ctx, m.Match, c.index-1)
		if err != nil {
			return review, err
		}
		before, _ := m.Match.StateAt(c.index - 1)
		j := judge[S, A, E, V]{
			player: player, rng: dice.New(firstSeed + uint64(c.index)), workers: opts.Workers,
			budget: reviewBudget(before), effort: max(1, opts.Effort),
			sample: m.def.untimed(func(rng *dice.RNG) (S, error) {
				if opts.Progress != nil {
					opts.Progress(review)
				}
				return mover.Sample(rng)
			}),
		}
		found, err := j.weigh(ctx, c.action, alternatives(before, c.action))
		if err != nil {
			return review, fmt.Errorf("entry %d: %w", c.index, err)
		}
		review.Decisions = append(review.Decisions, decisionOf(c, found, before.View(c.seat), m.Names()))
	}
	review.Done = true
	return review, nil
}

func decisionOf[A comparable](c choice[A], found verdict[A], view any, names []string) Decision {
	words := labels(view, []A{c.action, found.best.Action}, names)
	return Decision{
		Index: c.index, Seat: c.seat, Action: fmt.Sprint(c.action), Label: words[0],
		Chance: found.played.Chance, Error: found.played.Error,
		Mistake: found.best.Action != c.action, Best: fmt.Sprint(found.best.Action), BestLabel: words[1],
		BestChance: found.best.Chance, LossError: found.played.LossError,
	}
}

// choice is an action that a seat took, and the entry that it made.
type choice[A any] struct {
	index, seat int
	action      A
}

// choices lists the actions of a finished match that stand and had an alternative.
func (m *match[C, S, A, E, V]) choices(ctx context.Context) ([]choice[A], error) {
	last := m.Index()
	if end, _ := m.Match.StateAt(last); !end.Over() {
		return nil, errors.New("the match is not over, and only a finished one can be reviewed")
	}
	var standing []choice[A]
	for entry := range m.Match.Watch(ctx, heistgames.Spectator, 0) {
		if entry.Undo {
			standing = standing[:len(standing)-1]
		} else if entry.Seat != heistgames.Spectator {
			standing = append(standing, choice[A]{entry.Index, entry.Seat, entry.Action})
		}
		if entry.Index == last {
			break
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return slices.DeleteFunc(standing, func(c choice[A]) bool {
		before, _ := m.Match.StateAt(c.index - 1)
		return len(alternatives(before, c.action)) == 0
	}), nil
}

// alternatives lists what else the mover could have decided. All the throws of
// the dice are one decision.
func alternatives[S interface{ Legal() []A }, A comparable](s S, played A) (others []A) {
	odds, hasThrows := driver.Methods(&s).(heistgames.OddsState[A])
	isThrow := func(a A) bool { return hasThrows && odds.Odds(a) > 0 }
	throwListed := isThrow(played)
	for _, a := range s.Legal() {
		if a == played || isThrow(a) && throwListed {
			continue
		}
		others = append(others, a)
		throwListed = throwListed || isThrow(a)
	}
	return others
}

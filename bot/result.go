package bot

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// Result is the count of a [Tournament]. It is plain data, fit for JSON.
type Result struct {
	Seeds      []SeedRange `json:"seeds"`      // the seeds played, in rising order
	MaxActions int         `json:"maxActions"` // the limit on a game's length

	Games      int64   `json:"games"`      // all games, the next two kinds included
	Unfinished int64   `json:"unfinished"` // stopped at MaxActions
	NoWinner   int64   `json:"noWinner"`   // over, and won by nobody
	Actions    int64   `json:"actions"`    // played in all games
	Wins       []int64 `json:"wins"`       // by bot; a shared win counts for each winner
}

// SeedRange is the seeds from First to Last, both included.
type SeedRange struct {
	First uint64 `json:"first"`
	Last  uint64 `json:"last"`
}

// Rate returns the share of all games that a bot won, and its 95% Wilson
// interval. With no games, or no such bot, it returns 0, 0 and 1.
//
// The interval takes games as independent. Those of one seed share a deal, so
// it is too narrow where the deal decides for all seats alike, as for a team.
// A team that is entered as one bot plays each seed once and has no such bias.
func (r Result) Rate(bot int) (rate, low, high float64) {
	if r.Games <= 0 || bot < 0 || bot >= len(r.Wins) {
		return 0, 0, 1
	}
	const z = 1.959963984540054
	n := float64(r.Games)
	rate = float64(r.Wins[bot]) / n
	centre := rate + z*z/(2*n)
	spread := z * math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	low, high = (centre-spread)/(1+z*z/n), (centre+spread)/(1+z*z/n)
	return rate, max(0, min(low, rate)), min(1, max(high, rate))
}

// Merge returns what one tournament over the seeds of both results would have
// counted. The zero Result merges with any. It refuses results that share a
// seed, differ in MaxActions or the number of bots, or do not add up. That the
// game, config and bots were the same is for the caller to check.
func (r Result) Merge(other Result) (Result, error) {
	if err := cmp.Or(r.check(), other.check()); err != nil {
		return r, fmt.Errorf("invalid result: %w", err)
	}
	sum, part := r, other
	if len(sum.Wins) == 0 {
		sum, part = other, r
	}
	if len(part.Wins) > 0 {
		if len(sum.Wins) != len(part.Wins) {
			return r, fmt.Errorf("the results are of %d and of %d bots", len(sum.Wins), len(part.Wins))
		}
		if sum.MaxActions != part.MaxActions {
			return r, fmt.Errorf("the results stop a game at %d and at %d actions", sum.MaxActions, part.MaxActions)
		}
	}
	seeds, err := joinRanges(slices.Concat(sum.Seeds, part.Seeds))
	if err != nil {
		return r, err
	}
	sum.Seeds, sum.Wins = seeds, slices.Clone(sum.Wins)
	sum.addCounts(part)
	if sum.Games < 0 || sum.Actions < 0 {
		return r, errors.New("the results are too large to add")
	}
	return sum, nil
}

func (r *Result) addCounts(part Result) {
	r.Games += part.Games
	r.Unfinished += part.Unfinished
	r.NoWinner += part.NoWinner
	r.Actions += part.Actions
	for bot, wins := range part.Wins {
		r.Wins[bot] += wins
	}
}

// joinRanges sorts ranges and joins those that touch.
func joinRanges(ranges []SeedRange) ([]SeedRange, error) {
	slices.SortFunc(ranges, func(a, b SeedRange) int { return cmp.Compare(a.First, b.First) })
	joined := []SeedRange{}
	for _, next := range ranges {
		switch end := len(joined) - 1; {
		case end >= 0 && next.First <= joined[end].Last:
			return nil, fmt.Errorf("seed %d is counted twice", next.First)
		case end >= 0 && next.First == joined[end].Last+1:
			joined[end].Last = next.Last
		default:
			joined = append(joined, next)
		}
	}
	return joined, nil
}

// check refuses counts that no tournament gives.
func (r Result) check() error {
	if min(r.Games, r.Unfinished, r.NoWinner, r.Actions, int64(r.MaxActions)) < 0 {
		return errors.New("a count is negative")
	}
	var seeds uint64
	for _, span := range r.Seeds {
		if span.Last < span.First {
			return fmt.Errorf("seeds %d to %d run backwards", span.First, span.Last)
		}
		if span.Last-span.First >= uint64(r.Games)-seeds {
			return fmt.Errorf("there are more seeds than the %d games", r.Games)
		}
		seeds += span.Last - span.First + 1
	}
	if bots := uint64(len(r.Wins)); uint64(r.Games)%max(bots, 1) != 0 || uint64(r.Games)/max(bots, 1) != seeds || bots == 0 && seeds > 0 {
		return fmt.Errorf("%d seeds with %d bots do not make %d games", seeds, bots, r.Games)
	}
	if r.NoWinner > r.Games-r.Unfinished {
		return fmt.Errorf("%d unfinished and %d without a winner exceed %d games", r.Unfinished, r.NoWinner, r.Games)
	}
	won := r.Games - r.Unfinished - r.NoWinner
	unclaimed := won
	for bot, wins := range r.Wins {
		if wins < 0 || wins > won {
			return fmt.Errorf("bot %d has %d wins of %d", bot, wins, won)
		}
		unclaimed = max(0, unclaimed-wins)
	}
	if unclaimed > 0 {
		return fmt.Errorf("%d games were won by no bot", unclaimed)
	}
	return nil
}

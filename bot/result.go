package bot

import (
	"cmp"
	"errors"
	"fmt"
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

	Detail Detail `json:"detail,omitzero"`
}

// Merge returns what one tournament over the seeds of both results would have
// counted. The zero Result merges with any. It refuses results that share a
// seed, differ in MaxActions or the number of bots or seats, or do not add up.
// That the game, config and bots were the same is for the caller to check.
func (r Result) Merge(other Result) (Result, error) {
	err := cmp.Or(r.check(), other.check())
	if err != nil {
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
	sum.Detail, err = sum.Detail.merge(part.Detail)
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

// count adds the games of one seed.
func (r *Result) count(games []game, seats int) {
	botWins, seatWins := make([]int, len(games)), make([]int, seats)
	for _, g := range games {
		r.Games++
		r.Actions += int64(g.Actions)
		switch {
		case !g.Over:
			r.Unfinished++
		case g.Outcome.Winners == 0:
			r.NoWinner++
		}
		for seat, bot := range g.Bots {
			if g.Outcome.Winners.Has(seat) {
				seatWins[seat]++
				botWins[bot]++
			}
		}
	}
	if len(games) == 1 { // a single bot has every seat, so it wins once if any of them does
		botWins[0] = min(1, games[0].Outcome.Winners.Len())
	}
	for bot, wins := range botWins {
		r.Wins[bot] += int64(wins)
	}
	r.Detail.count(games, botWins, seatWins)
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
	bots, games := uint64(len(r.Wins)), uint64(r.Games)
	if games%max(bots, 1) != 0 || games/max(bots, 1) != seeds || bots == 0 && seeds > 0 {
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
	return r.checkDetail()
}

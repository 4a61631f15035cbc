package bot

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/heistgames/heistgames"
)

// Detail is what a [Result] knows beyond its totals. A stored result may have
// none. It still merges, and the detail then covers only some of the games.
type Detail struct {
	Games    int64   `json:"games"`    // how many it covers
	SeatWins []int64 `json:"seatWins"` // by seat; a shared win counts for each winner

	// Endings counts the games that ended, by their reason.
	Endings map[heistgames.Reason]int64 `json:"endings"`
	// Lengths counts all games by their actions, rounded down to three
	// significant digits so that it stays small.
	Lengths map[int]int64 `json:"lengths"`

	// BotSeeds[b][n] is in how many seeds bot b won exactly n games, and SeatSeeds
	// is the same by seat. The intervals follow from them.
	BotSeeds  [][]int64 `json:"botSeeds"`
	SeatSeeds [][]int64 `json:"seatSeeds"`
}

// Length returns the fewest actions that the given share of the games did not
// exceed: 0 gives the shortest game, 0.5 the median and 1 the longest. With no
// games it returns 0.
func (d Detail) Length(share float64) int {
	actions, games := 0, int64(0)
	for _, actions = range slices.Sorted(maps.Keys(d.Lengths)) {
		games += d.Lengths[actions]
		if float64(games)/float64(d.Games) >= share {
			break
		}
	}
	return actions
}

func emptyDetail(bots, seats int) Detail {
	tallies := func(n int) [][]int64 {
		rows := make([][]int64, n)
		for i := range rows {
			rows[i] = make([]int64, bots+1)
		}
		return rows
	}
	return Detail{
		SeatWins: make([]int64, seats), Endings: map[heistgames.Reason]int64{}, Lengths: map[int]int64{},
		BotSeeds: tallies(bots), SeatSeeds: tallies(seats),
	}
}

// count adds the games of one seed, given how many of them each bot and seat won.
func (d *Detail) count(games []game, botWins, seatWins []int) {
	if d.Games == 0 {
		*d = emptyDetail(len(botWins), len(seatWins))
	}
	for _, g := range games {
		d.Games++
		d.Lengths[threeDigits(g.Actions)]++
		if g.Over {
			d.Endings[g.Outcome.Reason]++
		}
	}
	for bot, wins := range botWins {
		d.BotSeeds[bot][wins]++
	}
	for seat, wins := range seatWins {
		d.SeatWins[seat] += int64(wins)
		d.SeatSeeds[seat][wins]++
	}
}

func threeDigits(n int) int {
	unit := 1
	for n/unit >= 1000 {
		unit *= 10
	}
	return n - n%unit
}

// merge returns the sum of two details that have been checked, in new memory.
func (d Detail) merge(other Detail) (Detail, error) {
	var sum Detail
	for _, part := range []Detail{d, other} {
		switch {
		case part.Games == 0:
			continue
		case sum.Games == 0:
			sum = emptyDetail(len(part.BotSeeds), len(part.SeatWins))
		case len(sum.SeatWins) != len(part.SeatWins):
			return Detail{}, fmt.Errorf("the results are of %d and of %d seats", len(sum.SeatWins), len(part.SeatWins))
		}
		sum.Games += part.Games
		addEach(sum.SeatWins, part.SeatWins)
		addByKey(sum.Endings, part.Endings)
		addByKey(sum.Lengths, part.Lengths)
		for bot, tally := range part.BotSeeds {
			addEach(sum.BotSeeds[bot], tally)
		}
		for seat, tally := range part.SeatSeeds {
			addEach(sum.SeatSeeds[seat], tally)
		}
	}
	return sum, nil
}

func addEach(sum, part []int64) {
	for i, n := range part {
		sum[i] += n
	}
}

func addByKey[K comparable](sum, part map[K]int64) {
	for key, n := range part {
		sum[key] += n
	}
}

// checkDetail refuses a detail that does not fit totals which have been checked.
func (r Result) checkDetail() error {
	d, bots := r.Detail, len(r.Wins)
	if d.Games == 0 && len(d.SeatWins)+len(d.Endings)+len(d.Lengths)+len(d.BotSeeds)+len(d.SeatSeeds) == 0 {
		return nil
	}
	if d.Games <= 0 || d.Games > r.Games || d.Games%int64(bots) != 0 {
		return fmt.Errorf("a detail of %d games is no whole seeds of the %d", d.Games, r.Games)
	}
	seats := len(d.SeatWins)
	if len(d.BotSeeds) != bots || len(d.SeatSeeds) != seats || bots != 1 && bots != seats {
		return fmt.Errorf("the detail's lists do not fit %d bots in %d seats", bots, seats)
	}
	// A count of the detail falls short of the total by at most the games that it leaves out.
	fits := func(part, total int64) bool { return part >= 0 && part <= total && total-part <= r.Games-d.Games }
	for bot, tally := range d.BotSeeds {
		if !fits(winsIn(tally, d.Games, bots), r.Wins[bot]) {
			return fmt.Errorf("the detail's seeds do not give bot %d its %d wins", bot, r.Wins[bot])
		}
	}
	for seat, tally := range d.SeatSeeds {
		if d.SeatWins[seat] < 0 || winsIn(tally, d.Games, bots) != d.SeatWins[seat] {
			return fmt.Errorf("the detail's seeds do not give seat %d its %d wins", seat, d.SeatWins[seat])
		}
	}
	if !fits(sumOf(slices.Collect(maps.Values(d.Endings))), r.Games-r.Unfinished) {
		return errors.New("the detail's endings do not add up to the games that ended")
	}
	if sumOf(slices.Collect(maps.Values(d.Lengths))) != d.Games {
		return fmt.Errorf("the detail's lengths do not add up to %d games", d.Games)
	}
	lengths := slices.Sorted(maps.Keys(d.Lengths))
	if lengths[0] < 0 || lengths[len(lengths)-1] > r.MaxActions {
		return fmt.Errorf("the detail has a length outside 0 to %d actions", r.MaxActions)
	}
	return nil
}

// winsIn returns the wins in a tally of seeds, or -1 if it is not one of so many
// games with so many to a seed.
func winsIn(tally []int64, games int64, perSeed int) (wins int64) {
	if len(tally) != perSeed+1 || sumOf(tally) != games/int64(perSeed) {
		return -1
	}
	for n, seeds := range tally {
		wins += int64(n) * seeds
	}
	return wins
}

// sumOf returns -1 if a count is negative, or the sum too large.
func sumOf(counts []int64) (sum int64) {
	for _, n := range counts {
		if n < 0 || n > math.MaxInt64-sum {
			return -1
		}
		sum += n
	}
	return sum
}

package bot

import "math"

// Rate returns the share of all games that a bot won, and its 95% interval.
// With no games, or no such bot, it returns 0, 0 and 1.
//
// The games of one seed share a deal, so the seed is the unit: the interval is
// Wilson's for as many independent games as would vary like the seeds did. That
// is more than were played where rotation cancels the luck of the deal, and
// fewer where the deal decides for a whole team. Games that have no [Detail] are
// taken as independent, and their number divided by how many bots shared a win.
func (r Result) Rate(bot int) (rate, low, high float64) {
	if r.Games <= 0 || bot < 0 || bot >= len(r.Wins) {
		return 0, 0, 1
	}
	games, cost := float64(r.Games), r.sharers()
	if bot < len(r.Detail.BotSeeds) {
		covered := min(1, float64(r.Detail.Games)/games)
		cost += covered * (designEffect(r.Detail.BotSeeds[bot]) - cost)
	}
	return wilson(float64(r.Wins[bot])/games, games/cost)
}

// SeatRate returns the share of the games that a seat won, whoever sat in it,
// and its 95% interval, as [Result.Rate] does for a bot.
func (d Detail) SeatRate(seat int) (rate, low, high float64) {
	if d.Games <= 0 || seat < 0 || seat >= min(len(d.SeatWins), len(d.SeatSeeds)) {
		return 0, 0, 1
	}
	games := float64(d.Games)
	return wilson(float64(d.SeatWins[seat])/games, games/designEffect(d.SeatSeeds[seat]))
}

// sharers returns the mean number of bots that shared a win, or all of them if
// no game was won.
func (r Result) sharers() float64 {
	wins, won := sumOf(r.Wins), r.Games-r.Unfinished-r.NoWinner
	if wins <= 0 || won <= 0 {
		return float64(len(r.Wins))
	}
	return max(1, float64(wins)/float64(won))
}

// designEffect returns how many games say as much as one independent game would,
// given in how many seeds none, one and so on were won. It is at most the games
// of a seed, which is when each seed is won or lost whole.
func designEffect(tally []int64) float64 {
	perSeed := float64(len(tally) - 1)
	var seeds, shares, squares float64
	for wins, n := range tally {
		share := float64(wins) / perSeed
		seeds += float64(n)
		shares += float64(n) * share
		squares += float64(n) * share * share
	}
	if perSeed < 1 || seeds < 2 {
		return max(1, perSeed)
	}
	// Both are sums of squares about the mean: the one seen, and the largest that
	// this mean allows. A few seeds can agree by luck, and a rare kind can be
	// missed, so both count two more seeds, one won whole and one lost whole.
	const doubt = 0.5
	mean := shares / seeds
	seen := (squares - shares*mean) * seeds / (seeds - 1)
	largest := seeds * mean * (1 - mean)
	return perSeed * min(1, (seen+doubt)/(largest+doubt))
}

// wilson returns a rate, and its 95% Wilson interval after n independent games.
func wilson(rate, n float64) (_, low, high float64) {
	const z = 1.959963984540054
	centre := rate + z*z/(2*n)
	spread := z * math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	low, high = (centre-spread)/(1+z*z/n), (centre+spread)/(1+z*z/n)
	return rate, max(0, min(low, rate)), min(1, max(high, rate))
}

package bot_test

import (
	"math"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// binomial returns the odds of winning 0 to n of n independent games.
func binomial(n int, p float64) []float64 {
	odds := []float64{math.Pow(1-p, float64(n))}
	for k := range n {
		odds = append(odds, odds[k]*float64(n-k)/float64(k+1)*p/(1-p))
	}
	return odds
}

// resultOf draws the wins of bot 0 in each seed by the given odds.
func resultOf(odds []float64, seeds int, rng *dice.RNG) bot.Result {
	bots := len(odds) - 1
	games := int64(seeds * bots)
	r := bot.Result{Games: games, Wins: make([]int64, bots), Detail: bot.Detail{Games: games, BotSeeds: [][]int64{make([]int64, bots+1)}}}
	for range seeds {
		wins := 0
		for left := luck.Fraction(rng); wins < bots && left >= odds[wins]; wins++ {
			left -= odds[wins]
		}
		r.Wins[0] += int64(wins)
		r.Detail.BotSeeds[0][wins]++
	}
	return r
}

func TestIntervalsCoverTheTrueRate(t *testing.T) {
	const runs = 2000 // so a coverage of 95% is measured to within 0.5%
	rng := dice.New(1)
	for _, test := range []struct {
		name string
		odds []float64 // of winning 0, 1, … of a seed's games
	}{
		{"one game a seed", []float64{0.2, 0.8}},
		{"two independent games", binomial(2, 0.6)},
		{"four independent games", binomial(4, 0.25)},
		{"six independent games", binomial(6, 1.0/6)},
		{"a strong bot", binomial(4, 0.9)},
		{"the deal picks the seat that wins", []float64{0.05, 0.9, 0.05}},
		{"and skill seldom overrules it", []float64{0, 0.95, 0.05}},
		{"the deal decides for a team", []float64{0.3, 0, 0, 0, 0.7}},
		{"the deal mostly decides", []float64{0.1, 0.05, 0.05, 0.1, 0.7}},
		{"a rare deal is lost whole", []float64{0.03, 0, 0, 0.07, 0.9}},
	} {
		truth := 0.0
		for wins, odds := range test.odds {
			truth += odds * float64(wins) / float64(len(test.odds)-1)
		}
		for _, seeds := range []int{10, 30, 100, 1000} {
			covered := 0
			for range runs {
				_, low, high := resultOf(test.odds, seeds, &rng).Rate(0)
				if low <= truth && truth <= high {
					covered++
				}
			}
			// From few seeds an interval may be cautious, or fall as short as Wilson's
			// own does: for 10 games won 7 times in 10, that holds in exactly 92.4%.
			coverage := float64(covered) / runs
			t.Logf("%-34s %4d seeds: %.1f%%", test.name, seeds, 100*coverage)
			if coverage < 0.91 || seeds == 1000 && math.Abs(coverage-0.95) > 0.015 {
				t.Errorf("%s, %d seeds: the interval held the true rate in %.1f%% of runs", test.name, seeds, 100*coverage)
			}
		}
	}
}

func TestRotatingATeamOfEqualsAddsNoEvidence(t *testing.T) {
	team := &toyRules{players: 3, secrets: 4, positions: map[string]toyPosition{
		"start": choice(0, "end"), "end": {winners: []heistgames.Seats{0, 0b111, 0b111, 0b111}},
	}}
	play := func(bots ...toyBot) bot.Result {
		return must(bot.Tournament(t.Context(), newToy, team, bot.TournamentOptions{Seeds: 40}, bots...))
	}
	alone, rotated := play(always("end")), play(always("end"), always("end"), always("end"))
	stored := rotated
	stored.Detail = bot.Detail{}
	for name, rate := range map[string]func(int) (float64, float64, float64){
		"one bot": alone.Rate, "rotated": rotated.Rate, "without detail": stored.Rate, "a seat": rotated.Detail.SeatRate,
	} {
		// Wilson's interval for 30 of 40.
		if got, low, high := rate(0); got != 0.75 || math.Abs(low-0.5981) > 1e-4 || math.Abs(high-0.8581) > 1e-4 {
			t.Errorf("%s: got %v, %v to %v", name, got, low, high)
		}
	}
}

func TestLuckThatRotationCancelsCostsNoWidth(t *testing.T) {
	dealt := &toyRules{players: 2, secrets: 2, positions: map[string]toyPosition{"start": choice(0, "end"), "end": wonIf(2, 0)}}
	result := must(bot.Tournament(t.Context(), newToy, dealt, bot.TournamentOptions{Seeds: 100}, always("end"), always("end")))
	if rate, low, high := result.Rate(0); rate != 0.5 || high-low > 0.04 || high == low {
		t.Errorf("every seed was split, and the rate is %v, %v to %v", rate, low, high)
	}
	// Wilson's interval for 50 of 100.
	if rate, low, high := result.Detail.SeatRate(0); rate != 0.5 || math.Abs(low-0.4038) > 1e-4 || math.Abs(high-0.5962) > 1e-4 {
		t.Errorf("the deal picked the seat, and its rate is %v, %v to %v", rate, low, high)
	}
	for _, missing := range []int{-1, 2} {
		if rate, low, high := result.Detail.SeatRate(missing); rate != 0 || low != 0 || high != 1 {
			t.Errorf("seat %d: got %v, %v to %v", missing, rate, low, high)
		}
	}
}

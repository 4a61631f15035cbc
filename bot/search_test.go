package bot_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

func TestSearchSolvesSmallGames(t *testing.T) {
	tenToOne := map[string]float64{"won": 0.1, "lost": 0.9}
	losses := slices.Clip(slices.Repeat([]string{"lost"}, 30))
	for _, test := range []struct {
		name      string
		positions map[string]toyPosition
		want      string
	}{
		{"a rival finds its one good reply", map[string]toyPosition{
			"start": choice(0, "trap", "even"), "trap": choice(1, "won", "won 2", "won 3", "lost"),
		}, "even"},
		{"a partner finds its one good reply", map[string]toyPosition{
			"start": choice(0, "toss", "trust"), "trust": choice(1, "none", "none 2", "none 3", "both"),
			"toss": {winners: []heistgames.Seats{0, heistgames.SeatsOf(0, 1)}},
		}, "trust"},
		{"a later guess cannot see the secret", map[string]toyPosition{
			"start": choice(0, "guess", "even"), "guess": choice(0, "is 0", "is 1", "is 2", "is 3"),
			"is 0": wonIf(4, 0), "is 1": wonIf(4, 1), "is 2": wonIf(4, 2), "is 3": wonIf(4, 3),
		}, "even"},
		{"a later throw cannot be picked", map[string]toyPosition{
			"start": choice(0, "throw", "even"), "throw": {actions: []string{"won", "lost"}, odds: tenToOne},
		}, "even"},
		{"a throw now cannot be picked", map[string]toyPosition{
			"start": {actions: []string{"won", "lost", "even"}, odds: tenToOne},
		}, "even"},
		{"a likely throw is worth taking", map[string]toyPosition{
			"start": choice(0, "even", "throw"),
			"throw": {actions: []string{"won", "lost", "none"}, odds: map[string]float64{"won": 0.9, "lost": 0.05, "none": 0.05}},
		}, "throw"},
		{"an early win beats a late one", map[string]toyPosition{
			"start": choice(0, "wait", "won"), "wait": choice(0, "wait more"), "wait more": choice(0, "won"),
		}, "won"},
		{"its own bad follow-ups do not hide a sure win", map[string]toyPosition{
			"start": choice(0, "even", "first"), "first": choice(0, append(losses, "second")...),
			"second": choice(0, append(losses, "won")...),
		}, "first"},
		{"no winner beats a loss", map[string]toyPosition{"start": choice(0, "lost", "none")}, "none"},
		{"with no win in sight it keeps its choices", map[string]toyPosition{
			"start": choice(0, "spend", "save"), "spend": choice(1, "poor"), "save": choice(1, "rich"),
			"poor": choice(0, "none"), "rich": choice(0, "none", "none 2", "none 3"),
		}, "save"},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := test.positions
			p["won"], p["won 2"], p["won 3"], p["lost"], p["both"] = wonBy(0), wonBy(0), wonBy(0), wonBy(1), wonBy(0, 1)
			p["none"], p["none 2"], p["none 3"], p["even"] = wonBy(), wonBy(), wonBy(), wonIf(4, 0, 1)
			s := must(newToy(&toyRules{players: 2, secrets: 4, positions: p}, 0))
			for seed := range 6 {
				rng := dice.New(uint64(seed))
				search := bot.Search[toyView](bot.SearchOptions{Workers: seed % 3})
				if got := must(search(t.Context(), s.View(0), s.Legal(), &rng)); got != test.want {
					t.Errorf("seed %d: chose %q, want %q", seed, got, test.want)
				}
			}
		})
	}
}

func TestSearchThrowsByTheOdds(t *testing.T) {
	s, rng, hits := must(newToy(longShot, 0)), dice.New(1), 0
	search := bot.Search[toyView](bot.SearchOptions{})
	for range 2000 {
		if must(search(t.Context(), s.View(0), s.Legal(), &rng)) == "hit" {
			hits++
		}
	}
	if hits < 150 || hits > 250 {
		t.Errorf("%d hits in 2,000 throws, want about 200", hits)
	}
}

// heistChoice returns a position with several legal actions.
func heistChoice() (heist.View, []heist.Action) {
	s := must(heist.New(heist.Config{Players: 4}, 1))
	return s.View(0), s.Legal()
}

func sum(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

func TestVisitsAddUpAndRepeat(t *testing.T) {
	view, legal := heistChoice()
	rapid.Check(t, func(rt *rapid.T) {
		opts := bot.SearchOptions{Simulations: rapid.IntRange(1, 60).Draw(rt, "simulations"), Workers: rapid.IntRange(0, 5).Draw(rt, "workers")}
		rng := dice.New(rapid.Uint64().Draw(rt, "seed"))
		again, third := rng, rng
		visits := must(bot.Visits(t.Context(), view, legal, &rng, opts))
		if sum(visits) != opts.Simulations {
			rt.Errorf("visits %v do not add up to %d", visits, opts.Simulations)
		}
		if diff := cmp.Diff(visits, must(bot.Visits(t.Context(), view, legal, &again, opts))); diff != "" {
			rt.Error(diff)
		}
		if a := must(bot.Search[heist.View](opts)(t.Context(), view, legal, &third)); visits[slices.Index(legal, a)] != slices.Max(visits) {
			rt.Errorf("chose %v of %v, with visits %v", a, legal, visits)
		}
	})
	if got := sum(must(bot.Visits(t.Context(), view, legal, nil, bot.SearchOptions{}))); got != 1000 {
		t.Errorf("%d simulations by default, want 1,000", got)
	}
}

// expiring is a context that ends once it has been asked so many times.
type expiring struct {
	context.Context
	left atomic.Int64
}

func (c *expiring) Err() error {
	if c.left.Add(-1) < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestSearchStopsWithItsContext(t *testing.T) {
	s := must(newToy(pickAWinner, 0))
	legal := []string{"1", "nobody", "0", "2"}
	search := bot.Search[toyView](bot.SearchOptions{Simulations: math.MaxInt, Workers: 2})

	ctx := &expiring{Context: t.Context()}
	ctx.left.Store(200)
	if got, err := search(ctx, s.View(0), legal, nil); got != "0" || err != nil {
		t.Errorf("cut short, it returned %q, %v; want the winning move", got, err)
	}
	if got, err := search(ctx, s.View(0), legal, nil); !slices.Contains(legal, got) || err != nil {
		t.Errorf("with no time at all, it returned %q, %v; want a legal move", got, err)
	}
}

func TestForcedMoveNeedsNoView(t *testing.T) {
	search := bot.Search[heist.View](bot.SearchOptions{Simulations: math.MaxInt})
	if got, err := search(t.Context(), heist.View{}, []heist.Action{heist.End()}, nil); got != heist.End() || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestSearchKeepsToTheListGiven(t *testing.T) {
	s := must(newToy(pickAWinner, 0))
	if got := must(bot.Search[toyView](bot.SearchOptions{})(t.Context(), s.View(0), []string{"1", "nobody"}, nil)); got != "nobody" {
		t.Errorf("chose %q, want the better of the two listed", got)
	}
}

func TestBotsRefuseBadInput(t *testing.T) {
	view, legal := heistChoice()
	search := bot.Search[heist.View](bot.SearchOptions{Simulations: 10})
	for _, b := range []bot.Bot[heist.View, heist.Action]{search, bot.Random[heist.View]()} {
		if _, err := b(t.Context(), view, nil, nil); !errors.Is(err, bot.ErrNoActions) {
			t.Errorf("an empty list gave %v", err)
		}
		if a, err := b(t.Context(), view, legal, nil); err != nil || !slices.Contains(legal, a) {
			t.Errorf("a nil rng gave %v, %v", a, err)
		}
	}
	if _, err := search(t.Context(), heist.View{}, legal, nil); !errors.Is(err, heist.ErrInvalidState) {
		t.Errorf("the zero view gave %v", err)
	}
	if _, err := search(t.Context(), view, append(legal, heist.End()), nil); !errors.Is(err, heist.ErrIllegalAction) {
		t.Errorf("an illegal action in the list gave %v", err)
	}
	for opts, want := range map[bot.SearchOptions]string{{Simulations: -1}: "Simulations", {Workers: -1}: "Workers", {Workers: 1025}: "Workers"} {
		if _, err := bot.Visits(t.Context(), view, legal, nil, opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v", opts, err)
		}
	}
}

func TestSearchPlaysEveryGame(t *testing.T) {
	opts, brief := bot.TournamentOptions{Seeds: 1, MaxActions: 300}, bot.SearchOptions{Simulations: 20, Workers: 2}
	check := func(result bot.Result, err error) {
		t.Helper()
		if err != nil || result.Games != 1 || result.Actions == 0 {
			t.Errorf("got %+v, %v", result, err)
		}
	}
	check(bot.Tournament(t.Context(), heist.New, heist.Config{Players: 6, Rounds: 2}, opts, bot.Search[heist.View](brief)))
	check(bot.Tournament(t.Context(), timebreaker.New, timebreaker.Config{Players: 3}, opts, bot.Search[timebreaker.View](brief)))
	for _, cfg := range []breakthesafe.Config{{Players: 4}, {Players: 2, ManualDice: true}, {Players: 3, RealTime: true}} {
		check(bot.Tournament(t.Context(), breakthesafe.New, cfg, opts, bot.Search[breakthesafe.View](brief)))
	}
}

func TestSearchBeatsRandomPlay(t *testing.T) {
	result := must(bot.Tournament(t.Context(), timebreaker.New, timebreaker.Config{Players: 2}, bot.TournamentOptions{Seeds: 15},
		bot.Search[timebreaker.View](bot.SearchOptions{Simulations: 100}), bot.Random[timebreaker.View]()))
	if _, low, _ := result.Rate(0); low <= 0.5 {
		t.Errorf("won %d of %d games, which luck could do", result.Wins[0], result.Games)
	}
}

func TestManyWorkersStillTryEveryMove(t *testing.T) {
	positions := map[string]toyPosition{}
	var legal []string
	for i := range 40 {
		name := strconv.Itoa(i)
		positions[name], legal = wonIf(4, 0, 1), append(legal, name)
	}
	positions["start"] = choice(0, legal...)
	s := must(newToy(&toyRules{players: 2, secrets: 4, positions: positions}, 0))
	positions["won"] = wonBy(0)
	for i, workers := range []int{1, 1, 7, 64, 64, 1024} {
		positions["37"] = []toyPosition{wonBy(0), choice(1, "won")}[i%2]
		rng := dice.New(uint64(workers))
		visits := must(bot.Visits(t.Context(), s.View(0), legal, &rng, bot.SearchOptions{Workers: workers}))
		if slices.Min(visits) == 0 || slices.Max(visits) != visits[37] || sum(visits) != 1000 {
			t.Errorf("%d workers: move 37 always wins, and the visits are %v", workers, visits)
		}
	}
}

func TestEndlessForcedMovesEndNoSearch(t *testing.T) {
	s := must(newToy(&toyRules{players: 2, secrets: 1, positions: map[string]toyPosition{
		"start": choice(0, "lost", "loop"), "loop": choice(1, "loop"), "lost": wonBy(1),
	}}, 0))
	if got := must(bot.Search[toyView](bot.SearchOptions{Simulations: 20})(t.Context(), s.View(0), s.Legal(), nil)); got != "loop" {
		t.Errorf("chose %q", got)
	}
}

func TestSameThrowsMayHaveOtherOdds(t *testing.T) {
	throws := []string{"won", "lost"}
	s := must(newToy(&toyRules{players: 2, secrets: 1, positions: map[string]toyPosition{
		"start": choice(0, "poor", "good"), "won": wonBy(0), "lost": wonBy(1),
		"poor": {actions: throws, odds: map[string]float64{"won": 0.1, "lost": 0.9}},
		"good": {actions: throws, odds: map[string]float64{"won": 0.9, "lost": 0.1}},
	}}, 0))
	if visits := must(bot.Visits(t.Context(), s.View(0), s.Legal(), nil, bot.SearchOptions{})); visits[1] < 900 {
		t.Errorf("the visits are %v", visits)
	}
}

// roundInHand returns a game of five rounds in which seat 0 has one code left,
// and a number card that cracks it. It reports false if the deal has no such card.
func roundInHand(seed uint64, change func(*heist.Snapshot)) (heist.State, bool) {
	s, rng := must(heist.New(heist.Config{Players: 2, Rounds: 5}, seed)), dice.New(seed)
	s, _ = s.Playout(&rng, 2) // both choose a code
	snap := s.Snapshot()
	me := &snap.Seats[0]
	for slot := range me.Codes {
		me.Codes[slot].Cracked = slot != me.Chosen
	}
	for _, card := range me.Hand {
		if n, ok := card.Number(); ok {
			snap.Dial = (me.Codes[me.Chosen].Value - n + 10) % 10
			change(&snap)
			return must(heist.Restore(snap)), true
		}
	}
	return s, false
}

// playTurn lets a search play until seat 0's turn, or the round, has ended.
func playTurn(t *testing.T, s heist.State) heist.View {
	search, rng := bot.Search[heist.View](bot.SearchOptions{}), dice.New(1)
	round := s.View(0).Round
	for view := s.View(0); view.ToMove >= 0 && view.Turn == 0 && view.Round == round; view = s.View(0) {
		s = must(s.Next(must(search(t.Context(), s.View(s.ToMove()), s.Legal(), &rng))))
	}
	return s.View(0)
}

func TestSearchTakesARoundInHand(t *testing.T) {
	tried := 0
	for seed := range uint64(40) {
		s, ok := roundInHand(seed, func(*heist.Snapshot) {})
		if !ok {
			continue
		}
		tried++
		want := 5 // the rival's codes
		if slices.Contains(s.View(0).Hand, heist.Bamboozled) {
			want++
		}
		if after := playTurn(t, s); after.Seats[0].Points < want {
			t.Errorf("seed %d: it left\n%v\nas\n%v", seed, s.View(0), after)
		}
	}
	if tried < 30 {
		t.Errorf("only %d deals had a number card", tried)
	}
}

func TestSearchPlaysForTheMatch(t *testing.T) {
	// The last round is worth the rival's five codes, and seat 0 is six behind.
	// Bamboozled gives the rival a sixth, and so shares the win in three actions.
	tried := 0
	for seed := range uint64(60) {
		s, ok := roundInHand(seed, func(snap *heist.Snapshot) {
			snap.Round, snap.Seats[0].Points, snap.Seats[1].Points = 5, 2, 8
		})
		if !ok || !slices.Contains(s.View(0).Hand, heist.Bamboozled) {
			continue
		}
		tried++
		if after := playTurn(t, s); !after.Outcome.Winners.Has(0) {
			t.Errorf("seed %d: it left\n%v\nas\n%v", seed, s.View(0), after)
		}
	}
	if tried < 5 {
		t.Errorf("only %d deals had Bamboozled", tried)
	}
}

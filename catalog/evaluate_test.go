package catalog_test

import (
	"math"
	"os"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// playedOut finishes a match with the usual bot in every seat.
func playedOut(t *testing.T, m catalog.Match, rng *dice.RNG) catalog.Match {
	bots := make([]catalog.Bot, m.Players())
	for seat := range bots {
		bots[seat] = must(m.Bot("", seat))
	}
	for !m.Over() {
		_, action, err := bots[m.ToMove()](t.Context(), rng)
		if err == nil {
			err = m.Apply(action)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return m
}

// One action is weighed in each game, so that the results are independent. It
// is picked without knowing how long the game will be.
//
// HEISTGAMES_CALIBRATE plays the default games, for minutes. That many games can
// show a bias of a few points, as they do in four-player Heist.
func TestEachTenthOfTheScaleIsWonAsOftenAsItSays(t *testing.T) {
	type trial struct {
		game, config        string
		games, deals, reach int
	}
	trials := []trial{{"heist", `{"players": 2, "rowLength": 2}`, 400, 8, 12}}
	if os.Getenv("HEISTGAMES_CALIBRATE") != "" {
		trials = []trial{
			{"heist", `{"players": 2}`, 2000, 60, 40}, {"heist", `{"players": 4}`, 2000, 60, 60},
			{"timebreaker", `{"players": 2}`, 500, 50, 60}, {"breakthesafe", `{"players": 2}`, 500, 50, 400},
		}
	}
	for _, c := range trials {
		var tenths [10]struct{ games, said, won, variance float64 }
		rng := dice.New(1)
		for seed := range c.games {
			m := playedOut(t, must(named(c.game).New([]byte(c.config), 0, uint64(seed))), &rng)
			e, ok := m.Entry(heistgames.Spectator, 1+rng.IntN(c.reach))
			if !ok {
				continue
			}
			opts := bot.EvaluateOptions{Deals: c.deals}
			// Sorting by a noisy chance would bias it, so the tenth comes from deals of its own.
			sorter := must(m.Evaluate(t.Context(), e.Index-1, "", &rng, opts, e.Action))[0]
			w := must(m.Evaluate(t.Context(), e.Index-1, "", &rng, opts, e.Action))[0]
			tenth := &tenths[min(9, int(10*sorter.Chance))]
			tenth.games++
			tenth.said += w.Chance
			tenth.variance += w.Chance*(1-w.Chance) + 2*w.Error*w.Error
			if m.Outcome().Winners.Has(e.Seat) {
				tenth.won++
			}
		}
		for i, tenth := range tenths {
			margin := 3 * math.Sqrt(tenth.variance)
			t.Logf("%s %s, from %d%%: of %.0f games it said %.0f, and %.0f were won; margin %.0f",
				c.game, c.config, 10*i, tenth.games, tenth.said, tenth.won, margin)
			if math.Abs(tenth.won-tenth.said) > margin {
				t.Fail()
			}
		}
	}
}

func TestEvaluateOwesNothingToWhatTheMoverCannotSee(t *testing.T) {
	for _, g := range catalog.Games() {
		s := must(g.NewState(nil, 2, 1))
		other, opts := s.Resample(s.ToMove(), nil), bot.EvaluateOptions{Deals: 3, MaxActions: 400}
		want := must(s.Evaluate(t.Context(), "", nil, opts))
		if s.Equal(other) || len(want) != len(s.Legal()) || want[0].Action != s.Legal()[0] {
			t.Fatalf("%v: got %+v for %q", g, want, s.Legal())
		}
		if diff := cmp.Diff(want, must(other.Evaluate(t.Context(), "", nil, opts))); diff != "" {
			t.Errorf("%v: %s", g, diff)
		}
	}
}

func TestAnyBotOfAnyGameCanPlayOut(t *testing.T) {
	start, _ := blunder().StateAt(0)
	outside := must(mine().Load(must(start.MarshalJSON())))
	for player, m := range map[string]catalog.Match{"expert": blunder(), "": outside} {
		worths := must(m.Evaluate(t.Context(), 0, player, nil, bot.EvaluateOptions{Deals: 3}, "PLAY +3"))
		if len(worths) != 1 || worths[0].Action != "play +3" || worths[0].Chance != 1 {
			t.Errorf("%q gives %+v; want a sure win", player, worths)
		}
	}
}

func TestARealTimeSafeIsPlayedOutOnItsTurnClock(t *testing.T) {
	s := must(named("breakthesafe").NewState([]byte(`{"realTime": true}`), 4, 1))
	late := must(s.Next("tick 1790s")) // of 30 minutes, which leaves time for one turn
	chance := func(s catalog.State) float64 {
		return must(s.Evaluate(t.Context(), "", nil, bot.EvaluateOptions{Deals: 5}, s.Legal()[0]))[0].Chance
	}
	if chance(s) == 0 || chance(late) != 0 {
		t.Errorf("the chances are %v at the start and %v with 10 s left", chance(s), chance(late))
	}
}

func TestEvaluateRefusesWithACause(t *testing.T) {
	evaluate := func(m catalog.Match, at int, player string, actions ...string) error {
		_, err := m.Evaluate(t.Context(), at, player, nil, bot.EvaluateOptions{}, actions...)
		return err
	}
	m := blunder()
	wantError(t, evaluate(m, m.Index(), ""), heistgames.ErrGameOver, "over")
	wantError(t, evaluate(m, 99, ""), heistgames.ErrInvalidConfig, "index")
	wantError(t, evaluate(m, 0, "old"), catalog.ErrUnknownBot, "old")
	wantError(t, evaluate(m, 0, "", "play +5"), heistgames.ErrIllegalAction, "play +5")
	wantError(t, evaluate(m, 0, "", "dance"), heistgames.ErrSyntax, "dance")

	timed := must(catalog.Define(heistDescription{
		Name: "timed", MinPlayers: 2, MaxPlayers: 2, New: heist.New,
		ClockAction: func(s heist.State, _ time.Duration) (heist.Action, bool) { return s.Legal()[0], true },
	}))
	wantError(t, evaluate(must(timed.New([]byte(`{"players": 2}`), 0, 1)), 0, ""), heistgames.ErrInvalidConfig, "real time")
}

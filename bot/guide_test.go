package bot_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

type toyGuide = bot.Guide[toy, string]

func toyOf(positions map[string]toyPosition) toy {
	positions["won"], positions["lost"], positions["even"] = wonBy(0), wonBy(1), wonIf(4, 0, 1)
	return must(newToy(&toyRules{players: 2, secrets: 4, positions: positions}, 0))
}

func guided(t *testing.T, s toy, simulations int, guide toyGuide) string {
	t.Helper()
	a, err := bot.GuidedSearch(bot.SearchOptions{Simulations: simulations}, guide)(t.Context(), s.View(0), s.Legal(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func guessingGame() toy {
	return toyOf(map[string]toyPosition{"start": choice(0, "even", "is 3"), "is 3": wonIf(4, 3)})
}

func TestSamplerTellsWhatTheViewDoesNot(t *testing.T) {
	s := guessingGame()
	knows := toyGuide{Sample: func(*dice.RNG) (toy, error) { return toy{s.rules, "start", 3}, nil }}
	if without, with := guided(t, s, 200, toyGuide{}), guided(t, s, 200, knows); without != "even" || with != "is 3" {
		t.Errorf("chose %q without the secret, and %q with it", without, with)
	}
}

// endless never ends. Seat 1 chooses between the two positions that seat 0's
// first move leaves it.
func endless() toy {
	return toyOf(map[string]toyPosition{
		"start": choice(0, "risky", "safe"), "risky": choice(1, "0.9", "0.1"), "safe": choice(1, "0.6", "0.5"),
		"0.9": choice(0, "0.9"), "0.1": choice(0, "0.1"), "0.6": choice(0, "0.6"), "0.5": choice(0, "0.5"),
	})
}

func TestEvaluatorIsTrustedForEachSeat(t *testing.T) {
	// On any scale, the rival picks the lower of two chances.
	for _, scale := range []float64{1, 0.1} {
		guide := toyGuide{Evaluate: func(s toy, chances []float64) error {
			if chances[0] != 0 || chances[1] != 0 {
				return errors.New("the chances did not arrive zeroed")
			}
			chance := map[string]float64{"risky": 0.9, "safe": 0.4, "0.9": 0.9, "0.1": 0.1, "0.6": 0.6, "0.5": 0.5}[s.at]
			chances[0], chances[1] = 0.5+scale*(chance-0.5), 0.5-scale*(chance-0.5)
			return nil
		}}
		if got := guided(t, endless(), 300, guide); got != "safe" {
			t.Errorf("scale %v: chose %q", scale, got)
		}
	}
}

func TestRealWinBeatsASureEvaluation(t *testing.T) {
	s := toyOf(map[string]toyPosition{
		"start": choice(0, "wait", "soon"), "wait": choice(0, "wait", "lost"), "soon": choice(1, "won"),
	})
	guide := toyGuide{Evaluate: func(s toy, chances []float64) error {
		if s.Over() {
			return errors.New("asked about a finished game")
		}
		chances[0] = 1
		return nil
	}}
	if got := guided(t, s, 100, guide); got != "soon" {
		t.Errorf("chose %q", got)
	}
}

// tightrope is won by so many right steps in a row, each after so many
// forced moves.
func tightrope(steps, forced int) toy {
	positions := map[string]toyPosition{"start": choice(0, "even", "0")}
	last := steps*(forced+1) - 1
	for i := range last + 1 {
		next := fmt.Sprint(i + 1)
		if i == last {
			next = "won"
		}
		positions[fmt.Sprint(i)] = choice(0, next)
		if i%(forced+1) == forced {
			positions[fmt.Sprint(i)] = choice(0, "lost", next)
		}
	}
	return toyOf(positions)
}

func lastListed(_ toy, legal []string, _ *dice.RNG) (string, error) {
	if len(legal) == 1 {
		return "", errors.New("asked for a forced move")
	}
	return legal[len(legal)-1], nil
}

func TestPlayoutPolicyFindsADistantWin(t *testing.T) {
	s := tightrope(50, 1)
	s.rules.positions["even"] = wonBy()
	for _, test := range []struct {
		guide toyGuide
		want  string
	}{
		{toyGuide{}, "even"},
		{toyGuide{Playout: lastListed}, "0"},
		{toyGuide{Playout: lastListed, Horizon: 5}, "even"},
	} {
		if got := guided(t, s, 2, test.guide); got != test.want {
			t.Errorf("with a policy: %v, horizon %d: chose %q", test.guide.Playout != nil, test.guide.Horizon, got)
		}
	}
}

func TestPlayoutPolicyCannotPickItsThrow(t *testing.T) {
	s := toyOf(map[string]toyPosition{
		"start": choice(0, "even", "throw"),
		"throw": {actions: []string{"even", "lost", "won"}, odds: map[string]float64{"lost": 0.999, "won": 0.001}},
	})
	s.rules.positions["even"] = wonBy()
	if got := guided(t, s, 2, toyGuide{Playout: lastListed}); got != "even" {
		t.Errorf("chose %q", got)
	}
}

func TestForcedMovesCostNoNode(t *testing.T) {
	// Each simulation adds a node, so 20 would not get through 20 forced moves.
	deepest := ""
	guide := toyGuide{Priors: func(s toy, _ []string, weights []float64) error {
		deepest, weights[1] = s.at, 1
		return nil
	}}
	guided(t, tightrope(3, 20), 4, guide)
	if deepest != "62" {
		t.Errorf("four simulations got to %q, want the third choice after the root", deepest)
	}
}

func TestPriorsShareOutTheVisits(t *testing.T) {
	s := toyOf(map[string]toyPosition{
		"start": {actions: []string{"a", "hit", "b", "miss", "won"}, odds: map[string]float64{"hit": 0.5, "miss": 0.5}},
		"a":     wonBy(), "b": wonBy(), "hit": wonBy(), "miss": wonBy(),
	})
	for _, test := range []struct {
		weights []float64
		want    []int
	}{
		{[]float64{10, 20, 40, 30, 0}, []int{10, 50, 40, 0, 0}}, // the throws are one move, and the win is ruled out
		{[]float64{0, 0, 7, 0, 0}, []int{0, 0, 100, 0, 0}},
	} {
		guide := toyGuide{Priors: func(_ toy, _ []string, weights []float64) error {
			copy(weights, test.weights)
			return nil
		}}
		got := must(bot.GuidedVisits(t.Context(), s.View(0), s.Legal(), nil, bot.SearchOptions{Simulations: 100}, guide))
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%v: %s", test.weights, diff)
		}
	}
}

func TestEvidenceOverrulesPriors(t *testing.T) {
	s := toyOf(map[string]toyPosition{"start": choice(0, "won", "lost")})
	for _, weights := range [][]float64{{1, 9}, {0, 0}} {
		guide := toyGuide{Priors: func(_ toy, _ []string, dst []float64) error {
			copy(dst, weights)
			return nil
		}}
		if got := guided(t, s, 100, guide); got != "won" {
			t.Errorf("%v: chose %q", weights, got)
		}
		ended, cancel := context.WithCancel(t.Context())
		cancel()
		want := s.Legal()[slices.Index(weights, slices.Max(weights))]
		if got := must(bot.GuidedSearch(bot.SearchOptions{}, guide)(ended, s.View(0), s.Legal(), nil)); got != want {
			t.Errorf("%v: with no time it chose %q", weights, got)
		}
	}
}

func TestBadGuidesAreNamed(t *testing.T) {
	s, broken := endless(), errors.New("broken")
	sets := func(value float64) func(toy, []float64) error {
		return func(_ toy, dst []float64) error {
			dst[1] = value
			return nil
		}
	}
	weighs := func(value float64) func(toy, []string, []float64) error {
		return func(s toy, _ []string, dst []float64) error { return sets(value)(s, dst) }
	}
	for want, guide := range map[string]toyGuide{
		"Sample: broken":          {Sample: func(*dice.RNG) (toy, error) { return s, broken }},
		"not have the mover's":    {Sample: func(*dice.RNG) (toy, error) { return s.Next("safe") }},
		"Evaluate: broken":        {Evaluate: func(toy, []float64) error { return broken }},
		"seat 1 a chance of -1":   {Evaluate: sets(-1)},
		"seat 1 a chance of NaN":  {Evaluate: sets(math.NaN())},
		"Playout: broken":         {Playout: func(toy, []string, *dice.RNG) (string, error) { return "", broken }},
		`Playout chose "won"`:     {Playout: func(toy, []string, *dice.RNG) (string, error) { return "won", nil }},
		"Priors: broken":          {Priors: func(toy, []string, []float64) error { return broken }},
		`"safe" a weight of -2`:   {Priors: weighs(-2)},
		`"safe" a weight of +Inf`: {Priors: weighs(math.Inf(1))},
		"Horizon is -1":           {Horizon: -1},
	} {
		_, err := bot.GuidedSearch(bot.SearchOptions{Simulations: math.MaxInt, Workers: 3}, guide)(t.Context(), s.View(0), s.Legal(), nil)
		if err == nil || !strings.Contains(err.Error(), want) || strings.HasSuffix(want, "broken") && !errors.Is(err, broken) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestGuidesPanicReachesTheCallerAndStopsTheOthers(t *testing.T) {
	for nth := range int64(20) {
		var calls atomic.Int64
		search := bot.GuidedSearch(bot.SearchOptions{Simulations: math.MaxInt, Workers: 4}, toyGuide{Evaluate: func(toy, []float64) error {
			if calls.Add(1) == 1+nth*50 {
				panic("oops")
			}
			runtime.Gosched()
			return nil
		}})
		_, err := bot.Tournament(t.Context(), newToy, endless().rules, bot.TournamentOptions{Seeds: 1}, search)
		if err == nil || !strings.Contains(err.Error(), "panic: oops") {
			t.Fatalf("got %v", err)
		}
	}
}

func TestGuideMayGiveUpWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	guide := toyGuide{Evaluate: func(toy, []float64) error {
		cancel()
		return ctx.Err()
	}}
	if got, err := bot.GuidedSearch(bot.SearchOptions{}, guide)(ctx, endless().View(0), endless().Legal(), nil); got == "" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

// strictBelief knows only the latest view, and insists on one seat's entries in order.
type strictBelief struct {
	seen int
	view heist.View
}

var strictSamples atomic.Int64

func (b *strictBelief) Observe(entry heistgames.Entry[heist.Action, heist.Event, heist.View]) error {
	if entry.Index != b.seen || b.seen > 0 && entry.View.Seat != b.view.Seat {
		return errors.New("out of order")
	}
	b.seen, b.view = b.seen+1, entry.View
	return nil
}

func (b *strictBelief) Sample(rng *dice.RNG) (heist.State, error) {
	strictSamples.Add(1)
	return b.view.Sample(rng)
}

func TestEveryAgentHasABeliefOfItsOwn(t *testing.T) {
	strictSamples.Store(0)
	entrant := bot.BeliefSearch[strictBelief](bot.SearchOptions{Simulations: 9}, bot.Guide[heist.State, heist.Action]{})
	result := must(bot.AgentTournament(t.Context(), heist.New, heist.Config{Players: 2}, bot.TournamentOptions{Seeds: 3, MaxActions: 2}, entrant))
	// Both actions choose among five codes: a sample for the root, and one for each simulation.
	if got := strictSamples.Load(); result.Actions != 6 || got != 6*10 {
		t.Errorf("%d samples for %d actions", got, result.Actions)
	}
}

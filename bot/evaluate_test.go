package bot_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/tree"
)

func evaluateToy(ctx context.Context, rules *toyRules, opts bot.EvaluateOptions) ([]bot.Worth[string], error) {
	s, _ := newToy(rules, 0)
	return bot.Evaluate(ctx, s.View(0).Sample, s.Legal(), bot.Random[toyView](), nil, opts)
}

func wantChance[A any](t *testing.T, w bot.Worth[A], exact float64) {
	t.Helper()
	if math.Abs(w.Chance-exact) > 3.5*w.Error {
		t.Errorf("%+v; want a chance near %.3f", w, exact)
	}
}

// nested has a guess that wins whenever the narrower one does, and once in ten more.
var nested = &toyRules{players: 2, secrets: 10, positions: map[string]toyPosition{
	"start":  choice(0, "narrow", "wide", "lose"),
	"narrow": wonIf(10, 0, 1, 2, 3), "wide": wonIf(10, 0, 1, 2, 3, 4), "lose": wonBy(1),
}}

func TestActionsMeetTheSameDeals(t *testing.T) {
	const deals = 2500
	worths := must(evaluateToy(t.Context(), nested, bot.EvaluateOptions{Deals: deals}))
	for i, exact := range []float64{0.4, 0.5, 0} {
		wantChance(t, worths[i], exact)
	}
	narrow, wide := worths[0], worths[1]
	// A chance of 0.5 has an error of 0.5/50. The loss is 1 in a tenth of the deals, so it has one of 0.3/50.
	if math.Abs(wide.Error-0.01) > 0.0005 || math.Abs(narrow.LossError-0.006) > 0.0005 || math.Abs(narrow.Loss-0.1) > 0.02 {
		t.Errorf("narrow is %+v, and wide %+v", narrow, wide)
	}
	if wide.Loss != 0 || wide.LossError != 0 || worths[2].Error == 0 {
		t.Errorf("the best is %+v, and one that never won %+v", wide, worths[2])
	}
}

func TestAThrowIsWorthTheDecisionToThrow(t *testing.T) {
	for _, w := range must(evaluateToy(t.Context(), longShot, bot.EvaluateOptions{Deals: 1000})) {
		wantChance(t, w, 0.1)
	}
}

func TestASharedWinCountsAndAnEndlessGameDoesNot(t *testing.T) {
	rules := &toyRules{players: 2, positions: map[string]toyPosition{
		"start": choice(0, "both", "loop"), "both": wonBy(0, 1), "loop": choice(1, "loop"),
	}}
	worths := must(evaluateToy(t.Context(), rules, bot.EvaluateOptions{Deals: 2}))
	if worths[0].Chance != 1 || worths[1].Chance != 0 {
		t.Errorf("got %+v", worths)
	}
}

func TestAnEvaluationOwesNothingToSecretsOrWorkers(t *testing.T) {
	s := must(heist.New(heist.Config{Players: 2, RowLength: 2}, 1))
	s, _ = s.Playout(nil, 2)
	evaluate := func(s heist.State, seed uint64, workers int) []bot.Worth[heist.Action] {
		rng := dice.New(seed)
		opts := bot.EvaluateOptions{Deals: 20, Workers: workers}
		return must(bot.Evaluate(t.Context(), s.View(s.ToMove()).Sample, s.Legal(), heistbot.New(), &rng, opts))
	}
	same := cmp.Comparer(func(a, b heist.Action) bool { return a == b })
	want := evaluate(s, 1, 1)
	if diff := cmp.Diff(want, evaluate(s.Resample(s.ToMove(), nil), 1, 3), same); diff != "" {
		t.Error(diff)
	}
	if cmp.Equal(want, evaluate(s, 2, 1), same) {
		t.Error("another seed gives the same deals")
	}
}

func TestEvaluateNamesWhatStopsIt(t *testing.T) {
	s, _ := newToy(pickAWinner, 0)
	sample, random := s.View(0).Sample, bot.Random[toyView]()
	ctx, cancel := context.WithCancel(t.Context())
	answering := func(a string, err error) bot.Bot[toyView, string] {
		return func(context.Context, toyView, []string, *dice.RNG) (string, error) { return a, err }
	}
	quitter := func(context.Context, toyView, []string, *dice.RNG) (string, error) {
		cancel()
		return "start", nil
	}
	for _, c := range []struct {
		want   string
		legal  []string
		player bot.Bot[toyView, string]
		deals  int
	}{
		{"deals: -1", s.Legal(), random, -1},
		{"a player", s.Legal(), nil, 1},
		{"no legal action", nil, random, 1},
		{`does not allow "fly"`, []string{"fly"}, random, 1},
		{`the player chose "fly"`, s.Legal(), answering("fly", nil), 1},
		{"the player: stuck", s.Legal(), answering("", errors.New("stuck")), 1},
		{"canceled", s.Legal(), quitter, 1_000_000},
	} {
		_, err := bot.Evaluate(ctx, sample, c.legal, c.player, nil, bot.EvaluateOptions{Deals: c.deals})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got the error %v, want %q", err, c.want)
		}
	}
}

type heistNode = tree.Node[heist.State, heist.Action, heist.Event]

// steadyThief always answers a view in the same way, so that a tree can follow it exactly.
func steadyThief(ctx context.Context, view heist.View, legal []heist.Action, _ *dice.RNG) (heist.Action, error) {
	return heistbot.New()(ctx, view, legal, nil)
}

// exactChance is that of seat 0 from a node, with steadyThief in both seats.
func exactChance(n heistNode) (chance float64) {
	switch seat := n.ToMove(); seat {
	case -1:
		return n.State().Score(0)
	case tree.Chance:
		for i := range n.Len() {
			chance += n.Odds(i) * exactChance(must(n.Child(i)))
		}
	default:
		chosen := must(steadyThief(context.Background(), n.State().View(seat), n.State().Legal(), nil))
		for i := range n.Len() {
			if a, _ := n.Action(i); a == chosen {
				chance = exactChance(must(n.Child(i)))
			}
		}
	}
	return chance
}

func TestChancesAreThoseOfTheSmallHeistsTree(t *testing.T) {
	cfg := must(heist.ParseConfig([]byte(
		`{"players": 2, "handSize": 2, "rowLength": 1, "maxTurns": 6, "codes": [5, 7, 9], "tools": {"+1": 3, "+2": 3}}`)))
	// An opening is all the deals in which seat 0 has seen the same, when it first plays a card.
	type opening struct {
		state heist.State
		odds  float64
		wins  [2]float64 // by action
	}
	openings := map[tree.Key]*opening{}
	var deal func(n heistNode, odds float64)
	deal = func(n heistNode, odds float64) {
		switch {
		case n.ToMove() == tree.Chance:
			for i := range n.Len() {
				deal(must(n.Child(i)), odds*n.Odds(i))
			}
		case n.State().View(heistgames.Spectator).Phase != heist.PhaseStart:
			deal(must(n.Child(0)), odds) // a row of one code leaves no choice
		default:
			if openings[n.Key(0)] == nil {
				openings[n.Key(0)] = &opening{state: n.State()}
			}
			o := openings[n.Key(0)]
			o.odds += odds
			for i := range n.Len() {
				o.wins[i] += odds * exactChance(must(n.Child(i)))
			}
		}
	}
	deal(must(tree.New(heist.Deal, cfg)), 1)
	if len(openings) < 9 {
		t.Fatalf("%d openings; want three hands for each of three codes", len(openings))
	}
	for _, o := range openings {
		worths := must(bot.Evaluate(t.Context(), o.state.View(0).Sample, o.state.Legal(), steadyThief, nil, bot.EvaluateOptions{Deals: 300}))
		for i, w := range worths {
			wantChance(t, w, o.wins[i]/o.odds)
		}
	}
}

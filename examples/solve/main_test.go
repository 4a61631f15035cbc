package main

import (
	"context"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/examples/solve/kuhn"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/tree"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func kuhnSolver() *solver {
	return must(newSolver(must(tree.New(kuhn.Deal, kuhn.Config{})), func(*infoSet, kuhn.State) {}))
}

func TestKuhnPokerIsWorthMinusOneEighteenth(t *testing.T) {
	for _, plain := range []bool{false, true} {
		s := kuhnSolver()
		s.plain = plain
		for range 2000 {
			s.iterate()
		}
		low, high := -s.bestResponse(s.average(), 1), s.bestResponse(s.average(), 0)
		if low > -1.0/18 || high < -1.0/18 || high-low > 0.002 {
			t.Errorf("plain %v: the value is from %v to %v", plain, low, high)
		}
	}
}

// Against a coin, the first seat wins 1/2 and the second 5/12. A response that
// saw the rival's card would win more.
func TestBestResponsesToRandomKuhnPoker(t *testing.T) {
	s := kuhnSolver()
	for seat, want := range []float64{1.0 / 2, 5.0 / 12} {
		if got := s.bestResponse(s.average(), seat); math.Abs(got-want) > 1e-12 {
			t.Errorf("seat %d wins %v, want %v", seat, got, want)
		}
	}
}

var shortHeist = strings.Replace(smallHeist, `"maxTurns": 6`, `"maxTurns": 2`, 1)

func TestRunReportsFallingExploitabilityAndTheBots(t *testing.T) {
	var out strings.Builder
	must(0, run(&out, []byte(shortHeist), 50, false, 1))
	figures := map[string]float64{}
	for _, found := range regexp.MustCompile(`(\S+) *: exploitability (\S+)`).FindAllStringSubmatch(out.String(), -1) {
		figures[found[1]] = must(strconv.ParseFloat(found[2], 64))
	}
	if len(figures) != 10 || figures["1"] < 0.1 || figures["50"] > 0.01 || figures["heistbot.New"] >= figures["bot.Random"] {
		t.Errorf("printed:\n%s", &out)
	}
}

func TestABotsPolicyIsWhatItPlays(t *testing.T) {
	positions := map[*infoSet]heist.State{}
	root := must(tree.New(heist.Deal, must(heist.ParseConfig([]byte(shortHeist)))))
	s := must(newSolver(root, func(set *infoSet, state heist.State) { positions[set] = state }))
	last := func(_ context.Context, _ heist.View, legal []heist.Action, _ *dice.RNG) (heist.Action, error) {
		return legal[len(legal)-1], nil
	}
	p := must(policyOf(last, positions, 4))
	for _, set := range s.sets {
		if len(p[set]) != len(set.regrets) || p[set][len(p[set])-1] != 1 {
			t.Fatalf("the odds are %v", p[set])
		}
	}
}

func TestRefusals(t *testing.T) {
	for config, want := range map[string]string{`{"players": 3}`: "two players", `{"players": 2}`: "too large", `{"player": 2}`: "player"} {
		if err := run(new(strings.Builder), []byte(config), 1, false, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", config, err)
		}
	}
}

package gametest_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/examples/solve/kuhn"
	"github.com/heistgames/heistgames/gametest"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/suite"
	"github.com/heistgames/heistgames/timebreaker"
)

// coins is a toy game. In each of six turns the mover says "a" or "b", and
// tosses a coin that only it sees.
type coins struct {
	fault fault
	seed  uint64
	turns int
	last  [2]string
}

type toss struct {
	Kind  string
	Seat  int
	Face  string
	fault fault
}

func (e toss) For(seat int) toss {
	if seat != e.Seat && e.fault != "an event leaks" && e.fault != "a reshuffle shows the coin" {
		e.Face = ""
	}
	return e
}

func (e toss) String() string { return e.Face }

func dealCoins(f fault, seed uint64, _ heistgames.Dealer) (coins, []toss, error) {
	return coins{fault: f, seed: seed}, nil, nil
}

func (c coins) Players() int      { return 2 }
func (c coins) Score(int) float64 { return 0 }

func (c coins) ToMove() int {
	switch {
	case c.turns == 6:
		return -1
	case c.fault == "a secret picks the mover" && c.last[0] == "heads":
		return 0
	}
	return c.turns % 2
}

func (c coins) View(seat int) string {
	switch {
	case c.fault == "the view shows more than the events":
		return c.last[0] + c.last[1]
	case seat < 0:
		return ""
	}
	return c.last[seat]
}

func (c coins) AppendLegal(dst []string) []string {
	switch {
	case c.ToMove() < 0:
		return dst
	case c.fault == "a secret orders the actions" && c.last[1-c.ToMove()] == "heads":
		return append(dst, "b", "a")
	}
	return append(dst, "a", "b")
}

func (c coins) ApplyWith(_ string, dealer heistgames.Dealer) (coins, []toss, error) {
	seat := c.ToMove()
	draw := heistgames.Draw{What: "coin", Seat: seat, Options: []heistgames.Option{{Name: "heads", Odds: 0.5}, {Name: "tails", Odds: 0.5}}}
	switch c.fault {
	case "short odds":
		draw.Options[0].Odds = 0.4
	case "an impossible option":
		draw.Options = append(draw.Options, heistgames.Option{Name: "edge"})
	case "an option twice":
		draw.Options[1].Name = "heads"
	case "no such seat":
		draw.Seat = 2
	case "the shuffle orders the options":
		draw.Options[0], draw.Options[c.seed%2] = draw.Options[c.seed%2], draw.Options[0]
	case "a listed action is refused":
		return c, nil, heistgames.ErrIllegalAction
	}
	choice, err := dealer(draw)
	if err != nil {
		return c, nil, err
	}
	c.last[seat], c.turns = draw.Options[choice].Name, c.turns+1
	e := toss{"tossed", seat, c.last[seat], c.fault}
	switch c.fault {
	case "the seed shows":
		e.Face += fmt.Sprint(c.seed)
	case "a reshuffle shows the coin":
		e.Kind = "reshuffled"
	}
	return c, []toss{e}, nil
}

func TestEachTreeCheckFailsForItsFault(t *testing.T) {
	for f, want := range map[fault]string{
		"":                                    "",
		"a reshuffle shows the coin":          "",
		"short odds":                          "odds: a coin has odds that sum to 0.9",
		"an impossible option":                `odds: a coin gives "edge" the odds 0`,
		"an option twice":                     `odds: a coin has "heads" twice`,
		"no such seat":                        "odds: a coin is for seat 2",
		"the shuffle orders the options":      "seed: the children",
		"the seed shows":                      "seed: from another seed",
		"a listed action is refused":          "a child is refused",
		"a secret orders the actions":         `among ["b" "a"]`,
		"a secret picks the mover":            "key: one key of seat",
		"the view shows more than the events": "key: one key of seat",
		"an event leaks":                      "secrecy: with",
	} {
		got := failureOf(t, func(t rapid.TB) { gametest.CheckTree(t, dealCoins, f, gametest.Options{}) })
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: want %q, got:\n%s", f, want, got)
		}
	}
}

func checkTrees[C any](t *testing.T, parse func([]byte) (C, error), check func(C, gametest.Options), configs ...string) {
	opts := gametest.Options{Games: 1, MaxActions: 120}
	if suite.Thorough() {
		opts = gametest.Options{Games: 10}
	}
	for _, text := range configs {
		cfg, err := parse([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		t.Log(text)
		check(cfg, opts)
	}
}

func TestTheTreeOfHeist(t *testing.T) {
	checkTrees(t, heist.ParseConfig, func(cfg heist.Config, opts gametest.Options) { gametest.CheckTree(t, heist.Deal, cfg, opts) },
		`{"players": 4}`,
		`{"players": 2, "rounds": 5, "handSize": 2, "rowLength": 1, "tools": {"+1": 3, "-2": 3, "alarm": 1, "skip": 1, "bamboozled": 1}}`,
		`{"players": 3, "mustMove": true, "keepChoice": true, "maxTurns": 40}`)
}

func TestTheTreeOfTimeBreaker(t *testing.T) {
	checkTrees(t, timebreaker.ParseConfig, func(cfg timebreaker.Config, opts gametest.Options) {
		gametest.CheckTree(t, timebreaker.Deal, cfg, opts)
	},
		`{"players": 4}`,
		`{"players": 3, "lateDump": true, "autoArrest": true}`,
		`{"players": 2, "cards": {"quantum-leap": 2, "desperate-grab": 2, "on-the-move": 1, "move-h": 2, "stop-time": 2}}`)
}

func TestTheTreeOfBreakTheSafe(t *testing.T) {
	checkTrees(t, breakthesafe.ParseConfig, func(cfg breakthesafe.Config, opts gametest.Options) {
		gametest.CheckTree(t, breakthesafe.Deal, cfg, opts)
	},
		`{"players": 4}`,
		`{"players": 2, "manualDice": true}`)
}

func TestTheTreeOfKuhnPoker(t *testing.T) {
	gametest.CheckTree(t, kuhn.Deal, kuhn.Config{}, gametest.Options{Games: 50})
}

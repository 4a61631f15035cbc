package heist_test

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/heist"
)

// style gives the weight of an action that brings a crack about.
type style struct{ Aim int }

// rowLength is the number of codes dealt to each thief, by the number of thieves.
var rowLength = []int{2: 5, 3: 5, 4: 4, 5: 3, 6: 3}

func handSizeOf(cfg heist.Config) int {
	if cfg.HandSize > 0 {
		return cfg.HandSize
	}
	return 5
}

func rowLengthOf(cfg heist.Config) int {
	if cfg.RowLength > 0 {
		return cfg.RowLength
	}
	return rowLength[cfg.Players]
}

var plans = rapid.Custom(func(t *rapid.T) plan {
	cfg := heist.Config{
		Players:  rapid.IntRange(2, 6).Draw(t, "players"),
		MaxTurns: rapid.SampledFrom([]int{0, 0, 0, 1, 11, 13, 30}).Draw(t, "maxTurns"),
		Rounds:   rapid.SampledFrom([]int{2, 0, 1, 5}).Draw(t, "rounds"),
	}
	cfg.First = rapid.IntRange(0, cfg.Players-1).Draw(t, "first")
	if rapid.Bool().Draw(t, "houseRules") {
		cfg.HandSize, cfg.RowLength = rapid.IntRange(0, 5).Draw(t, "handSize"), rapid.IntRange(0, 3).Draw(t, "rowLength")
		cfg.MustMove, cfg.KeepChoice = rapid.Bool().Draw(t, "mustMove"), rapid.Bool().Draw(t, "keepChoice")
	}
	if rapid.IntRange(0, 5).Draw(t, "decks") < 5 {
		cfg.Tools, cfg.Codes = drawDecks(t, cfg)
	}
	return plan{
		Config: cfg,
		Seed:   rapid.Uint64().Draw(t, "seed"),
		Length: rapid.SampledFrom([]int{110, 110, 50, 10}).Draw(t, "length"),
		Style:  style{Aim: rapid.SampledFrom([]int{100, 100, 1}).Draw(t, "aim")},
	}
})

// drawDecks favours small decks, in which piles run out, and decks of fives,
// with which rounds end soon.
func drawDecks(t *rapid.T, cfg heist.Config) (tools map[heist.Card]int, codes []int) {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "cards"), 0))
	unit := rapid.SampledFrom([]int{5, 1}).Draw(t, "unit")
	tools = map[heist.Card]int{heist.Number(0): rng.IntN(3)}
	for range handSizeOf(cfg)*cfg.Players + rapid.SampledFrom([]int{1, 2, 8}).Draw(t, "spareNumbers") {
		tools[heist.Number((1+rng.IntN(9/unit))*unit*(1-2*rng.IntN(2)))]++
	}
	for range rng.IntN(7) {
		tools[heist.Wild+heist.Card(rng.IntN(6))] += 1 + rng.IntN(4)
	}
	for range rowLengthOf(cfg)*cfg.Players + rapid.IntRange(0, 6).Draw(t, "spareCodes") {
		codes = append(codes, rng.IntN(10/unit)*unit)
	}
	return tools, codes
}

// Weight steers play toward cracks, since uniform play seldom ends a round.
func (g style) Weight(_ heist.State, snap *heist.Snapshot, a heist.Action) int {
	me := snap.Seats[snap.Turn]
	if a.Kind() == heist.ActionChoose {
		return 1
	}
	code := me.Codes[me.Chosen].Value
	amount, turns := a.Amount()
	switch {
	case a == heist.End() && snap.Dial == code, turns && (snap.Dial+amount+10)%10 == code:
		return g.Aim
	case a == heist.End():
		return 5
	}
	return 1
}

package env_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/env"
	"github.com/heistgames/heistgames/heist"
)

// nim has the released contract and no more. Two seats take one or two from a
// pile of three or four, and who takes the last wins.
type nim struct{ Pile, Mover int }

type take string

func (a *take) UnmarshalText(text []byte) error {
	*a = take(text)
	return nil
}

type taken struct{}

func (e taken) For(int) taken  { return e }
func (e taken) String() string { return "taken" }

var takes = []take{"one", "two"}

func (s nim) Players() int                             { return 2 }
func (s nim) Over() bool                               { return s.Pile == 0 }
func (s nim) Score(seat int) float64                   { return float64((s.Outcome().Winners >> seat) & 1) }
func (s nim) Legal() []take                            { return s.AppendLegal(nil) }
func (s nim) AppendLegal(dst []take) []take            { return append(dst, takes[:min(s.Pile, 2)]...) }
func (s nim) Playout(*dice.RNG, int) (nim, int)        { return s, 0 }
func (s nim) View(int) nimView                         { return nimView(s) }
func (s nim) Resample(int, *dice.RNG) nim              { return s }
func (s nim) Equal(t nim) bool                         { return s == t }
func (s nim) String() string                           { return "nim" }
func (v nimView) String() string                       { return "nim" }
func (v nimView) Sample(*dice.RNG) (nim, error)        { return nim(v), nil }
func (v nimView) AppendFeatures(f []float32) []float32 { return append(f, float32(v.Pile)) }

type nimView nim

func (s nim) ToMove() int {
	if s.Over() {
		return -1
	}
	return s.Mover
}

func (s nim) Outcome() heistgames.Outcome {
	if !s.Over() {
		return heistgames.Outcome{}
	}
	return heistgames.Outcome{Winners: heistgames.SeatsOf(1 - s.Mover), Reason: "last"}
}

func (s nim) Next(a take) (nim, error) {
	i := slices.Index(s.Legal(), a)
	if i < 0 {
		return s, errors.New("the pile is too small")
	}
	return nim{s.Pile - i - 1, 1 - s.Mover}, nil
}

func (s nim) Apply(a take) (nim, []taken, error) {
	next, err := s.Next(a)
	return next, []taken{{}}, err
}

func nimWith(opponent bot.Bot[nimView, take]) catalog.Game {
	return must(catalog.Define(catalog.Description[struct{}, nim, take, taken, nimView]{
		Name: "nim", MinPlayers: 2, MaxPlayers: 2,
		New:     func(_ struct{}, seed uint64) (nim, error) { return nim{Pile: 3 + int(seed%2)}, nil },
		Actions: func(struct{}) ([]take, error) { return takes, nil },
		Bots:    map[string]bot.Entrant[take, taken, nimView]{"mine": bot.Enter[taken](opponent)},
	}))
}

func TestAnOutsideGame(t *testing.T) {
	game := nimWith(bot.Random[nimView]())
	b := must(env.New(game, nil, env.Options{Size: 2, FullFeatures: true}))
	check(b.Step([]int32{1, 1})) // the piles fall from 3 and 4 to 1 and 2
	wantError(t, b.Step([]int32{1, 1}), heistgames.ErrIllegalAction, `game 0: id 1, "two": illegal action: the pile is too small`)
	check(b.Step([]int32{0, 0}))
	low, high := b.Bounds()
	got := []any{b.Features(), b.Masks(), b.Movers(), b.Rewards(), b.Terminated(), b.LastFeatures()[0], low, high}
	want := []any{
		[]float32{3, 1}, []bool{true, true, true, false}, []int32{0, 0}, []float32{0, 1, 0, 0}, []bool{true, false}, float32(0),
		[]float32{float32(math.Inf(-1))}, []float32{float32(math.Inf(1))},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	_, err := env.New(game, nil, env.Options{Shaping: 1})
	wantError(t, err, heistgames.ErrInvalidConfig, "nim has no measure of progress")
}

func TestADealWithNoStepForTheLearnerIsPassedOver(t *testing.T) {
	// From a pile of three, taking two leaves the learner only a forced win.
	greedy := func(context.Context, nimView, []take, *dice.RNG) (take, error) { return "two", nil }
	b := must(env.New(nimWith(greedy), nil, env.Options{Bots: []string{"mine", ""}, SkipForced: true}))
	if seed := found(b.Episode(0)).Seed(); seed != 1 || b.Features()[0] != 2 {
		t.Errorf("the batch starts at seed %d with a pile of %v; want 1 and 2", seed, b.Features()[0])
	}
}

func TestAFailingBotStopsTheBatchUntilAReset(t *testing.T) {
	for words, fail := range map[string]func() (take, error){
		"the bot in seat 1: tired":   func() (take, error) { return "", errors.New("tired") },
		`"three" is not in the list`: func() (take, error) { return "three", nil },
		"panic: ouch":                func() (take, error) { panic("ouch") },
	} {
		game := nimWith(func(context.Context, nimView, []take, *dice.RNG) (take, error) { return fail() })
		b := must(env.New(game, nil, env.Options{Size: 4, Workers: 4, Bots: []string{"", "mine"}}))
		err := b.Step([]int32{1, 1, 1, 1}) // only the odd games leave the bot a choice
		wantError(t, err, nil, words)
		wantError(t, err, nil, "game 1, seed 1: ")
		wantError(t, b.Step([]int32{0, 0, 0, 0}), nil, "needs a reset")
		check(b.Reset(0))
		if !slices.Equal(b.Features(), []float32{3, 4, 3, 4}) {
			t.Errorf("after a reset the piles are %v", b.Features())
		}
	}
}

func TestAnEntrantThatMakesNoAgent(t *testing.T) {
	game := must(catalog.WithBot(nimWith(bot.Random[nimView]()), "none", func(int) bot.Agent[take, taken, nimView] { return nil }))
	_, err := env.New(game, nil, env.Options{Bots: []string{"", "none"}})
	wantError(t, err, nil, "seat 1: the entrant made a nil agent")
}

type heistEntry = heistgames.Entry[heist.Action, heist.Event, heist.View]

// diarist keeps its entries, and plays the first legal action.
type diarist struct{ entries []heistEntry }

func (d *diarist) Observe(entry heistEntry) error {
	d.entries = append(d.entries, entry)
	return nil
}

func (d *diarist) Act(_ context.Context, _ heist.View, legal []heist.Action, _ *dice.RNG) (heist.Action, error) {
	return legal[0], nil
}

func TestAnAgentGetsTheEntriesOfAMatch(t *testing.T) {
	var latest *diarist
	game := must(catalog.WithBot(must(catalog.Lookup("heist")), "diarist", func(int) bot.Agent[heist.Action, heist.Event, heist.View] {
		latest = &diarist{}
		return latest
	}))
	opts := env.Options{Bots: []string{"", "diarist", "new", ""}, SkipForced: true, MaxActions: 60, Record: true}
	b, rng := must(env.New(game, []byte(four), opts)), dice.New(1)
	for step := range 30 {
		check(b.Step(randomIDs(b, &rng)))
		if step%7 == 0 {
			check(b.Restore(must(b.Save())))
		}
		match := must(heistgames.LoadMatch[heist.State](must(found(b.Episode(0)).Record())))
		if len(latest.entries) != match.Index()+1 {
			t.Fatalf("the agent has %d entries at index %d", len(latest.entries), match.Index())
		}
		for index, got := range latest.entries {
			if diff := cmp.Diff(found(match.Entry(1, index)), got); diff != "" {
				t.Fatal(diff)
			}
		}
	}
}

func TestAnOutsideGamesFilesReadBackAsItself(t *testing.T) {
	first := nimWith(bot.Random[nimView]())
	second := must(catalog.Define(catalog.Description[struct{}, nim, take, taken, nimView]{
		Name: "second", MinPlayers: 2, MaxPlayers: 2,
		New:     func(struct{}, uint64) (nim, error) { return nim{Pile: 9}, nil },
		Actions: func(struct{}) ([]take, error) { return takes, nil },
	}))
	games := catalog.List{first, second}
	record := must(found(must(env.New(second, nil, env.Options{Record: true})).Episode(0)).Record())
	s := must(games.LoadState(record))
	if s.Game().Name() != "second" {
		t.Errorf("its record opens as %v", s.Game())
	}
	_, err := games.LoadState(must(s.MarshalJSON()))
	wantError(t, err, heistgames.ErrInvalidState, "both nim and second")

	takes[0] = "Undo"
	defer func() { takes[0] = "one" }()
	match := s.NewMatch()
	check(match.Apply("Undo"))
	_, err = match.MarshalJSON()
	wantError(t, err, heistgames.ErrInvalidState, `"Undo" would not read back`)
}

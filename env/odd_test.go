package env_test

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/env"
	"github.com/heistgames/heistgames/heist"
)

// dicey is nim with pointers for its state and view, in which taking is a throw.
type dicey struct{ nim }

type diceyView struct{ nimView }

func (s *dicey) Next(a take) (*dicey, error) {
	next, err := s.nim.Next(a)
	return &dicey{next}, err
}

func (s *dicey) Apply(a take) (*dicey, []taken, error) {
	next, err := s.Next(a)
	return next, nil, err
}

func (s *dicey) Playout(*dice.RNG, int) (*dicey, int)         { return s, 0 }
func (s *dicey) View(int) *diceyView                          { return &diceyView{nimView(s.nim)} }
func (s *dicey) Resample(int, *dice.RNG) *dicey               { return s }
func (s *dicey) Equal(t *dicey) bool                          { return *s == *t }
func (s *dicey) Odds(take) float64                            { return 0.5 }
func (v *diceyView) Sample(*dice.RNG) (*dicey, error)         { return &dicey{nim(v.nimView)}, nil }
func (v *diceyView) AppendFullFeatures(f []float32) []float32 { return append(v.AppendFeatures(f), 7) }

func TestAGameOfPointersKeepsWhatItAlsoHas(t *testing.T) {
	always := func(context.Context, *diceyView, []take, *dice.RNG) (take, error) { return "one", nil }
	type config struct {
		Players int `json:"players"`
	}
	game := must(catalog.Define(catalog.Description[config, *dicey, take, taken, *diceyView]{
		Name: "dicey", MinPlayers: 2, MaxPlayers: 3,
		New:     func(config, uint64) (*dicey, error) { return &dicey{nim{Pile: 9}}, nil },
		Actions: func(config) ([]take, error) { return takes, nil },
		Bots:    map[string]bot.Entrant[take, taken, *diceyView]{"one": bot.Enter[taken](always)},
	}))
	b := must(env.New(game, nil, env.Options{Size: 40, Players: 3, Bots: []string{"one", ""}, FullFeatures: true}))
	// The bot has thrown, and left 8 or 7. The game seats two, whatever it is asked.
	if b.Players() != 2 || b.NumFeatures() != 2 {
		t.Fatalf("%d players have the features %v", b.Players(), b.Features())
	}
	piles := map[float32]bool{}
	for game := range b.Size() {
		piles[rowOf(b, b.Features(), game)[0]] = true
	}
	if len(piles) != 2 {
		t.Errorf("the bot picks its throw, and leaves %v", piles)
	}
}

func TestACheckpointOpensUnderAGamesOwnParser(t *testing.T) {
	game := must(catalog.Define(catalog.Description[heist.Config, heist.State, heist.Action, heist.Event, heist.View]{
		Name: "short", MinPlayers: 2, MaxPlayers: 4, New: heist.New, Actions: heist.Actions,
		ParseConfig: func(data []byte) (heist.Config, error) {
			var own struct{ Players, Codes int }
			err := json.Unmarshal(data, &own)
			return heist.Config{Players: own.Players, RowLength: own.Codes}, err
		},
	}))
	b := must(env.New(game, []byte(`{"players": 3, "codes": 2}`), env.Options{Players: 2, Record: true}))
	check(b.Restore(must(b.Save())))
	rng := string(must(json.Marshal(dice.RNG{})))
	released := func(config string) []byte {
		return []byte(`{"format":1,"batch":"short","config":` + config + `,"games":[{"seed":"1","rng":` + rng + `}]}`)
	}
	check(b.Restore(released(`{"players":2,"rowLength":2}`)))
	wantError(t, b.Restore(released(`{"players":2,"rowLength":3}`)), heistgames.ErrInvalidState, "another config")
}

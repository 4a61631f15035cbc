package env_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/env"
)

func TestCompactFeaturesAreThoseOfTheStates(t *testing.T) {
	for _, name := range gameNames {
		b, rng := open(name, four, env.Options{Size: 3, CompactFeatures: true, MaxActions: 25}), dice.New(1)
		_, high := b.Bounds()
		_, want := found(b.Episode(0)).State().CompactFeatureLayout().Bounds()
		if diff := cmp.Diff(want, high); diff != "" || len(high) != b.NumFeatures() || len(b.Features()) > 0 {
			t.Errorf("%s has %d bounds, %d features and %d floats; %s", name, len(high), b.NumFeatures(), len(b.Features()), diff)
		}
		into := make([]uint8, len(b.CompactFeatures()))
		for step := range 60 {
			actors := slices.Clone(b.Movers())
			if step%2 == 0 {
				check(b.Step(randomIDs(b, &rng)))
			} else if check(b.StepCompactInto(into, randomIDs(b, &rng))); !slices.Equal(into, b.CompactFeatures()) {
				t.Fatalf("%s: the caller's array differs from the batch's", name)
			}
			for game, mover := range b.Movers() {
				if !slices.Equal(rowOf(b, b.CompactFeatures(), game), found(b.Episode(game)).State().AppendCompactFeatures(nil, int(mover))) {
					t.Fatalf("%s: game %d has other features than its state", name, game)
				}
				if b.Truncated()[game] && !slices.Equal(rowOf(b, b.LastCompactFeatures(), game), found(b.LastEpisode(game)).AppendCompactFeatures(nil, int(actors[game]))) {
					t.Fatalf("%s: game %d has other last features than its state", name, game)
				}
			}
		}
		wantError(t, b.StepInto(nil, randomIDs(b, &rng)), nil, "StepCompactInto is for")
	}
}

func TestCompactFeaturesAreRefusedWhereThereAreNone(t *testing.T) {
	_, err := env.New(nimWith(bot.Random[nimView]()), nil, env.Options{CompactFeatures: true})
	wantError(t, err, heistgames.ErrInvalidConfig, "nim has none")
	_, err = env.New(nimWith(bot.Random[nimView]()), nil, env.Options{CompactFeatures: true, FullFeatures: true})
	wantError(t, err, heistgames.ErrInvalidConfig, "either")
}

package env_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/env"
	"github.com/heistgames/heistgames/internal/testing/testseed"
)

func TestMain(m *testing.M) { testseed.Main(m) }

var gameNames = []string{"heist", "timebreaker", "breakthesafe"}

const four = `{"players": 4}`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(err error) { must(0, err) }

func found[T any](value T, ok bool) T {
	if !ok {
		panic("not found")
	}
	return value
}

func open(name, config string, opts env.Options) *env.Batch {
	return must(env.New(must(catalog.Lookup(name)), []byte(config), opts))
}

func wantError(t *testing.T, err, kind error, words string) {
	t.Helper()
	if err == nil || kind != nil && !errors.Is(err, kind) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want %v with %q", err, kind, words)
	}
}

func rowOf[T any](b *env.Batch, items []T, game int) []T {
	width := len(items) / b.Size()
	return items[game*width : (game+1)*width]
}

func legalIDs(b *env.Batch, game int) (ids []int32) {
	for id, legal := range rowOf(b, b.Masks(), game) {
		if legal {
			ids = append(ids, int32(id))
		}
	}
	return ids
}

func randomIDs(b *env.Batch, rng *dice.RNG) []int32 {
	ids := make([]int32, b.Size())
	for game := range ids {
		legal := legalIDs(b, game)
		ids[game] = legal[rng.IntN(len(legal))]
	}
	return ids
}

// sameRows reports whether two batches wait for the same decisions.
func sameRows(a, b *env.Batch) bool {
	return slices.Equal(a.Features(), b.Features()) && slices.Equal(a.Masks(), b.Masks()) && slices.Equal(a.Movers(), b.Movers())
}

// playAlike gives two batches the same random steps, and returns how many games ended.
func playAlike(t *testing.T, a, b *env.Batch, steps int) (ended int) {
	t.Helper()
	rng := dice.New(1)
	for step := range steps {
		ids := randomIDs(a, &rng)
		check(errors.Join(a.Step(ids), b.Step(ids)))
		if !sameRows(a, b) || results(a) != results(b) {
			t.Fatalf("the batches differ after step %d", step)
		}
		for game := range ids {
			if a.Terminated()[game] || a.Truncated()[game] {
				ended++
			}
		}
	}
	return ended
}

func results(b *env.Batch) string { return fmt.Sprint(b.Rewards(), b.Terminated(), b.Truncated()) }

package dice_test

import (
	"encoding/json"
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/testing/testseed"
)

var _ rand.Source = new(dice.RNG)

func TestMain(m *testing.M) { testseed.Main(m) }

func upTo(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

// The pinned numbers come from a separate implementation of SplitMix64,
// PCG-DXSM and Lemire's method in big integers. They may never change.
func TestPinnedNumbers(t *testing.T) {
	type draws struct {
		Seed    uint64
		Uint64  [3]uint64
		IntN6   [10]int
		Shuffle []int
	}
	var pinned []draws
	data, err := os.ReadFile("testdata/pinned.json")
	if err != nil || json.Unmarshal(data, &pinned) != nil || len(pinned) == 0 {
		t.Fatal("cannot read the pinned numbers: ", err)
	}
	for _, want := range pinned {
		rng, got := dice.New(want.Seed), draws{Seed: want.Seed, Shuffle: upTo(30)}
		for i := range got.Uint64 {
			got.Uint64[i] = rng.Uint64()
		}
		for i := range got.IntN6 {
			got.IntN6[i] = rng.IntN(6)
		}
		dice.Shuffle(&rng, got.Shuffle)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestNeighbouringSeedsAreUnrelated(t *testing.T) {
	const seeds = 10_000
	differing := 0
	for seed := range uint64(seeds) {
		a, b := dice.New(seed), dice.New(seed+1)
		differing += bits.OnesCount64(a.Uint64() ^ b.Uint64())
	}
	if mean := float64(differing) / seeds; math.Abs(mean-32) > 0.2 {
		t.Errorf("first draws differ in %.2f of 64 bits; want 32", mean)
	}
}

func requireUniform[K comparable](t *testing.T, outcomes int, draw func() K) {
	t.Helper()
	const each = 200
	counts := map[K]float64{}
	for range outcomes * each {
		counts[draw()]++
	}
	chiSquared, freedom := 0.0, float64(outcomes-1)
	for _, n := range counts {
		chiSquared += (n - each) * (n - each) / each
	}
	if len(counts) != outcomes || chiSquared > freedom+5*math.Sqrt(2*freedom) {
		t.Errorf("saw %d of %d outcomes, with chi-squared %.0f", len(counts), outcomes, chiSquared)
	}
}

func TestDrawsAreUniform(t *testing.T) {
	rng := dice.New(1)
	requireUniform(t, 7, func() int { return rng.IntN(7) })
	// Without rejection, this bound would favour two residues of 3 by half.
	requireUniform(t, 3, func() int { return rng.IntN(math.MaxInt/4*3+3) % 3 })
	requireUniform(t, 120, func() [5]int {
		pile := [5]int(upTo(5))
		dice.Shuffle(&rng, pile[:])
		return pile
	})
	for _, card := range []int{0, 30, 63} {
		requireUniform(t, 64, func() int {
			pile := upTo(64)
			dice.Shuffle(&rng, pile)
			return slices.Index(pile, card)
		})
	}
}

func TestNothingToChooseDrawsNothing(t *testing.T) {
	rng := dice.New(1)
	dice.Shuffle(&rng, []int{1})
	if sum := rng.IntN(1) + rng.IntN(0) + rng.IntN(-5) + (dice.Die[int]{}).Roll(&rng); sum != 0 || rng != dice.New(1) {
		t.Errorf("got %d, or the generator moved", sum)
	}
}

func TestDieOdds(t *testing.T) {
	die := dice.Die[string]{"a", "b", "b", "b"}
	got := []float64{die.Odds("a"), die.Odds("b"), die.Odds("c"), dice.Die[string]{}.Odds("a")}
	if diff := cmp.Diff([]float64{0.25, 0.75, 0, 0}, got); diff != "" {
		t.Error(diff)
	}
}

func TestText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := dice.New(rapid.Uint64().Draw(t, "seed"))
		if child := rng.Split(); child == rng {
			t.Fatal("a split generator repeats its parent")
		}
		var back dice.RNG
		if text, _ := rng.MarshalText(); back.UnmarshalText(text) != nil || back != rng {
			t.Fatalf("%s does not read back", text)
		}
	})
	var rng dice.RNG
	if err := rng.UnmarshalText([]byte("7")); err != nil || rng != dice.New(7) {
		t.Errorf("a decimal seed gives another generator; error: %v", err)
	}
	for _, text := range []string{"", "-1", "pcg:00", "pcg:0123456789abcdef0123456789abcdeg"} {
		if err := rng.UnmarshalText([]byte(text)); !errors.Is(err, heistgames.ErrSyntax) || rng != dice.New(7) {
			t.Errorf("%q: got %v, or the generator changed", text, err)
		}
	}
}

func TestDeckOperationsKeepEveryCard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, n := rapid.IntRange(0, 300).Draw(t, "size"), rapid.IntRange(-1, 310).Draw(t, "n")
		rng, pile := dice.New(rapid.Uint64().Draw(t, "seed")), upTo(size)
		hand, rest := dice.Deal(pile, n)
		if _ = append(hand, -1); len(hand) != max(0, min(n, size)) || !slices.Equal(slices.Concat(hand, rest), upTo(size)) {
			t.Fatalf("dealt %v, leaving %v", hand, rest)
		}
		if card, after, ok := dice.Draw(rest); ok != (len(rest) > 0) || ok && (card != len(hand) || !slices.Equal(after, rest[1:])) {
			t.Fatalf("drew %d from %v", card, rest)
		}
		grown := dice.Reshuffle(&rng, rest, hand)
		if !slices.Equal(grown[:len(rest)], rest) || !slices.Equal(slices.Sorted(slices.Values(grown)), upTo(size)) {
			t.Fatalf("reshuffling %v under %v gave %v", hand, rest, grown)
		}
	})
}

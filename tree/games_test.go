package tree_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
	"github.com/heistgames/heistgames/tree"
)

func names[S tree.State[S, A, E], A comparable, E heistgames.Event[E]](n tree.Node[S, A, E]) (list []string) {
	for i := range n.Len() {
		list = append(list, n.Name(i))
	}
	return list
}

// byOdds picks a child: by its odds at a chance node, and otherwise uniformly.
func byOdds[S tree.State[S, A, E], A comparable, E heistgames.Event[E]](n tree.Node[S, A, E], rng *dice.RNG) int {
	if n.ToMove() != tree.Chance {
		return rng.IntN(n.Len())
	}
	i, left := 0, float64(rng.Uint64()>>11)/(1<<53)
	for ; i < n.Len()-1 && left >= n.Odds(i); i++ {
		left -= n.Odds(i)
	}
	return i
}

func TestBadRootsAreRefused(t *testing.T) {
	if _, err := tree.New(heist.Deal, heist.Config{Players: 9}); !errors.Is(err, heistgames.ErrInvalidConfig) {
		t.Errorf("nine players: %v", err)
	}
	var noDeal func(int, uint64, heistgames.Dealer) (heist.State, []heist.Event, error)
	if _, err := tree.New(noDeal, 0); !errors.Is(err, heistgames.ErrInvalidConfig) {
		t.Errorf("no function: %v", err)
	}
	if _, err := tree.From(heist.State{}); !errors.Is(err, heistgames.ErrInvalidState) {
		t.Errorf("the zero State: %v", err)
	}
}

func TestATreeKeepsTheConfigThatItWasGiven(t *testing.T) {
	cfg := heist.Config{Players: 2, RowLength: 1, Codes: []int{1, 2, 3}}
	root := must(tree.New(heist.Deal, cfg))
	cfg.Codes[0], cfg.Codes[1] = 8, 9
	if diff := cmp.Diff([]string{"1", "2"}, names(follow(root, "3"))); diff != "" {
		t.Errorf("the second code (-want +got):\n%s", diff)
	}
}

func TestFromStartsWithEachSeatsView(t *testing.T) {
	rng := dice.New(1)
	s, _ := must(heist.New(heist.Config{Players: 3}, 1)).Playout(&rng, 20)
	root, twin := must(tree.From(s)), must(tree.From(s.Resample(1, &rng)))
	if root.State() != s || root.ToMove() != s.ToMove() || fmt.Sprint(names(root)) != fmt.Sprint(s.Legal()) {
		t.Errorf("the root is seat %d's choice of %q", root.ToMove(), names(root))
	}
	for seat, wantSame := range map[int]bool{heistgames.Spectator: true, 0: false, 1: true, 2: false} {
		if same := root.Key(seat) == twin.Key(seat); same != wantSame {
			t.Errorf("with all redealt that seat 1 cannot see, seat %d's key is the same: %v", seat, same)
		}
	}
}

func TestADrawFromAPositionHasTheOddsOfThePile(t *testing.T) {
	s := must(timebreaker.New(timebreaker.Config{Players: 2}, 1))
	pile, want, got := s.Snapshot().Draw, map[string]int{}, map[string]int{}
	for _, card := range pile {
		want[card.String()]++
	}
	n := follow(must(tree.From(s)), "wormhole")
	for i := range n.Len() {
		got[n.Name(i)] = int(math.Round(n.Odds(i) * float64(len(pile))))
	}
	if diff := cmp.Diff(want, got); diff != "" || n.State() != s {
		t.Errorf("copies (-want +got):\n%s", diff)
	}
}

func TestThrowsOfManualDiceAreChance(t *testing.T) {
	n, rng := must(tree.New(breakthesafe.Deal, breakthesafe.Config{Players: 2, ManualDice: true})), dice.New(1)
	throws, folded := 0, 0
	for n.Len() > 0 {
		draw, _ := n.Draw()
		switch {
		case draw.What == "roll":
			throws++
			a, _ := n.Action(7)
			if n.Len() != 60 || math.Abs(n.Odds(7)-1.0/60) > 1e-12 || a.String() != n.Name(7) {
				t.Fatalf("a throw has %d children; %v has the odds %v", n.Len(), a, n.Odds(7))
			}
		case n.ToMove() >= 0:
			var want []string
			for _, a := range n.State().Legal() {
				if _, isThrow := a.Dice(); !isThrow {
					want = append(want, a.String())
				}
			}
			if len(want) < len(n.State().Legal()) {
				want, folded = append(want, "roll"), folded+1
			}
			if !slices.Equal(names(n), want) || slices.Equal(want, []string{"roll"}) {
				t.Fatalf("a decision has %q, want %q", names(n), want)
			}
		}
		n = must(n.Child(byOdds(n, &rng)))
	}
	if folded == 0 || throws <= folded {
		t.Errorf("%d throws, and %d decisions with a roll", throws, folded)
	}
}

func keyAfter[S tree.State[S, A, E], A comparable, E heistgames.Event[E]](n tree.Node[S, A, E], steps int) string {
	rng := dice.New(1)
	for ; steps > 0 && n.Len() > 0; steps-- {
		n = must(n.Child(rng.IntN(n.Len())))
	}
	return n.Key(1).String()
}

// These pin one platform's keys for all the others.
func TestKeysAreTheSameEverywhere(t *testing.T) {
	got := []string{
		keyAfter(kuhnRoot(), 4),
		keyAfter(must(tree.New(heist.Deal, heist.Config{Players: 3})), 200),
		keyAfter(must(tree.New(timebreaker.Deal, timebreaker.Config{Players: 3})), 200),
		keyAfter(must(tree.New(breakthesafe.Deal, breakthesafe.Config{Players: 3})), 200),
		keyAfter(must(tree.From(must(heist.New(heist.Config{Players: 3}, 1)))), 50),
	}
	want := []string{
		"dbf99a71e6f4d458dbb09743c2022fb8",
		"7952916693ce8eb348f874b16e7f1bb3",
		"67302289e8d0a3c21e0933b6ea8f87a3",
		"5ceab8403c9f438fe35a8a7278c4c1b7",
		"b7061ff34195c8385dee756fbedf760b",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestGoroutinesShareANode(t *testing.T) {
	root := follow(must(tree.New(heist.Deal, heist.Config{Players: 3})), "1", "2")
	want := keyAfter(root, 300)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if got := keyAfter(root, 300); got != want {
				t.Errorf("the key is %s, want %s", got, want)
			}
		})
	}
	group.Wait()
}

// spill is a game of one draw, which its event tells through a slice.
type spill struct{}

type spilt struct{ Items []int }

func (e spilt) For(int) spilt  { return e }
func (e spilt) String() string { return "Something spills." }

func (spill) Players() int                { return 2 }
func (spill) ToMove() int                 { return -1 }
func (spill) Score(int) float64           { return 0 }
func (spill) AppendLegal(dst []int) []int { return dst }
func (s spill) ApplyWith(int, heistgames.Dealer) (spill, []spilt, error) {
	return s, nil, heistgames.ErrGameOver
}

func TestEventsWithSlicesCountByContent(t *testing.T) {
	root := must(tree.New(func(_ int, _ uint64, dealer heistgames.Dealer) (spill, []spilt, error) {
		choice, err := dealer(heistgames.Draw{Seat: 0, Options: []heistgames.Option{{Name: "a", Odds: 0.25}, {Name: "b", Odds: 0.25}, {Name: "c", Odds: 0.5}}})
		return spill{}, []spilt{{[]int{choice / 2}}}, err
	}, 0))
	a, b, c := follow(root, "a").Key(1), follow(root, "b").Key(1), follow(root, "c").Key(1)
	if a != b || a == c {
		t.Errorf("equal events give %v and %v, and another gives %v", a, b, c)
	}
}

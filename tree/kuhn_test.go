package tree_test

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/examples/solve/kuhn"
	"github.com/heistgames/heistgames/tree"
)

type kuhnNode = tree.Node[kuhn.State, kuhn.Action, kuhn.Event]

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// visitAll calls visit for n and all below it, with the names that lead there.
func visitAll[S tree.State[S, A, E], A comparable, E heistgames.Event[E]](
	n tree.Node[S, A, E], path []string, visit func(tree.Node[S, A, E], []string),
) {
	visit(n, path)
	for i := range n.Len() {
		visitAll(must(n.Child(i)), append(path, n.Name(i)), visit)
	}
}

// follow returns the node that the named children lead to.
func follow[S tree.State[S, A, E], A comparable, E heistgames.Event[E]](n tree.Node[S, A, E], names ...string) tree.Node[S, A, E] {
	for _, name := range names {
		i := 0
		for i < n.Len() && n.Name(i) != name {
			i++
		}
		n = must(n.Child(i))
	}
	return n
}

func kuhnRoot() kuhnNode { return must(tree.New(kuhn.Deal, kuhn.Config{})) }

func TestKuhnPokerHasItsKnownShape(t *testing.T) {
	nodes, sets := map[int]int{}, map[tree.Key]int{}
	visitAll(kuhnRoot(), nil, func(n kuhnNode, _ []string) {
		nodes[n.ToMove()]++
		if n.ToMove() >= 0 {
			sets[n.Key(n.ToMove())]++
		}
	})
	if diff := cmp.Diff(map[int]int{tree.Chance: 4, 0: 12, 1: 12, -1: 30}, nodes); diff != "" {
		t.Errorf("nodes by mover (-want +got):\n%s", diff)
	}
	if len(sets) != 12 {
		t.Errorf("%d information sets, want 12", len(sets))
	}
}

func TestKeysAreEqualExactlyWhenTheSeatHasSeenTheSame(t *testing.T) {
	keys, sights := map[string]tree.Key{}, map[tree.Key]string{}
	visitAll(kuhnRoot(), nil, func(n kuhnNode, path []string) {
		story := strings.Join(path, " ")
		showdown := n.ToMove() == -1 && !strings.HasSuffix(story, "bet pass")
		for seat := -1; seat < 2; seat++ {
			sight := []string{"spectator", "first", "second"}[seat+1]
			for i, name := range path {
				if i >= 2 || i == seat || showdown {
					sight += " " + name
				}
			}
			if len(path) >= 2 {
				sight += ", dealt"
			}
			key := n.Key(seat)
			if other, ok := keys[sight]; ok && other != key {
				t.Errorf("%q has two keys", sight)
			}
			if other, ok := sights[key]; ok && other != sight {
				t.Errorf("%q and %q share a key", sight, other)
			}
			keys[sight], sights[key] = key, sight
		}
		if n.Key(2) != n.Key(heistgames.Spectator) || n.Key(-7) != n.Key(heistgames.Spectator) {
			t.Errorf("after %q a seat out of range is no spectator", story)
		}
	})
}

func TestAChanceNodeTellsItsDraw(t *testing.T) {
	n := follow(kuhnRoot(), "queen")
	want := heistgames.Draw{What: "card", Seat: 1, Options: []heistgames.Option{{Name: "jack", Odds: 0.5}, {Name: "king", Odds: 0.5}}}
	got, ok := n.Draw()
	if diff := cmp.Diff(want, got); diff != "" || !ok {
		t.Errorf("reported %v (-want +got):\n%s", ok, diff)
	}
	got.Options[0].Name = "joker"
	if n.Name(0) != "jack" {
		t.Error("changing the draw changed the node")
	}
	if _, ok := n.Action(0); ok {
		t.Error("a card is an action")
	}
	n = follow(n, "king")
	if a, ok := n.Action(1); !ok || a != kuhn.Bet || n.Odds(1) != 0 {
		t.Errorf("child 1 of a decision is %q, %v, with odds %v", a, ok, n.Odds(1))
	}
	if _, ok := n.Draw(); ok {
		t.Error("a decision has a draw")
	}
}

func TestAChildOutOfRangeIsRefused(t *testing.T) {
	root := kuhnRoot()
	for _, n := range []kuhnNode{{}, root, follow(root, "jack", "king"), follow(root, "jack", "king", "bet", "bet")} {
		for _, i := range []int{-1, n.Len(), math.MaxInt} {
			_, isAction := n.Action(i)
			if _, err := n.Child(i); !errors.Is(err, tree.ErrNoChild) || n.Name(i) != "" || n.Odds(i) != 0 || isAction {
				t.Errorf("child %d of %d: %q with odds %v, error %v", i, n.Len(), n.Name(i), n.Odds(i), err)
			}
		}
	}
	var zero kuhnNode
	if zero.ToMove() != -1 || zero.Players() != 0 || zero.Key(0) != (tree.Key{}) || zero.State() != (kuhn.State{}) {
		t.Error("the zero Node is no end")
	}
}

func TestKeysSurviveJSON(t *testing.T) {
	want := map[tree.Key]string{}
	visitAll(kuhnRoot(), nil, func(n kuhnNode, path []string) { want[n.Key(0)] = strings.Join(path, " ") })
	var got map[tree.Key]string
	if err := json.Unmarshal(must(json.Marshal(want)), &got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	for _, text := range []string{"", "12", strings.Repeat("g", 32), strings.Repeat("0", 34)} {
		if err := new(tree.Key).UnmarshalText([]byte(text)); !errors.Is(err, heistgames.ErrSyntax) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

package catalog_test

import (
	"slices"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
	"github.com/heistgames/heistgames/tree"
)

func TestANodeIsTheTypedOne(t *testing.T) {
	walkBoth(t, "heist", `{"rounds": 2}`, must(tree.New(heist.Deal, heist.Config{Players: 2, Rounds: 2})))
	walkBoth(t, "timebreaker", `{}`, must(tree.New(timebreaker.Deal, timebreaker.Config{Players: 2})))
	walkBoth(t, "breakthesafe", `{"manualDice": true}`,
		must(tree.New(breakthesafe.Deal, breakthesafe.Config{Players: 2, ManualDice: true})))

	_, err := named("heist").Tree(nil, 9)
	wantError(t, err, heistgames.ErrInvalidConfig, "players")
	_, err = catalog.Game{}.Tree(nil, 2)
	wantError(t, err, catalog.ErrUnknownGame, "zero Game")
}

type treeState[S, A, E, V any] interface {
	tree.State[S, A, E]
	View(seat int) V
}

func walkBoth[S treeState[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]](
	t *testing.T, name, config string, typed tree.Node[S, A, E],
) {
	node, rng := must(named(name).Tree([]byte(config), 2)), dice.New(1)
	if node.ViewString(0) != "" || node.AppendFeatures(nil, 0) != nil || node.Players() != 2 {
		t.Errorf("%s: the root shows %q", name, node.ViewString(0))
	}
	for typed.Len() > 0 {
		i := rng.IntN(typed.Len())
		if node.ToMove() != typed.ToMove() || node.Len() != typed.Len() || node.Name(i) != typed.Name(i) ||
			node.Odds(i) != typed.Odds(i) || node.Key(1) != typed.Key(1) {
			t.Fatalf("%s: child %d is %q; want %q", name, i, node.Name(i), typed.Name(i))
		}
		node, typed = must(node.Child(i)), must(typed.Child(i))
	}
	end := typed.State()
	if node.Score(0) != end.Score(0) || node.Score(1) != end.Score(1) || node.ViewString(1) != end.View(1).String() ||
		!slices.Equal(node.AppendFeatures(nil, 1), end.View(1).AppendFeatures(nil)) {
		t.Errorf("%s: the end is\n%s", name, node.ViewString(1))
	}
	_, err := node.Child(0)
	wantError(t, err, tree.ErrNoChild, "child 0")
}

package gametest

import (
	"cmp"
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
	"github.com/heistgames/heistgames/tree"
)

// CheckTree tests a game as package tree shows it to a solver, as in
//
//	gametest.CheckTree(t, heist.Deal, cfg, gametest.Options{})
//
// It walks at random from the root. Beside each walk go twins, in which cards
// that one seat does not see fall otherwise. It checks:
//
//   - odds: a draw has distinct options, with odds above 0 that sum to 1.
//   - seed: the same choices give the same tree from any seed.
//   - key: one key has one view and one mover, and the mover's has one list of actions.
//   - secrecy: while a seat's views are the same in a twin, so are its keys.
//
// A failure names the check and lists the children that lead to it. Of the
// options, Stride is not used.
func CheckTree[C any, S treeState[S, A, E, V], A comparable, E heistgames.Event[E], V any](
	t rapid.TB, deal func(C, uint64, heistgames.Dealer) (S, []E, error), cfg C, opts Options,
) {
	t.Helper()
	opts = opts.withDefaults()
	meanings := map[tree.Key]string{}
	for game := range uint64(opts.Games) {
		seed := opts.Seed + game
		w := treeWalk[S, A, E, V]{opts: opts, rng: dice.New(seed), meanings: meanings}
		err := guard(func() (err error) {
			w.node, err = tree.New(deal, cfg)
			if err != nil {
				return err
			}
			w.reseeded, err = tree.New(func(cfg C, _ uint64, dealer heistgames.Dealer) (S, []E, error) {
				return deal(cfg, seed+1, dealer)
			}, cfg)
			if err != nil {
				return err
			}
			return w.run()
		})
		if err != nil {
			t.Fatalf("gametest: %v\nafter %q", err, w.path)
		}
	}
}

type treeState[S, A, E, V any] interface {
	tree.State[S, A, E]
	View(seat int) V
}

// treeWalk is one walk of CheckTree.
type treeWalk[S treeState[S, A, E, V], A comparable, E heistgames.Event[E], V any] struct {
	opts     Options
	rng      dice.RNG
	meanings map[tree.Key]string // what each key met so far stands for

	node     tree.Node[S, A, E]
	reseeded tree.Node[S, A, E] // the same history, from another seed
	path     []string
	twins    []treeTwin[S, A, E]
}

// branch is one step down a tree.
type branch struct {
	index int
	name  string
}

func (w *treeWalk[S, A, E, V]) run() error {
	for moves := 0; w.node.Len() > 0 && moves <= w.opts.MaxActions; moves++ {
		before := w.node
		move, err := w.move()
		if err != nil {
			return err
		}
		for seat := heistgames.Spectator; seat < w.node.Players(); seat++ {
			if w.node.Key(seat) != w.reseeded.Key(seat) {
				return fmt.Errorf("seed: from another seed the same choices show seat %d something else", seat)
			}
			if err := w.checkKey(w.node, seat); err != nil {
				return err
			}
		}
		if err := w.moveTwins(before, move); err != nil {
			return err
		}
	}
	return nil
}

// move goes down at random to the next decision, or the end.
func (w *treeWalk[S, A, E, V]) move() ([]branch, error) {
	var move []branch
	for len(move) == 0 || w.node.ToMove() == tree.Chance {
		draw, isChance := w.node.Draw()
		if isChance {
			if err := checkDraw(draw, w.node.Players()); err != nil {
				return nil, fmt.Errorf("odds: a %s %w", draw.What, err)
			}
		}
		other, _ := w.reseeded.Draw()
		if !slices.Equal(namesOf(w.node), namesOf(w.reseeded)) || !slices.Equal(draw.Options, other.Options) {
			return nil, fmt.Errorf("seed: the children %q are %q from another seed, or have other odds", namesOf(w.node), namesOf(w.reseeded))
		}
		i := w.pick(w.node)
		move, w.path = append(move, branch{i, w.node.Name(i)}), append(w.path, w.node.Name(i))
		var err, otherErr error
		w.node, err = w.node.Child(i)
		w.reseeded, otherErr = w.reseeded.Child(i)
		if err != nil || otherErr != nil {
			return nil, fmt.Errorf("a child is refused: %w", cmp.Or(err, otherErr))
		}
	}
	return move, nil
}

func (w *treeWalk[S, A, E, V]) pick(n tree.Node[S, A, E]) int {
	draw, isChance := n.Draw()
	if !isChance {
		return w.rng.IntN(n.Len())
	}
	drawn := luck.Weighted(&w.rng, draw.Options, func(o heistgames.Option) float64 { return o.Odds })
	return slices.Index(draw.Options, drawn)
}

func namesOf[S tree.State[S, A, E], A comparable, E heistgames.Event[E]](n tree.Node[S, A, E]) []string {
	names := make([]string, n.Len())
	for i := range names {
		names[i] = n.Name(i)
	}
	return names
}

func checkDraw(draw heistgames.Draw, players int) error {
	if draw.Seat < heistgames.Spectator || draw.Seat >= players {
		return fmt.Errorf("is for seat %d, which is not in the game", draw.Seat)
	}
	sum, named := 0.0, map[string]bool{}
	for _, option := range draw.Options {
		if named[option.Name] {
			return fmt.Errorf("has %q twice", option.Name)
		}
		if !(option.Odds > 0) {
			return fmt.Errorf("gives %q the odds %v", option.Name, option.Odds)
		}
		sum, named[option.Name] = sum+option.Odds, true
	}
	if !isOne(sum) {
		return fmt.Errorf("has odds that sum to %v", sum)
	}
	return nil
}

// checkKey compares a decision or an end with the others that have seat's key.
func (w *treeWalk[S, A, E, V]) checkKey(n tree.Node[S, A, E], seat int) error {
	meaning := fmt.Sprintf("the view %s with seat %d to move", encode(n.State().View(seat)), n.ToMove())
	if seat == n.ToMove() {
		meaning += fmt.Sprintf(" among %q", namesOf(n))
	}
	if earlier, ok := w.meanings[n.Key(seat)]; ok && earlier != meaning {
		return fmt.Errorf("key: one key of seat %d stands for\n%s\nand for\n%s", seat, earlier, meaning)
	}
	w.meanings[n.Key(seat)] = meaning
	return nil
}

package speed_test

import (
	"errors"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/tree"
)

// BenchmarkTree walks from the root to the end, and takes the mover's key at
// each decision. Only decisions count as actions, so each bears its draws.
func BenchmarkTree(b *testing.B) {
	root, _ := tree.New(heist.Deal, heist.Config{Players: players})
	games(b, func(_ uint64, rng *dice.RNG) (actions, forced int) {
		for node := root; node.Len() > 0; {
			i := 0
			if node.ToMove() == tree.Chance {
				for left := float64(rng.Uint64()>>11)/(1<<53) - node.Odds(0); left >= 0 && i < node.Len()-1; left -= node.Odds(i) {
					i++
				}
			} else {
				lastKey, i = node.Key(node.ToMove()), rng.IntN(node.Len())
				actions++
			}
			node, _ = node.Child(i)
		}
		return actions, 0
	})
}

var lastKey tree.Key

var errStop = errors.New("stop")

// BenchmarkReruns is the part of BenchmarkTree that is the game's own: it makes
// each move again for every draw in it, as a tree does, and keeps nothing.
func BenchmarkReruns(b *testing.B) {
	cfg := heist.Config{Players: players}
	var legal []heist.Action
	var script []int
	games(b, func(_ uint64, rng *dice.RNG) (actions, forced int) {
		asked := 0
		dealer := func(d heistgames.Draw) (int, error) {
			asked++
			if asked <= len(script) {
				return script[asked-1], nil
			}
			script, asked = append(script, rng.IntN(len(d.Options))), 0
			return 0, errStop
		}
		var s heist.State
		script = script[:0]
		for err := errStop; err != nil; {
			s, _, err = heist.Deal(cfg, 0, dealer)
		}
		for ; !s.Over(); actions++ {
			legal, script, asked = s.AppendLegal(legal[:0]), script[:0], 0
			a := legal[rng.IntN(len(legal))]
			for err := errStop; err != nil; {
				s, _, err = s.ApplyWith(a, dealer)
			}
		}
		return actions, 0
	})
}

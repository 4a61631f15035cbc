package speed_test

import (
	"testing"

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

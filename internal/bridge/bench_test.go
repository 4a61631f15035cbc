package bridge_test

import (
	"bytes"
	"testing"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/bridge"
)

// BenchmarkNext is Go's share of legal() and next() in another language.
func BenchmarkNext(b *testing.B) {
	for _, game := range catalog.Games() {
		b.Run(game.Name(), func(b *testing.B) {
			held, rng := bridge.New(catalog.Games()), dice.New(1)
			dealt, _ := game.NewState(nil, 4, 1)
			first, _ := held.Adopt(dealt)
			brief, _ := held.Keep(nil, 1, first)
			room := make([]byte, 1<<16)
			for b.Loop() {
				if brief[0] == '-' {
					brief, _ = held.Keep(brief[:0], 1, first)
				}
				for range rng.IntN(bytes.Count(brief, []byte("\n"))) {
					brief = brief[bytes.IndexByte(brief, '\n')+1:]
				}
				s, _ := bridge.Get[*bridge.State](held, 1)
				brief, _ = held.Next(room[:0], s, string(brief[:bytes.IndexByte(brief, '\n')]), 1)
			}
		})
	}
}

package speed_test

import (
	"fmt"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

// BenchmarkDecks samples the views of one table, and of forty in turn, each
// with a deck of its own.
func BenchmarkDecks(b *testing.B) {
	for _, tables := range []int{1, 40} {
		b.Run(fmt.Sprint("Heist/", tables), func(b *testing.B) {
			sampleInTurn(b, tables, func(i int) (heist.State, error) {
				tools := heist.DefaultTools()
				tools[heist.Number(6+i%4)]++
				tools[heist.Number(-1-i%5)]--
				tools[heist.Wild] -= i / 20
				return heist.New(heist.Config{Players: players, Tools: tools}, 1)
			})
		})
		b.Run(fmt.Sprint("TimeBreaker/", tables), func(b *testing.B) {
			sampleInTurn(b, tables, func(i int) (timebreaker.State, error) {
				cards := timebreaker.DefaultCards()
				cards[timebreaker.Jump(i%20)] += 1 + i/20
				return timebreaker.New(timebreaker.Config{Players: players, Cards: cards}, 1)
			})
		})
	}
}

func sampleInTurn[S interface{ View(int) V }, V heistgames.View[S]](b *testing.B, tables int, open func(i int) (S, error)) {
	states, rng := make([]S, tables), dice.New(1)
	for i := range states {
		s, err := open(i)
		if err != nil {
			b.Fatal(err)
		}
		states[i] = s
	}
	for i := 0; b.Loop(); i++ {
		_, err := states[i%tables].View(0).Sample(&rng)
		if err != nil {
			b.Fatal(err)
		}
	}
}

// Outside is a user's program, which the install check builds in a module of its own.
package main

import (
	"fmt"
	"log"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

func main() {
	rng := dice.New(1)
	h := must(heist.New(heist.Config{Players: 2}, 1))
	t := must(timebreaker.New(timebreaker.Config{Players: 2}, 1))
	b := must(breakthesafe.New(breakthesafe.Config{Players: 2}, 1))
	h, _ = h.Playout(&rng, 100_000)
	t, _ = t.Playout(&rng, 100_000)
	b, _ = b.Playout(&rng, 100_000)
	fmt.Println(h.Over(), t.Over(), b.Over())
}

func must[S any](s S, err error) S {
	if err != nil {
		log.Fatal(err)
	}
	return s
}

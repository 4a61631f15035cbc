package env_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/env"
)

func Example() {
	game, err := catalog.Lookup("heist")
	if err != nil {
		log.Fatal(err)
	}
	batch, err := env.New(game, []byte(`{"players": 4}`), env.Options{Size: 256, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	ids, n := make([]int32, batch.Size()), batch.NumActions()
	for range 100 {
		for i := range ids {
			mask := batch.Masks()[i*n : (i+1)*n]
			ids[i] = int32(slices.Index(mask, true)) // a policy would read batch.Features()
		}
		err = batch.Step(ids)
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(batch.NumFeatures(), "features and", n, "ids")
	// Output: 875 features and 43 ids
}

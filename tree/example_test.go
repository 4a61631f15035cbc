package tree_test

import (
	"fmt"
	"log"

	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/tree"
)

func Example() {
	node, err := tree.New(heist.Deal, heist.Config{Players: 2, RowLength: 1, Codes: []int{3, 7, 7, 7}})
	if err != nil {
		log.Fatal(err)
	}
	var keys []tree.Key
	for i := range node.Len() { // the first draw is seat 0's code
		child, err := node.Child(i)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("code", node.Name(i), "has the odds", node.Odds(i))
		keys = append(keys, child.Key(1))
	}
	fmt.Println("seat 1 can tell them apart:", keys[0] != keys[1])
	// Output:
	// code 3 has the odds 0.25
	// code 7 has the odds 0.75
	// seat 1 can tell them apart: false
}

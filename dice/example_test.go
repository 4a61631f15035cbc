package dice_test

import (
	"fmt"

	"github.com/heistgames/heistgames/dice"
)

func ExampleDie() {
	die := dice.Die[string]{"hit", "miss", "miss", "miss"}
	rng := dice.New(1)
	twin := rng // a copy rolls the same faces
	fmt.Println(die.Odds("hit"), die.Roll(&rng) == die.Roll(&twin))
	// Output: 0.25 true
}

func ExampleDeal() {
	hand, pile := dice.Deal([]string{"ace", "king", "queen"}, 2)
	card, pile, _ := dice.Draw(pile)
	fmt.Println(hand, card, len(pile))

	rng := dice.New(1)
	pile = dice.Reshuffle(&rng, pile, hand)
	fmt.Println(len(pile))
	// Output:
	// [ace king] queen 0
	// 2
}

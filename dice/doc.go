// Package dice holds the randomness of the games: a seeded generator ([RNG]),
// dice with any faces ([Die]), and deck operations ([Shuffle], [Deal], [Draw],
// [Reshuffle]) on slices that the caller owns. Piles are listed top first.
// Every call that takes an *RNG needs one that is not nil.
//
// A seed gives the same numbers, rolls and shuffles on every platform and in
// every release. The generator is not cryptographic: whoever learns or guesses
// a seed knows every card, so a host takes seeds from crypto/rand and keeps
// them from the players.
package dice

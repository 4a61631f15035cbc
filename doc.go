// Package heistgames holds the rules of three tabletop games, for bots, UIs and
// property tests. This package has their contract, which is the methods that
// they share, and [Match], which hosts any of them.
//
// The games are
// [github.com/heistgames/heistgames/heist],
// [github.com/heistgames/heistgames/timebreaker] and
// [github.com/heistgames/heistgames/breakthesafe].
// Each has a Config, a New that takes a seed, and the same four types:
//
//   - A [State] is a whole game as an immutable value. Apply returns the next
//     one and leaves the old one as it was.
//   - An Action is one small decision. Legal lists them, and each has a text
//     notation.
//   - An [Event] is one thing that happened, for a log or an animation.
//   - A [View] is what one seat may know.
//
// Seats count from 0. A game ends in an [Outcome]. Errors match the variables
// of this package with [errors.Is]; the words of a message may change.
//
// A [Dealer] decides chance in place of the seed, one [Draw] at a time.
//
// Around the games are:
//
//   - [github.com/heistgames/heistgames/bot] for players and tournaments
//   - [github.com/heistgames/heistgames/tree] for solvers
//   - [github.com/heistgames/heistgames/env] for learners
//   - [github.com/heistgames/heistgames/catalog] for any game by name
//   - [github.com/heistgames/heistgames/host] for tables of people and bots
//   - [github.com/heistgames/heistgames/gametest] for property tests
//   - [github.com/heistgames/heistgames/dice] for seeded randomness
package heistgames

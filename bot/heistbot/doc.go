// Package heistbot holds players that know Heist.
//
//   - [New] follows a few rules of thumb, and answers at once.
//   - [Expert] searches with those rules, and thinks for some milliseconds.
//   - [ExpertAgent] is Expert with a memory of what its seat has watched.
//   - [Guide] lends the rules of thumb to [bot.GuidedSearch].
//
// They play every config. In a match of several rounds they take each point
// that a Bamboozled offers, and put off a last crack that would lose the match
// while one may yet be drawn. On a custom deck they play an extra card where the
// deck would lock the dial, and now and then a card at random, so that games end.
package heistbot

// Package heistbot holds players that know Heist.
//
//   - [New] follows a few rules of thumb, and answers at once.
//   - [Expert] searches with those rules, and thinks for some milliseconds.
//
// Both are a [bot.Bot] for every config. docs/bots.md gives their measured
// strength.
package heistbot

// Package gametest tests games that meet the contract of package heistgames,
// and programs built on them, in the spirit of testing/fstest.
//
//   - [Check] checks a game against the whole contract, in one call.
//   - [Reachable] and [WholeGames] are rapid generators for your own
//     properties. Each gives a [Trace], which prints as actions in notation.
package gametest

// Package gametest tests games that meet the contract of package heistgames,
// and programs built on them, in the spirit of testing/fstest.
//
//   - [Check] checks a game against the whole contract, in one call.
//   - [CheckTree] checks its draws and its information sets, as a solver meets them.
//   - [Reachable], [WholeGames] and [Steered] are rapid generators for your own
//     properties. Each gives a [Trace], which prints as actions in notation.
//   - [Events] tells what happened in a trace.
//
// rapid reads RAPID_SEED, RAPID_CHECKS and its other variables when it is
// imported, and panics if one is set but empty. docs/properties.md lists them.
package gametest

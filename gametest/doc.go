// Package gametest tests the games, and programs built on them, with
// pgregory.net/rapid. It works for any game that meets [heistgames.State].
//
// # Your own properties
//
// A generator draws a [Trace]: a seed, the actions played, and every state.
//
//	games := gametest.Reachable(heist.New, heist.Config{Players: 3})
//	rapid.Check(t, func(t *rapid.T) {
//		for _, s := range games.Draw(t, "game").States {
//			if dial := s.View(0).Dial; dial < 0 || dial > 9 {
//				t.Fatalf("the dial shows %d", dial)
//			}
//		}
//	})
//
// [Reachable] stops a random game anywhere, and [WholeGames] plays it to the end.
// [Steered] lets a bot play, and so gets to the late rules. [Events] tells what
// happened in a trace. To start from a rare position, give a generator a function
// of your own in place of New, which calls the game's Arrange.
//
// A failure prints the seed and the actions. Shrinking drops actions until the
// failure needs all that are left, or -rapid.shrinktime runs out. A shorter game
// may still exist.
//
// cmp.Diff takes states, actions, events, views and traces with no options. Of two
// states it says only that they differ, so compare their snapshots to see where.
//
// # Checking a game
//
// [Check] tests a game against the whole contract, and [CheckTree] tests it as a
// solver meets it. Check varies the secrets with the game's own Resample. So it
// cannot see a leak on which View, Sample and Resample all agree. Test who knows
// what by example too.
//
// # Settings
//
// Each of rapid's flags has a variable, as -rapid.seed has RAPID_SEED. With ./...
// use the variables, since a package that does not import rapid refuses the flags.
// A variable that is set but empty makes rapid panic before any test runs.
package gametest

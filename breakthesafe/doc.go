// Package breakthesafe plays Break the Safe, a cooperative game for 2 to 4
// agents who must find four keys and get back to the start room before the
// clock runs out, past a Guard and a Dog.
//
//   - Start: [Config], [ParseConfig], [New].
//   - Play: [State.Legal], [State.Apply], [State.Next], [State.Playout], [State.Outcome].
//   - Actions: [Roll], [RollOf], [Move], [Enter], [Passage], [Flip], [Disarm],
//     [Reveal], [Use], [Send], [SendWith], [MovePatrols], [End], [Tick],
//     [ParseAction], [Actions].
//   - Find the way: [Board], [State.Walk], [State.InRange], [State.Odds].
//   - Show one seat: [State.View], [Event.For], [Match].
//   - Put it in words: [Event.Text], [View.Narrate], [View.Describe],
//     [View.OutcomeText].
//   - Decide chance yourself: [Deal], [State.ApplyWith].
//   - Learn, with no allocation: [State.AppendLegal], [State.AppendApply], [State.AppendFeatures],
//     [State.Progress], [State.AppendLegalIDs].
//   - Guess the secrets: [State.Resample], [View.Sample], [Belief].
//   - Set up a position: [Arrange].
//   - Save: [State.Snapshot], [Restore], [ParseState].
//
// Only face-down tiles are secret, so any sample of a view answers questions
// about walks and range as the true state does.
//
// The package never reads a real clock. The default board and dice are
// stand-ins. docs/breakthesafe.md gives the rules as built.
//
// To read the rules, start at step in apply.go. Then legal.go says what is
// allowed. The rest are in walk.go, patrol.go, jail.go, tiles.go and clock.go.
package breakthesafe

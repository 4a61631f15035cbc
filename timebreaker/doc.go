// Package timebreaker plays Time Breaker, a chase for 2 to 5 players across a
// grid of time gates. Whoever arrests the Time Breaker (the cube) and brings it
// to the TRA wins.
//
//   - Start: [Config], [ParseConfig], [New].
//   - Play: [State.Legal], [State.Apply], [State.AppendApply], [State.Next],
//     [State.Playout], [State.Outcome].
//   - Actions: [Follow], [FollowToward], [Wormhole], [Play], [PlayToward],
//     [PlayOnTile], [PlayOnSeat], [Steer], [Arrest], [Dump], [Redraw], [Leap],
//     [LeapNone], [Decline], [Stop], [Pass], [End], [ParseAction], [Actions].
//   - Find the way: [State.Destination], [View.Step], [Config.GreenArrow].
//   - Show one seat: [State.View], [Event.For], [Match].
//   - Put it in words: [Event.Text], [View.Narrate], [View.Describe],
//     [View.OutcomeText], [Card.Title].
//   - Guess the secrets: [State.Resample], [View.Sample], and with memory [Belief].
//   - Decide chance yourself: [Deal], [State.ApplyWith].
//   - Learn: [State.AppendFeatures], [State.Progress],
//     [State.AppendLegalIDs].
//   - Set up a position: [Arrange].
//   - Save: [State.Snapshot], [Restore], [ParseState].
//
// Where an action leads depends on no secret, so a bot can ask any sample of its
// view for a Destination.
//
// The default card counts, labels and arrows are stand-ins. A Config replaces
// all but the TRA's arrows. docs/timebreaker.md gives the rules as built.
//
// To read the rules, start at step in apply.go. Then legal.go and targets.go say
// what is allowed, and effects.go what each card does. The rest are in
// custody.go, window.go, dump.go, hand.go and grid.go.
package timebreaker

// Package timebreaker plays Time Breaker, a chase for 2 to 5 players across a
// grid of time gates. It is unofficial.
//
// # Rules
//
// The board is a 5×5 grid of tiles. The Time Repair Agency (TRA) is in the middle,
// and 24 gates lie round it in random order. Each gate's green arrow leads to the
// next gate by date, wherever that lies. The pawns start on the TRA, and the Time
// Breaker, a cube, starts in a corner. A pawn on the cube's tile may arrest it,
// and then has custody and tows it along. Whoever tows it to the TRA wins. If it
// gets there any other way, it surrenders and nobody wins.
//
// On a turn, a player draws a card and takes one action: follow the arrow, play a
// card, or take a wormhole, which plays the top card of the pile. Cards move pawns
// or the cube, or crash a gate. An arrow into a crashed gate ends on the TRA. Each
// card opens a window, in which the others may cancel it with a Stop Time.
//
// The default card counts, labels and arrows are stand-ins. A [Config] replaces
// all but the TRA's arrows. [The full rules] mark each ruling of this library.
//
// # Using it
//
// [New] deals a [State] from a seed. A state never changes: [State.Apply] takes
// one of the actions that [State.Legal] lists, and returns the next state. A state
// holds every secret, so show a player only their [View]. Seats count from 0.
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
//   - Learn: [State.AppendCompactFeatures], [State.AppendFeatures],
//     [State.Progress], [State.AppendLegalIDs].
//   - Set up a position: [Arrange].
//   - Save: [State.Snapshot], [Restore], [ParseState].
//
// Where an action leads depends on no secret, so a bot can ask any sample of its
// view for a Destination.
//
// To read the rules, start at step in apply.go. Then legal.go and targets.go say
// what is allowed, and effects.go what each card does. The rest are in
// custody.go, window.go, dump.go, hand.go and grid.go.
//
// [The full rules]: https://github.com/heistgames/heistgames/blob/main/docs/timebreaker.md
package timebreaker

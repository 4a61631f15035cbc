// Package breakthesafe plays Break the Safe, a cooperative game for 2 to 4
// agents against a clock. It is unofficial.
//
// # Rules
//
// Four keys are hidden among eight secret rooms, each under a trap. On a turn, an
// agent rolls the dice and walks the corridors. In a secret room it can flip the
// trap, disarm it with the right tool, and reveal what lies beneath. The agents
// share out the tools at the start, and a Robot carries them from one to another.
// The team wins once it has all four keys and everyone is back in the start room.
// It loses if the clock runs out first.
//
// A Guard and a Dog patrol fixed routes, when the dice have woken them. The Guard
// sees along straight corridors, and the Dog smells six steps away. An agent in
// their range goes to jail, until a roll, a Lock Pick or a teammate frees it.
//
// The package never reads a real clock. Each turn costs ten seconds, unless a host
// passes real time to it with [Tick]. That cost, the board and the dice are
// stand-ins, which a [Config] can replace. [The full rules] mark each ruling of
// this library.
//
// # Using it
//
// [New] deals a [State] from a seed. A state never changes: [State.Apply] takes
// one of the actions that [State.Legal] lists, and returns the next state. A state
// holds every secret, so show a player only their [View]. Seats count from 0.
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
//   - Learn: [State.AppendCompactFeatures], [State.AppendFeatures],
//     [State.Progress], [State.AppendLegalIDs].
//   - Guess the secrets: [State.Resample], [View.Sample], [Belief].
//   - Set up a position: [Arrange].
//   - Save: [State.Snapshot], [Restore], [ParseState].
//
// Only face-down tiles are secret, so any sample of a view answers questions
// about walks and range as the true state does.
//
// To read the rules, start at step in apply.go. Then legal.go says what is
// allowed. The rest are in walk.go, patrol.go, jail.go, tiles.go and clock.go.
//
// [The full rules]: https://github.com/heistgames/heistgames/blob/main/docs/breakthesafe.md
package breakthesafe

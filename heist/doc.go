// Package heist plays Heist, a card game for 2 to 6 thieves who turn a vault's
// dial to crack their own rows of secret codes. It is unofficial.
//
// # Rules
//
// One shared dial shows 0 to 9, and wraps. Each thief has a hand of five cards and
// a face-down row of codes, and aims at one of those codes. On a turn, the thief
// plays one or more cards. Most are numbers, such as +3, that turn the dial. If
// the turn ends with the dial on the chosen code, that code is cracked. The thief
// then draws just one card, so playing several shrinks the hand for good. The
// first to crack a whole row wins.
//
// Special cards set the dial to 0, reverse the order of turns, make a rival miss
// a turn, add a code to a row, or pass every row to a neighbour.
//
// The rulebook does not list the cards, so the default decks are stand-ins, which
// a [Config] can replace. [The full rules] mark each ruling of this library.
//
// # Using it
//
// [New] deals a [State] from a seed. A state never changes: [State.Apply] takes
// one of the actions that [State.Legal] lists, and returns the next state. A state
// holds every secret, so show a player only their [View]. Seats count from 0.
//
//   - Start: [Config], [ParseConfig], [New].
//   - Play: [State.Legal], [State.Apply], [State.AppendApply], [State.Next],
//     [State.Playout], [State.Outcome], [State.Points].
//   - Actions: [Choose], [Play], [PlayWild], [PlaySkip], [PlayBamboozled],
//     [PlayAlarm], [End], [ParseAction], [Actions].
//   - Show one seat: [State.View], [Event.For], [Match].
//   - Put it in words: [Event.Text], [View.Narrate], [View.Describe],
//     [View.OutcomeText], [Card.Title].
//   - Guess the secrets: [State.Resample], [View.Sample], and with memory [Belief].
//   - Decide chance yourself: [Deal], [State.ApplyWith].
//   - Learn: [State.AppendCompactFeatures], [State.AppendFeatures],
//     [State.AppendFullFeatures], [State.Progress], [State.AppendLegalIDs].
//   - Set up a position: [Arrange].
//   - Save: [State.Snapshot], [Restore], [ParseState].
//
// To read the rules, start at step in apply.go. Then legal.go says what is
// allowed, round.go deals and scores, rows.go keeps the codes, and mustmove.go
// is a house rule.
//
// [The full rules]: https://github.com/heistgames/heistgames/blob/main/docs/heist.md
package heist

// Package heist plays Heist, a card game for 2 to 6 thieves who turn a vault's
// dial to crack their own rows of secret codes.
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
//   - Learn: [State.AppendFeatures], [State.AppendFullFeatures], [State.Progress],
//     [State.AppendLegalIDs].
//   - Set up a position: [Arrange].
//   - Save: [State.Snapshot], [Restore], [ParseState].
//
// The default decks are stand-ins, since the rulebook does not list the cards.
// docs/heist.md gives the rules as built.
//
// To read the rules, start at step in apply.go. Then legal.go says what is
// allowed, round.go deals and scores, rows.go keeps the codes, and mustmove.go
// is a house rule.
package heist

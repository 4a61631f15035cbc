// Package env steps batches of games for learning agents.
//
// A learner sees a game as numbers. Features are the mover's view as a vector.
// An id is an action's index in [Batch.Actions], and a mask flags the legal ids.
//
// [New] deals a [Batch] of any game of package catalog. Read [Batch.Features]
// and [Batch.Masks], choose an id for each game, and call [Batch.Step]. Then
// [Batch.Rewards], [Batch.Terminated] and [Batch.Truncated] say what came of
// it. A game that has ended is dealt again within the same step.
//
// [Options] can give compact features, skip forced steps, put bots in the other
// seats, shape the rewards and use several cores. An [Episode] gives one game's
// state and record, and [Batch.StartFrom] starts from given states.
package env

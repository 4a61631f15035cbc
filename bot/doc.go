// Package bot holds players for any game that meets [heistgames.State], and
// tournaments to compare them.
//
// A [Bot] is a function that picks one of the legal actions. It gets only its
// seat's view, so it cannot cheat. Write one, and pass it to [Tournament] with a
// rival to see how often it wins. For a player that needs no writing, start
// with [Search].
//
//   - Write a player: [Bot], [ErrNoActions]. With memory: [Agent], [Entrant], [Enter].
//   - Players for any game: [Random], [Search], [SearchOptions]; [Visits] shows
//     what a search thought.
//   - Guide a search: [Guide], [GuidedSearch], [GuidedVisits], [BeliefSearch].
//   - What a move is worth: [Evaluate], [EvaluateOptions], [Worth].
//   - Compare players: [Tournament], [AgentTournament], [TournamentOptions],
//     [GameResult], [GameError].
//   - Read and add up results: [Result], [Result.Rate], [Result.Merge], and
//     [Detail] for seats, endings and lengths.
//   - Players that know their game:
//     [github.com/heistgames/heistgames/bot/heistbot],
//     [github.com/heistgames/heistgames/bot/timebot],
//     [github.com/heistgames/heistgames/bot/safebot].
package bot

// Package bot holds players for any game that meets the contract, and
// tournaments to compare them.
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
//
// docs/bots.md is the guide, and gives each player's measured strength.
package bot

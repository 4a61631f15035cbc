// Package safebot holds players that know Break the Safe.
//
//   - [New] sends each agent to the nearest job, and answers at once.
//   - [Expert] searches the ways to share out the whole of the work.
//     [ExpertAgent] is the same player as an agent.
//   - [Guide] lends New's knowledge to [bot.GuidedSearch].
//
// New and Expert reckon in turns, from the config's board and dice. They take only
// safe walks, weigh the chance that a patrol reaches a space before their next
// turn, free prisoners, carry tools by Robot, and keep it from the Ring of
// Fire while it has errands. They remember nothing of a game between
// decisions, so they can share a team with people.
//
// Both are a [bot.Bot] for every config. A board's routes are worked out on
// first sight, and shared for as long as any game is on that board. On the
// largest that takes about a second. If a context ends first, the move is chosen by
// distance alone, and the next decision goes on with the work.
package safebot

// Package safebot holds players that know Break the Safe.
//
//   - [New] sends each agent to the nearest job, and answers at once.
//   - [Expert] searches the ways to share out the whole of the work.
//
// Both reckon in turns, from the config's board and dice. They take only safe
// walks, weigh the chance that a patrol reaches a space before their next
// turn, free prisoners, carry tools by Robot, and keep it from the Ring of
// Fire while it has errands. They remember nothing of a game between
// decisions, so they can share a team with people.
//
// Both are a [bot.Bot] for every config. Make one and keep it: it works out a
// board's routes on first sight. docs/bots.md gives their measured strength.
package safebot

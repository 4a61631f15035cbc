// Package timebot has players of Time Breaker, for any config.
//
// [New] takes a win that it can force, always arrests, and gives every other
// action a rating by the position that it leaves:
//
//   - How soon it can reach the cube and tow it to the TRA, by an arrow, by a
//     card in hand, or by luck with the cards that it has not seen. It knows the
//     short cuts, such as a Jump or an arrow into a crashed gate.
//   - How likely a rival is to get to the cube first, or to win with it. So it
//     sends such a rival back to HQ, or moves the cube away.
//   - The cards that it keeps.
//
// A wormhole or a Quantum Leap is rated by the average over the cards that may
// turn up. It saves a Stop Time for a card that would end the game or nearly
// decide it, and does not make the cube surrender while it has a choice.
//
// [Expert] takes the eight best rated actions and tries each in many sampled
// deals, with every seat playing on as New would for two rounds. It drops the
// worse half and tries the rest again, until one is left.
//
// Both see only their seat's view, and remember nothing between decisions.
// [ExpertAgent] is Expert with a memory, and [Guide] lends New's ratings to
// [bot.GuidedSearch].
//
// Good play can go on for ever on a deck of few kinds of card. So the fewer a
// custom deck has, the more often they act at random, and may even surrender.
package timebot

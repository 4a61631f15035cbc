// Package catalog gives the games by name, without type parameters, to a
// program that picks its game at run time.
//
//   - [Games], [Lookup] and [Load] find one of the three bundled games, by its
//     name or from a file.
//   - A [Game] deals a [State] or a [Match], lists its actions and bots, and
//     plays tournaments.
//   - A [State] is a whole game as an immutable value, with actions as notation.
//     [LoadState] opens a saved one.
//   - A [Match] adds who may play, undo and a record. Each [Entry] comes with its words,
//     and a [Sampler] draws states from a seat's belief.
//   - Both can evaluate the mover's actions, and a finished match gives a [Review].
//   - A [Runner] plays by action ids with no allocation, and a [Node] is a game's tree.
//   - [Define] makes a Game of your own, and [WithBot] adds a bot to any.
//     A [List] finds yours among the others. There is no registry.
package catalog

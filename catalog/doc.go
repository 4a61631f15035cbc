// Package catalog gives the games by name, without type parameters, to a
// program that picks its game at run time.
//
//   - [Games], [Lookup] and [Load] find one of the three bundled games, by its
//     name or from a file.
//   - A [Game] deals a [Match], lists its actions and bots, and plays tournaments.
//   - A [Match] takes actions as notation. Each [Entry] comes with its words.
//   - [Define] makes a Game of your own, and [WithBot] adds a bot to any.
//     A [List] finds yours among the others. There is no registry.
package catalog

// Package tree shows a game as a tree with chance nodes and information sets,
// for solvers.
//
// [New] gives the root, before anything is dealt, and [From] starts at a
// position. Walk down with [Node.Child]. At a [Chance] node, [Node.Odds] weighs
// the children. At a decision, [Node.Key] names what the mover knows, and so is
// what a strategy is indexed by.
//
// The package knows no game. Any that meets [State] will do: see
// examples/solve/kuhn for a short one.
package tree

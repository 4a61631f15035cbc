// Package tree shows a game as a tree with chance nodes and information sets,
// for solvers. An information set is all the histories that a seat cannot tell
// apart.
//
// [New] gives the root, before anything is dealt, and [From] starts at a
// position. Walk down with [Node.Child]. At a [Chance] node, [Node.Odds] weighs
// the children. At a decision, [Node.Key] names what the mover knows, and so is
// what a strategy is indexed by.
//
// The package knows no game. Any that meets [State] will do, such as
// [github.com/heistgames/heistgames/examples/solve/kuhn]. A game need not end,
// so limit its turns before you walk a whole tree.
package tree

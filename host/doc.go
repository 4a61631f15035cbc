// Package host seats people and bots at tables of any game of the catalog, and
// keeps their matches in a [Store]. It has no HTTP in it.
//
// A table is a match with its players, and outlasts a rematch. Each person gets
// a secret token, and sees only what their seat may know.
//
//   - [New] starts a [Host]. [Host.Open] deals a table and returns its [Tokens];
//     [Host.Load] opens a file to step through.
//   - A token gives a [Link], which is all that one player may do: [Link.Watch],
//     [Link.Play], [Link.Undo], [Link.Rematch], [Link.Review] and more.
//   - While anyone watches, a table plays for its bots, takes forced steps,
//     passes in a Stop Time window after a time that gives nothing away, and runs
//     a real-time clock. With nobody watching it waits.
//   - A move is stored before it is acknowledged or shown to anyone.
//
// Package web serves a Host to browsers, boltstore is a Store in a file, and
// storetest checks a Store of your own.
package host

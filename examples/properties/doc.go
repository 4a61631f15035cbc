// Package properties holds rules of the games as short property tests, on the
// public API alone. Copy one to start your own. They run on your own configs too:
//
//	go test ./examples/properties -safe "$PWD/safe.json" -time "$PWD/time.json"
package properties

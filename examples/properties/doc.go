// Package properties holds rules of the games as short property tests, on the
// public API alone. Copy one to start your own. They run on your own configs too.
// A relative path starts from this folder:
//
//	go test ./examples/properties -safe testdata/safe.json -time testdata/time.json
package properties

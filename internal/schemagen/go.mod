// A module of its own, so that users of the library inherit none of its dependencies.
module github.com/heistgames/heistgames/internal/schemagen

go 1.26.0

require (
	github.com/coder/websocket v1.8.15
	github.com/santhosh-tekuri/jsonschema/v6 v6.0.3
	github.com/heistgames/heistgames v0.0.0
	golang.org/x/tools v0.54.0
)

require (
	golang.org/x/mod v0.44.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/text v0.14.0 // indirect
)

replace github.com/heistgames/heistgames => ../..

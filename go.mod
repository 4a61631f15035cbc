module github.com/heistgames/heistgames

go 1.25

require (
	github.com/coder/websocket v1.8.15
	github.com/google/go-cmp v0.7.0
	go.etcd.io/bbolt v1.4.3
	golang.org/x/sys v0.29.0
	pgregory.net/rapid v1.3.0
)

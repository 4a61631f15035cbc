//go:build js

// Command table is the WebAssembly under the static page: a host and its routes,
// in a Web Worker. site/worker.js is its other side.
package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net/http"
	"syscall/js"
	"time"

	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/host/web"
)

// The limits that docs/javascript.md states.
const (
	keep      = 365 * 24 * time.Hour
	maxTables = 100
)

func main() {
	worker := js.Global().Get("worker")
	handler, err := start(store{worker.Get("store")})
	if err != nil {
		worker.Call("failed", err.Error())
		return
	}
	worker.Call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go serve(handler, args[0], args[1]) // a callback must not wait
		return nil
	}))
	select {}
}

func start(s host.Store) (http.Handler, error) {
	h, err := host.New(host.Options{Store: s, Keep: keep, MaxTables: maxTables})
	if err != nil {
		return nil, err
	}
	return web.New(h, web.Options{})
}

// serve answers one request on its message port. A message from the page cancels it.
func serve(handler http.Handler, request, port js.Value) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	hangUp := js.FuncOf(func(js.Value, []js.Value) any {
		cancel()
		return nil
	})
	defer hangUp.Release()
	port.Set("onmessage", hangUp)
	defer port.Set("onmessage", nil)

	body := make([]byte, request.Get("body").Length())
	js.CopyBytesToGo(body, request.Get("body"))
	w := &answer{port: port, header: http.Header{}}
	defer w.finish()
	r, err := http.NewRequestWithContext(ctx, request.Get("method").String(), "http://localhost/"+request.Get("path").String(), bytes.NewReader(body))
	if err != nil {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	handler.ServeHTTP(w, r)
}

// answer is an [http.ResponseWriter] that is sent whole, at its end.
type answer struct {
	bytes.Buffer
	port   js.Value
	header http.Header
	status int
}

func (a *answer) Header() http.Header    { return a.header }
func (a *answer) WriteHeader(status int) { a.status = status }

// WriteTableMessage takes the place of a WebSocket.
func (a *answer) WriteTableMessage(text []byte) {
	a.port.Call("postMessage", map[string]any{"message": string(text)})
}

// finish must be deferred. Like a server, it keeps a panic to its own request.
func (a *answer) finish() {
	if cause := recover(); cause != nil {
		a.status = http.StatusInternalServerError
		a.Reset()
		fmt.Println("panic:", cause)
	}
	headers := map[string]any{}
	for name := range a.header {
		headers[name] = a.header.Get(name)
	}
	a.port.Call("postMessage", map[string]any{"status": cmp.Or(a.status, http.StatusOK), "headers": headers, "body": a.String()})
}

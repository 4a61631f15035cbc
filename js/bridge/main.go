//go:build js

// Command bridge is the WebAssembly under the npm package. It carries the calls
// of internal/bridge, and src/bridge.js is its other side.
package main

import (
	"fmt"
	"syscall/js"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/bridge"
)

var held = bridge.New(catalog.Games())

func main() {
	js.Global().Get("exported").Set("call", js.FuncOf(call))
	js.Global().Get("exported").Set("release", js.FuncOf(release))
	select {}
}

// call takes a name and JSON. It gives the reply, or an error's kind and message.
func call(_ js.Value, args []js.Value) (result any) {
	defer func() {
		if cause := recover(); cause != nil { // or Go would exit, with every state
			result = []any{"other", fmt.Sprint("panic: ", cause)}
		}
	}()
	name := args[0].String()
	reply, err := held.Call(name, []byte(args[1].String()))
	switch {
	case err != nil:
		return []any{bridge.Kind(err), err.Error()}
	case name == "features":
		bytes := js.Global().Get("Uint8Array").New(len(reply))
		js.CopyBytesToJS(bytes, reply)
		return bytes
	}
	return string(reply)
}

func release(_ js.Value, args []js.Value) any {
	held.Release(bridge.Handle(args[0].Int()))
	return nil
}

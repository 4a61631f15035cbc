//go:build js

package main

import (
	"syscall/js"
	"testing"

	"github.com/heistgames/heistgames/host/storetest"
)

// TestStore needs IndexedDB, so test/site.test.js runs it in a browser.
func TestStore(t *testing.T) {
	open := func(t *testing.T) store {
		logs, err := await(js.Global().Call("openStore", t.Name()))
		if err != nil {
			t.Fatal(err)
		}
		return store{logs}
	}
	storetest.Check(t, open, func(t *testing.T, _ store) store { return open(t) })
}

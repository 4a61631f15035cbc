//go:build js

package main

import (
	"errors"
	"syscall/js"
	"time"

	"github.com/heistgames/heistgames/host"
)

// store is a [host.Store] over the Store of site/store.js.
type store struct{ logs js.Value }

func (s store) Append(head host.Head, record []byte) error {
	_, err := await(s.logs.Call("append", map[string]any{"key": head.Key, "changed": head.Changed.Unix(), "over": head.Over}, string(record)))
	return err
}

func (s store) Read(key string) ([][]byte, error) {
	return awaitList(s.logs.Call("read", key), func(record js.Value) []byte { return []byte(record.String()) })
}

func (s store) Heads() ([]host.Head, error) {
	return awaitList(s.logs.Call("heads"), func(head js.Value) host.Head {
		changed := time.Unix(int64(head.Get("changed").Float()), 0)
		return host.Head{Key: head.Get("key").String(), Changed: changed, Over: head.Get("over").Truthy()}
	})
}

func (s store) Delete(key string) error {
	_, err := await(s.logs.Call("delete", key))
	return err
}

// await waits for a promise, which may be rejected only with an Error.
func await(promise js.Value) (js.Value, error) {
	settled := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0]
		return nil
	})
	defer settle.Release()
	promise.Call("then", settle, settle)
	value := <-settled
	if value.InstanceOf(js.Global().Get("Error")) {
		return js.Undefined(), errors.New(value.Get("message").String())
	}
	return value, nil
}

func awaitList[T any](promise js.Value, convert func(js.Value) T) ([]T, error) {
	list, err := await(promise)
	if err != nil {
		return nil, err
	}
	items := make([]T, list.Length())
	for i := range items {
		items[i] = convert(list.Index(i))
	}
	return items, nil
}

//go:build python

// Command bridge is the shared library under the Python package. It carries the
// calls of internal/bridge, and adds batches and trees. Its build tag keeps it,
// and the need for a C compiler, out of "./...".
//
// An error crosses as "kind:message". Most functions return NULL or an error;
// the caller frees that, and any text result, with hg_free. The quick ones are
// for inner loops: they write to the caller's reply, and return it, or NULL if
// it holds an error. The caller owns every array and makes it long enough; none
// is kept after a call.
package main

// #include <stdint.h>
// #include <stdlib.h>
import "C"

import (
	"encoding/json"
	"errors"
	"fmt"
	"unsafe"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/bridge"
)

func main() {}

// replySize is that of the buffer which a quick function takes.
const replySize = 1 << 18

var held = bridge.New(catalog.Games())

func describe(err error) string { return bridge.Kind(err) + ":" + err.Error() }

// attempt turns a call's panic into an error.
func attempt(call func() error) (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return call()
}

func guard(call func() error) *C.char {
	err := attempt(call)
	if err == nil {
		return nil
	}
	return C.CString(describe(err))
}

// with is guard for a call on the value of a handle.
func with[T any](handle C.int, call func(T) error) *C.char {
	return guard(func() error {
		value, err := bridge.Get[T](held, bridge.Handle(handle))
		if err != nil {
			return err
		}
		return call(value)
	})
}

// quickly is with for a quick function, whose call appends to dst.
func quickly[T any](handle C.int, reply *C.char, call func(value T, dst []byte) ([]byte, error)) *C.char {
	room := array[byte](unsafe.Pointer(reply), replySize)
	var text []byte
	err := attempt(func() error {
		value, err := bridge.Get[T](held, bridge.Handle(handle))
		if err == nil {
			text, err = call(value, room[:0])
		}
		return err
	})
	if len(text) >= replySize {
		err = errors.New("the list of actions is too long")
	}
	if err != nil {
		room[copy(room[:replySize-1], describe(err))] = 0
		return nil
	}
	room[len(text)] = 0
	return reply
}

func array[T any](at unsafe.Pointer, length int) []T { return unsafe.Slice((*T)(at), length) }

func giveJSON(out **C.char, value any) error {
	data, err := json.Marshal(value)
	return giveText(out, data, err)
}

func giveText(out **C.char, text []byte, err error) error {
	if err == nil {
		*out = C.CString(string(text))
	}
	return err
}

//export hg_free
func hg_free(text *C.char) *C.char {
	C.free(unsafe.Pointer(text))
	return nil
}

//export hg_release
func hg_release(handle C.int) *C.char {
	held.Release(bridge.Handle(handle))
	return nil
}

// hg_call gives a length too, since features hold zeros.
//
//export hg_call
func hg_call(name, arguments *C.char, length *C.int64_t, out **C.char) *C.char {
	return guard(func() error {
		reply, err := held.Call(C.GoString(name), []byte(C.GoString(arguments)))
		*length = C.int64_t(len(reply))
		return giveText(out, reply, err)
	})
}

// hg_next takes n bytes of notation, or with none, the id n. It is quick, and gives a brief.
//
//export hg_next
func hg_next(state, into C.int, notation *C.char, n C.int, reply *C.char) *C.char {
	return quickly(state, reply, func(s *bridge.State, dst []byte) (_ []byte, err error) {
		var action string
		if notation == nil {
			action, err = s.Notation(int(n))
		} else {
			action = unsafe.String((*byte)(unsafe.Pointer(notation)), n) // any error is copied out before the call returns
		}
		if err != nil {
			return nil, err
		}
		return held.Next(dst, s, action, bridge.Handle(into))
	})
}

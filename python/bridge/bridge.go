//go:build python

// Command bridge is the shared library under the Python package. Its build tag
// keeps it, and the need for a C compiler, out of "./...".
//
// Every function returns NULL, or an error as "kind:message". The caller frees
// that, and any text result, with hg_free. It owns every array and makes it
// long enough; none is kept after a call. Go's values cross as handles.
package main

// #include <stdint.h>
// #include <stdlib.h>
import "C"

import (
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"unsafe"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/tree"
)

func main() {}

var errClosed = errors.New("the environment is closed")

// guard runs a call, and turns its error or panic into a message.
func guard(call func() error) (message *C.char) {
	defer func() {
		cause := recover()
		if cause != nil {
			message = C.CString(fmt.Sprint("other:panic: ", cause))
		}
	}()
	err := call()
	if err == nil {
		return nil
	}
	return C.CString(kindOf(err) + ":" + err.Error())
}

func kindOf(err error) string {
	switch {
	case errors.Is(err, errClosed):
		return "closed"
	case errors.Is(err, heistgames.ErrInvalidConfig), errors.Is(err, catalog.ErrUnknownGame):
		return "config"
	case errors.Is(err, heistgames.ErrIllegalAction), errors.Is(err, tree.ErrNoChild):
		return "illegal"
	}
	return "other"
}

// handles never reuses a number, so a stale one is an error and not a crash.
var handles = struct {
	sync.Mutex
	latest C.uint64_t
	values map[C.uint64_t]any
}{values: map[C.uint64_t]any{}}

func hold(value any) C.uint64_t {
	handles.Lock()
	defer handles.Unlock()
	handles.latest++
	handles.values[handles.latest] = value
	return handles.latest
}

// with is guard for a call on the value of a handle.
func with[T any](handle C.uint64_t, call func(T) error) *C.char {
	handles.Lock()
	value, ok := handles.values[handle].(T)
	handles.Unlock()
	return guard(func() error {
		if !ok {
			return errClosed
		}
		return call(value)
	})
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
func hg_release(handle C.uint64_t) *C.char {
	handles.Lock()
	defer handles.Unlock()
	delete(handles.values, handle)
	return nil
}

type about struct {
	Name        string   `json:"name"`
	Title       string   `json:"title"`
	MinPlayers  int      `json:"min_players"`
	MaxPlayers  int      `json:"max_players"`
	Cooperative bool     `json:"cooperative"`
	Bots        []string `json:"bots"`
}

//export hg_games
func hg_games(out **C.char) *C.char {
	return guard(func() error {
		var list []about
		for _, g := range catalog.Games() {
			fewest, most := g.Players()
			list = append(list, about{g.Name(), g.Title(), fewest, most, g.Cooperative(), g.Bots()})
		}
		return giveJSON(out, list)
	})
}

// hg_config checks a config, and gives it in its plain form with the game's name.
//
//export hg_config
func hg_config(name, config *C.char, out **C.char) *C.char {
	const usualPlayers = 4
	return guard(func() error {
		game, err := catalog.Lookup(C.GoString(name))
		if err != nil {
			return err
		}
		plain, _, err := game.ReadConfig([]byte(C.GoString(config)), usualPlayers)
		if err != nil {
			return err
		}
		return giveJSON(out, []any{game.Name(), json.RawMessage(plain)})
	})
}

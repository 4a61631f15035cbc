//go:build python

package main

// #include <stdint.h>
import "C"

import (
	"encoding/binary"
	"math"
	"strconv"
	"unsafe"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/bridge"
	"github.com/heistgames/heistgames/tree"
)

// keepNode holds a node, and appends its brief: a line for each action of a
// decision, or else one with the number of children; and then the mover.
func keepNode(dst []byte, into C.int, node catalog.Node) []byte {
	mover := node.ToMove()
	if mover < 0 {
		dst = append(strconv.AppendInt(dst, int64(node.Len()), 10), '\n')
	} else {
		for i := range node.Len() {
			dst = append(append(dst, node.Name(i)...), '\n')
		}
	}
	held.Put(bridge.Handle(into), node)
	return strconv.AppendInt(dst, int64(mover), 10)
}

// hg_node_numbers gives chance's odds, or else each seat's score, as float64s. It is quick.
//
//export hg_node_numbers
func hg_node_numbers(handle C.int, reply *C.char) *C.char {
	return quickly(handle, reply, func(node catalog.Node, dst []byte) ([]byte, error) {
		count, number := node.Players(), node.Score
		if node.ToMove() == tree.Chance {
			count, number = node.Len(), node.Odds
		}
		for i := range count {
			dst = binary.NativeEndian.AppendUint64(dst, math.Float64bits(number(i)))
		}
		return dst, nil
	})
}

//export hg_root
func hg_root(name, config *C.char, into C.int, out **C.char) *C.char {
	return guard(func() error {
		game, err := held.Lookup(C.GoString(name))
		if err != nil {
			return err
		}
		root, err := game.Tree([]byte(C.GoString(config)), 0)
		if err != nil {
			return err
		}
		return giveText(out, keepNode(nil, into, root), nil)
	})
}

// hg_child is quick.
//
//export hg_child
func hg_child(parent, into, i C.int, reply *C.char) *C.char {
	return quickly(parent, reply, func(node catalog.Node, dst []byte) ([]byte, error) {
		child, err := node.Child(int(i))
		if err != nil {
			return nil, err
		}
		return keepNode(dst, into, child), nil
	})
}

//export hg_node_resample
func hg_node_resample(handle, into C.int, seat C.int64_t, seed C.uint64_t, out **C.char) *C.char {
	return with(handle, func(node catalog.Node) error {
		rng := dice.New(uint64(seed))
		sample, err := node.Resample(int(seat), &rng)
		if err != nil {
			return err
		}
		return giveText(out, keepNode(nil, into, sample), nil)
	})
}

//export hg_node_name
func hg_node_name(handle C.int, i C.int64_t, out **C.char) *C.char {
	return with(handle, func(node catalog.Node) error { return giveText(out, []byte(node.Name(int(i))), nil) })
}

//export hg_node_key
func hg_node_key(handle C.int, seat C.int64_t, out **C.char) *C.char {
	return with(handle, func(node catalog.Node) error { return giveText(out, []byte(node.Key(int(seat)).String()), nil) })
}

//export hg_node_text
func hg_node_text(handle C.int, seat C.int64_t, out **C.char) *C.char {
	return with(handle, func(node catalog.Node) error { return giveText(out, []byte(node.ViewString(int(seat))), nil) })
}

// hg_node_features gives zeros during the deal. It is quick, and gives no text.
//
//export hg_node_features
func hg_node_features(handle, seat C.int, features unsafe.Pointer, width, compact C.int, reply *C.char) *C.char {
	return quickly(handle, reply, func(node catalog.Node, dst []byte) ([]byte, error) {
		s, dealt := node.State()
		switch row, bytes := array[float32](features, int(width)), array[uint8](features, int(width)); {
		case compact == 0 && dealt:
			s.AppendFeatures(row[:0], int(seat))
		case compact == 0:
			clear(row)
		case dealt:
			s.AppendCompactFeatures(bytes[:0], int(seat))
		default:
			clear(bytes)
		}
		return dst, nil
	})
}
